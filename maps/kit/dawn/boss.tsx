<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="dawn boss" tilewidth="448" tileheight="448" tilecount="10" columns="0" objectalignment="topleft">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="384" height="352" source="boss/00-body.png"/>
 </tile>
 <tile id="1">
  <image width="448" height="320" source="boss/01-head.png"/>
 </tile>
 <tile id="2">
  <image width="384" height="192" source="boss/02-brows.png"/>
 </tile>
 <tile id="3">
  <image width="96" height="64" source="boss/03-jaw.png"/>
 </tile>
 <tile id="4">
  <image width="384" height="256" source="boss/04-wing.png"/>
 </tile>
 <tile id="5">
  <image width="112" height="160" source="boss/05-talon.png"/>
 </tile>
 <tile id="6">
  <image width="64" height="72" source="boss/06-gun.png"/>
 </tile>
 <tile id="7">
  <image width="160" height="160" source="boss/07-key.png"/>
 </tile>
 <tile id="8">
  <image width="448" height="192" source="boss/08-warning.png"/>
 </tile>
 <tile id="9">
  <image width="384" height="384" source="boss/09-dial.png"/>
 </tile>
</tileset>
