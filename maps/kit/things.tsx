<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="things" tilewidth="640" tileheight="640" tilecount="31" columns="0" objectalignment="topleft">
 <grid orientation="orthogonal" width="1" height="1"/>
 <properties>
  <property name="stand_in" type="bool" value="true"/>
 </properties>
 <tile id="0" type="spawn">
  <image width="64" height="96" source="things/spawn.png"/>
 </tile>
 <tile id="1" type="goal">
  <image width="128" height="192" source="things/goal.png"/>
 </tile>
 <tile id="2" type="checkpoint">
  <image width="64" height="128" source="things/checkpoint.png"/>
 </tile>
 <tile id="3" type="solid">
  <image width="256" height="64" source="things/solid.png"/>
 </tile>
 <tile id="4" type="spikes">
  <image width="128" height="32" source="things/spikes.png"/>
 </tile>
 <tile id="5" type="shard">
  <image width="64" height="64" source="things/shard.png"/>
 </tile>
 <tile id="6" type="crate">
  <image width="64" height="64" source="things/crate.png"/>
 </tile>
 <tile id="7" type="seesaw">
  <image width="384" height="24" source="things/seesaw.png"/>
 </tile>
 <tile id="8" type="bomb">
  <image width="64" height="64" source="things/bomb.png"/>
 </tile>
 <tile id="9" type="cracked">
  <image width="64" height="192" source="things/cracked.png"/>
 </tile>
 <tile id="10" type="black_hole">
  <image width="640" height="640" source="things/black_hole.png"/>
 </tile>
 <tile id="11" type="platform">
  <image width="256" height="32" source="things/platform.png"/>
 </tile>
 <tile id="12" type="switch">
  <image width="96" height="24" source="things/switch.png"/>
 </tile>
 <tile id="13" type="door">
  <image width="64" height="256" source="things/door.png"/>
 </tile>
 <tile id="14" type="trigger">
  <image width="64" height="256" source="things/trigger.png"/>
 </tile>
 <tile id="15" type="portal">
  <image width="128" height="224" source="things/portal.png"/>
 </tile>
 <tile id="16" type="monitor">
  <image width="320" height="192" source="things/monitor.png"/>
 </tile>
 <tile id="17" type="cycle">
  <image width="112" height="48" source="things/cycle.png"/>
 </tile>
 <tile id="18" type="zone">
  <image width="384" height="384" source="things/zone.png"/>
 </tile>
 <tile id="19" type="sign">
  <image width="64" height="64" source="things/sign.png"/>
 </tile>
 <tile id="20" type="hinge">
  <image width="32" height="32" source="things/hinge.png"/>
 </tile>
 <tile id="21" type="current">
  <image width="192" height="384" source="things/current.png"/>
 </tile>
 <tile id="22" type="relay">
  <image width="64" height="64" source="things/relay.png"/>
 </tile>
 <tile id="23" type="camera">
  <image width="512" height="320" source="things/camera.png"/>
 </tile>
 <tile id="24" type="crawler">
  <image width="77" height="52" source="things/crawler.png"/>
 </tile>
 <tile id="25" type="drone">
  <image width="64" height="64" source="things/drone.png"/>
 </tile>
 <tile id="26" type="cannon">
  <image width="77" height="90" source="things/cannon.png"/>
 </tile>
 <tile id="27" type="heart">
  <image width="96" height="96" source="things/heart.png"/>
 </tile>
 <tile id="28" type="scenery">
  <image width="64" height="64" source="things/scenery.png"/>
 </tile>
 <tile id="29" type="friend">
  <image width="64" height="64" source="things/friend.png"/>
 </tile>
 <tile id="30" type="eye">
  <image width="64" height="64" source="things/eye.png"/>
 </tile>
</tileset>
