<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="transit-props" tilewidth="256" tileheight="176" tilecount="83" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="128" height="36" source="transit-props/rail_span.png"/>
 </tile>
 <tile id="1">
  <image width="64" height="128" source="transit-props/rail_pier.png"/>
 </tile>
 <tile id="2">
  <image width="208" height="62" source="transit-props/rail_car.png"/>
 </tile>
 <tile id="3">
  <image width="16" height="72" source="transit-props/rail_signal.png"/>
 </tile>
 <tile id="4">
  <image width="144" height="84" source="transit-props/shelter.png"/>
 </tile>
 <tile id="5">
  <image width="112" height="92" source="transit-props/noodle_bar.png"/>
  <animation>
   <frame tileid="5" duration="180"/>
   <frame tileid="1051" duration="180"/>
   <frame tileid="1052" duration="180"/>
   <frame tileid="1053" duration="180"/>
   <frame tileid="1054" duration="180"/>
   <frame tileid="1055" duration="180"/>
  </animation>
 </tile>
 <tile id="6">
  <image width="96" height="80" source="transit-props/shop_front.png"/>
 </tile>
 <tile id="7">
  <image width="24" height="73" source="transit-props/blade_sign_pink.png"/>
 </tile>
 <tile id="8">
  <image width="24" height="47" source="transit-props/blade_sign_jade.png"/>
 </tile>
 <tile id="9">
  <image width="24" height="60" source="transit-props/blade_sign_amber.png"/>
 </tile>
 <tile id="10">
  <image width="104" height="72" source="transit-props/koi_sign.png"/>
  <animation>
   <frame tileid="10" duration="220"/>
   <frame tileid="1101" duration="220"/>
   <frame tileid="1102" duration="220"/>
   <frame tileid="1103" duration="220"/>
   <frame tileid="1104" duration="220"/>
   <frame tileid="1105" duration="220"/>
  </animation>
 </tile>
 <tile id="11">
  <image width="128" height="30" source="transit-props/lanterns.png"/>
 </tile>
 <tile id="12">
  <image width="256" height="176" source="transit-props/depot_shed.png"/>
 </tile>
 <tile id="13">
  <image width="192" height="160" source="transit-props/depot_crane.png"/>
 </tile>
 <tile id="14">
  <image width="88" height="40" source="transit-props/container_teal.png"/>
 </tile>
 <tile id="15">
  <image width="88" height="40" source="transit-props/container_plum.png"/>
 </tile>
 <tile id="16">
  <image width="32" height="88" source="transit-props/street_lamp.png"/>
 </tile>
 <tile id="17">
  <image width="26" height="44" source="transit-props/vending_machine.png"/>
 </tile>
 <tile id="18">
  <image width="40" height="18" source="transit-props/bench.png"/>
 </tile>
 <tile id="19">
  <image width="52" height="24" source="transit-props/rubbish.png"/>
 </tile>
 <tile id="20">
  <image width="26" height="20" source="transit-props/air_conditioner.png"/>
 </tile>
 <tile id="21">
  <image width="24" height="30" source="transit-props/window_lit.png"/>
 </tile>
 <tile id="22">
  <image width="24" height="30" source="transit-props/window_dark.png"/>
 </tile>
 <tile id="23">
  <image width="44" height="26" source="transit-props/posters.png"/>
 </tile>
 <tile id="24">
  <image width="192" height="40" source="transit-props/wires.png"/>
 </tile>
 <tile id="25">
  <image width="44" height="68" source="transit-props/water_tank.png"/>
 </tile>
 <tile id="26">
  <image width="32" height="22" source="transit-props/barrier.png"/>
 </tile>
 <tile id="27">
  <image width="36" height="16" source="transit-props/arrow_sign.png"/>
  <animation>
   <frame tileid="27" duration="130"/>
   <frame tileid="1271" duration="130"/>
   <frame tileid="1272" duration="130"/>
   <frame tileid="1273" duration="130"/>
   <frame tileid="1274" duration="130"/>
   <frame tileid="1275" duration="130"/>
  </animation>
 </tile>
 <tile id="28">
  <image width="32" height="6" source="transit-props/strip_light.png"/>
 </tile>
 <tile id="29">
  <image width="48" height="40" source="transit-props/fence.png"/>
 </tile>
 <tile id="30">
  <image width="36" height="36" source="transit-props/drain.png"/>
 </tile>
 <tile id="31">
  <image width="112" height="22" source="transit-props/conduit.png"/>
 </tile>
 <tile id="32">
  <image width="96" height="80" source="transit-props/shop_laundry.png"/>
  <animation>
   <frame tileid="32" duration="140"/>
   <frame tileid="1321" duration="140"/>
   <frame tileid="1322" duration="140"/>
   <frame tileid="1323" duration="140"/>
   <frame tileid="1324" duration="140"/>
   <frame tileid="1325" duration="140"/>
  </animation>
 </tile>
 <tile id="33">
  <image width="96" height="80" source="transit-props/shop_games.png"/>
  <animation>
   <frame tileid="33" duration="160"/>
   <frame tileid="1331" duration="160"/>
   <frame tileid="1332" duration="160"/>
   <frame tileid="1333" duration="160"/>
   <frame tileid="1334" duration="160"/>
   <frame tileid="1335" duration="160"/>
  </animation>
 </tile>
 <tile id="34">
  <image width="96" height="80" source="transit-props/shop_limbs.png"/>
 </tile>
 <tile id="35">
  <image width="96" height="80" source="transit-props/shop_jeweller.png"/>
 </tile>
 <tile id="36">
  <image width="96" height="80" source="transit-props/shop_chemist.png"/>
 </tile>
 <tile id="37">
  <image width="80" height="72" source="transit-props/shop_gone.png"/>
 </tile>
 <tile id="38">
  <image width="80" height="72" source="transit-props/shop_shut.png"/>
 </tile>
 <tile id="39">
  <image width="80" height="72" source="transit-props/stall_fish.png"/>
 </tile>
 <tile id="40">
  <image width="80" height="72" source="transit-props/stall_fruit.png"/>
 </tile>
 <tile id="41">
  <image width="80" height="72" source="transit-props/stall_lamps.png"/>
 </tile>
 <tile id="42">
  <image width="28" height="48" source="transit-props/door_red.png"/>
 </tile>
 <tile id="43">
  <image width="28" height="48" source="transit-props/door_green.png"/>
 </tile>
 <tile id="44">
  <image width="128" height="36" source="transit-props/washing.png"/>
 </tile>
 <tile id="45">
  <image width="64" height="44" source="transit-props/letterboxes.png"/>
 </tile>
 <tile id="46">
  <image width="32" height="28" source="transit-props/pot_plants.png"/>
 </tile>
 <tile id="47">
  <image width="72" height="40" source="transit-props/tent_blue.png"/>
 </tile>
 <tile id="48">
  <image width="72" height="40" source="transit-props/tent_red.png"/>
 </tile>
 <tile id="49">
  <image width="20" height="36" source="transit-props/brazier.png"/>
  <animation>
   <frame tileid="49" duration="110"/>
   <frame tileid="1491" duration="110"/>
   <frame tileid="1492" duration="110"/>
   <frame tileid="1493" duration="110"/>
   <frame tileid="1494" duration="110"/>
   <frame tileid="1495" duration="110"/>
  </animation>
 </tile>
 <tile id="50">
  <image width="40" height="36" source="transit-props/reel_copper.png"/>
 </tile>
 <tile id="51">
  <image width="40" height="36" source="transit-props/reel_green.png"/>
 </tile>
 <tile id="52">
  <image width="112" height="80" source="transit-props/workbench.png"/>
 </tile>
 <tile id="1051">
  <image width="112" height="92" source="transit-props/frames/noodle_bar_1.png"/>
 </tile>
 <tile id="1052">
  <image width="112" height="92" source="transit-props/frames/noodle_bar_2.png"/>
 </tile>
 <tile id="1053">
  <image width="112" height="92" source="transit-props/frames/noodle_bar_3.png"/>
 </tile>
 <tile id="1054">
  <image width="112" height="92" source="transit-props/frames/noodle_bar_4.png"/>
 </tile>
 <tile id="1055">
  <image width="112" height="92" source="transit-props/frames/noodle_bar_5.png"/>
 </tile>
 <tile id="1101">
  <image width="104" height="72" source="transit-props/frames/koi_sign_1.png"/>
 </tile>
 <tile id="1102">
  <image width="104" height="72" source="transit-props/frames/koi_sign_2.png"/>
 </tile>
 <tile id="1103">
  <image width="104" height="72" source="transit-props/frames/koi_sign_3.png"/>
 </tile>
 <tile id="1104">
  <image width="104" height="72" source="transit-props/frames/koi_sign_4.png"/>
 </tile>
 <tile id="1105">
  <image width="104" height="72" source="transit-props/frames/koi_sign_5.png"/>
 </tile>
 <tile id="1271">
  <image width="36" height="16" source="transit-props/frames/arrow_sign_1.png"/>
 </tile>
 <tile id="1272">
  <image width="36" height="16" source="transit-props/frames/arrow_sign_2.png"/>
 </tile>
 <tile id="1273">
  <image width="36" height="16" source="transit-props/frames/arrow_sign_3.png"/>
 </tile>
 <tile id="1274">
  <image width="36" height="16" source="transit-props/frames/arrow_sign_4.png"/>
 </tile>
 <tile id="1275">
  <image width="36" height="16" source="transit-props/frames/arrow_sign_5.png"/>
 </tile>
 <tile id="1321">
  <image width="96" height="80" source="transit-props/frames/shop_laundry_1.png"/>
 </tile>
 <tile id="1322">
  <image width="96" height="80" source="transit-props/frames/shop_laundry_2.png"/>
 </tile>
 <tile id="1323">
  <image width="96" height="80" source="transit-props/frames/shop_laundry_3.png"/>
 </tile>
 <tile id="1324">
  <image width="96" height="80" source="transit-props/frames/shop_laundry_4.png"/>
 </tile>
 <tile id="1325">
  <image width="96" height="80" source="transit-props/frames/shop_laundry_5.png"/>
 </tile>
 <tile id="1331">
  <image width="96" height="80" source="transit-props/frames/shop_games_1.png"/>
 </tile>
 <tile id="1332">
  <image width="96" height="80" source="transit-props/frames/shop_games_2.png"/>
 </tile>
 <tile id="1333">
  <image width="96" height="80" source="transit-props/frames/shop_games_3.png"/>
 </tile>
 <tile id="1334">
  <image width="96" height="80" source="transit-props/frames/shop_games_4.png"/>
 </tile>
 <tile id="1335">
  <image width="96" height="80" source="transit-props/frames/shop_games_5.png"/>
 </tile>
 <tile id="1491">
  <image width="20" height="36" source="transit-props/frames/brazier_1.png"/>
 </tile>
 <tile id="1492">
  <image width="20" height="36" source="transit-props/frames/brazier_2.png"/>
 </tile>
 <tile id="1493">
  <image width="20" height="36" source="transit-props/frames/brazier_3.png"/>
 </tile>
 <tile id="1494">
  <image width="20" height="36" source="transit-props/frames/brazier_4.png"/>
 </tile>
 <tile id="1495">
  <image width="20" height="36" source="transit-props/frames/brazier_5.png"/>
 </tile>
</tileset>
