<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="gyre boss" tilewidth="640" tileheight="640" tilecount="6" columns="0" objectalignment="topleft">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="608" height="640" source="boss/00-body.png"/>
 </tile>
 <tile id="1">
  <image width="448" height="224" source="boss/01-jaw.png"/>
 </tile>
 <tile id="2">
  <image width="448" height="144" source="boss/02-brows.png"/>
 </tile>
 <tile id="3">
  <image width="320" height="384" source="boss/03-hand.png"/>
 </tile>
 <tile id="4">
  <image width="128" height="96" source="boss/04-comet.png"/>
 </tile>
 <tile id="5">
  <image width="128" height="448" source="boss/05-seal.png"/>
 </tile>
</tileset>
