<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="beyond-scenery" tilewidth="1008" tileheight="592" tilecount="32" columns="0" objectalignment="bottom">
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
  <image width="192" height="192" source="scenery/sun.png"/>
 </tile>
 <tile id="4">
  <properties>
   <property name="spin" type="float" value="-3"/>
  </properties>
  <image width="512" height="512" source="scenery/white-gyre.png"/>
 </tile>
 <tile id="5">
  <image width="848" height="384" source="scenery/rainbow.png"/>
 </tile>
 <tile id="6">
  <image width="960" height="528" source="scenery/landmark-mill.png"/>
 </tile>
 <tile id="7">
  <image width="768" height="592" source="scenery/landmark-clock.png"/>
 </tile>
 <tile id="8">
  <image width="1008" height="496" source="scenery/landmark-digger.png"/>
 </tile>
 <tile id="9">
  <image width="912" height="576" source="scenery/landmark-towers.png"/>
 </tile>
 <tile id="10">
  <image width="880" height="512" source="scenery/landmark-sleeper.png"/>
 </tile>
 <tile id="11">
  <properties>
   <property name="sway" type="float" value="0.8"/>
  </properties>
  <image width="400" height="336" source="scenery/prop-tree.png"/>
 </tile>
 <tile id="12">
  <image width="240" height="88" source="scenery/prop-bush.png"/>
 </tile>
 <tile id="13">
  <properties>
   <property name="sway" type="float" value="4"/>
  </properties>
  <image width="112" height="72" source="scenery/prop-daisies.png"/>
 </tile>
 <tile id="14">
  <properties>
   <property name="sway" type="float" value="3"/>
  </properties>
  <image width="128" height="144" source="scenery/prop-reeds.png"/>
 </tile>
 <tile id="15">
  <image width="112" height="256" source="scenery/prop-vines.png"/>
 </tile>
 <tile id="16">
  <image width="240" height="160" source="scenery/prop-gear.png"/>
 </tile>
 <tile id="17">
  <image width="208" height="144" source="scenery/prop-cart.png"/>
 </tile>
 <tile id="18">
  <image width="208" height="256" source="scenery/prop-signal.png"/>
 </tile>
 <tile id="19">
  <image width="528" height="496" source="scenery/prop-crane.png"/>
 </tile>
 <tile id="20">
  <image width="224" height="416" source="scenery/prop-mill.png"/>
 </tile>
 <tile id="21">
  <image width="64" height="384" source="scenery/prop-girder.png"/>
 </tile>
 <tile id="22">
  <image width="384" height="80" source="scenery/prop-bunting.png"/>
 </tile>
 <tile id="23">
  <image width="160" height="576" source="scenery/prop-sail.png"/>
 </tile>
 <tile id="24">
  <image width="256" height="384" source="scenery/prop-windows.png"/>
 </tile>
 <tile id="25">
  <properties>
   <property name="spin" type="float" value="-14"/>
  </properties>
  <image width="384" height="384" source="scenery/mill-sails.png"/>
 </tile>
 <tile id="26">
  <properties>
   <property name="spin" type="float" value="160"/>
  </properties>
  <image width="384" height="384" source="scenery/turbine-rotor.png"/>
 </tile>
 <tile id="27">
  <properties>
   <property name="spin" type="float" value="10"/>
  </properties>
  <image width="256" height="256" source="scenery/gear.png"/>
 </tile>
 <tile id="28">
  <properties>
   <property name="bob" type="float" value="0.25"/>
  </properties>
  <image width="88" height="128" source="scenery/balloon.png"/>
 </tile>
 <tile id="29">
  <image width="96" height="512" source="scenery/waterfall.png"/>
 </tile>
 <tile id="30">
  <properties>
   <property name="sway" type="float" value="2"/>
  </properties>
  <image width="384" height="144" source="scenery/front-grass.png"/>
 </tile>
 <tile id="31">
  <properties>
   <property name="sway" type="float" value="2"/>
  </properties>
  <image width="336" height="208" source="scenery/front-fern.png"/>
 </tile>
</tileset>
