<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ember boss" tilewidth="576" tileheight="576" tilecount="8" columns="0" objectalignment="topleft">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="576" height="448" source="boss/00-body.png"/>
 </tile>
 <tile id="1">
  <image width="320" height="288" source="boss/01-drill.png"/>
 </tile>
 <tile id="2">
  <image width="256" height="80" source="boss/02-brows.png"/>
 </tile>
 <tile id="3">
  <image width="256" height="96" source="boss/03-jaw.png"/>
 </tile>
 <tile id="4">
  <image width="80" height="80" source="boss/04-wheel.png"/>
 </tile>
 <tile id="5">
  <image width="256" height="256" source="boss/05-saw.png"/>
 </tile>
 <tile id="6">
  <image width="64" height="80" source="boss/06-stack.png"/>
 </tile>
 <tile id="7">
  <image width="160" height="128" source="boss/07-warning.png"/>
 </tile>
</tileset>
