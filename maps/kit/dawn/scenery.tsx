<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="dawn-scenery" tilewidth="1120" tileheight="592" tilecount="27" columns="0" objectalignment="bottom">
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
  <image width="256" height="256" source="scenery/sun.png"/>
 </tile>
 <tile id="4">
  <image width="128" height="128" source="scenery/moon.png"/>
 </tile>
 <tile id="5">
  <image width="24" height="288" source="scenery/turbine-mast.png"/>
 </tile>
 <tile id="6">
  <properties>
   <property name="spin" type="float" value="36"/>
  </properties>
  <image width="256" height="256" source="scenery/turbine-rotor.png"/>
 </tile>
 <tile id="7">
  <properties>
   <property name="spin" type="float" value="-14"/>
  </properties>
  <image width="384" height="384" source="scenery/mill-sails.png"/>
 </tile>
 <tile id="8">
  <properties>
   <property name="spin" type="float" value="10"/>
  </properties>
  <image width="192" height="192" source="scenery/gear.png"/>
 </tile>
 <tile id="9">
  <properties>
   <property name="bob" type="float" value="0.25"/>
  </properties>
  <image width="88" height="128" source="scenery/balloon.png"/>
 </tile>
 <tile id="10">
  <image width="640" height="496" source="scenery/landmark-observatory.png"/>
 </tile>
 <tile id="11">
  <image width="512" height="544" source="scenery/landmark-lighthouse.png"/>
 </tile>
 <tile id="12">
  <image width="592" height="416" source="scenery/landmark-windmill.png"/>
 </tile>
 <tile id="13">
  <image width="1120" height="496" source="scenery/landmark-viaduct.png"/>
 </tile>
 <tile id="14">
  <image width="688" height="512" source="scenery/landmark-airship.png"/>
 </tile>
 <tile id="15">
  <image width="576" height="592" source="scenery/landmark-clockworks.png"/>
 </tile>
 <tile id="16">
  <image width="88" height="208" source="scenery/prop-lamp-post.png"/>
 </tile>
 <tile id="17">
  <image width="192" height="64" source="scenery/prop-fence.png"/>
 </tile>
 <tile id="18">
  <properties>
   <property name="sway" type="float" value="1"/>
  </properties>
  <image width="256" height="256" source="scenery/prop-oak.png"/>
 </tile>
 <tile id="19">
  <properties>
   <property name="sway" type="float" value="1"/>
  </properties>
  <image width="144" height="256" source="scenery/prop-fir.png"/>
 </tile>
 <tile id="20">
  <properties>
   <property name="sway" type="float" value="1.5"/>
  </properties>
  <image width="128" height="224" source="scenery/prop-poplars.png"/>
 </tile>
 <tile id="21">
  <image width="144" height="256" source="scenery/prop-wind-pump.png"/>
 </tile>
 <tile id="22">
  <image width="96" height="160" source="scenery/prop-windsock.png"/>
 </tile>
 <tile id="23">
  <properties>
   <property name="sway" type="float" value="4"/>
  </properties>
  <image width="112" height="72" source="scenery/prop-flowers.png"/>
 </tile>
 <tile id="24">
  <properties>
   <property name="sway" type="float" value="2"/>
  </properties>
  <image width="384" height="144" source="scenery/front-grass.png"/>
 </tile>
 <tile id="25">
  <properties>
   <property name="sway" type="float" value="2"/>
  </properties>
  <image width="336" height="208" source="scenery/front-fern.png"/>
 </tile>
 <tile id="26">
  <properties>
   <property name="sway" type="float" value="3"/>
  </properties>
  <image width="320" height="208" source="scenery/front-daisies.png"/>
 </tile>
</tileset>
