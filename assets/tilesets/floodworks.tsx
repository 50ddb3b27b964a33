<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="floodworks" tilewidth="16" tileheight="16" tilecount="288" columns="16">
 <image source="floodworks.png" width="256" height="288"/>
 <tile id="0">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="46">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="47">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="48">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="49">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="50">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="51" probability="0.08">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="52">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="53">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="54">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="55">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="56">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="57">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="58">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="59">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="60">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="61">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="62">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="63">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="64" probability="0.08">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="65" probability="0.08">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="66" probability="0.08">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="67" probability="0.08">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="68">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="left" type="int" value="0"/>
   <property name="right" type="int" value="16"/>
   <property name="role" value="slope"/>
  </properties>
 </tile>
 <tile id="69">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="left" type="int" value="16"/>
   <property name="right" type="int" value="0"/>
   <property name="role" value="slope"/>
  </properties>
 </tile>
 <tile id="70">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="left" type="int" value="0"/>
   <property name="right" type="int" value="8"/>
   <property name="role" value="slope"/>
  </properties>
 </tile>
 <tile id="71">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="left" type="int" value="8"/>
   <property name="right" type="int" value="16"/>
   <property name="role" value="slope"/>
  </properties>
 </tile>
 <tile id="72">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="left" type="int" value="16"/>
   <property name="right" type="int" value="8"/>
   <property name="role" value="slope"/>
  </properties>
 </tile>
 <tile id="73">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="left" type="int" value="8"/>
   <property name="right" type="int" value="0"/>
   <property name="role" value="slope"/>
  </properties>
 </tile>
 <tile id="74">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="75">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="76">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="77">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="78">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="79">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="80">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="81">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="82">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="83">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="84">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="85">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="86">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="87">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="88">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="89">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="90">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="91">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="92">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="93">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="94">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="95">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="96">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="97">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="98">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="99">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="100">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="101">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="102">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="103">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="104">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="105">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="106">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="107">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="108">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="109">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="110">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="111">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="112">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="113">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="114">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="115">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="116">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="117">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="118">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="119">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="120">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="121">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="122">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="123">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="124">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="125">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="126">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="127">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="128">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="129">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="130">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="131" probability="0.08">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="132">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="133">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="134">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="135">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="136">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="137">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="138">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="139">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="140">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="141">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="142">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="143">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="144" probability="0.08">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="145" probability="0.08">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="146" probability="0.08">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="147" probability="0.08">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="148">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="left" type="int" value="0"/>
   <property name="right" type="int" value="16"/>
   <property name="role" value="slope"/>
  </properties>
 </tile>
 <tile id="149">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="left" type="int" value="16"/>
   <property name="right" type="int" value="0"/>
   <property name="role" value="slope"/>
  </properties>
 </tile>
 <tile id="150">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="left" type="int" value="0"/>
   <property name="right" type="int" value="8"/>
   <property name="role" value="slope"/>
  </properties>
 </tile>
 <tile id="151">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="left" type="int" value="8"/>
   <property name="right" type="int" value="16"/>
   <property name="role" value="slope"/>
  </properties>
 </tile>
 <tile id="152">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="left" type="int" value="16"/>
   <property name="right" type="int" value="8"/>
   <property name="role" value="slope"/>
  </properties>
 </tile>
 <tile id="153">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="left" type="int" value="8"/>
   <property name="right" type="int" value="0"/>
   <property name="role" value="slope"/>
  </properties>
 </tile>
 <tile id="154">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="155">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="156">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="157">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="158">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="159">
  <properties>
   <property name="role" value="solid"/>
  </properties>
 </tile>
 <tile id="211" probability="0.08"/>
 <tile id="224" probability="0.08"/>
 <tile id="225" probability="0.08"/>
 <tile id="226" probability="0.08"/>
 <tile id="227" probability="0.08"/>
 <tile id="272">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="one_way"/>
  </properties>
 </tile>
 <tile id="273">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="one_way"/>
  </properties>
 </tile>
 <tile id="274">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="one_way"/>
  </properties>
 </tile>
 <tile id="275">
  <properties>
   <property name="cap" type="bool" value="true"/>
   <property name="role" value="ladder"/>
  </properties>
 </tile>
 <tile id="276">
  <properties>
   <property name="role" value="ladder"/>
  </properties>
 </tile>
 <wangsets>
  <wangset name="ashlar" type="mixed" tile="0">
   <wangcolor name="ashlar" color="#ff7700" tile="-1" probability="1"/>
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
   <wangtile tileid="47" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="48" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="49" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="50" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="51" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="52" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="53" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="54" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="55" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="56" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="57" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="58" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="59" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="60" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="61" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="62" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="63" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="64" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="65" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="66" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="67" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="boiler plate" type="mixed" tile="80">
   <wangcolor name="boiler plate" color="#ff7700" tile="-1" probability="1"/>
   <wangtile tileid="81" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="82" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="83" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="84" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="85" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="86" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="87" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="88" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="89" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="90" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="91" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="92" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="93" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="94" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="95" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="96" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="97" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="98" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="99" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="100" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="101" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="102" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="103" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="104" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="105" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="106" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="107" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="108" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="109" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="110" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="111" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="112" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="113" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="114" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="115" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="116" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="117" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="118" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="119" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="120" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="121" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="122" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="123" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="124" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="125" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="126" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="127" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="128" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="129" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="130" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="131" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="132" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="133" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="134" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="135" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="136" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="137" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="138" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="139" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="140" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="141" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="142" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="143" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="144" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="145" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="146" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="147" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="glazed wall" type="mixed" tile="160">
   <wangcolor name="glazed wall" color="#ff7700" tile="-1" probability="1"/>
   <wangtile tileid="161" wangid="1,0,0,0,0,0,0,0"/>
   <wangtile tileid="162" wangid="0,0,1,0,0,0,0,0"/>
   <wangtile tileid="163" wangid="1,0,1,0,0,0,0,0"/>
   <wangtile tileid="164" wangid="1,1,1,0,0,0,0,0"/>
   <wangtile tileid="165" wangid="0,0,0,0,1,0,0,0"/>
   <wangtile tileid="166" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="167" wangid="0,0,1,0,1,0,0,0"/>
   <wangtile tileid="168" wangid="1,0,1,0,1,0,0,0"/>
   <wangtile tileid="169" wangid="1,1,1,0,1,0,0,0"/>
   <wangtile tileid="170" wangid="0,0,1,1,1,0,0,0"/>
   <wangtile tileid="171" wangid="1,0,1,1,1,0,0,0"/>
   <wangtile tileid="172" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="173" wangid="0,0,0,0,0,0,1,0"/>
   <wangtile tileid="174" wangid="1,0,0,0,0,0,1,0"/>
   <wangtile tileid="175" wangid="0,0,1,0,0,0,1,0"/>
   <wangtile tileid="176" wangid="1,0,1,0,0,0,1,0"/>
   <wangtile tileid="177" wangid="1,1,1,0,0,0,1,0"/>
   <wangtile tileid="178" wangid="0,0,0,0,1,0,1,0"/>
   <wangtile tileid="179" wangid="1,0,0,0,1,0,1,0"/>
   <wangtile tileid="180" wangid="0,0,1,0,1,0,1,0"/>
   <wangtile tileid="181" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="182" wangid="1,1,1,0,1,0,1,0"/>
   <wangtile tileid="183" wangid="0,0,1,1,1,0,1,0"/>
   <wangtile tileid="184" wangid="1,0,1,1,1,0,1,0"/>
   <wangtile tileid="185" wangid="1,1,1,1,1,0,1,0"/>
   <wangtile tileid="186" wangid="0,0,0,0,1,1,1,0"/>
   <wangtile tileid="187" wangid="1,0,0,0,1,1,1,0"/>
   <wangtile tileid="188" wangid="0,0,1,0,1,1,1,0"/>
   <wangtile tileid="189" wangid="1,0,1,0,1,1,1,0"/>
   <wangtile tileid="190" wangid="1,1,1,0,1,1,1,0"/>
   <wangtile tileid="191" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="192" wangid="1,0,1,1,1,1,1,0"/>
   <wangtile tileid="193" wangid="1,1,1,1,1,1,1,0"/>
   <wangtile tileid="194" wangid="1,0,0,0,0,0,1,1"/>
   <wangtile tileid="195" wangid="1,0,1,0,0,0,1,1"/>
   <wangtile tileid="196" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="197" wangid="1,0,0,0,1,0,1,1"/>
   <wangtile tileid="198" wangid="1,0,1,0,1,0,1,1"/>
   <wangtile tileid="199" wangid="1,1,1,0,1,0,1,1"/>
   <wangtile tileid="200" wangid="1,0,1,1,1,0,1,1"/>
   <wangtile tileid="201" wangid="1,1,1,1,1,0,1,1"/>
   <wangtile tileid="202" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="203" wangid="1,0,1,0,1,1,1,1"/>
   <wangtile tileid="204" wangid="1,1,1,0,1,1,1,1"/>
   <wangtile tileid="205" wangid="1,0,1,1,1,1,1,1"/>
   <wangtile tileid="206" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="207" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="208" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="209" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="210" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="211" wangid="0,0,1,1,1,1,1,0"/>
   <wangtile tileid="212" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="213" wangid="1,1,1,0,0,0,1,1"/>
   <wangtile tileid="214" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="215" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="216" wangid="1,1,1,1,1,0,0,0"/>
   <wangtile tileid="217" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="218" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="219" wangid="1,0,0,0,1,1,1,1"/>
   <wangtile tileid="220" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="221" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="222" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="223" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="224" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="225" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="226" wangid="1,1,1,1,1,1,1,1"/>
   <wangtile tileid="227" wangid="1,1,1,1,1,1,1,1"/>
  </wangset>
  <wangset name="shade" type="corner" tile="255">
   <wangcolor name="dim" color="#ff7700" tile="-1" probability="1"/>
   <wangcolor name="dark" color="#0077ff" tile="-1" probability="1"/>
   <wangtile tileid="241" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="242" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="243" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="244" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="245" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="246" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="247" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="248" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="249" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="250" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="251" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="252" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="253" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="254" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="255" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="256" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="257" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="258" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="259" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="260" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="261" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="262" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="263" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="264" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="265" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="266" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="267" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="268" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="269" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="270" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="271" wangid="0,2,0,2,0,2,0,2"/>
  </wangset>
 </wangsets>
</tileset>
