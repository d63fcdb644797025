<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="boss" tilewidth="512" tileheight="512" tilecount="4" columns="0" objectalignment="topleft">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="512" height="256" source="boss/body.png"/>
 </tile>
 <tile id="1">
  <image width="256" height="64" source="boss/arm.png"/>
 </tile>
 <tile id="2">
  <image width="192" height="192" source="boss/gear.png"/>
 </tile>
 <tile id="3">
  <image width="192" height="128" source="boss/fist.png"/>
 </tile>
</tileset>
