<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="floodworks-props" tilewidth="208" tileheight="192" tilecount="24" columns="0">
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
 </tile>
 <tile id="5">
  <image width="48" height="176" source="floodworks-props/outfall.png"/>
 </tile>
 <tile id="6">
  <image width="16" height="96" source="floodworks-props/depth_gauge.png"/>
 </tile>
 <tile id="7">
  <image width="20" height="36" source="floodworks-props/life_ring.png"/>
 </tile>
 <tile id="8">
  <image width="208" height="144" source="floodworks-props/pump.png"/>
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
 </tile>
 <tile id="23">
  <image width="96" height="20" source="floodworks-props/sight_glass.png"/>
 </tile>
</tileset>
