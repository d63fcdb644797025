<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="neon boss" tilewidth="640" tileheight="640" tilecount="9" columns="0" objectalignment="topleft">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="640" height="288" source="boss/00-body.png"/>
 </tile>
 <tile id="1">
  <image width="384" height="320" source="boss/01-head.png"/>
 </tile>
 <tile id="2">
  <image width="384" height="320" source="boss/02-jaw.png"/>
 </tile>
 <tile id="3">
  <image width="208" height="208" source="boss/03-wheel.png"/>
 </tile>
 <tile id="4">
  <image width="224" height="96" source="boss/04-brows.png"/>
 </tile>
 <tile id="5">
  <image width="96" height="128" source="boss/05-tail.png"/>
 </tile>
 <tile id="6">
  <image width="160" height="64" source="boss/06-flame.png"/>
 </tile>
 <tile id="7">
  <image width="160" height="96" source="boss/07-ribbon.png"/>
 </tile>
 <tile id="8">
  <image width="224" height="96" source="boss/08-track.png"/>
 </tile>
</tileset>
