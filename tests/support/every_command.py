"""A script that plays nearly every command, for the properties that all of them must have."""

BLUE = [f"Blue{n}" for n in range(3)]

# Each of these must succeed. "red" marks a line of red's, and "started" one for a started game.
EVERY_COMMAND = """
press Roll
/history
/game export
/roll 10d6
/luck
/group roll dice:2d6>=8 who:ada, bob, cy secret:true
/group answer
red /group answer
press Close
/roll 2d6 secret:true
press Reveal
/macro save name:ambush dice:1d6 channel:true
/roll ambush
/macro list
/macro delete ambush
/odds roll 2d6
/initiative
press Roll for blue
press Close

/weapon add name:Ray profile:Rifle Laser 24 RoF2 AP9 FP6
/weapon list
/squad add name:Lurker weapons:8 Laser rifle, 2 Ray
/squad import file:{folder}/squads.csv
/squad edit Lurker cover:true
/squad list
/squad show Line
/odds shoot squad:Lurker target:Line range:5 chart:none
/shoot squad:Lurker target:Line range:5 more:true
/squad cancel Lurker
/shoot squad:Lurker target:Line range:5 more:true
/squad fire Lurker
/squad edit Lurker acted:false
/shoot squad:Lurker target:Line range:5 more:true
press Cancel
/shoot squad:Lurker target:Line range:5 models:1 more:true
press Fire
/squad act Reserve action:get-down
/squad test Foe
/assault squad:Foe target:Line
press Fight
red press Withdraw
/shoot squad:5 Knight target:Lurker range:5 models:1
/squad casualties Lurker lose:1 Ray
press Lose Laser rifle instead
/squad remove Lurker
/weapon remove Ray
/tabletop size width:48 depth:48
/tabletop layout Farmland
/tabletop add wall at:5,5 to:9,5
/tabletop remove A
/squad add name:Scouts at:20,5
/squad edit Foe at:20,14
/squad move Scouts to:22,6
/tabletop measure Scouts to:Foe
/tabletop show squad:Scouts
/tabletop clear

/unit add Raven name:Scout hex:0505 hidden:true
/unit reveal Scout
/unit import file:{folder}/unit.mtf name:Spare hex:7069 facing:south
/unit add Thumper Artillery name:Gun hex:0909 facing:southeast
/unit load Gun ammo:standard, homing
/unit list
/unit show Battery
/unit export
/sight attacker:Scout target:0810
/unit reach Blue2
/unit move Blue2 to:0301 preview:true
press Go
/unit edit Blue0 heat:3
/unit damage Blue0 amount:5
/unit repair Blue0
/piloting Blue0
/odds attack attacker:Blue1 target:Seen range:3 weapons:all
/attack attacker:Blue1 target:Seen range:3 weapons:all
started press Withdraw
/melee attacker:Spare target:Seen kind:kick
started press Withdraw
/unit add Elemental name:Toads hex:7069
/odds anti-mech attacker:Toads kind:leg target:Spare
/anti-mech attacker:Toads kind:leg target:Spare
started press Withdraw
/unit remove Toads
/unit eject Spare
/unit remove Spare
/tag Seen unit:Scout range:3 to-hit:2
/artillery register 0303
/odds artillery gun:Gun hex:5050
/artillery fire gun:Gun ammo:homing hex:7070
/artillery guide Seen
/artillery shells
/mines lay 0303 strength:5
/mines clear 0303
/mines lay 0302 strength:5
/mines remove 0302
/mines lay 0301 strength:5 secret:true
/mines reveal 0301
/mines list
/hex set 5050 terrain:light-woods
/hex show 5050
/map wind north
/map size columns:90 rows:90
/map show
/map load name:Rolling Hills at:0101
/map generate sheets:6x5 seed:1
/table location
press Undo
/table location
/undo

/game set cbu-doubling value:on
/game settings
/game house-rules file:{folder}/house.toml
/game show
/rule apfs
/help
/privacy show
/turn ping
/artillery land
/turn phase
/turn end
/turn ready
red /turn ready
/turn show
/turn mine
/turn orders
/turn orders order:physical value:none
/map edge south
/game scenario
started /turn orders order:guns value:hold
started red /turn orders order:guns value:hold
started /game set sequence value:by-side
started /unit move Blue1 path:L queue:true
started press Withdraw
started /unit move Blue1 path:L queue:true
started /unit cancel Blue1
started press Rest stand still
red /unit damage Blue0 amount:1
/game decline
red /unit damage Blue0 amount:1
press Decline
red /unit damage Blue0 amount:1
/game approve
red /unit damage Blue0 amount:1
press Approve
/game leave
/game join blue
/game kick ada
"""

# Some of these are refused, since they need a battle of the company's.
BETWEEN_BATTLES = """
/company show
choose Kind: Infantry
/company create name:Kell units:Locust LCT-1V pilots:Morgan
/campaign master
/campaign standings
press Game master
/campaign prices
/campaign grant company:Kell why:A gift sp:100
/campaign correct company:Kell why:A fall what:wounds value:2 warrior:Morgan
/company bill
choose Work to pay for: Heal Morgan
press Pay
/company heal Morgan
/company repair Locust
/company rearm Locust
/company salvage Locust keep:true
/company contract
/company bargain pay
/company sign
/company show
press Contract
/company show
press Buy
/company buy Stinger name:Spare
/company hire name:Patrick
/company assign Patrick unit:Spare
/company train Morgan skill:gunnery
/company show
choose A unit: Spare
/company show
choose A warrior: Patrick
/company dismiss Patrick
/company sell Spare
/company ledger
/company field
/company recall
/company quit
/campaign recall Kell
/campaign month
/campaign export
/campaign import file:{folder}/house.toml
/campaign disband Kell
"""


def lines_of(script):
    return [line for line in script.splitlines() if line and not line.startswith("#")]
