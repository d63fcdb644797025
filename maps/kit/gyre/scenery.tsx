<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="gyre-scenery" tilewidth="672" tileheight="624" tilecount="26" columns="0" objectalignment="bottom">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="128" height="128" source="scenery/glow.png"/>
 </tile>
 <tile id="1">
  <properties>
   <property name="pulse" type="float" value="0.6"/>
  </properties>
  <image width="48" height="48" source="scenery/lamp.png"/>
 </tile>
 <tile id="2">
  <image width="304" height="128" source="scenery/nebula.png"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="spin" type="float" value="-2.5"/>
  </properties>
  <image width="624" height="624" source="scenery/galaxy.png"/>
 </tile>
 <tile id="4">
  <image width="512" height="256" source="scenery/planet.png"/>
 </tile>
 <tile id="5">
  <image width="256" height="256" source="scenery/eclipse.png"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="spin" type="float" value="5"/>
  </properties>
  <image width="424" height="424" source="scenery/armillary.png"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="spin" type="float" value="9"/>
   <property name="bob" type="float" value="0.3"/>
  </properties>
  <image width="96" height="96" source="scenery/rock.png"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="spin" type="float" value="-13"/>
   <property name="bob" type="float" value="0.3"/>
  </properties>
  <image width="96" height="96" source="scenery/splinter.png"/>
 </tile>
 <tile id="9">
  <properties>
   <property name="bob" type="float" value="0.12"/>
  </properties>
  <image width="544" height="496" source="scenery/landmark-homestead.png"/>
 </tile>
 <tile id="10">
  <image width="672" height="576" source="scenery/landmark-broken-ring.png"/>
 </tile>
 <tile id="11">
  <image width="608" height="400" source="scenery/landmark-orrery.png"/>
 </tile>
 <tile id="12">
  <properties>
   <property name="bob" type="float" value="0.12"/>
  </properties>
  <image width="512" height="528" source="scenery/landmark-sunken-city.png"/>
 </tile>
 <tile id="13">
  <image width="592" height="560" source="scenery/landmark-great-crystal.png"/>
 </tile>
 <tile id="14">
  <image width="640" height="560" source="scenery/landmark-shattered-moon.png"/>
 </tile>
 <tile id="15">
  <image width="160" height="144" source="scenery/prop-crystals.png"/>
 </tile>
 <tile id="16">
  <image width="56" height="208" source="scenery/prop-obelisk.png"/>
 </tile>
 <tile id="17">
  <image width="128" height="176" source="scenery/prop-columns.png"/>
 </tile>
 <tile id="18">
  <properties>
   <property name="sway" type="float" value="4"/>
  </properties>
  <image width="128" height="136" source="scenery/prop-tendrils.png"/>
 </tile>
 <tile id="19">
  <image width="128" height="88" source="scenery/prop-mushrooms.png"/>
 </tile>
 <tile id="20">
  <image width="112" height="192" source="scenery/prop-bent-lamp.png"/>
 </tile>
 <tile id="21">
  <image width="80" height="152" source="scenery/prop-cairn.png"/>
 </tile>
 <tile id="22">
  <image width="224" height="208" source="scenery/prop-fang.png"/>
 </tile>
 <tile id="23">
  <image width="256" height="208" source="scenery/front-crystals.png"/>
 </tile>
 <tile id="24">
  <image width="320" height="208" source="scenery/front-fangs.png"/>
 </tile>
 <tile id="25">
  <properties>
   <property name="sway" type="float" value="3"/>
  </properties>
  <image width="208" height="216" source="scenery/front-tendrils.png"/>
 </tile>
</tileset>
