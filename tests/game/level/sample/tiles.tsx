<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="4" columns="4">
 <image source="tiles.png" width="64" height="16"/>
 <tile id="0">
  <objectgroup><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>
 </tile>
 <tile id="1">
  <objectgroup><object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object></objectgroup>
 </tile>
 <tile id="2">
  <properties><property name="one_way" type="bool" value="true"/></properties>
  <objectgroup><object id="1" x="0" y="0" width="16" height="4"/></objectgroup>
  <animation><frame tileid="2" duration="100"/><frame tileid="3" duration="50"/></animation>
 </tile>
 <tile id="3" type="crate">
  <properties><property name="mass" type="float" value="1.5"/></properties>
 </tile>
</tileset>
