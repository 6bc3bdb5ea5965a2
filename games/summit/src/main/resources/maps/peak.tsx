<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="peak" tilewidth="16" tileheight="16" tilecount="96" columns="12">
 <image source="../art/peak.png" width="192" height="128"/>
 <tile id="0" type="earth"/>
 <tile id="1" type="earth"/>
 <tile id="2" type="earth"/>
 <tile id="3" type="earth"/>
 <tile id="4" type="earth"/>
 <tile id="5" type="earth"/>
 <tile id="6" type="earth"/>
 <tile id="7" type="earth"/>
 <tile id="8" type="earth"/>
 <tile id="9" type="earth"/>
 <tile id="10" type="earth"/>
 <tile id="11" type="earth"/>
 <tile id="12" type="earth"/>
 <tile id="13" type="earth"/>
 <tile id="14" type="earth"/>
 <tile id="15" type="earth"/>
 <tile id="16" type="earth"/>
 <tile id="17" type="earth"/>
 <tile id="18" type="earth"/>
 <tile id="19" type="earth"/>
 <tile id="20" type="earth"/>
 <tile id="21" type="earth"/>
 <tile id="22" type="earth"/>
 <tile id="23" type="earth"/>
 <tile id="24" type="earth"/>
 <tile id="25" type="earth"/>
 <tile id="26" type="earth"/>
 <tile id="27" type="earth"/>
 <tile id="28" type="earth"/>
 <tile id="29" type="earth"/>
 <tile id="30" type="earth"/>
 <tile id="31" type="earth"/>
 <tile id="32" type="earth"/>
 <tile id="33" type="earth"/>
 <tile id="34" type="earth"/>
 <tile id="35" type="earth"/>
 <tile id="36" type="earth"/>
 <tile id="37" type="earth"/>
 <tile id="38" type="earth"/>
 <tile id="39" type="earth"/>
 <tile id="40" type="earth"/>
 <tile id="41" type="earth"/>
 <tile id="42" type="earth"/>
 <tile id="43" type="earth"/>
 <tile id="44" type="earth"/>
 <tile id="45" type="earth"/>
 <tile id="46" type="earth"/>
 <tile id="47" type="earth"/>
 <tile id="48" type="earth"/>
 <tile id="49" type="earth"/>
 <tile id="50" type="ledge"/>
 <tile id="51" type="ledge"/>
 <tile id="52" type="ledge"/>
 <tile id="53" type="spikes"/>
 <tile id="54" type="net"/>
 <tile id="63" type="ice"/>
 <tile id="64" type="ice"/>
 <tile id="65" type="water"/>
 <tile id="66" type="hanging_spikes"/>
 <tile id="67" type="net"/>
 <tile id="68" type="water">
  <animation>
   <frame tileid="68" duration="180"/>
   <frame tileid="69" duration="180"/>
   <frame tileid="70" duration="180"/>
   <frame tileid="71" duration="180"/>
  </animation>
 </tile>
 <tile id="72" type="gem">
  <animation>
   <frame tileid="72" duration="150"/>
   <frame tileid="73" duration="150"/>
   <frame tileid="74" duration="150"/>
   <frame tileid="75" duration="150"/>
  </animation>
 </tile>
 <tile id="76" type="belt_right">
  <animation>
   <frame tileid="76" duration="45"/>
   <frame tileid="77" duration="45"/>
   <frame tileid="78" duration="45"/>
   <frame tileid="79" duration="45"/>
  </animation>
 </tile>
 <tile id="80" type="updraft">
  <animation>
   <frame tileid="80" duration="60"/>
   <frame tileid="81" duration="60"/>
   <frame tileid="82" duration="60"/>
   <frame tileid="83" duration="60"/>
  </animation>
 </tile>
 <tile id="84" type="belt_left">
  <animation>
   <frame tileid="84" duration="45"/>
   <frame tileid="85" duration="45"/>
   <frame tileid="86" duration="45"/>
   <frame tileid="87" duration="45"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="earth" type="mixed" tile="-1">
   <wangcolor name="earth" color="#c08040" tile="-1" probability="1"/>
   <wangtile tileid="1" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="3" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="4" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="5" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="6" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="7" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="8" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="9" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="10" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="11" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="12" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="13" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="14" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="15" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="16" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="17" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="18" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="19" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="20" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="21" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="22" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="23" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="24" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="25" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="26" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="27" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="28" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="29" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="30" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="31" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="32" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="33" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="34" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="35" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="36" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="37" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="38" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="39" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="40" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="41" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="42" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="43" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="44" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="45" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="46" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
 </wangsets>
</tileset>
