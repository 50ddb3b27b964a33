<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="spire-props" tilewidth="224" tileheight="272" tilecount="23" columns="0">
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
 </tile>
 <tile id="18">
  <image width="112" height="28" source="spire-props/pennants.png"/>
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
</tileset>
