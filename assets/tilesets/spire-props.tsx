<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="spire-props" tilewidth="224" tileheight="272" tilecount="46" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image width="224" height="208" source="spire-props/root.png"/>
 </tile>
 <tile id="1">
  <image width="56" height="56" source="spire-props/crystals_large.png"/>
 </tile>
 <tile id="2">
  <image width="26" height="26" source="spire-props/crystals_small.png"/>
 </tile>
 <tile id="3">
  <image width="64" height="56" source="spire-props/stalactites.png"/>
 </tile>
 <tile id="4">
  <image width="64" height="56" source="spire-props/stalagmites.png"/>
 </tile>
 <tile id="5">
  <image width="112" height="56" source="spire-props/cable_roots.png"/>
 </tile>
 <tile id="6">
  <image width="44" height="44" source="spire-props/geode.png"/>
 </tile>
 <tile id="7">
  <image width="80" height="272" source="spire-props/mast.png"/>
 </tile>
 <tile id="8">
  <image width="44" height="72" source="spire-props/aerial.png"/>
 </tile>
 <tile id="9">
  <image width="48" height="112" source="spire-props/emitter.png"/>
  <animation>
   <frame tileid="9" duration="120"/>
   <frame tileid="1091" duration="120"/>
   <frame tileid="1092" duration="120"/>
   <frame tileid="1093" duration="120"/>
   <frame tileid="1094" duration="120"/>
   <frame tileid="1095" duration="120"/>
  </animation>
 </tile>
 <tile id="10">
  <image width="160" height="184" source="spire-props/dish_large.png"/>
 </tile>
 <tile id="11">
  <image width="52" height="60" source="spire-props/dish_small.png"/>
 </tile>
 <tile id="12">
  <image width="88" height="100" source="spire-props/radome.png"/>
 </tile>
 <tile id="13">
  <image width="12" height="28" source="spire-props/beacon.png"/>
 </tile>
 <tile id="14">
  <image width="28" height="64" source="spire-props/floodlight.png"/>
 </tile>
 <tile id="15">
  <image width="44" height="50" source="spire-props/server_rack.png"/>
 </tile>
 <tile id="16">
  <image width="44" height="46" source="spire-props/transformer.png"/>
 </tile>
 <tile id="17">
  <image width="44" height="60" source="spire-props/windsock.png"/>
  <animation>
   <frame tileid="17" duration="90"/>
   <frame tileid="1171" duration="90"/>
   <frame tileid="1172" duration="90"/>
   <frame tileid="1173" duration="90"/>
   <frame tileid="1174" duration="90"/>
   <frame tileid="1175" duration="90"/>
  </animation>
 </tile>
 <tile id="18">
  <image width="112" height="28" source="spire-props/pennants.png"/>
  <animation>
   <frame tileid="18" duration="100"/>
   <frame tileid="1181" duration="100"/>
   <frame tileid="1182" duration="100"/>
   <frame tileid="1183" duration="100"/>
   <frame tileid="1184" duration="100"/>
   <frame tileid="1185" duration="100"/>
  </animation>
 </tile>
 <tile id="19">
  <image width="44" height="28" source="spire-props/cable_drum.png"/>
 </tile>
 <tile id="20">
  <image width="60" height="22" source="spire-props/on_air.png"/>
 </tile>
 <tile id="21">
  <image width="56" height="30" source="spire-props/solar_panel.png"/>
 </tile>
 <tile id="22">
  <image width="48" height="20" source="spire-props/boulders.png"/>
 </tile>
 <tile id="23">
  <image width="96" height="28" source="spire-props/slack_short.png"/>
 </tile>
 <tile id="24">
  <image width="176" height="40" source="spire-props/slack_long.png"/>
 </tile>
 <tile id="25">
  <image width="93" height="93" source="spire-props/reel.png"/>
  <animation>
   <frame tileid="25" duration="110"/>
   <frame tileid="1251" duration="110"/>
   <frame tileid="1252" duration="110"/>
   <frame tileid="1253" duration="110"/>
   <frame tileid="1254" duration="110"/>
   <frame tileid="1255" duration="110"/>
  </animation>
 </tile>
 <tile id="1091">
  <image width="48" height="112" source="spire-props/frames/emitter_1.png"/>
 </tile>
 <tile id="1092">
  <image width="48" height="112" source="spire-props/frames/emitter_2.png"/>
 </tile>
 <tile id="1093">
  <image width="48" height="112" source="spire-props/frames/emitter_3.png"/>
 </tile>
 <tile id="1094">
  <image width="48" height="112" source="spire-props/frames/emitter_4.png"/>
 </tile>
 <tile id="1095">
  <image width="48" height="112" source="spire-props/frames/emitter_5.png"/>
 </tile>
 <tile id="1171">
  <image width="44" height="60" source="spire-props/frames/windsock_1.png"/>
 </tile>
 <tile id="1172">
  <image width="44" height="60" source="spire-props/frames/windsock_2.png"/>
 </tile>
 <tile id="1173">
  <image width="44" height="60" source="spire-props/frames/windsock_3.png"/>
 </tile>
 <tile id="1174">
  <image width="44" height="60" source="spire-props/frames/windsock_4.png"/>
 </tile>
 <tile id="1175">
  <image width="44" height="60" source="spire-props/frames/windsock_5.png"/>
 </tile>
 <tile id="1181">
  <image width="112" height="28" source="spire-props/frames/pennants_1.png"/>
 </tile>
 <tile id="1182">
  <image width="112" height="28" source="spire-props/frames/pennants_2.png"/>
 </tile>
 <tile id="1183">
  <image width="112" height="28" source="spire-props/frames/pennants_3.png"/>
 </tile>
 <tile id="1184">
  <image width="112" height="28" source="spire-props/frames/pennants_4.png"/>
 </tile>
 <tile id="1185">
  <image width="112" height="28" source="spire-props/frames/pennants_5.png"/>
 </tile>
 <tile id="1251">
  <image width="93" height="93" source="spire-props/frames/reel_1.png"/>
 </tile>
 <tile id="1252">
  <image width="93" height="93" source="spire-props/frames/reel_2.png"/>
 </tile>
 <tile id="1253">
  <image width="93" height="93" source="spire-props/frames/reel_3.png"/>
 </tile>
 <tile id="1254">
  <image width="93" height="93" source="spire-props/frames/reel_4.png"/>
 </tile>
 <tile id="1255">
  <image width="93" height="93" source="spire-props/frames/reel_5.png"/>
 </tile>
</tileset>
