<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="floodworks-props" tilewidth="208" tileheight="192" tilecount="44" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="80" height="176" source="floodworks-props/tank_tall.png"/>
 </tile>
 <tile id="1">
  <image width="112" height="132" source="floodworks-props/tank_round.png"/>
 </tile>
 <tile id="2">
  <image width="88" height="60" source="floodworks-props/manifold.png"/>
 </tile>
 <tile id="3">
  <image width="96" height="32" source="floodworks-props/main.png"/>
 </tile>
 <tile id="4">
  <image width="176" height="192" source="floodworks-props/sluice_gate.png"/>
  <animation>
   <frame tileid="4" duration="70"/>
   <frame tileid="1041" duration="70"/>
   <frame tileid="1042" duration="70"/>
   <frame tileid="1043" duration="70"/>
   <frame tileid="1044" duration="70"/>
   <frame tileid="1045" duration="70"/>
  </animation>
 </tile>
 <tile id="5">
  <image width="48" height="176" source="floodworks-props/outfall.png"/>
  <animation>
   <frame tileid="5" duration="60"/>
   <frame tileid="1051" duration="60"/>
   <frame tileid="1052" duration="60"/>
   <frame tileid="1053" duration="60"/>
   <frame tileid="1054" duration="60"/>
   <frame tileid="1055" duration="60"/>
  </animation>
 </tile>
 <tile id="6">
  <image width="16" height="96" source="floodworks-props/depth_gauge.png"/>
 </tile>
 <tile id="7">
  <image width="20" height="36" source="floodworks-props/life_ring.png"/>
 </tile>
 <tile id="8">
  <image width="208" height="144" source="floodworks-props/pump.png"/>
  <animation>
   <frame tileid="8" duration="90"/>
   <frame tileid="1081" duration="90"/>
   <frame tileid="1082" duration="90"/>
   <frame tileid="1083" duration="90"/>
   <frame tileid="1084" duration="90"/>
   <frame tileid="1085" duration="90"/>
  </animation>
 </tile>
 <tile id="9">
  <image width="56" height="120" source="floodworks-props/hall_window.png"/>
 </tile>
 <tile id="10">
  <image width="64" height="46" source="floodworks-props/control_desk.png"/>
 </tile>
 <tile id="11">
  <image width="88" height="22" source="floodworks-props/hall_sign.png"/>
 </tile>
 <tile id="12">
  <image width="16" height="12" source="floodworks-props/cage_lamp.png"/>
 </tile>
 <tile id="13">
  <image width="24" height="48" source="floodworks-props/pendant_lamp.png"/>
 </tile>
 <tile id="14">
  <image width="50" height="24" source="floodworks-props/barrels.png"/>
 </tile>
 <tile id="15">
  <image width="34" height="22" source="floodworks-props/fungus.png"/>
 </tile>
 <tile id="16">
  <image width="48" height="56" source="floodworks-props/moss_long.png"/>
 </tile>
 <tile id="17">
  <image width="32" height="24" source="floodworks-props/moss_short.png"/>
 </tile>
 <tile id="18">
  <image width="36" height="28" source="floodworks-props/reeds.png"/>
 </tile>
 <tile id="19">
  <image width="24" height="32" source="floodworks-props/valve.png"/>
 </tile>
 <tile id="20">
  <image width="24" height="22" source="floodworks-props/warning.png"/>
 </tile>
 <tile id="21">
  <image width="42" height="42" source="floodworks-props/lockers.png"/>
 </tile>
 <tile id="22">
  <image width="44" height="44" source="floodworks-props/fan.png"/>
  <animation>
   <frame tileid="22" duration="70"/>
   <frame tileid="1221" duration="70"/>
   <frame tileid="1222" duration="70"/>
   <frame tileid="1223" duration="70"/>
   <frame tileid="1224" duration="70"/>
   <frame tileid="1225" duration="70"/>
  </animation>
 </tile>
 <tile id="23">
  <image width="96" height="20" source="floodworks-props/sight_glass.png"/>
 </tile>
 <tile id="1041">
  <image width="176" height="192" source="floodworks-props/frames/sluice_gate_1.png"/>
 </tile>
 <tile id="1042">
  <image width="176" height="192" source="floodworks-props/frames/sluice_gate_2.png"/>
 </tile>
 <tile id="1043">
  <image width="176" height="192" source="floodworks-props/frames/sluice_gate_3.png"/>
 </tile>
 <tile id="1044">
  <image width="176" height="192" source="floodworks-props/frames/sluice_gate_4.png"/>
 </tile>
 <tile id="1045">
  <image width="176" height="192" source="floodworks-props/frames/sluice_gate_5.png"/>
 </tile>
 <tile id="1051">
  <image width="48" height="176" source="floodworks-props/frames/outfall_1.png"/>
 </tile>
 <tile id="1052">
  <image width="48" height="176" source="floodworks-props/frames/outfall_2.png"/>
 </tile>
 <tile id="1053">
  <image width="48" height="176" source="floodworks-props/frames/outfall_3.png"/>
 </tile>
 <tile id="1054">
  <image width="48" height="176" source="floodworks-props/frames/outfall_4.png"/>
 </tile>
 <tile id="1055">
  <image width="48" height="176" source="floodworks-props/frames/outfall_5.png"/>
 </tile>
 <tile id="1081">
  <image width="208" height="144" source="floodworks-props/frames/pump_1.png"/>
 </tile>
 <tile id="1082">
  <image width="208" height="144" source="floodworks-props/frames/pump_2.png"/>
 </tile>
 <tile id="1083">
  <image width="208" height="144" source="floodworks-props/frames/pump_3.png"/>
 </tile>
 <tile id="1084">
  <image width="208" height="144" source="floodworks-props/frames/pump_4.png"/>
 </tile>
 <tile id="1085">
  <image width="208" height="144" source="floodworks-props/frames/pump_5.png"/>
 </tile>
 <tile id="1221">
  <image width="44" height="44" source="floodworks-props/frames/fan_1.png"/>
 </tile>
 <tile id="1222">
  <image width="44" height="44" source="floodworks-props/frames/fan_2.png"/>
 </tile>
 <tile id="1223">
  <image width="44" height="44" source="floodworks-props/frames/fan_3.png"/>
 </tile>
 <tile id="1224">
  <image width="44" height="44" source="floodworks-props/frames/fan_4.png"/>
 </tile>
 <tile id="1225">
  <image width="44" height="44" source="floodworks-props/frames/fan_5.png"/>
 </tile>
</tileset>
