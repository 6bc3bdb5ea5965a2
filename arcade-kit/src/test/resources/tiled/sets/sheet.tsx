<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="sheet" tilewidth="8" tileheight="8" spacing="2" margin="1" tilecount="6" columns="3">
 <image source="../art/sheet.png" width="30" height="20"/>
 <tile id="0" type="rock">
  <properties>
   <property name="hard" type="bool" value="true"/>
   <property name="worth" type="int" value="1"/>
  </properties>
  <objectgroup>
   <object id="1" x="0" y="0" width="4" height="4"/>
  </objectgroup>
 </tile>
 <tile id="3" type="water">
  <animation>
   <frame tileid="3" duration="100"/>
   <frame tileid="4" duration="50"/>
  </animation>
 </tile>
</tileset>
