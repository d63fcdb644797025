<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="marks" tilewidth="384" tileheight="384" tilecount="2" columns="0" objectalignment="topleft">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="64" height="64" source="marks/guide.png"/>
 </tile>
 <tile id="1">
  <image width="384" height="384" source="marks/gyre.png"/>
 </tile>
</tileset>
