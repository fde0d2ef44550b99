<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="16" tileheight="16" tilecount="50" columns="10">
 <image source="tiles.png" width="160" height="80"/>
 <tile id="0" type="speaker"></tile>
 <tile id="1" type="speaker"><animation><frame tileid="1" duration="200"/><frame tileid="1" duration="200"/><frame tileid="1" duration="200"/><frame tileid="1" duration="200"/><frame tileid="1" duration="200"/><frame tileid="1" duration="200"/><frame tileid="1" duration="200"/><frame tileid="1" duration="200"/><frame tileid="1" duration="200"/><frame tileid="2" duration="200"/></animation></tile>
 <tile id="3" type="lantern"></tile>
 <tile id="4"><animation><frame tileid="4" duration="140"/><frame tileid="5" duration="140"/><frame tileid="6" duration="140"/><frame tileid="7" duration="140"/></animation></tile>
 <tile id="8" type="coin"><animation><frame tileid="8" duration="110"/><frame tileid="8" duration="110"/><frame tileid="9" duration="110"/><frame tileid="10" duration="110"/><frame tileid="9" duration="110"/></animation></tile>
 <tile id="11" type="bat"><animation><frame tileid="11" duration="90"/><frame tileid="12" duration="90"/><frame tileid="13" duration="90"/><frame tileid="12" duration="90"/></animation></tile>
 <tile id="14" type="hero"></tile>
 <tile id="21"><animation><frame tileid="21" duration="180"/><frame tileid="22" duration="180"/><frame tileid="23" duration="180"/><frame tileid="24" duration="180"/></animation></tile>
 <tile id="26"><objectgroup draworder="index"><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="27"><objectgroup draworder="index"><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="28"><objectgroup draworder="index"><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="29"><objectgroup draworder="index"><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="30"><objectgroup draworder="index"><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="31"><objectgroup draworder="index"><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="32" type="ledge"><objectgroup draworder="index"><object id="1" x="0" y="0" width="16" height="4"/></objectgroup></tile>
 <tile id="33"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object></objectgroup></tile>
 <tile id="34"><objectgroup draworder="index"><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="35"><objectgroup draworder="index"><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="36"><objectgroup draworder="index"><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="37"><objectgroup draworder="index"><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="38"><objectgroup draworder="index"><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
 <tile id="39"><objectgroup draworder="index"><object id="1" x="0" y="0"><polygon points="0,0 16,16 0,16"/></object></objectgroup></tile>
 <tile id="40"><objectgroup draworder="index"><object id="1" x="0" y="0" width="16" height="16"/></objectgroup></tile>
</tileset>
