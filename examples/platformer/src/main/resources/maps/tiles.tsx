<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="tiles" tilewidth="16" tileheight="16" tilecount="24" columns="8">
 <image source="../art/tiles.png" width="128" height="48"/>
 <tile id="0" type="earth"/>
 <tile id="1" type="earth"/>
 <tile id="2" type="earth"/>
 <tile id="3" type="earth"/>
 <tile id="4" type="earth"/>
 <tile id="5" type="ledge"/>
 <tile id="6" type="spring"/>
 <tile id="7" type="water"/>
 <tile id="8">
  <animation>
   <frame tileid="8" duration="180"/>
   <frame tileid="9" duration="180"/>
   <frame tileid="10" duration="180"/>
   <frame tileid="11" duration="180"/>
  </animation>
 </tile>
 <tile id="12" type="coin">
  <animation>
   <frame tileid="12" duration="130"/>
   <frame tileid="13" duration="130"/>
   <frame tileid="14" duration="130"/>
   <frame tileid="15" duration="130"/>
  </animation>
 </tile>
 <tile id="16" type="lamp"/>
 <tile id="17" type="lit lamp"/>
</tileset>
