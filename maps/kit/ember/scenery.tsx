<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="ember-scenery" tilewidth="1328" tileheight="688" tilecount="27" columns="0" objectalignment="bottom">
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
  <properties>
   <property name="spin" type="float" value="0.8"/>
  </properties>
  <image width="320" height="320" source="scenery/rays.png"/>
 </tile>
 <tile id="3">
  <image width="320" height="320" source="scenery/sun.png"/>
 </tile>
 <tile id="4">
  <image width="128" height="128" source="scenery/moon.png"/>
 </tile>
 <tile id="5">
  <image width="352" height="328" source="scenery/crane.png"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="sway" type="float" value="3"/>
  </properties>
  <image width="288" height="288" source="scenery/smoke.png"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="spin" type="float" value="50"/>
  </properties>
  <image width="128" height="128" source="scenery/winding-wheel.png"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="spin" type="float" value="16"/>
  </properties>
  <image width="232" height="232" source="scenery/bucket-wheel.png"/>
 </tile>
 <tile id="9">
  <image width="576" height="480" source="scenery/landmark-headframe.png"/>
 </tile>
 <tile id="10">
  <image width="896" height="448" source="scenery/landmark-excavator.png"/>
 </tile>
 <tile id="11">
  <image width="816" height="464" source="scenery/landmark-arch.png"/>
 </tile>
 <tile id="12">
  <image width="704" height="512" source="scenery/landmark-furnace.png"/>
 </tile>
 <tile id="13">
  <image width="1328" height="512" source="scenery/landmark-colossus.png"/>
 </tile>
 <tile id="14">
  <image width="1216" height="688" source="scenery/landmark-volcano.png"/>
 </tile>
 <tile id="15">
  <properties>
   <property name="pulse" type="float" value="0.25"/>
  </properties>
  <image width="512" height="496" source="scenery/lava.png"/>
 </tile>
 <tile id="16">
  <image width="88" height="224" source="scenery/prop-floodlight.png"/>
 </tile>
 <tile id="17">
  <image width="128" height="80" source="scenery/prop-mine-cart.png"/>
 </tile>
 <tile id="18">
  <image width="192" height="136" source="scenery/prop-pipes.png"/>
 </tile>
 <tile id="19">
  <image width="176" height="208" source="scenery/prop-dead-tree.png"/>
 </tile>
 <tile id="20">
  <image width="96" height="160" source="scenery/prop-cactus.png"/>
 </tile>
 <tile id="21">
  <image width="136" height="208" source="scenery/prop-hoist.png"/>
 </tile>
 <tile id="22">
  <image width="160" height="64" source="scenery/prop-chain-fence.png"/>
 </tile>
 <tile id="23">
  <image width="144" height="56" source="scenery/prop-rubble.png"/>
 </tile>
 <tile id="24">
  <image width="384" height="136" source="scenery/front-rocks.png"/>
 </tile>
 <tile id="25">
  <image width="320" height="192" source="scenery/front-wreck.png"/>
 </tile>
 <tile id="26">
  <properties>
   <property name="sway" type="float" value="1.5"/>
  </properties>
  <image width="320" height="176" source="scenery/front-scrub.png"/>
 </tile>
</tileset>
