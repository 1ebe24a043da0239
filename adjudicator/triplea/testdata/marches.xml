<?xml version="1.0"?>
<!-- The 1942 rules, with the map's own units, objectives and militia. It has variables, old spellings and no drawing. -->
<game>
  <info name="The Marches"/>
  <variableList>
    <variable name="Border"><element name="Fen"/><element name="Wold"/></variable>
    <variable name="Lands"><element name="$Border$"/><element name="Northmark"/><element name="Southmark"/></variable>
    <variable name="Values"><element name="1"/><element name="2"/><element name="7"/><element name="9"/></variable>
    <variable name="Crowns"><element name="North"/><element name="South"/></variable>
    <variable name="Ships"><element name="cog"/></variable>
  </variableList>
  <map>
    <territory name="Northmark"/><territory name="Southmark"/><territory name="Fen"/><territory name="Wold"/>
    <territory name="Dale"/><territory name="The Sound" water="TRUE"/>
    <territory name="Legend"/>
    <connection t1="Northmark" t2="Fen"/><connection t1="Northmark" t2="Dale"/><connection t1="Fen" t2="Wold"/>
    <connection t1="Dale" t2="Wold"/><connection t1="Wold" t2="Southmark"/>
    <connection t1="The Sound" t2="Northmark"/><connection t1="The Sound" t2="Southmark"/>
  </map>
  <resourceList><resource name="PUs"/><resource name="timber"/></resourceList>
  <PLAYERLIST>
    <player name="North"/><player name="Dalesmen"/><player name="South"/>
    <alliance player="North" alliance="League"/><alliance player="Dalesmen" alliance="League"/>
    <alliance player="South" alliance="Empire"/>
  </PLAYERLIST>
  <unitList>
    <unit name="pikeman"/><unit name="heavy_horse"/><unit name="warKite"/><unit name="cog"/><unit name="ballista"/><unit name="forge"/>
  </unitList>
  <gamePlay>
    <delegate name="buy" javaClass="PurchaseDelegate"/><delegate name="levy" javaClass="NoPUPurchaseDelegate"/>
    <delegate name="move" javaClass="MoveDelegate"/><delegate name="battle" javaClass="BattleDelegate"/>
    <delegate name="place" javaClass="PlaceDelegate"/>
    <delegate name="end" javaClass="EndTurnDelegate"/><delegate name="rest" javaClass="NoPUEndTurnDelegate"/>
    <sequence>
      <step name="southCombatMove" delegate="move" player="South"/><step name="southBuy" delegate="buy" player="South"/>
      <step name="southBattle" delegate="battle" player="South"/><step name="southNonCombatMove" delegate="move" player="South"/>
      <step name="southPlace" delegate="place" player="South"/><step name="southEnd" delegate="end" player="South"/>
      <step name="northBuy" delegate="buy" player="North"/><step name="daleLevy" delegate="levy" player="Dalesmen"/>
      <step name="northCombatMove" delegate="move" player="North"/><step name="northBattle" delegate="battle" player="North"/>
      <step name="northMarch" delegate="move" player="North"><stepProperty name="nonCombatMove" value="true"/></step>
      <step name="daleCombatMove" delegate="move" player="Dalesmen"/><step name="daleBattle" delegate="battle" player="Dalesmen"/>
      <step name="daleNonCombatMove" delegate="move" player="Dalesmen"/><step name="dalePlace" delegate="place" player="Dalesmen"/>
      <step name="daleEnd" delegate="rest" player="Dalesmen"><stepProperty name="skipPosting" value="true"/></step>
      <step name="northPlace" delegate="place" player="North"/><step name="northEnd" delegate="end" player="North"/>
    </sequence>
  </gamePlay>
  <production>
    <productionRule name="pike"><cost resource="PUs" quantity="3"/><result resourceOrUnit="pikeman" quantity="1"/></productionRule>
    <productionRule name="horse"><cost resource="PUs" quantity="6"/><result resourceOrUnit="heavy_horse" quantity="1"/></productionRule>
    <productionRule name="kite"><cost resource="PUs" quantity="11"/><result resourceOrUnit="warKite" quantity="1"/></productionRule>
    <productionRule name="cog"><cost resource="PUs" quantity="7"/><result resourceOrUnit="cog" quantity="1"/></productionRule>
    <repairRule name="mend"><cost resource="PUs" quantity="1"/><result resourceOrUnit="forge" quantity="1"/></repairRule>
    <repairFrontier name="mending"><repairRules name="mend"/></repairFrontier>
    <productionFrontier name="arms">
      <frontierRules name="pike"/><frontierRules name="horse"/><frontierRules name="kite"/><frontierRules name="cog"/>
    </productionFrontier>
    <playerProduction player="North" frontier="arms"/><playerProduction player="South" frontier="arms"/>
    <playerRepair player="North" frontier="mending"/><playerRepair player="South" frontier="mending"/>
  </production>
  <attatchmentList>
    <attatchment attatchTo="pikeman" javaClass="games.strategy.triplea.attatchments.UnitAttachment">
      <option name="attack" value="1"/><option name="defense" value="2"/><option name="movement" value="1"/><option name="transportCost" value="2"/>
    </attatchment>
    <attachment attachTo="heavy_horse" javaClass="UnitAttatchment">
      <option name="attack" value="3"/><option name="defense" value="2"/><option name="movement" value="2"/>
      <option name="canBlitz" value="True"/><option name="isTwoHit" value="true"/>
    </attachment>
    <attachment attachTo="warKite" javaClass="UnitAttachment">
      <option name="isAir" value="true"/><option name="attack" value="2"/><option name="attackRolls" value="2"/>
      <option name="defense" value="1"/><option name="movement" value="4"/><option name="isStrategicBomber" value="true"/>
    </attachment>
    <attachment foreach="$Ships$" attachTo="@Ships@" javaClass="UnitAttachment">
      <option name="isSea" value="true"/><option name="movement" value="2"/><option name="transportCapacity" value="4"/>
    </attachment>
    <attachment attachTo="ballista" javaClass="UnitAttachment">
      <option name="isAAforCombatOnly" value="true"/><option name="maxAAattacks" value="3"/>
      <option name="movement" value="1"/><option name="canNotMoveDuringCombatMove" value="true"/>
    </attachment>
    <attachment attachTo="forge" javaClass="UnitAttachment">
      <option name="isFactory" value="true"/><option name="isAAforBombingThisUnitOnly" value="true"/>
    </attachment>
    <attachment foreach="$Lands$:$Values$" attachTo="@Lands@" javaClass="TerritoryAttachment">
      <option name="production" value="@Values@"/><option name="isImpassible" value="false"/>
    </attachment>
    <attachment foreach="$Crowns$" attachTo="@Crowns@mark" javaClass="TerritoryAttachment"><option name="capital" value="@Crowns@"/></attachment>
    <attachment attachTo="Southmark" javaClass="TerritoryAttachment"><option name="unitProduction" value="4"/></attachment>
    <attachment attachTo="Wold" javaClass="TerritoryAttachment"><option name="originalOwner" value="Dalesmen"/></attachment>
    <attachment foreach="$Crowns$^$Border$" name="objectiveAttachment@Border@" attachTo="@Crowns@" javaClass="RulesAttachment">
      <option name="objectiveValue" value="1"/><option name="directOwnershipTerritories" value="@Border@"/>
    </attachment>
    <attachment name="objectiveAttachmentTrade" attachTo="South" javaClass="RulesAttachment">
      <option name="objectiveValue" value="4"/>
      <option name="alliedOwnershipTerritories" value="$Lands$" count="3"/>
      <option name="alliedExclusionTerritories" value="controlled"/>
      <option name="enemySurfaceExclusionTerritories" value="The Sound"/>
    </attachment>
    <attachment name="rulesAttachment" attachTo="Dalesmen" javaClass="RulesAttachment">
      <option name="movementRestrictionTerritories" value="Dale:$Border$"/><option name="movementRestrictionType" value="allowed"/>
      <option name="productionPerXTerritories" value="pikeman" count="1"/>
      <option name="placementAnyTerritory" value="true"/><option name="placementPerTerritory" value="5"/>
    </attachment>
  </attatchmentList>
  <initialize>
    <ownerInitialize>
      <territoryOwner territory="Northmark" owner="North"/><territoryOwner territory="Fen" owner="North"/>
      <territoryOwner territory="Southmark" owner="South"/><territoryOwner territory="Wold" owner="South"/>
      <territoryOwner territory="Dale" owner="Dalesmen"/>
    </ownerInitialize>
    <unitInitialize>
      <unitPlacement unitType="forge" territory="Northmark" quantity="1" owner="North"/>
      <unitPlacement unitType="ballista" territory="Northmark" quantity="1" owner="North"/>
      <unitPlacement unitType="pikeman" territory="Northmark" quantity="3" owner="North"/>
      <unitPlacement unitType="pikeman" territory="Dale" quantity="1" owner="North"/>
      <unitPlacement unitType="pikeman" territory="Dale" quantity="2" owner="Dalesmen"/>
      <unitPlacement unitType="forge" territory="Southmark" quantity="1" owner="South"/>
      <unitPlacement unitType="warKite" territory="Southmark" quantity="1" owner="South"/>
      <unitPlacement unitType="heavy_horse" territory="Wold" quantity="2" owner="South"/>
      <unitPlacement unitType="pikeman" territory="The Sound" quantity="1" owner="South"/>
      <unitPlacement unitType="cog" territory="The Sound" quantity="1" owner="South"/>
    </unitInitialize>
    <resourceInitialize>
      <resourceGiven player="North" resource="PUs" quantity="8"/><resourceGiven player="South" resource="PUs" quantity="11"/>
      <resourceGiven player="South" resource="timber" quantity="50"/>
    </resourceInitialize>
  </initialize>
  <propertyList>
    <property name="WW2V3" value="true"/>
    <property name="National Objectives" value="true"/>
    <property name="Movement By Territory Restricted" value="true"/>
    <property name="Production Per X Territories Restricted" value="true"/>
    <property name="Place in Any Territory" value="true"/>
    <property name="Unit Placement Per Territory Restricted" value="true"/>
    <property name="Transport Casualties Restricted" value="true"/>
    <property name="Ignore Transport In Movement" value="true"/>
    <property name="Ignore Sub In Movement" value="true"/>
    <property name="Sub Retreat Before Battle" value="true"/>
    <property name="Air Attack Sub Restricted" value="true"/>
    <property name="Choose AA Casualties" value="true"/>
    <property name="AA Territory Restricted" value="true"/>
    <property name="Partial Amphibious Retreat" value="true"/>
    <property name="Shore Bombard Per Ground Unit Restricted" value="true"/>
    <property name="Naval Bombard Casualties Return Fire" value="true"/>
    <property name="Blitz Through Factories And AA Restricted" value="true"/>
    <property name="Damage From Bombing Done To Units Instead Of Territories" value="true"/>
    <property name="LHTR Carrier production rules" value="true"/>
    <property name="Battleships repair at end of round" value="true"/>
    <property name="Neutrals Are Impassable" value="true"/>
  </propertyList>
</game>
