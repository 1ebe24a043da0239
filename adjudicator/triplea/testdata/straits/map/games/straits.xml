<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE game SYSTEM "game.dtd">
<!-- Revised's rules, for three sides. Five lands lie in a row, between a northern sea and two southern ones. -->
<game>
  <info name="The Straits" version="2"/>
  <loader javaClass="games.strategy.triplea.TripleA"/>
  <map>
    <territory name="Volga S.S.R."/>
    <territory name="Steppe"/>
    <territory name="Isthmus"/>
    <territory name="Côte Verte"/>
    <territory name="Highlands"/>
    <territory name="1 Sea Zone" water="true"/>
    <territory name="2 Sea Zone" water="true"/>
    <territory name="3 Sea Zone" water="true"/>
    <territory name="Glacier"/>
    <connection t1="Volga S.S.R." t2="Steppe"/>
    <connection t1="Steppe" t2="Volga S.S.R."/>
    <connection t1="Steppe" t2="Isthmus"/>
    <connection t1="Isthmus" t2="Côte Verte"/>
    <connection t1="Côte Verte" t2="Highlands"/>
    <connection t1="1 Sea Zone" t2="Volga S.S.R."/>
    <connection t1="1 Sea Zone" t2="Steppe"/>
    <connection t1="1 Sea Zone" t2="Isthmus"/>
    <connection t1="1 Sea Zone" t2="Côte Verte"/>
    <connection t1="1 Sea Zone" t2="Glacier"/>
    <connection t1="1 Sea Zone" t2="2 Sea Zone"/>
    <connection t1="Glacier" t2="Highlands"/>
    <connection t1="2 Sea Zone" t2="Volga S.S.R."/>
    <connection t1="2 Sea Zone" t2="Steppe"/>
    <connection t1="2 Sea Zone" t2="Isthmus"/>
    <connection t1="2 Sea Zone" t2="3 Sea Zone"/>
    <connection t1="3 Sea Zone" t2="Côte Verte"/>
    <connection t1="3 Sea Zone" t2="Highlands"/>
  </map>
  <resourceList><resource name="PUs"/></resourceList>
  <playerList>
    <player name="Highlanders" optional="false"/>
    <player name="Russians" optional="false"/>
    <player name="Sea_League" optional="false"/>
    <alliance player="Russians" alliance="West"/>
    <alliance player="Highlanders" alliance="East"/>
  </playerList>
  <unitList>
    <unit name="infantry"/><unit name="armour"/><unit name="fighter"/><unit name="bomber"/><unit name="transport"/>
    <unit name="submarine"/><unit name="battleship"/><unit name="aaGun"/><unit name="factory"/>
  </unitList>
  <gamePlay>
    <delegate name="bid" javaClass="games.strategy.triplea.delegate.BidPurchaseDelegate"/>
    <delegate name="tech" javaClass="games.strategy.triplea.delegate.TechnologyDelegate"/>
    <delegate name="activate" javaClass="games.strategy.triplea.delegate.TechActivationDelegate"/>
    <delegate name="buy" javaClass="games.strategy.triplea.delegate.PurchaseDelegate"/>
    <delegate name="move" javaClass="games.strategy.triplea.delegate.MoveDelegate"/>
    <delegate name="battle" javaClass="games.strategy.triplea.delegate.BattleDelegate"/>
    <delegate name="place" javaClass="games.strategy.triplea.delegate.PlaceDelegate"/>
    <delegate name="end" javaClass="games.strategy.triplea.delegate.EndTurnDelegate"/>
    <delegate name="talks" javaClass="games.strategy.triplea.delegate.PoliticsDelegate"/>
    <sequence>
      <step name="eastBid" delegate="bid" player="Highlanders" maxRunCount="1"/>
      <step name="westTech" delegate="tech" player="Russians"/>
      <step name="westActivation" delegate="activate" player="Russians"/>
      <step name="westPurchase" delegate="buy" player="Russians"/>
      <step name="westCombatMove" delegate="move" player="Russians"/>
      <step name="westBattle" delegate="battle" player="Russians"/>
      <step name="westNonCombatMove" delegate="move" player="Russians"/>
      <step name="westPlace" delegate="place" player="Russians"/>
      <step name="westEndTurn" delegate="end" player="Russians"/>
      <step name="leagueTech" delegate="tech" player="Sea_League"/>
      <step name="leagueActivation" delegate="activate" player="Sea_League"/>
      <step name="leaguePurchase" delegate="buy" player="Sea_League"/>
      <step name="leagueCombatMove" delegate="move" player="Sea_League"/>
      <step name="leagueBattle" delegate="battle" player="Sea_League"/>
      <step name="leagueNonCombatMove" delegate="move" player="Sea_League"/>
      <step name="leaguePlace" delegate="place" player="Sea_League"/>
      <step name="leagueEndTurn" delegate="end" player="Sea_League"/>
      <step name="eastTech" delegate="tech" player="Highlanders"/>
      <step name="eastActivation" delegate="activate" player="Highlanders"/>
      <step name="eastPurchase" delegate="buy" player="Highlanders"/>
      <step name="eastCombatMove" delegate="move" player="Highlanders"/>
      <step name="eastBattle" delegate="battle" player="Highlanders"/>
      <step name="eastNonCombatMove" delegate="move" player="Highlanders"/>
      <step name="eastPlace" delegate="place" player="Highlanders"/>
      <step name="eastEndTurn" delegate="end" player="Highlanders"/>
    </sequence>
  </gamePlay>
  <production>
    <productionRule name="infantry"><cost resource="PUs" quantity="3"/><result resourceOrUnit="infantry" quantity="1"/></productionRule>
    <productionRule name="armour"><cost resource="PUs" quantity="5"/><result resourceOrUnit="armour" quantity="1"/></productionRule>
    <productionRule name="fighter"><cost resource="PUs" quantity="10"/><result resourceOrUnit="fighter" quantity="1"/></productionRule>
    <productionRule name="bomber"><cost resource="PUs" quantity="15"/><result resourceOrUnit="bomber" quantity="1"/></productionRule>
    <productionRule name="transport"><cost resource="PUs" quantity="8"/><result resourceOrUnit="transport" quantity="1"/></productionRule>
    <productionRule name="submarine"><cost resource="PUs" quantity="8"/><result resourceOrUnit="submarine" quantity="1"/></productionRule>
    <productionRule name="battleship"><cost resource="PUs" quantity="24"/><result resourceOrUnit="battleship" quantity="1"/></productionRule>
    <productionRule name="aaGun"><cost resource="PUs" quantity="5"/><result resourceOrUnit="aaGun" quantity="1"/></productionRule>
    <productionRule name="factory"><cost resource="PUs" quantity="15"/><result resourceOrUnit="factory" quantity="1"/></productionRule>
    <productionRule name="clansmen"><cost resource="PUs" quantity="2"/><result resourceOrUnit="infantry" quantity="1"/></productionRule>
    <productionFrontier name="all">
      <frontierRules name="infantry"/><frontierRules name="armour"/><frontierRules name="fighter"/>
      <frontierRules name="bomber"/><frontierRules name="transport"/><frontierRules name="submarine"/>
      <frontierRules name="battleship"/><frontierRules name="aaGun"/><frontierRules name="factory"/>
    </productionFrontier>
    <productionFrontier name="hills"><frontierRules name="infantry"/><frontierRules name="clansmen"/><frontierRules name="armour"/></productionFrontier>
    <playerProduction player="Russians" frontier="all"/>
    <playerProduction player="Sea_League" frontier="all"/>
    <playerProduction player="Highlanders" frontier="hills"/>
  </production>
  <attachmentList>
    <attachment name="unit" attachTo="infantry" javaClass="UnitAttachment">
      <option name="attack" value="1"/><option name="defense" value="2"/><option name="movement" value="1"/>
      <option name="transportCost" value="2"/><option name="isInfantry" value="true"/>
    </attachment>
    <attachment name="unit" attachTo="armour" javaClass="UnitAttachment">
      <option name="attack" value="3"/><option name="defense" value="3"/><option name="movement" value="2"/>
      <option name="transportCost" value="3"/><option name="canBlitz" value="true"/>
    </attachment>
    <attachment name="unit" attachTo="fighter" javaClass="UnitAttachment">
      <option name="attack" value="3"/><option name="defense" value="4"/><option name="movement" value="4"/>
      <option name="isAir" value="true"/><option name="canIntercept" value="true"/>
    </attachment>
    <attachment name="unit" attachTo="bomber" javaClass="UnitAttachment">
      <option name="attack" value="4"/><option name="defense" value="1"/><option name="movement" value="6"/>
      <option name="isAir" value="true"/><option name="isStrategicBomber" value="true"/><option name="transportCapacity" value="2"/>
    </attachment>
    <attachment name="unit" attachTo="transport" javaClass="UnitAttachment">
      <option name="defense" value="1"/><option name="movement" value="2"/><option name="isSea" value="true"/>
      <option name="transportCapacity" value="5"/>
    </attachment>
    <attachment name="unit" attachTo="submarine" javaClass="UnitAttachment">
      <option name="attack" value="2"/><option name="defense" value="2"/><option name="movement" value="2"/>
      <option name="isSea" value="true"/><option name="isSub" value="true"/>
    </attachment>
    <attachment name="unit" attachTo="battleship" javaClass="UnitAttachment">
      <option name="attack" value="4"/><option name="defense" value="4"/><option name="movement" value="2"/>
      <option name="isSea" value="true"/><option name="canBombard" value="true"/>
    </attachment>
    <attachment name="unit" attachTo="aaGun" javaClass="UnitAttachment">
      <option name="isAA" value="true"/><option name="movement" value="1"/><option name="transportCost" value="3"/>
    </attachment>
    <attachment name="unit" attachTo="factory" javaClass="UnitAttachment">
      <option name="isFactory" value="true"/>
    </attachment>
    <attachment name="tech" attachTo="Sea_League" javaClass="TechAttachment">
      <option name="superSub" value="true"/><option name="rocket" value="false"/>
    </attachment>
    <attachment name="territory" attachTo="Volga S.S.R." javaClass="TerritoryAttachment">
      <option name="production" value="8"/><option name="capital" value="Russians"/><option name="victoryCity" value="1"/>
    </attachment>
    <attachment name="territory" attachTo="Steppe" javaClass="TerritoryAttachment">
      <option name="production" value="2"/>
    </attachment>
    <attachment name="territory" attachTo="Isthmus" javaClass="TerritoryAttachment">
      <option name="production" value="6"/><option name="capital" value="Sea_League"/><option name="victoryCity" value="1"/>
    </attachment>
    <attachment name="territory" attachTo="Côte Verte" javaClass="TerritoryAttachment">
      <option name="production" value="3"/><option name="victoryCity" value="1"/>
    </attachment>
    <attachment name="territory" attachTo="Highlands" javaClass="TerritoryAttachment">
      <option name="production" value="5"/><option name="capital" value="Highlanders"/><option name="victoryCity" value="1"/>
    </attachment>
    <attachment name="territory" attachTo="Glacier" javaClass="TerritoryAttachment">
      <option name="isImpassable" value="true"/>
    </attachment>
    <attachment name="canal" attachTo="1 Sea Zone" javaClass="CanalAttachment">
      <option name="canalName" value="The Cut"/><option name="landTerritories" value="Steppe:Isthmus"/>
    </attachment>
    <attachment name="canal" attachTo="2 Sea Zone" javaClass="CanalAttachment">
      <option name="canalName" value="The Cut"/><option name="landTerritories" value="Isthmus:Steppe"/>
    </attachment>
  </attachmentList>
  <initialize>
    <ownerInitialize>
      <territoryOwner territory="Volga S.S.R." owner="Russians"/>
      <territoryOwner territory="Steppe" owner="Russians"/>
      <territoryOwner territory="Isthmus" owner="Sea_League"/>
      <territoryOwner territory="Highlands" owner="Highlanders"/>
    </ownerInitialize>
    <unitInitialize>
      <unitPlacement unitType="factory" territory="Volga S.S.R." quantity="1" owner="Russians"/>
      <unitPlacement unitType="aaGun" territory="Volga S.S.R." quantity="1" owner="Russians"/>
      <unitPlacement unitType="armour" territory="Volga S.S.R." quantity="2" owner="Russians"/>
      <unitPlacement unitType="infantry" territory="Volga S.S.R." quantity="3" owner="Russians"/>
      <unitPlacement unitType="bomber" territory="Volga S.S.R." quantity="1" owner="Russians"/>
      <unitPlacement unitType="transport" territory="1 Sea Zone" quantity="1" owner="Russians"/>
      <unitPlacement unitType="factory" territory="Isthmus" quantity="1" owner="Sea_League"/>
      <unitPlacement unitType="infantry" territory="Isthmus" quantity="4" owner="Sea_League"/>
      <unitPlacement unitType="battleship" territory="2 Sea Zone" quantity="1" owner="Sea_League"/>
      <unitPlacement unitType="submarine" territory="2 Sea Zone" quantity="1" owner="Sea_League"/>
      <unitPlacement unitType="factory" territory="Highlands" quantity="1" owner="Highlanders"/>
      <unitPlacement unitType="infantry" territory="Highlands" quantity="5" owner="Highlanders"/>
      <unitPlacement unitType="infantry" territory="Côte Verte" quantity="2"/>
    </unitInitialize>
    <resourceInitialize>
      <resourceGiven player="Russians" resource="PUs" quantity="10"/>
      <resourceGiven player="Sea_League" resource="PUs" quantity="6"/>
      <resourceGiven player="Highlanders" resource="PUs" quantity="5"/>
    </resourceInitialize>
  </initialize>
  <propertyList>
    <property name="WW2V2" value="true"/>
    <property name="Tech Development" value="true"/>
    <property name="Two hit battleship" value="true"/>
    <property name="Units Repair Hits End Turn" value="true"/>
    <property name="Submersible Subs" value="true"/>
    <property name="Always on AA" value="true"/>
    <property name="Move existing fighters to new carriers" value="true"/>
    <property name="Allied Air Dependents" value="true"/>
    <property name="Total Victory" value="true"/>
    <property name="Projection of Power" value="true"/>
    <property name="West Projection of Power VCs" value="3"/>
    <property name="West Total Victory VCs" value="4"/>
    <property name="East Total Victory VCs" value="4"/>
    <property name="Sea League Total Victory VCs" value="4"/>
    <property name="Highlanders bid" value="0" editable="true"><number min="0" max="100"/></property>
    <property name="neutralCharge"><value>3</value></property>
    <property name="notes"><value><![CDATA[<b>Hold the isthmus.</b>]]></value></property>
  </propertyList>
</game>
