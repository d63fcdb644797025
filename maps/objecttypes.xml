<?xml version="1.0" encoding="UTF-8"?>
<objecttypes>
 <objecttype name="spawn" color="#5ff5c8">
 </objecttype>
 <objecttype name="goal" color="#5ff5c8">
  <property name="next" type="file" default=""/>
 </objecttype>
 <objecttype name="checkpoint" color="#5ff5c8">
 </objecttype>
 <objecttype name="solid" color="#b9a0ff">
  <property name="one_way" type="bool" default="false"/>
  <property name="friction" type="float" default="1"/>
  <property name="belt" type="float" default="0"/>
 </objecttype>
 <objecttype name="spikes" color="#ff3d94">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="3"/>
  <property name="wait" type="float" default="0"/>
  <property name="once" type="bool" default="false"/>
  <property name="spin" type="float" default="0"/>
  <property name="attach" type="object" default="0"/>
 </objecttype>
 <objecttype name="shard" color="#ffd95e">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="3"/>
  <property name="wait" type="float" default="0"/>
  <property name="once" type="bool" default="false"/>
  <property name="spin" type="float" default="0"/>
  <property name="attach" type="object" default="0"/>
 </objecttype>
 <objecttype name="crate" color="#ffb454">
  <property name="mass" type="float" default="0.6"/>
 </objecttype>
 <objecttype name="seesaw" color="#ffb454">
  <property name="stiffness" type="float" default="2400"/>
  <property name="damping" type="float" default="40"/>
  <property name="max_torque" type="float" default="100000"/>
  <property name="pivot" type="float" default="0.5"/>
  <property name="throw" type="float" default="8"/>
 </objecttype>
 <objecttype name="bomb" color="#ffb454">
  <property name="radius" type="float" default="3.5"/>
  <property name="strength" type="float" default="33"/>
  <property name="regrow" type="float" default="4"/>
  <property name="fixed" type="bool" default="false"/>
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="3"/>
  <property name="wait" type="float" default="0"/>
  <property name="once" type="bool" default="false"/>
  <property name="spin" type="float" default="0"/>
  <property name="attach" type="object" default="0"/>
 </objecttype>
 <objecttype name="cracked" color="#ffb454">
 </objecttype>
 <objecttype name="black_hole" color="#ff3d94">
  <property name="strength" type="float" default="75"/>
  <property name="core" type="float" default="0.8"/>
  <property name="arms" type="int" default="5"/>
  <property name="clockwise" type="bool" default="true"/>
  <property name="color" type="color" default=""/>
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="3"/>
  <property name="wait" type="float" default="0"/>
  <property name="once" type="bool" default="false"/>
  <property name="spin" type="float" default="0"/>
  <property name="attach" type="object" default="0"/>
 </objecttype>
 <objecttype name="platform" color="#ffb454">
  <property name="wait" type="float" default="0.5"/>
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="3"/>
  <property name="once" type="bool" default="false"/>
  <property name="spin" type="float" default="0"/>
  <property name="attach" type="object" default="0"/>
  <property name="one_way" type="bool" default="false"/>
  <property name="friction" type="float" default="1"/>
  <property name="belt" type="float" default="0"/>
 </objecttype>
 <objecttype name="hinge" color="#ffb454">
  <property name="stiffness" type="float" default="0"/>
  <property name="damping" type="float" default="0"/>
  <property name="motor" type="float" default="0"/>
 </objecttype>
 <objecttype name="rope" color="#ffb454">
  <property name="bridge" type="bool" default="false"/>
 </objecttype>
 <objecttype name="current" color="#4fe3f5">
  <property name="strength" type="float" default="90"/>
  <property name="drag" type="float" default="0"/>
 </objecttype>
 <objecttype name="crawler" color="#ff3d94">
  <property name="speed" type="float" default="2"/>
  <property name="sight" type="float" default="7"/>
 </objecttype>
 <objecttype name="drone" color="#ff3d94">
  <property name="speed" type="float" default="2.5"/>
  <property name="sight" type="float" default="6"/>
 </objecttype>
 <objecttype name="cannon" color="#ff3d94">
  <property name="shot" type="string" propertytype="Shot" default="spark"/>
  <property name="every" type="float" default="2"/>
  <property name="shot_speed" type="float" default="14"/>
  <property name="most" type="int" default="8"/>
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="3"/>
  <property name="wait" type="float" default="0"/>
  <property name="once" type="bool" default="false"/>
  <property name="spin" type="float" default="0"/>
  <property name="attach" type="object" default="0"/>
 </objecttype>
 <objecttype name="heart" color="#ffb454">
  <property name="hits" type="int" default="3"/>
  <property name="target" type="object" default="0"/>
  <property name="target2" type="object" default="0"/>
  <property name="target3" type="object" default="0"/>
  <property name="target4" type="object" default="0"/>
  <property name="target5" type="object" default="0"/>
  <property name="target6" type="object" default="0"/>
  <property name="target7" type="object" default="0"/>
  <property name="target8" type="object" default="0"/>
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="3"/>
  <property name="wait" type="float" default="0"/>
  <property name="once" type="bool" default="false"/>
  <property name="spin" type="float" default="0"/>
  <property name="attach" type="object" default="0"/>
 </objecttype>
 <objecttype name="switch" color="#ffb454">
  <property name="hold" type="float" default="0"/>
  <property name="target" type="object" default="0"/>
  <property name="target2" type="object" default="0"/>
  <property name="target3" type="object" default="0"/>
  <property name="target4" type="object" default="0"/>
  <property name="target5" type="object" default="0"/>
  <property name="target6" type="object" default="0"/>
  <property name="target7" type="object" default="0"/>
  <property name="target8" type="object" default="0"/>
 </objecttype>
 <objecttype name="door" color="#ffb454">
  <property name="open" type="bool" default="false"/>
 </objecttype>
 <objecttype name="trigger" color="#a0a0a4">
  <property name="target" type="object" default="0"/>
  <property name="target2" type="object" default="0"/>
  <property name="target3" type="object" default="0"/>
  <property name="target4" type="object" default="0"/>
  <property name="target5" type="object" default="0"/>
  <property name="target6" type="object" default="0"/>
  <property name="target7" type="object" default="0"/>
  <property name="target8" type="object" default="0"/>
 </objecttype>
 <objecttype name="relay" color="#a0a0a4">
  <property name="mode" type="string" propertytype="RelayMode" default="any"/>
  <property name="delay" type="float" default="0"/>
  <property name="target" type="object" default="0"/>
  <property name="target2" type="object" default="0"/>
  <property name="target3" type="object" default="0"/>
  <property name="target4" type="object" default="0"/>
  <property name="target5" type="object" default="0"/>
  <property name="target6" type="object" default="0"/>
  <property name="target7" type="object" default="0"/>
  <property name="target8" type="object" default="0"/>
 </objecttype>
 <objecttype name="camera" color="#4fe3f5">
  <property name="target" type="object" default="0"/>
  <property name="zoom" type="float" default="1"/>
 </objecttype>
 <objecttype name="portal" color="#ffb454">
  <property name="target" type="object" default="0"/>
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="3"/>
  <property name="wait" type="float" default="0"/>
  <property name="once" type="bool" default="false"/>
  <property name="spin" type="float" default="0"/>
  <property name="attach" type="object" default="0"/>
 </objecttype>
 <objecttype name="monitor" color="#4fe3f5">
  <property name="target" type="object" default="0"/>
  <property name="zoom" type="float" default="1"/>
  <property name="mirror" type="bool" default="false"/>
  <property name="mask" type="file" default=""/>
 </objecttype>
 <objecttype name="cycle" color="#ff3d94">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="8"/>
  <property name="trail" type="float" default="0.8"/>
  <property name="once" type="bool" default="false"/>
 </objecttype>
 <objecttype name="zone" color="#4fe3f5">
  <property name="effect" type="string" propertytype="ZoneEffect" default="daze"/>
 </objecttype>
 <objecttype name="sign" color="#ffffff">
  <property name="text" type="string" default=""/>
 </objecttype>
 <objecttype name="friend" color="#5ff5c8">
  <property name="look" type="int" default="1"/>
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="3"/>
  <property name="wait" type="float" default="0"/>
  <property name="once" type="bool" default="false"/>
  <property name="spin" type="float" default="0"/>
  <property name="attach" type="object" default="0"/>
 </objecttype>
 <objecttype name="eye" color="#ffffff">
  <property name="color" type="color" default=""/>
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="3"/>
  <property name="wait" type="float" default="0"/>
  <property name="once" type="bool" default="false"/>
  <property name="spin" type="float" default="0"/>
  <property name="attach" type="object" default="0"/>
 </objecttype>
 <objecttype name="scenery" color="#a0a0a4">
  <property name="path" type="object" default="0"/>
  <property name="speed" type="float" default="3"/>
  <property name="wait" type="float" default="0"/>
  <property name="once" type="bool" default="false"/>
  <property name="spin" type="float" default="0"/>
  <property name="attach" type="object" default="0"/>
 </objecttype>
</objecttypes>
