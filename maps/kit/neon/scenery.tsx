<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="neon-scenery" tilewidth="1280" tileheight="576" tilecount="26" columns="0" objectalignment="bottom">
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
  <image width="192" height="192" source="scenery/moon.png"/>
 </tile>
 <tile id="3">
  <properties>
   <property name="sway" type="float" value="16"/>
  </properties>
  <image width="56" height="256" source="scenery/searchlight.png"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="bob" type="float" value="0.2"/>
  </properties>
  <image width="240" height="96" source="scenery/blimp.png"/>
 </tile>
 <tile id="5">
  <properties>
   <property name="pulse" type="float" value="0.2"/>
  </properties>
  <image width="112" height="216" source="scenery/sign-noodles.png"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="pulse" type="float" value="0.2"/>
  </properties>
  <image width="112" height="216" source="scenery/sign-bolt.png"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="pulse" type="float" value="0.2"/>
  </properties>
  <image width="112" height="216" source="scenery/sign-eye.png"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="spin" type="float" value="4"/>
  </properties>
  <image width="456" height="456" source="scenery/ferris-wheel.png"/>
 </tile>
 <tile id="9">
  <image width="256" height="576" source="scenery/landmark-needle.png"/>
 </tile>
 <tile id="10">
  <image width="864" height="336" source="scenery/landmark-funfair.png"/>
 </tile>
 <tile id="11">
  <image width="1280" height="528" source="scenery/landmark-bridge.png"/>
 </tile>
 <tile id="12">
  <image width="848" height="472" source="scenery/landmark-pyramid.png"/>
 </tile>
 <tile id="13">
  <image width="672" height="520" source="scenery/landmark-exchange.png"/>
 </tile>
 <tile id="14">
  <image width="960" height="448" source="scenery/landmark-velodrome.png"/>
 </tile>
 <tile id="15">
  <image width="96" height="224" source="scenery/prop-street-lamp.png"/>
 </tile>
 <tile id="16">
  <image width="32" height="184" source="scenery/prop-signal.png"/>
 </tile>
 <tile id="17">
  <image width="64" height="240" source="scenery/prop-aerial.png"/>
 </tile>
 <tile id="18">
  <image width="112" height="128" source="scenery/prop-dish.png"/>
 </tile>
 <tile id="19">
  <image width="128" height="112" source="scenery/prop-vent.png"/>
 </tile>
 <tile id="20">
  <image width="192" height="56" source="scenery/prop-guard-rail.png"/>
 </tile>
 <tile id="21">
  <image width="64" height="168" source="scenery/prop-kiosk.png"/>
 </tile>
 <tile id="22">
  <properties>
   <property name="sway" type="float" value="1.5"/>
  </properties>
  <image width="176" height="248" source="scenery/prop-palm.png"/>
 </tile>
 <tile id="23">
  <image width="416" height="184" source="scenery/front-cables.png"/>
 </tile>
 <tile id="24">
  <image width="384" height="104" source="scenery/front-railing.png"/>
 </tile>
 <tile id="25">
  <image width="288" height="216" source="scenery/front-aerials.png"/>
 </tile>
</tileset>
