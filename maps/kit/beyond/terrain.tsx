<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="beyond terrain" tilewidth="64" tileheight="64" spacing="4" margin="2" tilecount="208" columns="16">
 <image source="terrain.png" width="1088" height="884"/>
 <tile id="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="1"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="2"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="3"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="4"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="5"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="6"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="7"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="8"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="9"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="10"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="11"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="12"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="13"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="14"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="15"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="16"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,0 64,64"/></object></objectgroup></tile>
 <tile id="17"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,0 64,64"/></object></objectgroup></tile>
 <tile id="18"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,0 64,64"/></object></objectgroup></tile>
 <tile id="19"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,0 64,64"/></object></objectgroup></tile>
 <tile id="20"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 64,64 0,64"/></object></objectgroup></tile>
 <tile id="21"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 64,64 0,64"/></object></objectgroup></tile>
 <tile id="22"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 64,64 0,64"/></object></objectgroup></tile>
 <tile id="23"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 64,64 0,64"/></object></objectgroup></tile>
 <tile id="24"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,32 64,64"/></object></objectgroup></tile>
 <tile id="25"><objectgroup><object id="1" x="0" y="0"><polygon points="0,64 64,32 64,64"/></object></objectgroup></tile>
 <tile id="26"><objectgroup><object id="1" x="0" y="0"><polygon points="0,32 64,0 64,64 0,64"/></object></objectgroup></tile>
 <tile id="27"><objectgroup><object id="1" x="0" y="0"><polygon points="0,32 64,0 64,64 0,64"/></object></objectgroup></tile>
 <tile id="28"><objectgroup><object id="1" x="0" y="0"><polygon points="0,32 64,0 64,64 0,64"/></object></objectgroup></tile>
 <tile id="29"><objectgroup><object id="1" x="0" y="0"><polygon points="0,32 64,0 64,64 0,64"/></object></objectgroup></tile>
 <tile id="30"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 64,32 64,64 0,64"/></object></objectgroup></tile>
 <tile id="31"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 64,32 64,64 0,64"/></object></objectgroup></tile>
 <tile id="32"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 64,32 64,64 0,64"/></object></objectgroup></tile>
 <tile id="33"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 64,32 64,64 0,64"/></object></objectgroup></tile>
 <tile id="34"><objectgroup><object id="1" x="0" y="0"><polygon points="0,32 64,64 0,64"/></object></objectgroup></tile>
 <tile id="35"><objectgroup><object id="1" x="0" y="0"><polygon points="0,32 64,64 0,64"/></object></objectgroup></tile>
 <tile id="36"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 64,0 0,64"/></object></objectgroup></tile>
 <tile id="37"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 64,0 0,64"/></object></objectgroup></tile>
 <tile id="38"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 64,0 0,64"/></object></objectgroup></tile>
 <tile id="39"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 64,0 0,64"/></object></objectgroup></tile>
 <tile id="40"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 64,0 64,64"/></object></objectgroup></tile>
 <tile id="41"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 64,0 64,64"/></object></objectgroup></tile>
 <tile id="42"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 64,0 64,64"/></object></objectgroup></tile>
 <tile id="43"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 64,0 64,64"/></object></objectgroup></tile>
 <tile id="44"><properties><property name="one_way" type="bool" value="true"/></properties><objectgroup><object id="1" x="0" y="0" width="64" height="16"/></objectgroup></tile>
 <tile id="45"><properties><property name="one_way" type="bool" value="true"/></properties><objectgroup><object id="1" x="0" y="0" width="64" height="16"/></objectgroup></tile>
 <tile id="46"><properties><property name="one_way" type="bool" value="true"/></properties><objectgroup><object id="1" x="0" y="0" width="64" height="16"/></objectgroup></tile>
 <tile id="47"><properties><property name="one_way" type="bool" value="true"/></properties><objectgroup><object id="1" x="0" y="0" width="64" height="16"/></objectgroup></tile>
 <tile id="64" probability="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="65" probability="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="66" probability="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="67" probability="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="68" probability="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="69" probability="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="70" probability="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="71" probability="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="72" probability="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="73" probability="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="74" probability="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="75" probability="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="76" probability="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="77" probability="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="78" probability="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="79" probability="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="80" probability="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="81" probability="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="82" probability="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="83" probability="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="84" probability="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="85" probability="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="86" probability="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="87" probability="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="88" probability="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="89" probability="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="90" probability="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="91" probability="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="92" probability="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="93" probability="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="94" probability="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="95" probability="0"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="96" probability="0.12"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="97" probability="0.12"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="98" probability="0.12"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="99" probability="0.12"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="100" probability="0.12"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="101" probability="0.12"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="102" probability="0.12"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="103" probability="0.12"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="104" probability="0.12"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="105" probability="0.12"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="106" probability="0.12"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="107" probability="0.12"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="108" probability="0.12"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="109" probability="0.12"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="110" probability="0.12"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="111" probability="0.12"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="112"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="113"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="114"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="115"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="116"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="117"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="118"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="119"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="120"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="121"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="122"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="123"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="124"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="125"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="126"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="127"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="128"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="129"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="130"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="131"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="132"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="133"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="134"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="135"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="136"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="137"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="138"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="139"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="140"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="141"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="142"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="143"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="144" probability="5"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="145"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="146"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="147"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="148"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="149"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="150"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="151"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="152"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="153"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="154"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="155"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="156"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="157"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="158"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="159"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="160"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="161"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="162"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="163"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="164"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="165"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="166"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="167"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="168"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="169"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="170"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="171"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="172"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="173"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="174"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="175"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="176"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="177"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="178"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="179"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="180"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="181"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="182"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="183"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="184"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="185"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="186"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="187"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="188"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="189"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="190"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="191"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="192"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="193"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="194"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="195"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="196"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="197"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="198"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="199"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="200"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="201"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="202"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="203"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="204"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="205"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="206"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <tile id="207"><objectgroup><object id="1" x="0" y="0" width="64" height="64"/></objectgroup></tile>
 <wangsets>
  <wangset name="Ground" type="mixed" tile="7">
   <wangcolor name="Ground" color="#c8f07a" tile="7" probability="1"/>
   <wangtile tileid="0" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="1" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="2" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="3" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="4" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="6" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="7" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="8" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="9" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="10" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="11" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="12" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="13" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="14" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="64" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="65" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="66" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="67" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="68" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="69" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="70" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="71" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="72" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="73" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="74" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="75" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="76" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="77" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="78" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="79" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="80" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="81" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="82" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="83" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="84" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="85" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="86" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="87" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="88" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="89" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="90" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="91" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="92" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="93" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="94" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="95" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="96" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="97" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="98" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="99" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="100" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="101" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="102" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="103" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="104" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="105" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="106" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="107" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="108" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="109" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="110" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="111" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="112" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="113" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="114" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="115" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="116" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="117" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="118" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="119" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="120" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="121" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="122" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="123" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="124" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="125" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="126" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="127" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="128" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="129" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="130" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="131" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="132" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="133" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="134" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="135" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="136" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="137" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="138" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="139" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="140" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="141" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="142" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="143" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="144" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="177" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="178" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="179" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="180" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="181" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="182" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="183" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="184" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="185" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="186" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="187" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="188" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="189" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="190" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="191" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="192" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="193" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="194" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="195" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="196" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="197" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="198" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="199" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="200" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="201" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="202" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="203" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="204" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="205" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="206" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="207" wangid="1,0,1,0,0,0,0,0"/>
  </wangset>
  <wangset name="Ground with slopes" type="corner" tile="16">
   <wangcolor name="Ground with slopes" color="#c8f07a" tile="16" probability="1"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="2" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="4" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="16" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="20" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="36" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="40" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="64" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="65" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="66" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="67" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="68" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="69" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="70" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="71" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="72" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="73" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="74" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="75" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="76" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="77" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="78" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="79" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="80" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="81" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="82" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="83" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="84" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="85" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="86" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="87" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="88" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="89" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="90" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="91" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="92" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="93" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="94" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="95" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="96" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="97" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="98" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="99" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="100" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="101" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="102" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="103" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="104" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="105" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="106" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="107" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="108" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="109" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="110" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="111" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="112" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="113" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="114" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="115" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="116" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="117" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="118" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="119" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="120" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="121" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="122" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="123" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="124" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="125" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="126" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="127" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="128" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="129" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="130" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="131" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="132" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="133" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="134" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="135" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="136" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="137" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="138" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="139" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="140" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="141" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="142" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="143" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="144" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="145" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="153" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="178" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="179" wangid="0,1,0,1,0,0,0,1"/>
  </wangset>
 </wangsets>
</tileset>
