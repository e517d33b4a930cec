% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Aid from the Cowl").
legal("Aid from the Cowl").
mana_value("Aid from the Cowl",5).
cost_symbol("Aid from the Cowl",1,g).
cost_symbol("Aid from the Cowl",2,g).
identity("Aid from the Cowl",g).
printed("Aid from the Cowl",type(enchantment)).
printed("Aid from the Cowl",color(g)).
printed("Aid from the Cowl",ability(("Aid from the Cowl",1))).
ability(("Aid from the Cowl",1),triggered).
may_trigger(("Aid from the Cowl",1),turn_ends(you)).
triggers_if(("Aid from the Cowl",1),at_least(stat(you,"permanents_left"),1)).
instruction(("Aid from the Cowl",1),1,future,might(anything)).

card("Aid the Fallen").
legal("Aid the Fallen").
mana_value("Aid the Fallen",2).
cost_symbol("Aid the Fallen",1,b).
identity("Aid the Fallen",b).
printed("Aid the Fallen",type(sorcery)).
printed("Aid the Fallen",color(b)).
printed("Aid the Fallen",ability(("Aid the Fallen",1))).
ability(("Aid the Fallen",1),spell).
targeted(("Aid the Fallen",1)).
mode_target(("Aid the Fallen",1),1,card(filter(graveyard(you),type(creature)))).
mode_target(("Aid the Fallen",1),2,card(filter(graveyard(you),type(planeswalker)))).
target(("Aid the Fallen",1),1,1,2,card(filter(graveyard(you),type(creature)))).
target(("Aid the Fallen",1),1,1,2,card(filter(graveyard(you),type(planeswalker)))).
target_limit(("Aid the Fallen",1),1,modal).
instruction(("Aid the Fallen",1),1,slot(1),might(presence)).
instruction(("Aid the Fallen",1),1,game,might(cards)).

card("Aim for the Head").
legal("Aim for the Head").
mana_value("Aim for the Head",3).
cost_symbol("Aim for the Head",1,b).
identity("Aim for the Head",b).
printed("Aim for the Head",type(sorcery)).
printed("Aim for the Head",color(b)).
printed("Aim for the Head",ability(("Aim for the Head",1))).
ability(("Aim for the Head",1),spell).
targeted(("Aim for the Head",1)).
mode_target(("Aim for the Head",1),1,permanent(filter(battlefield(everyone),subtype(creature,"Zombie")))).
mode_target(("Aim for the Head",1),2,player(opponents)).
target(("Aim for the Head",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Zombie")))).
target(("Aim for the Head",1),1,1,1,player(opponents)).
target_limit(("Aim for the Head",1),1,modal).
instruction(("Aim for the Head",1),1,slot(1),might(presence)).
instruction(("Aim for the Head",1),1,game,might(cards)).

card("Aim High").
legal("Aim High").
mana_value("Aim High",2).
cost_symbol("Aim High",1,g).
identity("Aim High",g).
printed("Aim High",type(instant)).
printed("Aim High",color(g)).
printed("Aim High",ability(("Aim High",1))).
ability(("Aim High",1),spell).
targeted(("Aim High",1)).
lasting(("Aim High",1)).
continuous(("Aim High",1),1,filter(target,anything),always).
change(("Aim High",1),1,boost(2,2)).
change(("Aim High",1),1,add(keyword("reach"))).
target(("Aim High",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Aim High",1),1,slot(1),untap).
instruction(("Aim High",1),2,slot(1),boost(2,2)).
instruction(("Aim High",1),2,slot(1),grant("reach")).

card("Ainok Artillerist").
legal("Ainok Artillerist").
printed_size("Ainok Artillerist",4,1).
mana_value("Ainok Artillerist",3).
cost_symbol("Ainok Artillerist",1,g).
identity("Ainok Artillerist",g).
printed("Ainok Artillerist",type(creature)).
printed("Ainok Artillerist",subtype(creature,"Dog")).
printed("Ainok Artillerist",subtype(creature,"Archer")).
printed("Ainok Artillerist",color(g)).
printed("Ainok Artillerist",ability(("Ainok Artillerist",1))).
ability(("Ainok Artillerist",1),static).
continuous(("Ainok Artillerist",1),1,filter(self,anything),at_least(total(counters("+1/+1"),filter(self,anything)),1)).
change(("Ainok Artillerist",1),1,add(keyword("reach"))).

card("Ainok Bond-Kin").
legal("Ainok Bond-Kin").
printed_size("Ainok Bond-Kin",2,1).
mana_value("Ainok Bond-Kin",2).
cost_symbol("Ainok Bond-Kin",1,w).
identity("Ainok Bond-Kin",w).
printed("Ainok Bond-Kin",type(creature)).
printed("Ainok Bond-Kin",subtype(creature,"Dog")).
printed("Ainok Bond-Kin",subtype(creature,"Soldier")).
printed("Ainok Bond-Kin",color(w)).
printed("Ainok Bond-Kin",keyword("outlast")).
printed("Ainok Bond-Kin",ability(("Ainok Bond-Kin",1))).
ability(("Ainok Bond-Kin",1),activated).
tap_cost(("Ainok Bond-Kin",1)).
instruction(("Ainok Bond-Kin",1),1,self,put("+1/+1",1)).
printed("Ainok Bond-Kin",ability(("Ainok Bond-Kin",2))).
ability(("Ainok Bond-Kin",2),static).
continuous(("Ainok Bond-Kin",2),1,filter(only(battlefield(you),counter("+1/+1")),type(creature)),always).
change(("Ainok Bond-Kin",2),1,add(keyword("first strike"))).

card("Ainok Guide").
legal("Ainok Guide").
printed_size("Ainok Guide",1,1).
mana_value("Ainok Guide",2).
cost_symbol("Ainok Guide",1,g).
identity("Ainok Guide",g).
printed("Ainok Guide",type(creature)).
printed("Ainok Guide",subtype(creature,"Dog")).
printed("Ainok Guide",subtype(creature,"Scout")).
printed("Ainok Guide",color(g)).
printed("Ainok Guide",ability(("Ainok Guide",1))).
ability(("Ainok Guide",1),triggered).
triggers(("Ainok Guide",1),enters(filter(self,anything))).
instruction(("Ainok Guide",1),1,self,might(counters)).
instruction(("Ainok Guide",1),1,game,might(cards)).

card("Ainok Strike Leader").
legal("Ainok Strike Leader").
printed_size("Ainok Strike Leader",2,2).
mana_value("Ainok Strike Leader",2).
cost_symbol("Ainok Strike Leader",1,w).
identity("Ainok Strike Leader",w).
printed("Ainok Strike Leader",type(creature)).
printed("Ainok Strike Leader",subtype(creature,"Dog")).
printed("Ainok Strike Leader",subtype(creature,"Warrior")).
printed("Ainok Strike Leader",color(w)).
printed("Ainok Strike Leader",ability(("Ainok Strike Leader",1))).
ability(("Ainok Strike Leader",1),triggered).
printed("Ainok Strike Leader",ability(("Ainok Strike Leader",2))).
ability(("Ainok Strike Leader",2),activated).
lasting(("Ainok Strike Leader",2)).
continuous(("Ainok Strike Leader",2),1,filter(only(battlefield(you),token),type(creature)),always).
change(("Ainok Strike Leader",2),1,add(keyword("indestructible"))).
cost(("Ainok Strike Leader",2),give(sacrifice,1,filter(self,anything))).
instruction(("Ainok Strike Leader",2),1,each(filter(only(battlefield(you),token),type(creature))),grant("indestructible")).

card("Ainok Survivalist").
legal("Ainok Survivalist").
printed_size("Ainok Survivalist",2,1).
mana_value("Ainok Survivalist",2).
cost_symbol("Ainok Survivalist",1,g).
identity("Ainok Survivalist",g).
printed("Ainok Survivalist",type(creature)).
printed("Ainok Survivalist",subtype(creature,"Dog")).
printed("Ainok Survivalist",subtype(creature,"Shaman")).
printed("Ainok Survivalist",color(g)).
printed("Ainok Survivalist",keyword("megamorph")).
printed("Ainok Survivalist",ability(("Ainok Survivalist",1))).
ability(("Ainok Survivalist",1),triggered).
targeted(("Ainok Survivalist",1)).

card("Ainok Tracker").
legal("Ainok Tracker").
printed_size("Ainok Tracker",3,3).
mana_value("Ainok Tracker",6).
cost_symbol("Ainok Tracker",1,r).
identity("Ainok Tracker",r).
printed("Ainok Tracker",type(creature)).
printed("Ainok Tracker",subtype(creature,"Dog")).
printed("Ainok Tracker",subtype(creature,"Scout")).
printed("Ainok Tracker",color(r)).
printed("Ainok Tracker",keyword("first strike")).
printed("Ainok Tracker",keyword("morph")).

card("Ainok Wayfarer").
legal("Ainok Wayfarer").
printed_size("Ainok Wayfarer",1,1).
mana_value("Ainok Wayfarer",2).
cost_symbol("Ainok Wayfarer",1,g).
identity("Ainok Wayfarer",g).
printed("Ainok Wayfarer",type(creature)).
printed("Ainok Wayfarer",subtype(creature,"Dog")).
printed("Ainok Wayfarer",subtype(creature,"Scout")).
printed("Ainok Wayfarer",color(g)).
printed("Ainok Wayfarer",ability(("Ainok Wayfarer",1))).
ability(("Ainok Wayfarer",1),triggered).
triggers(("Ainok Wayfarer",1),enters(filter(self,anything))).
instruction(("Ainok Wayfarer",1),1,game,might(cards)).
instruction(("Ainok Wayfarer",1),1,self,might(counters)).

card("Air Bladder").
legal("Air Bladder").
mana_value("Air Bladder",1).
cost_symbol("Air Bladder",1,u).
identity("Air Bladder",u).
printed("Air Bladder",type(enchantment)).
printed("Air Bladder",subtype(enchantment,"Aura")).
printed("Air Bladder",color(u)).
printed("Air Bladder",keyword("enchant")).
printed("Air Bladder",ability(("Air Bladder",1))).
ability(("Air Bladder",1),static).
enchants(("Air Bladder",1)).
target(("Air Bladder",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Air Bladder",ability(("Air Bladder",2))).
ability(("Air Bladder",2),static).
continuous(("Air Bladder",2),1,filter(attached,anything),always).
change(("Air Bladder",2),1,add(keyword("flying"))).
printed("Air Bladder",ability(("Air Bladder",3))).
ability(("Air Bladder",3),static).

card("Air-Cult Elemental").
legal("Air-Cult Elemental").
printed_size("Air-Cult Elemental",2,5).
mana_value("Air-Cult Elemental",6).
cost_symbol("Air-Cult Elemental",1,u).
cost_symbol("Air-Cult Elemental",2,u).
identity("Air-Cult Elemental",u).
printed("Air-Cult Elemental",type(creature)).
printed("Air-Cult Elemental",subtype(creature,"Elemental")).
printed("Air-Cult Elemental",color(u)).
printed("Air-Cult Elemental",keyword("flying")).
printed("Air-Cult Elemental",ability(("Air-Cult Elemental",1))).
ability(("Air-Cult Elemental",1),triggered).
targeted(("Air-Cult Elemental",1)).
triggers(("Air-Cult Elemental",1),enters(filter(self,anything))).
target(("Air-Cult Elemental",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Air-Cult Elemental",1),1,not_source).
instruction(("Air-Cult Elemental",1),1,slot(1),move(bounce)).

card("Air Elemental").
legal("Air Elemental").
printed_size("Air Elemental",4,4).
mana_value("Air Elemental",5).
cost_symbol("Air Elemental",1,u).
cost_symbol("Air Elemental",2,u).
identity("Air Elemental",u).
printed("Air Elemental",type(creature)).
printed("Air Elemental",subtype(creature,"Elemental")).
printed("Air Elemental",color(u)).
printed("Air Elemental",keyword("flying")).

card("Air Marshal").
legal("Air Marshal").
printed_size("Air Marshal",2,1).
mana_value("Air Marshal",2).
cost_symbol("Air Marshal",1,u).
identity("Air Marshal",u).
printed("Air Marshal",type(creature)).
printed("Air Marshal",subtype(creature,"Human")).
printed("Air Marshal",subtype(creature,"Soldier")).
printed("Air Marshal",color(u)).
printed("Air Marshal",ability(("Air Marshal",1))).
ability(("Air Marshal",1),activated).
targeted(("Air Marshal",1)).
lasting(("Air Marshal",1)).
continuous(("Air Marshal",1),1,filter(target,anything),always).
change(("Air Marshal",1),1,add(keyword("flying"))).
target(("Air Marshal",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Soldier")))).
instruction(("Air Marshal",1),1,slot(1),grant("flying")).

card("Air Nomad Legacy").
mana_value("Air Nomad Legacy",2).
cost_symbol("Air Nomad Legacy",1,w).
cost_symbol("Air Nomad Legacy",2,u).
identity("Air Nomad Legacy",w).
identity("Air Nomad Legacy",u).
printed("Air Nomad Legacy",type(enchantment)).
printed("Air Nomad Legacy",color(w)).
printed("Air Nomad Legacy",color(u)).
printed("Air Nomad Legacy",ability(("Air Nomad Legacy",1))).
ability(("Air Nomad Legacy",1),triggered).
triggers(("Air Nomad Legacy",1),enters(filter(self,anything))).
instruction(("Air Nomad Legacy",1),1,game,might(newcomers)).
printed("Air Nomad Legacy",ability(("Air Nomad Legacy",2))).
ability(("Air Nomad Legacy",2),static).
continuous(("Air Nomad Legacy",2),1,filter(battlefield(you),both(type(creature),keyword("flying"))),always).
change(("Air Nomad Legacy",2),1,boost(1,1)).

card("Air Nomad Student").
printed_size("Air Nomad Student",2,2).
mana_value("Air Nomad Student",4).
cost_symbol("Air Nomad Student",1,w).
identity("Air Nomad Student",w).
printed("Air Nomad Student",type(creature)).
printed("Air Nomad Student",subtype(creature,"Human")).
printed("Air Nomad Student",subtype(creature,"Monk")).
printed("Air Nomad Student",color(w)).
printed("Air Nomad Student",keyword("flying")).
printed("Air Nomad Student",ability(("Air Nomad Student",1))).
ability(("Air Nomad Student",1),triggered).
may_trigger(("Air Nomad Student",1),turn_ends(you)).
triggers_if(("Air Nomad Student",1),unknown).
instruction(("Air Nomad Student",1),1,self,put("+1/+1",1)).

card("Air Response Unit").
legal("Air Response Unit").
printed_size("Air Response Unit",3,3).
mana_value("Air Response Unit",3).
cost_symbol("Air Response Unit",1,w).
identity("Air Response Unit",w).
printed("Air Response Unit",type(artifact)).
printed("Air Response Unit",subtype(artifact,"Vehicle")).
printed("Air Response Unit",color(w)).
printed("Air Response Unit",keyword("flying")).
printed("Air Response Unit",keyword("vigilance")).
printed("Air Response Unit",keyword("crew")).
printed("Air Response Unit",ability(("Air Response Unit",1))).
ability(("Air Response Unit",1),activated).
lasting(("Air Response Unit",1)).
on_source(("Air Response Unit",1)).
continuous(("Air Response Unit",1),1,filter(target,anything),always).
change(("Air Response Unit",1),1,add(type(artifact))).
change(("Air Response Unit",1),1,add(type(creature))).
cost(("Air Response Unit",1),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Air Response Unit",1),1,self,begin(turn)).
instruction(("Air Response Unit",1),1,self,otherwise(brief(traits))).
instruction(("Air Response Unit",1),1,self,otherwise(brief(size))).
instruction(("Air Response Unit",1),1,self,otherwise(presence)).
instruction(("Air Response Unit",1),1,self,otherwise(counters)).

card("Air Servant").
legal("Air Servant").
printed_size("Air Servant",4,3).
mana_value("Air Servant",5).
cost_symbol("Air Servant",1,u).
identity("Air Servant",u).
printed("Air Servant",type(creature)).
printed("Air Servant",subtype(creature,"Elemental")).
printed("Air Servant",color(u)).
printed("Air Servant",keyword("flying")).
printed("Air Servant",ability(("Air Servant",1))).
ability(("Air Servant",1),activated).
targeted(("Air Servant",1)).
target(("Air Servant",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Air Servant",1),1,slot(1),tap).

card("Airbender Ascension").
mana_value("Airbender Ascension",2).
cost_symbol("Airbender Ascension",1,w).
identity("Airbender Ascension",w).
printed("Airbender Ascension",type(enchantment)).
printed("Airbender Ascension",color(w)).
printed("Airbender Ascension",ability(("Airbender Ascension",1))).
ability(("Airbender Ascension",1),triggered).
targeted(("Airbender Ascension",1)).
triggers(("Airbender Ascension",1),enters(filter(self,anything))).
target(("Airbender Ascension",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Airbender Ascension",1),1,slot(1),might(presence)).
instruction(("Airbender Ascension",1),1,game,might(cards)).
printed("Airbender Ascension",ability(("Airbender Ascension",2))).
ability(("Airbender Ascension",2),triggered).
triggers(("Airbender Ascension",2),enters(filter(battlefield(you),type(creature)))).
instruction(("Airbender Ascension",2),1,self,put("quest",1)).
printed("Airbender Ascension",ability(("Airbender Ascension",3))).
ability(("Airbender Ascension",3),triggered).
targeted(("Airbender Ascension",3)).
may_trigger(("Airbender Ascension",3),turn_ends(you)).
triggers_if(("Airbender Ascension",3),unknown).
target(("Airbender Ascension",3),1,0,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Airbender Ascension",3),1,future,might(anything)).

card("Airbender's Reversal").
mana_value("Airbender's Reversal",2).
cost_symbol("Airbender's Reversal",1,w).
identity("Airbender's Reversal",w).
printed("Airbender's Reversal",type(instant)).
printed("Airbender's Reversal",subtype(instant,"Lesson")).
printed("Airbender's Reversal",color(w)).
printed("Airbender's Reversal",ability(("Airbender's Reversal",1))).
ability(("Airbender's Reversal",1),spell).
targeted(("Airbender's Reversal",1)).
mode_target(("Airbender's Reversal",1),1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
mode_target(("Airbender's Reversal",1),2,permanent(filter(battlefield(you),type(creature)))).
target(("Airbender's Reversal",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
target(("Airbender's Reversal",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Airbender's Reversal",1),1,modal).
instruction(("Airbender's Reversal",1),1,slot(1),might(presence)).
instruction(("Airbender's Reversal",1),1,game,might(cards)).

card("Airbending Lesson").
mana_value("Airbending Lesson",3).
cost_symbol("Airbending Lesson",1,w).
identity("Airbending Lesson",w).
printed("Airbending Lesson",type(instant)).
printed("Airbending Lesson",subtype(instant,"Lesson")).
printed("Airbending Lesson",color(w)).
printed("Airbending Lesson",ability(("Airbending Lesson",1))).
ability(("Airbending Lesson",1),spell).
targeted(("Airbending Lesson",1)).
target(("Airbending Lesson",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Airbending Lesson",1),1,slot(1),might(presence)).
instruction(("Airbending Lesson",1),1,game,might(cards)).
instruction(("Airbending Lesson",1),2,game,draw).

card("Airborne Aid").
legal("Airborne Aid").
mana_value("Airborne Aid",4).
cost_symbol("Airborne Aid",1,u).
identity("Airborne Aid",u).
printed("Airborne Aid",type(sorcery)).
printed("Airborne Aid",color(u)).
printed("Airborne Aid",ability(("Airborne Aid",1))).
ability(("Airborne Aid",1),spell).
instruction(("Airborne Aid",1),1,game,might(cards)).

card("Airdrop Aeronauts").
legal("Airdrop Aeronauts").
printed_size("Airdrop Aeronauts",4,3).
mana_value("Airdrop Aeronauts",5).
cost_symbol("Airdrop Aeronauts",1,w).
cost_symbol("Airdrop Aeronauts",2,w).
identity("Airdrop Aeronauts",w).
printed("Airdrop Aeronauts",type(creature)).
printed("Airdrop Aeronauts",subtype(creature,"Dwarf")).
printed("Airdrop Aeronauts",subtype(creature,"Scout")).
printed("Airdrop Aeronauts",color(w)).
printed("Airdrop Aeronauts",keyword("flying")).
printed("Airdrop Aeronauts",ability(("Airdrop Aeronauts",1))).
ability(("Airdrop Aeronauts",1),triggered).
triggers(("Airdrop Aeronauts",1),enters(filter(self,anything))).
triggers_if(("Airdrop Aeronauts",1),at_least(stat(you,"permanents_left"),1)).
instruction(("Airdrop Aeronauts",1),1,players(you),gain_life(5)).

card("Airdrop Condor").
legal("Airdrop Condor").
printed_size("Airdrop Condor",2,2).
mana_value("Airdrop Condor",5).
cost_symbol("Airdrop Condor",1,r).
identity("Airdrop Condor",r).
printed("Airdrop Condor",type(creature)).
printed("Airdrop Condor",subtype(creature,"Bird")).
printed("Airdrop Condor",color(r)).
printed("Airdrop Condor",keyword("flying")).
printed("Airdrop Condor",ability(("Airdrop Condor",1))).
ability(("Airdrop Condor",1),activated).
targeted(("Airdrop Condor",1)).
cost(("Airdrop Condor",1),give(sacrifice,1,filter(battlefield(everyone),both(subtype(creature,"Goblin"),type(creature))))).
target(("Airdrop Condor",1),1,1,1,any).
instruction(("Airdrop Condor",1),1,slot(1),might(damage)).
instruction(("Airdrop Condor",1),1,game,might(life)).

card("Airlift Chaplain").
legal("Airlift Chaplain").
printed_size("Airlift Chaplain",1,1).
mana_value("Airlift Chaplain",3).
cost_symbol("Airlift Chaplain",1,w).
identity("Airlift Chaplain",w).
printed("Airlift Chaplain",type(creature)).
printed("Airlift Chaplain",subtype(creature,"Human")).
printed("Airlift Chaplain",subtype(creature,"Cleric")).
printed("Airlift Chaplain",color(w)).
printed("Airlift Chaplain",keyword("flying")).
printed("Airlift Chaplain",ability(("Airlift Chaplain",1))).
ability(("Airlift Chaplain",1),triggered).
triggers(("Airlift Chaplain",1),enters(filter(self,anything))).
instruction(("Airlift Chaplain",1),1,game,might(cards)).
instruction(("Airlift Chaplain",1),1,self,might(counters)).

card("Airship Crash").
legal("Airship Crash").
mana_value("Airship Crash",3).
cost_symbol("Airship Crash",1,g).
identity("Airship Crash",g).
printed("Airship Crash",type(instant)).
printed("Airship Crash",color(g)).
printed("Airship Crash",keyword("cycling")).
printed("Airship Crash",ability(("Airship Crash",1))).
ability(("Airship Crash",1),spell).
targeted(("Airship Crash",1)).
target(("Airship Crash",1),1,1,1,permanent(filter(battlefield(everyone),either(either(both(type(artifact),keyword("flying")),both(type(enchantment),keyword("flying"))),both(type(creature),keyword("flying")))))).
instruction(("Airship Crash",1),1,slot(1),move(destroy)).
printed("Airship Crash",ability(("Airship Crash",2))).
ability(("Airship Crash",2),activated).
cost(("Airship Crash",2),give(discard,1,filter(self,anything))).
restriction(("Airship Crash",2),elsewhere).

card("Airship Engine Room").
identity("Airship Engine Room",u).
identity("Airship Engine Room",r).
printed("Airship Engine Room",type(land)).
printed("Airship Engine Room",ability(("Airship Engine Room",1))).
ability(("Airship Engine Room",1),static).
on_entering(("Airship Engine Room",1)).
instruction(("Airship Engine Room",1),1,self,tap).
printed("Airship Engine Room",ability(("Airship Engine Room",2))).
ability(("Airship Engine Room",2),activated).
tap_cost(("Airship Engine Room",2)).
adds(("Airship Engine Room",2),mana(or(u,r),1)).
instruction(("Airship Engine Room",2),1,game,might(mana)).
printed("Airship Engine Room",ability(("Airship Engine Room",3))).
ability(("Airship Engine Room",3),activated).
tap_cost(("Airship Engine Room",3)).
cost(("Airship Engine Room",3),give(sacrifice,1,filter(self,anything))).
instruction(("Airship Engine Room",3),1,game,draw).

card("Airtight Alibi").
legal("Airtight Alibi").
mana_value("Airtight Alibi",3).
cost_symbol("Airtight Alibi",1,g).
identity("Airtight Alibi",g).
printed("Airtight Alibi",type(enchantment)).
printed("Airtight Alibi",subtype(enchantment,"Aura")).
printed("Airtight Alibi",color(g)).
printed("Airtight Alibi",keyword("flash")).
printed("Airtight Alibi",keyword("enchant")).
printed("Airtight Alibi",ability(("Airtight Alibi",1))).
ability(("Airtight Alibi",1),static).
enchants(("Airtight Alibi",1)).
target(("Airtight Alibi",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Airtight Alibi",ability(("Airtight Alibi",2))).
ability(("Airtight Alibi",2),triggered).
lasting(("Airtight Alibi",2)).
continuous(("Airtight Alibi",2),1,filter(target,anything),always).
change(("Airtight Alibi",2),1,add(keyword("hexproof"))).
triggers(("Airtight Alibi",2),enters(filter(self,anything))).
instruction(("Airtight Alibi",2),1,each(filter(attached,anything)),untap).
instruction(("Airtight Alibi",2),2,self,might(brief(traits))).
instruction(("Airtight Alibi",2),2,all,might(brief(traits))).
instruction(("Airtight Alibi",2),2,self,might(traits)).
instruction(("Airtight Alibi",2),2,all,might(traits)).
printed("Airtight Alibi",ability(("Airtight Alibi",3))).
ability(("Airtight Alibi",3),static).
continuous(("Airtight Alibi",3),1,filter(attached,anything),always).
change(("Airtight Alibi",3),1,boost(2,2)).

card("Aisha of Sparks and Smoke").
legal("Aisha of Sparks and Smoke").
printed_size("Aisha of Sparks and Smoke",4,2).
mana_value("Aisha of Sparks and Smoke",3).
cost_symbol("Aisha of Sparks and Smoke",1,r).
cost_symbol("Aisha of Sparks and Smoke",2,r).
identity("Aisha of Sparks and Smoke",w).
identity("Aisha of Sparks and Smoke",r).
printed("Aisha of Sparks and Smoke",supertype(legendary)).
printed("Aisha of Sparks and Smoke",type(creature)).
printed("Aisha of Sparks and Smoke",subtype(creature,"Human")).
printed("Aisha of Sparks and Smoke",subtype(creature,"Warrior")).
printed("Aisha of Sparks and Smoke",color(r)).
printed("Aisha of Sparks and Smoke",keyword("prowess")).
printed("Aisha of Sparks and Smoke",ability(("Aisha of Sparks and Smoke",1))).
ability(("Aisha of Sparks and Smoke",1),activated).
lasting(("Aisha of Sparks and Smoke",1)).
on_source(("Aisha of Sparks and Smoke",1)).
continuous(("Aisha of Sparks and Smoke",1),1,filter(target,anything),always).
change(("Aisha of Sparks and Smoke",1),1,add(keyword("first strike"))).
instruction(("Aisha of Sparks and Smoke",1),1,self,grant("first strike")).
printed("Aisha of Sparks and Smoke",ability(("Aisha of Sparks and Smoke",2))).
ability(("Aisha of Sparks and Smoke",2),triggered).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Aisling Leprechaun").
legal("Aisling Leprechaun").
printed_size("Aisling Leprechaun",1,1).
mana_value("Aisling Leprechaun",1).
cost_symbol("Aisling Leprechaun",1,g).
identity("Aisling Leprechaun",g).
printed("Aisling Leprechaun",type(creature)).
printed("Aisling Leprechaun",subtype(creature,"Faerie")).
printed("Aisling Leprechaun",color(g)).
printed("Aisling Leprechaun",ability(("Aisling Leprechaun",1))).
ability(("Aisling Leprechaun",1),triggered).
lasting(("Aisling Leprechaun",1)).
continuous(("Aisling Leprechaun",1),1,filter(target,anything),always).
change(("Aisling Leprechaun",1),1,clear(colors)).
change(("Aisling Leprechaun",1),1,add(color(g))).

card("Ajani, Adversary of Tyrants").
legal("Ajani, Adversary of Tyrants").
mana_value("Ajani, Adversary of Tyrants",4).
cost_symbol("Ajani, Adversary of Tyrants",1,w).
cost_symbol("Ajani, Adversary of Tyrants",2,w).
identity("Ajani, Adversary of Tyrants",w).
printed("Ajani, Adversary of Tyrants",supertype(legendary)).
printed("Ajani, Adversary of Tyrants",type(planeswalker)).
printed("Ajani, Adversary of Tyrants",subtype(planeswalker,"Ajani")).
printed("Ajani, Adversary of Tyrants",color(w)).
printed("Ajani, Adversary of Tyrants",ability(("Ajani, Adversary of Tyrants",1))).
ability(("Ajani, Adversary of Tyrants",1),loyalty).
targeted(("Ajani, Adversary of Tyrants",1)).
cost(("Ajani, Adversary of Tyrants",1),put("loyalty",1)).
target(("Ajani, Adversary of Tyrants",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ajani, Adversary of Tyrants",1),1,slot(1),put("+1/+1",1)).
printed("Ajani, Adversary of Tyrants",ability(("Ajani, Adversary of Tyrants",2))).
ability(("Ajani, Adversary of Tyrants",2),loyalty).
targeted(("Ajani, Adversary of Tyrants",2)).
cost(("Ajani, Adversary of Tyrants",2),remove("loyalty",2)).
target(("Ajani, Adversary of Tyrants",2),1,1,1,card(filter(graveyard(you),both(type(creature),non(at_least(mana_value,3)))))).
instruction(("Ajani, Adversary of Tyrants",2),1,future,might(anything)).
printed("Ajani, Adversary of Tyrants",ability(("Ajani, Adversary of Tyrants",3))).
ability(("Ajani, Adversary of Tyrants",3),loyalty).
cost(("Ajani, Adversary of Tyrants",3),remove("loyalty",7)).
instruction(("Ajani, Adversary of Tyrants",3),1,future,might(anything)).
starts_with("Ajani, Adversary of Tyrants","loyalty",4).

card("Ajani, Adversary of Tyrants Emblem").
token_card("Ajani, Adversary of Tyrants Emblem").
printed("Ajani, Adversary of Tyrants Emblem",ability(("Ajani, Adversary of Tyrants Emblem",1))).
ability(("Ajani, Adversary of Tyrants Emblem",1),triggered).

card("Ajani, Caller of the Pride").
legal("Ajani, Caller of the Pride").
mana_value("Ajani, Caller of the Pride",3).
cost_symbol("Ajani, Caller of the Pride",1,w).
cost_symbol("Ajani, Caller of the Pride",2,w).
identity("Ajani, Caller of the Pride",w).
printed("Ajani, Caller of the Pride",supertype(legendary)).
printed("Ajani, Caller of the Pride",type(planeswalker)).
printed("Ajani, Caller of the Pride",subtype(planeswalker,"Ajani")).
printed("Ajani, Caller of the Pride",color(w)).
printed("Ajani, Caller of the Pride",ability(("Ajani, Caller of the Pride",1))).
ability(("Ajani, Caller of the Pride",1),loyalty).
targeted(("Ajani, Caller of the Pride",1)).
cost(("Ajani, Caller of the Pride",1),put("loyalty",1)).
target(("Ajani, Caller of the Pride",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ajani, Caller of the Pride",1),1,slot(1),put("+1/+1",1)).
printed("Ajani, Caller of the Pride",ability(("Ajani, Caller of the Pride",2))).
ability(("Ajani, Caller of the Pride",2),loyalty).
targeted(("Ajani, Caller of the Pride",2)).
lasting(("Ajani, Caller of the Pride",2)).
continuous(("Ajani, Caller of the Pride",2),1,filter(target,anything),always).
change(("Ajani, Caller of the Pride",2),1,add(keyword("flying"))).
change(("Ajani, Caller of the Pride",2),1,add(keyword("double strike"))).
cost(("Ajani, Caller of the Pride",2),remove("loyalty",3)).
target(("Ajani, Caller of the Pride",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ajani, Caller of the Pride",2),1,slot(1),grant("flying")).
instruction(("Ajani, Caller of the Pride",2),1,slot(1),grant("double strike")).
printed("Ajani, Caller of the Pride",ability(("Ajani, Caller of the Pride",3))).
ability(("Ajani, Caller of the Pride",3),loyalty).
cost(("Ajani, Caller of the Pride",3),remove("loyalty",8)).
instruction(("Ajani, Caller of the Pride",3),1,game,might(newcomers)).
starts_with("Ajani, Caller of the Pride","loyalty",4).

card("Ajani Fells the Godsire").
legal("Ajani Fells the Godsire").
mana_value("Ajani Fells the Godsire",5).
cost_symbol("Ajani Fells the Godsire",1,w).
cost_symbol("Ajani Fells the Godsire",2,w).
identity("Ajani Fells the Godsire",w).
printed("Ajani Fells the Godsire",type(enchantment)).
printed("Ajani Fells the Godsire",subtype(enchantment,"Saga")).
printed("Ajani Fells the Godsire",color(w)).
printed("Ajani Fells the Godsire",ability(("Ajani Fells the Godsire",1))).
ability(("Ajani Fells the Godsire",1),triggered).
targeted(("Ajani Fells the Godsire",1)).
triggers(("Ajani Fells the Godsire",1),enters(filter(self,anything))).
target(("Ajani Fells the Godsire",1),1,1,1,permanent(filter(battlefield(opponents),both(type(creature),at_least(power,3))))).
instruction(("Ajani Fells the Godsire",1),1,slot(1),move(exile)).
printed("Ajani Fells the Godsire",ability(("Ajani Fells the Godsire",2))).
ability(("Ajani Fells the Godsire",2),triggered).
may_trigger(("Ajani Fells the Godsire",2),turn_begins(you)).
may_trigger(("Ajani Fells the Godsire",2),more_lore).
instruction(("Ajani Fells the Godsire",2),1,game,might(newcomers)).
instruction(("Ajani Fells the Godsire",2),1,all,might(counters)).
printed("Ajani Fells the Godsire",ability(("Ajani Fells the Godsire",3))).
ability(("Ajani Fells the Godsire",3),triggered).
targeted(("Ajani Fells the Godsire",3)).
lasting(("Ajani Fells the Godsire",3)).
continuous(("Ajani Fells the Godsire",3),1,filter(target,anything),always).
change(("Ajani Fells the Godsire",3),1,add(keyword("double strike"))).
may_trigger(("Ajani Fells the Godsire",3),turn_begins(you)).
may_trigger(("Ajani Fells the Godsire",3),more_lore).
target(("Ajani Fells the Godsire",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ajani Fells the Godsire",3),1,slot(1),grant("double strike")).
starts_with("Ajani Fells the Godsire","lore",1).

card("Ajani Goldmane").
legal("Ajani Goldmane").
mana_value("Ajani Goldmane",4).
cost_symbol("Ajani Goldmane",1,w).
cost_symbol("Ajani Goldmane",2,w).
identity("Ajani Goldmane",w).
printed("Ajani Goldmane",supertype(legendary)).
printed("Ajani Goldmane",type(planeswalker)).
printed("Ajani Goldmane",subtype(planeswalker,"Ajani")).
printed("Ajani Goldmane",color(w)).
printed("Ajani Goldmane",ability(("Ajani Goldmane",1))).
ability(("Ajani Goldmane",1),loyalty).
cost(("Ajani Goldmane",1),put("loyalty",1)).
instruction(("Ajani Goldmane",1),1,players(you),gain_life(2)).
printed("Ajani Goldmane",ability(("Ajani Goldmane",2))).
ability(("Ajani Goldmane",2),loyalty).
lasting(("Ajani Goldmane",2)).
continuous(("Ajani Goldmane",2),1,filter(target,anything),always).
change(("Ajani Goldmane",2),1,add(keyword("vigilance"))).
cost(("Ajani Goldmane",2),remove("loyalty",1)).
instruction(("Ajani Goldmane",2),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).
instruction(("Ajani Goldmane",2),2,all,might(brief(traits))).
printed("Ajani Goldmane",ability(("Ajani Goldmane",3))).
ability(("Ajani Goldmane",3),loyalty).
cost(("Ajani Goldmane",3),remove("loyalty",6)).
instruction(("Ajani Goldmane",3),1,game,might(newcomers)).
starts_with("Ajani Goldmane","loyalty",4).

card("Ajani, Inspiring Leader").
legal("Ajani, Inspiring Leader").
mana_value("Ajani, Inspiring Leader",6).
cost_symbol("Ajani, Inspiring Leader",1,w).
cost_symbol("Ajani, Inspiring Leader",2,w).
identity("Ajani, Inspiring Leader",w).
printed("Ajani, Inspiring Leader",supertype(legendary)).
printed("Ajani, Inspiring Leader",type(planeswalker)).
printed("Ajani, Inspiring Leader",subtype(planeswalker,"Ajani")).
printed("Ajani, Inspiring Leader",color(w)).
printed("Ajani, Inspiring Leader",ability(("Ajani, Inspiring Leader",1))).
ability(("Ajani, Inspiring Leader",1),loyalty).
targeted(("Ajani, Inspiring Leader",1)).
cost(("Ajani, Inspiring Leader",1),put("loyalty",2)).
target(("Ajani, Inspiring Leader",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ajani, Inspiring Leader",1),1,players(you),gain_life(2)).
instruction(("Ajani, Inspiring Leader",1),2,slot(1),put("+1/+1",2)).
printed("Ajani, Inspiring Leader",ability(("Ajani, Inspiring Leader",2))).
ability(("Ajani, Inspiring Leader",2),loyalty).
targeted(("Ajani, Inspiring Leader",2)).
cost(("Ajani, Inspiring Leader",2),remove("loyalty",3)).
target(("Ajani, Inspiring Leader",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ajani, Inspiring Leader",2),1,slot(1),move(exile)).
instruction(("Ajani, Inspiring Leader",2),2,game,might(life)).
printed("Ajani, Inspiring Leader",ability(("Ajani, Inspiring Leader",3))).
ability(("Ajani, Inspiring Leader",3),loyalty).
lasting(("Ajani, Inspiring Leader",3)).
continuous(("Ajani, Inspiring Leader",3),1,filter(battlefield(you),type(creature)),always).
change(("Ajani, Inspiring Leader",3),1,add(keyword("flying"))).
change(("Ajani, Inspiring Leader",3),1,add(keyword("double strike"))).
cost(("Ajani, Inspiring Leader",3),remove("loyalty",10)).
instruction(("Ajani, Inspiring Leader",3),1,each(filter(battlefield(you),type(creature))),grant("flying")).
instruction(("Ajani, Inspiring Leader",3),1,each(filter(battlefield(you),type(creature))),grant("double strike")).
starts_with("Ajani, Inspiring Leader","loyalty",5).

card("Ajani, Mentor of Heroes").
legal("Ajani, Mentor of Heroes").
mana_value("Ajani, Mentor of Heroes",5).
cost_symbol("Ajani, Mentor of Heroes",1,g).
cost_symbol("Ajani, Mentor of Heroes",2,w).
identity("Ajani, Mentor of Heroes",w).
identity("Ajani, Mentor of Heroes",g).
printed("Ajani, Mentor of Heroes",supertype(legendary)).
printed("Ajani, Mentor of Heroes",type(planeswalker)).
printed("Ajani, Mentor of Heroes",subtype(planeswalker,"Ajani")).
printed("Ajani, Mentor of Heroes",color(w)).
printed("Ajani, Mentor of Heroes",color(g)).
printed("Ajani, Mentor of Heroes",ability(("Ajani, Mentor of Heroes",1))).
ability(("Ajani, Mentor of Heroes",1),loyalty).
targeted(("Ajani, Mentor of Heroes",1)).
cost(("Ajani, Mentor of Heroes",1),put("loyalty",1)).
target(("Ajani, Mentor of Heroes",1),1,1,3,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ajani, Mentor of Heroes",1),1,slot(1),might(counters)).
printed("Ajani, Mentor of Heroes",ability(("Ajani, Mentor of Heroes",2))).
ability(("Ajani, Mentor of Heroes",2),loyalty).
cost(("Ajani, Mentor of Heroes",2),put("loyalty",1)).
instruction(("Ajani, Mentor of Heroes",2),1,game,might(cards)).
printed("Ajani, Mentor of Heroes",ability(("Ajani, Mentor of Heroes",3))).
ability(("Ajani, Mentor of Heroes",3),loyalty).
cost(("Ajani, Mentor of Heroes",3),remove("loyalty",8)).
instruction(("Ajani, Mentor of Heroes",3),1,players(you),gain_life(100)).
starts_with("Ajani, Mentor of Heroes","loyalty",4).

card("Ajani, Nacatl Avenger").
legal("Ajani, Nacatl Avenger").
mana_value("Ajani, Nacatl Avenger",2).
costless("Ajani, Nacatl Avenger").
identity("Ajani, Nacatl Avenger",w).
identity("Ajani, Nacatl Avenger",r).
printed("Ajani, Nacatl Avenger",supertype(legendary)).
printed("Ajani, Nacatl Avenger",type(planeswalker)).
printed("Ajani, Nacatl Avenger",subtype(planeswalker,"Ajani")).
printed("Ajani, Nacatl Avenger",color(w)).
printed("Ajani, Nacatl Avenger",color(r)).
printed("Ajani, Nacatl Avenger",ability(("Ajani, Nacatl Avenger",1))).
ability(("Ajani, Nacatl Avenger",1),loyalty).
cost(("Ajani, Nacatl Avenger",1),put("loyalty",2)).
instruction(("Ajani, Nacatl Avenger",1),1,each(filter(battlefield(you),subtype(creature,"Cat"))),put("+1/+1",1)).
printed("Ajani, Nacatl Avenger",ability(("Ajani, Nacatl Avenger",2))).
ability(("Ajani, Nacatl Avenger",2),loyalty).
instruction(("Ajani, Nacatl Avenger",2),1,game,might(newcomers)).
instruction(("Ajani, Nacatl Avenger",2),1,all,might(damage)).
instruction(("Ajani, Nacatl Avenger",2),1,game,might(life)).
printed("Ajani, Nacatl Avenger",ability(("Ajani, Nacatl Avenger",3))).
ability(("Ajani, Nacatl Avenger",3),loyalty).
cost(("Ajani, Nacatl Avenger",3),remove("loyalty",4)).
instruction(("Ajani, Nacatl Avenger",3),1,all,might(presence)).
instruction(("Ajani, Nacatl Avenger",3),1,game,might(cards)).
starts_with("Ajani, Nacatl Avenger","loyalty",3).
face_of("Ajani, Nacatl Avenger","Ajani, Nacatl Pariah // Ajani, Nacatl Avenger",2).

card("Ajani, Nacatl Pariah").
legal("Ajani, Nacatl Pariah").
printed_size("Ajani, Nacatl Pariah",1,2).
mana_value("Ajani, Nacatl Pariah",2).
cost_symbol("Ajani, Nacatl Pariah",1,w).
identity("Ajani, Nacatl Pariah",w).
identity("Ajani, Nacatl Pariah",r).
printed("Ajani, Nacatl Pariah",supertype(legendary)).
printed("Ajani, Nacatl Pariah",type(creature)).
printed("Ajani, Nacatl Pariah",subtype(creature,"Cat")).
printed("Ajani, Nacatl Pariah",subtype(creature,"Warrior")).
printed("Ajani, Nacatl Pariah",color(w)).
printed("Ajani, Nacatl Pariah",ability(("Ajani, Nacatl Pariah",1))).
ability(("Ajani, Nacatl Pariah",1),triggered).
triggers(("Ajani, Nacatl Pariah",1),enters(filter(self,anything))).
instruction(("Ajani, Nacatl Pariah",1),1,game,might(newcomers)).
printed("Ajani, Nacatl Pariah",ability(("Ajani, Nacatl Pariah",2))).
ability(("Ajani, Nacatl Pariah",2),triggered).
may_trigger(("Ajani, Nacatl Pariah",2),leaves(filter(except(battlefield(you),self),subtype(creature,"Cat")))).
instruction(("Ajani, Nacatl Pariah",2),1,future,might(anything)).
face_of("Ajani, Nacatl Pariah","Ajani, Nacatl Pariah // Ajani, Nacatl Avenger",1).

card("Ajani, Outland Chaperone").
mana_value("Ajani, Outland Chaperone",3).
cost_symbol("Ajani, Outland Chaperone",1,w).
cost_symbol("Ajani, Outland Chaperone",2,w).
identity("Ajani, Outland Chaperone",w).
printed("Ajani, Outland Chaperone",supertype(legendary)).
printed("Ajani, Outland Chaperone",type(planeswalker)).
printed("Ajani, Outland Chaperone",subtype(planeswalker,"Ajani")).
printed("Ajani, Outland Chaperone",color(w)).
printed("Ajani, Outland Chaperone",ability(("Ajani, Outland Chaperone",1))).
ability(("Ajani, Outland Chaperone",1),loyalty).
cost(("Ajani, Outland Chaperone",1),put("loyalty",1)).
instruction(("Ajani, Outland Chaperone",1),1,game,might(newcomers)).
printed("Ajani, Outland Chaperone",ability(("Ajani, Outland Chaperone",2))).
ability(("Ajani, Outland Chaperone",2),loyalty).
targeted(("Ajani, Outland Chaperone",2)).
cost(("Ajani, Outland Chaperone",2),remove("loyalty",2)).
target(("Ajani, Outland Chaperone",2),1,1,1,permanent(filter(only(battlefield(everyone),tapped),type(creature)))).
instruction(("Ajani, Outland Chaperone",2),1,slot(1),damage(4)).
printed("Ajani, Outland Chaperone",ability(("Ajani, Outland Chaperone",3))).
ability(("Ajani, Outland Chaperone",3),loyalty).
cost(("Ajani, Outland Chaperone",3),remove("loyalty",8)).
instruction(("Ajani, Outland Chaperone",3),1,future,might(anything)).
starts_with("Ajani, Outland Chaperone","loyalty",3).

card("Ajani, Sleeper Agent").
legal("Ajani, Sleeper Agent").
mana_value("Ajani, Sleeper Agent",4).
cost_symbol("Ajani, Sleeper Agent",1,g).
cost_symbol("Ajani, Sleeper Agent",2,g).
cost_symbol("Ajani, Sleeper Agent",2,w).
cost_symbol("Ajani, Sleeper Agent",3,w).
identity("Ajani, Sleeper Agent",w).
identity("Ajani, Sleeper Agent",g).
printed("Ajani, Sleeper Agent",supertype(legendary)).
printed("Ajani, Sleeper Agent",type(planeswalker)).
printed("Ajani, Sleeper Agent",subtype(planeswalker,"Ajani")).
printed("Ajani, Sleeper Agent",color(w)).
printed("Ajani, Sleeper Agent",color(g)).
printed("Ajani, Sleeper Agent",keyword("compleated")).
printed("Ajani, Sleeper Agent",ability(("Ajani, Sleeper Agent",1))).
ability(("Ajani, Sleeper Agent",1),loyalty).
cost(("Ajani, Sleeper Agent",1),put("loyalty",1)).
instruction(("Ajani, Sleeper Agent",1),1,game,might(cards)).
printed("Ajani, Sleeper Agent",ability(("Ajani, Sleeper Agent",2))).
ability(("Ajani, Sleeper Agent",2),loyalty).
targeted(("Ajani, Sleeper Agent",2)).
lasting(("Ajani, Sleeper Agent",2)).
continuous(("Ajani, Sleeper Agent",2),1,filter(target,anything),always).
change(("Ajani, Sleeper Agent",2),1,add(keyword("vigilance"))).
cost(("Ajani, Sleeper Agent",2),remove("loyalty",3)).
target(("Ajani, Sleeper Agent",2),1,0,3,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ajani, Sleeper Agent",2),1,slot(1),might(counters)).
instruction(("Ajani, Sleeper Agent",2),1,slot(1),might(brief(traits))).
printed("Ajani, Sleeper Agent",ability(("Ajani, Sleeper Agent",3))).
ability(("Ajani, Sleeper Agent",3),loyalty).
cost(("Ajani, Sleeper Agent",3),remove("loyalty",6)).
instruction(("Ajani, Sleeper Agent",3),1,future,might(anything)).
starts_with("Ajani, Sleeper Agent","loyalty",4).

card("Ajani, Sleeper Agent Emblem").
token_card("Ajani, Sleeper Agent Emblem").
printed("Ajani, Sleeper Agent Emblem",ability(("Ajani, Sleeper Agent Emblem",1))).
ability(("Ajani, Sleeper Agent Emblem",1),triggered).

card("Ajani Steadfast").
legal("Ajani Steadfast").
mana_value("Ajani Steadfast",4).
cost_symbol("Ajani Steadfast",1,w).
identity("Ajani Steadfast",w).
printed("Ajani Steadfast",supertype(legendary)).
printed("Ajani Steadfast",type(planeswalker)).
printed("Ajani Steadfast",subtype(planeswalker,"Ajani")).
printed("Ajani Steadfast",color(w)).
printed("Ajani Steadfast",ability(("Ajani Steadfast",1))).
ability(("Ajani Steadfast",1),loyalty).
targeted(("Ajani Steadfast",1)).
lasting(("Ajani Steadfast",1)).
continuous(("Ajani Steadfast",1),1,filter(target,anything),always).
change(("Ajani Steadfast",1),1,boost(1,1)).
change(("Ajani Steadfast",1),1,add(keyword("first strike"))).
change(("Ajani Steadfast",1),1,add(keyword("vigilance"))).
change(("Ajani Steadfast",1),1,add(keyword("lifelink"))).
cost(("Ajani Steadfast",1),put("loyalty",1)).
target(("Ajani Steadfast",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ajani Steadfast",1),1,slot(1),might(brief(size))).
instruction(("Ajani Steadfast",1),1,slot(1),might(brief(traits))).
printed("Ajani Steadfast",ability(("Ajani Steadfast",2))).
ability(("Ajani Steadfast",2),loyalty).
cost(("Ajani Steadfast",2),remove("loyalty",2)).
instruction(("Ajani Steadfast",2),1,all,might(counters)).
printed("Ajani Steadfast",ability(("Ajani Steadfast",3))).
ability(("Ajani Steadfast",3),loyalty).
cost(("Ajani Steadfast",3),remove("loyalty",7)).
instruction(("Ajani Steadfast",3),1,future,might(anything)).
starts_with("Ajani Steadfast","loyalty",4).

card("Ajani Steadfast Emblem").
token_card("Ajani Steadfast Emblem").
printed("Ajani Steadfast Emblem",ability(("Ajani Steadfast Emblem",1))).
ability(("Ajani Steadfast Emblem",1),static).

card("Ajani, Strength of the Pride").
legal("Ajani, Strength of the Pride").
mana_value("Ajani, Strength of the Pride",4).
cost_symbol("Ajani, Strength of the Pride",1,w).
cost_symbol("Ajani, Strength of the Pride",2,w).
identity("Ajani, Strength of the Pride",w).
printed("Ajani, Strength of the Pride",supertype(legendary)).
printed("Ajani, Strength of the Pride",type(planeswalker)).
printed("Ajani, Strength of the Pride",subtype(planeswalker,"Ajani")).
printed("Ajani, Strength of the Pride",color(w)).
printed("Ajani, Strength of the Pride",ability(("Ajani, Strength of the Pride",1))).
ability(("Ajani, Strength of the Pride",1),loyalty).
cost(("Ajani, Strength of the Pride",1),put("loyalty",1)).
instruction(("Ajani, Strength of the Pride",1),1,game,might(life)).
printed("Ajani, Strength of the Pride",ability(("Ajani, Strength of the Pride",2))).
ability(("Ajani, Strength of the Pride",2),loyalty).
cost(("Ajani, Strength of the Pride",2),remove("loyalty",2)).
instruction(("Ajani, Strength of the Pride",2),1,future,might(anything)).
printed("Ajani, Strength of the Pride",ability(("Ajani, Strength of the Pride",3))).
ability(("Ajani, Strength of the Pride",3),loyalty).
instruction(("Ajani, Strength of the Pride",3),1,all,might(presence)).
instruction(("Ajani, Strength of the Pride",3),1,game,might(cards)).
starts_with("Ajani, Strength of the Pride","loyalty",5).

card("Ajani, the Greathearted").
legal("Ajani, the Greathearted").
mana_value("Ajani, the Greathearted",4).
cost_symbol("Ajani, the Greathearted",1,g).
cost_symbol("Ajani, the Greathearted",2,w).
identity("Ajani, the Greathearted",w).
identity("Ajani, the Greathearted",g).
printed("Ajani, the Greathearted",supertype(legendary)).
printed("Ajani, the Greathearted",type(planeswalker)).
printed("Ajani, the Greathearted",subtype(planeswalker,"Ajani")).
printed("Ajani, the Greathearted",color(w)).
printed("Ajani, the Greathearted",color(g)).
printed("Ajani, the Greathearted",ability(("Ajani, the Greathearted",1))).
ability(("Ajani, the Greathearted",1),static).
continuous(("Ajani, the Greathearted",1),1,filter(battlefield(you),type(creature)),always).
change(("Ajani, the Greathearted",1),1,add(keyword("vigilance"))).
printed("Ajani, the Greathearted",ability(("Ajani, the Greathearted",2))).
ability(("Ajani, the Greathearted",2),loyalty).
cost(("Ajani, the Greathearted",2),put("loyalty",1)).
instruction(("Ajani, the Greathearted",2),1,players(you),gain_life(3)).
printed("Ajani, the Greathearted",ability(("Ajani, the Greathearted",3))).
ability(("Ajani, the Greathearted",3),loyalty).
cost(("Ajani, the Greathearted",3),remove("loyalty",2)).
instruction(("Ajani, the Greathearted",3),1,all,might(counters)).
starts_with("Ajani, the Greathearted","loyalty",5).

card("Ajani Unyielding").
legal("Ajani Unyielding").
mana_value("Ajani Unyielding",6).
cost_symbol("Ajani Unyielding",1,g).
cost_symbol("Ajani Unyielding",2,w).
identity("Ajani Unyielding",w).
identity("Ajani Unyielding",g).
printed("Ajani Unyielding",supertype(legendary)).
printed("Ajani Unyielding",type(planeswalker)).
printed("Ajani Unyielding",subtype(planeswalker,"Ajani")).
printed("Ajani Unyielding",color(w)).
printed("Ajani Unyielding",color(g)).
printed("Ajani Unyielding",ability(("Ajani Unyielding",1))).
ability(("Ajani Unyielding",1),loyalty).
cost(("Ajani Unyielding",1),put("loyalty",2)).
instruction(("Ajani Unyielding",1),1,game,might(cards)).
printed("Ajani Unyielding",ability(("Ajani Unyielding",2))).
ability(("Ajani Unyielding",2),loyalty).
targeted(("Ajani Unyielding",2)).
cost(("Ajani Unyielding",2),remove("loyalty",2)).
target(("Ajani Unyielding",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ajani Unyielding",2),1,slot(1),move(exile)).
instruction(("Ajani Unyielding",2),2,game,might(life)).
printed("Ajani Unyielding",ability(("Ajani Unyielding",3))).
ability(("Ajani Unyielding",3),loyalty).
cost(("Ajani Unyielding",3),remove("loyalty",9)).
instruction(("Ajani Unyielding",3),1,all,might(counters)).
starts_with("Ajani Unyielding","loyalty",4).

card("Ajani, Valiant Protector").
legal("Ajani, Valiant Protector").
mana_value("Ajani, Valiant Protector",6).
cost_symbol("Ajani, Valiant Protector",1,g).
cost_symbol("Ajani, Valiant Protector",2,w).
identity("Ajani, Valiant Protector",w).
identity("Ajani, Valiant Protector",g).
printed("Ajani, Valiant Protector",supertype(legendary)).
printed("Ajani, Valiant Protector",type(planeswalker)).
printed("Ajani, Valiant Protector",subtype(planeswalker,"Ajani")).
printed("Ajani, Valiant Protector",color(w)).
printed("Ajani, Valiant Protector",color(g)).
printed("Ajani, Valiant Protector",ability(("Ajani, Valiant Protector",1))).
ability(("Ajani, Valiant Protector",1),loyalty).
targeted(("Ajani, Valiant Protector",1)).
cost(("Ajani, Valiant Protector",1),put("loyalty",2)).
target(("Ajani, Valiant Protector",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ajani, Valiant Protector",1),1,slot(1),put("+1/+1",2)).
printed("Ajani, Valiant Protector",ability(("Ajani, Valiant Protector",2))).
ability(("Ajani, Valiant Protector",2),loyalty).
cost(("Ajani, Valiant Protector",2),put("loyalty",1)).
instruction(("Ajani, Valiant Protector",2),1,game,might(cards)).
printed("Ajani, Valiant Protector",ability(("Ajani, Valiant Protector",3))).
ability(("Ajani, Valiant Protector",3),loyalty).
targeted(("Ajani, Valiant Protector",3)).
lasting(("Ajani, Valiant Protector",3)).
continuous(("Ajani, Valiant Protector",3),1,filter(target,anything),always).
change(("Ajani, Valiant Protector",3),1,add(keyword("trample"))).
cost(("Ajani, Valiant Protector",3),remove("loyalty",11)).
target(("Ajani, Valiant Protector",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ajani, Valiant Protector",3),1,slot(1),might(counters)).
instruction(("Ajani, Valiant Protector",3),2,slot(1),grant("trample")).
starts_with("Ajani, Valiant Protector","loyalty",4).

card("Ajani Vengeant").
legal("Ajani Vengeant").
mana_value("Ajani Vengeant",4).
cost_symbol("Ajani Vengeant",1,r).
cost_symbol("Ajani Vengeant",2,w).
identity("Ajani Vengeant",w).
identity("Ajani Vengeant",r).
printed("Ajani Vengeant",supertype(legendary)).
printed("Ajani Vengeant",type(planeswalker)).
printed("Ajani Vengeant",subtype(planeswalker,"Ajani")).
printed("Ajani Vengeant",color(w)).
printed("Ajani Vengeant",color(r)).
printed("Ajani Vengeant",ability(("Ajani Vengeant",1))).
ability(("Ajani Vengeant",1),loyalty).
targeted(("Ajani Vengeant",1)).
cost(("Ajani Vengeant",1),put("loyalty",1)).
target(("Ajani Vengeant",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Ajani Vengeant",1),1,slot(1),hold).
printed("Ajani Vengeant",ability(("Ajani Vengeant",2))).
ability(("Ajani Vengeant",2),loyalty).
targeted(("Ajani Vengeant",2)).
cost(("Ajani Vengeant",2),remove("loyalty",2)).
target(("Ajani Vengeant",2),1,1,1,any).
instruction(("Ajani Vengeant",2),1,slot(1),damage(3)).
instruction(("Ajani Vengeant",2),2,players(you),gain_life(3)).
printed("Ajani Vengeant",ability(("Ajani Vengeant",3))).
ability(("Ajani Vengeant",3),loyalty).
targeted(("Ajani Vengeant",3)).
cost(("Ajani Vengeant",3),remove("loyalty",7)).
target(("Ajani Vengeant",3),1,1,1,unknown).
instruction(("Ajani Vengeant",3),1,all,might(presence)).
instruction(("Ajani Vengeant",3),1,game,might(cards)).
starts_with("Ajani Vengeant","loyalty",3).

card("Ajani, Wise Counselor").
legal("Ajani, Wise Counselor").
mana_value("Ajani, Wise Counselor",5).
cost_symbol("Ajani, Wise Counselor",1,w).
cost_symbol("Ajani, Wise Counselor",2,w).
identity("Ajani, Wise Counselor",w).
printed("Ajani, Wise Counselor",supertype(legendary)).
printed("Ajani, Wise Counselor",type(planeswalker)).
printed("Ajani, Wise Counselor",subtype(planeswalker,"Ajani")).
printed("Ajani, Wise Counselor",color(w)).
printed("Ajani, Wise Counselor",ability(("Ajani, Wise Counselor",1))).
ability(("Ajani, Wise Counselor",1),loyalty).
cost(("Ajani, Wise Counselor",1),put("loyalty",2)).
instruction(("Ajani, Wise Counselor",1),1,game,might(life)).
printed("Ajani, Wise Counselor",ability(("Ajani, Wise Counselor",2))).
ability(("Ajani, Wise Counselor",2),loyalty).
lasting(("Ajani, Wise Counselor",2)).
continuous(("Ajani, Wise Counselor",2),1,filter(battlefield(you),type(creature)),always).
change(("Ajani, Wise Counselor",2),1,boost(2,2)).
cost(("Ajani, Wise Counselor",2),remove("loyalty",3)).
instruction(("Ajani, Wise Counselor",2),1,each(filter(battlefield(you),type(creature))),boost(2,2)).
printed("Ajani, Wise Counselor",ability(("Ajani, Wise Counselor",3))).
ability(("Ajani, Wise Counselor",3),loyalty).
targeted(("Ajani, Wise Counselor",3)).
cost(("Ajani, Wise Counselor",3),remove("loyalty",9)).
target(("Ajani, Wise Counselor",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ajani, Wise Counselor",3),1,slot(1),might(counters)).
starts_with("Ajani, Wise Counselor","loyalty",5).

card("Ajani's Aid").
legal("Ajani's Aid").
mana_value("Ajani's Aid",4).
cost_symbol("Ajani's Aid",1,g).
cost_symbol("Ajani's Aid",2,w).
identity("Ajani's Aid",w).
identity("Ajani's Aid",g).
printed("Ajani's Aid",type(enchantment)).
printed("Ajani's Aid",color(w)).
printed("Ajani's Aid",color(g)).
printed("Ajani's Aid",ability(("Ajani's Aid",1))).
ability(("Ajani's Aid",1),triggered).
triggers(("Ajani's Aid",1),enters(filter(self,anything))).
instruction(("Ajani's Aid",1),1,game,might(cards)).
printed("Ajani's Aid",ability(("Ajani's Aid",2))).
ability(("Ajani's Aid",2),activated).
cost(("Ajani's Aid",2),give(sacrifice,1,filter(self,anything))).
instruction(("Ajani's Aid",2),1,future,might(shield)).

card("Ajani's Chosen").
legal("Ajani's Chosen").
printed_size("Ajani's Chosen",3,3).
mana_value("Ajani's Chosen",4).
cost_symbol("Ajani's Chosen",1,w).
cost_symbol("Ajani's Chosen",2,w).
identity("Ajani's Chosen",w).
printed("Ajani's Chosen",type(creature)).
printed("Ajani's Chosen",subtype(creature,"Cat")).
printed("Ajani's Chosen",subtype(creature,"Soldier")).
printed("Ajani's Chosen",color(w)).
printed("Ajani's Chosen",ability(("Ajani's Chosen",1))).
ability(("Ajani's Chosen",1),triggered).
triggers(("Ajani's Chosen",1),enters(filter(battlefield(you),type(enchantment)))).
instruction(("Ajani's Chosen",1),1,game,might(newcomers)).
instruction(("Ajani's Chosen",1),1,all,might(traits)).
instruction(("Ajani's Chosen",1),1,all,might(size)).
instruction(("Ajani's Chosen",1),1,all,might(presence)).

card("Ajani's Comrade").
legal("Ajani's Comrade").
printed_size("Ajani's Comrade",2,2).
mana_value("Ajani's Comrade",2).
cost_symbol("Ajani's Comrade",1,g).
identity("Ajani's Comrade",g).
printed("Ajani's Comrade",type(creature)).
printed("Ajani's Comrade",subtype(creature,"Elf")).
printed("Ajani's Comrade",subtype(creature,"Soldier")).
printed("Ajani's Comrade",color(g)).
printed("Ajani's Comrade",keyword("trample")).
printed("Ajani's Comrade",ability(("Ajani's Comrade",1))).
ability(("Ajani's Comrade",1),triggered).
may_trigger(("Ajani's Comrade",1),turn_ends(you)).
triggers_if(("Ajani's Comrade",1),exists(filter(battlefield(you),both(subtype(planeswalker,"Ajani"),type(planeswalker))))).
instruction(("Ajani's Comrade",1),1,self,put("+1/+1",1)).

card("Ajani's Influence").
legal("Ajani's Influence").
mana_value("Ajani's Influence",4).
cost_symbol("Ajani's Influence",1,w).
cost_symbol("Ajani's Influence",2,w).
identity("Ajani's Influence",w).
printed("Ajani's Influence",type(sorcery)).
printed("Ajani's Influence",color(w)).
printed("Ajani's Influence",ability(("Ajani's Influence",1))).
ability(("Ajani's Influence",1),spell).
targeted(("Ajani's Influence",1)).
target(("Ajani's Influence",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ajani's Influence",1),1,slot(1),put("+1/+1",2)).
instruction(("Ajani's Influence",1),2,game,might(cards)).

card("Ajani's Last Stand").
legal("Ajani's Last Stand").
mana_value("Ajani's Last Stand",4).
cost_symbol("Ajani's Last Stand",1,w).
cost_symbol("Ajani's Last Stand",2,w).
identity("Ajani's Last Stand",w).
printed("Ajani's Last Stand",type(enchantment)).
printed("Ajani's Last Stand",color(w)).
printed("Ajani's Last Stand",ability(("Ajani's Last Stand",1))).
ability(("Ajani's Last Stand",1),triggered).
triggers(("Ajani's Last Stand",1),dies(filter(battlefield(you),either(type(creature),type(planeswalker))))).
instruction(("Ajani's Last Stand",1),1,self,might(presence)).
instruction(("Ajani's Last Stand",1),1,game,might(cards)).
instruction(("Ajani's Last Stand",1),1,game,might(newcomers)).
printed("Ajani's Last Stand",ability(("Ajani's Last Stand",2))).
ability(("Ajani's Last Stand",2),triggered).
may_trigger(("Ajani's Last Stand",2),cards).
triggers_if(("Ajani's Last Stand",2),unknown).
instruction(("Ajani's Last Stand",2),1,game,might(newcomers)).

card("Ajani's Mantra").
legal("Ajani's Mantra").
mana_value("Ajani's Mantra",2).
cost_symbol("Ajani's Mantra",1,w).
identity("Ajani's Mantra",w).
printed("Ajani's Mantra",type(enchantment)).
printed("Ajani's Mantra",color(w)).
printed("Ajani's Mantra",ability(("Ajani's Mantra",1))).
ability(("Ajani's Mantra",1),triggered).
may_trigger(("Ajani's Mantra",1),turn_begins(you)).
instruction(("Ajani's Mantra",1),1,game,might(life)).

card("Ajani's Presence").
legal("Ajani's Presence").
mana_value("Ajani's Presence",1).
cost_symbol("Ajani's Presence",1,w).
identity("Ajani's Presence",w).
printed("Ajani's Presence",type(instant)).
printed("Ajani's Presence",color(w)).
printed("Ajani's Presence",ability(("Ajani's Presence",1))).
ability(("Ajani's Presence",1),spell).
targeted(("Ajani's Presence",1)).
lasting(("Ajani's Presence",1)).
unmodelled(("Ajani's Presence",1),size,filter(target,anything)).
unmodelled(("Ajani's Presence",1),keyword("indestructible"),filter(target,anything)).
target(("Ajani's Presence",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ajani's Presence",1),1,slot(1),boost(1,1)).
instruction(("Ajani's Presence",1),1,slot(1),grant("indestructible")).

card("Ajani's Pridemate").
legal("Ajani's Pridemate").
printed_size("Ajani's Pridemate",2,2).
mana_value("Ajani's Pridemate",2).
cost_symbol("Ajani's Pridemate",1,w).
identity("Ajani's Pridemate",w).
printed("Ajani's Pridemate",type(creature)).
printed("Ajani's Pridemate",subtype(creature,"Cat")).
printed("Ajani's Pridemate",subtype(creature,"Soldier")).
printed("Ajani's Pridemate",color(w)).
printed("Ajani's Pridemate",ability(("Ajani's Pridemate",1))).
ability(("Ajani's Pridemate",1),triggered).
may_trigger(("Ajani's Pridemate",1),life).
instruction(("Ajani's Pridemate",1),1,self,put("+1/+1",1)).

card("Ajani's Pridemate Token").
true_name("Ajani's Pridemate Token","Ajani's Pridemate").
token_card("Ajani's Pridemate Token").
printed_size("Ajani's Pridemate Token",2,2).
printed("Ajani's Pridemate Token",type(creature)).
printed("Ajani's Pridemate Token",subtype(creature,"Cat")).
printed("Ajani's Pridemate Token",subtype(creature,"Soldier")).
printed("Ajani's Pridemate Token",color(w)).
printed("Ajani's Pridemate Token",ability(("Ajani's Pridemate Token",1))).
ability(("Ajani's Pridemate Token",1),triggered).
may_trigger(("Ajani's Pridemate Token",1),life).
instruction(("Ajani's Pridemate Token",1),1,self,put("+1/+1",1)).

card("Ajani's Response").
mana_value("Ajani's Response",5).
cost_symbol("Ajani's Response",1,w).
identity("Ajani's Response",w).
printed("Ajani's Response",type(instant)).
printed("Ajani's Response",color(w)).
printed("Ajani's Response",ability(("Ajani's Response",1))).
ability(("Ajani's Response",1),spell).
targeted(("Ajani's Response",1)).
target(("Ajani's Response",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ajani's Response",1),1,slot(1),move(destroy)).

card("Ajani's Sunstriker").
legal("Ajani's Sunstriker").
printed_size("Ajani's Sunstriker",2,2).
mana_value("Ajani's Sunstriker",2).
cost_symbol("Ajani's Sunstriker",1,w).
cost_symbol("Ajani's Sunstriker",2,w).
identity("Ajani's Sunstriker",w).
printed("Ajani's Sunstriker",type(creature)).
printed("Ajani's Sunstriker",subtype(creature,"Cat")).
printed("Ajani's Sunstriker",subtype(creature,"Cleric")).
printed("Ajani's Sunstriker",color(w)).
printed("Ajani's Sunstriker",keyword("lifelink")).

card("Ajani's Welcome").
legal("Ajani's Welcome").
mana_value("Ajani's Welcome",1).
cost_symbol("Ajani's Welcome",1,w).
identity("Ajani's Welcome",w).
printed("Ajani's Welcome",type(enchantment)).
printed("Ajani's Welcome",color(w)).
printed("Ajani's Welcome",ability(("Ajani's Welcome",1))).
ability(("Ajani's Welcome",1),triggered).
triggers(("Ajani's Welcome",1),enters(filter(battlefield(you),type(creature)))).
instruction(("Ajani's Welcome",1),1,players(you),gain_life(1)).

card("Akal Pakal, First Among Equals").
legal("Akal Pakal, First Among Equals").
printed_size("Akal Pakal, First Among Equals",1,5).
mana_value("Akal Pakal, First Among Equals",3).
cost_symbol("Akal Pakal, First Among Equals",1,u).
identity("Akal Pakal, First Among Equals",u).
printed("Akal Pakal, First Among Equals",supertype(legendary)).
printed("Akal Pakal, First Among Equals",type(creature)).
printed("Akal Pakal, First Among Equals",subtype(creature,"Human")).
printed("Akal Pakal, First Among Equals",subtype(creature,"Advisor")).
printed("Akal Pakal, First Among Equals",color(u)).
printed("Akal Pakal, First Among Equals",ability(("Akal Pakal, First Among Equals",1))).
ability(("Akal Pakal, First Among Equals",1),triggered).
may_trigger(("Akal Pakal, First Among Equals",1),turn_ends(everyone)).
triggers_if(("Akal Pakal, First Among Equals",1),unknown).
instruction(("Akal Pakal, First Among Equals",1),1,game,might(cards)).

card("Akawalli, the Seething Tower").
legal("Akawalli, the Seething Tower").
printed_size("Akawalli, the Seething Tower",3,3).
mana_value("Akawalli, the Seething Tower",3).
cost_symbol("Akawalli, the Seething Tower",1,b).
cost_symbol("Akawalli, the Seething Tower",2,g).
identity("Akawalli, the Seething Tower",b).
identity("Akawalli, the Seething Tower",g).
printed("Akawalli, the Seething Tower",supertype(legendary)).
printed("Akawalli, the Seething Tower",type(creature)).
printed("Akawalli, the Seething Tower",subtype(creature,"Fungus")).
printed("Akawalli, the Seething Tower",color(b)).
printed("Akawalli, the Seething Tower",color(g)).
printed("Akawalli, the Seething Tower",ability(("Akawalli, the Seething Tower",1))).
ability(("Akawalli, the Seething Tower",1),static).
continuous(("Akawalli, the Seething Tower",1),1,filter(self,anything),at_least(count(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))),4)).
change(("Akawalli, the Seething Tower",1),1,boost(2,2)).
change(("Akawalli, the Seething Tower",1),1,add(keyword("trample"))).
printed("Akawalli, the Seething Tower",ability(("Akawalli, the Seething Tower",2))).
ability(("Akawalli, the Seething Tower",2),static).
continuous(("Akawalli, the Seething Tower",2),1,filter(self,anything),at_least(count(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))),8)).
change(("Akawalli, the Seething Tower",2),1,boost(2,2)).

card("Akim, the Soaring Wind").
legal("Akim, the Soaring Wind").
printed_size("Akim, the Soaring Wind",3,4).
mana_value("Akim, the Soaring Wind",5).
cost_symbol("Akim, the Soaring Wind",1,u).
cost_symbol("Akim, the Soaring Wind",2,r).
cost_symbol("Akim, the Soaring Wind",3,w).
identity("Akim, the Soaring Wind",w).
identity("Akim, the Soaring Wind",u).
identity("Akim, the Soaring Wind",r).
printed("Akim, the Soaring Wind",supertype(legendary)).
printed("Akim, the Soaring Wind",type(creature)).
printed("Akim, the Soaring Wind",subtype(creature,"Bird")).
printed("Akim, the Soaring Wind",subtype(creature,"Dinosaur")).
printed("Akim, the Soaring Wind",color(w)).
printed("Akim, the Soaring Wind",color(u)).
printed("Akim, the Soaring Wind",color(r)).
printed("Akim, the Soaring Wind",keyword("flying")).
printed("Akim, the Soaring Wind",ability(("Akim, the Soaring Wind",1))).
ability(("Akim, the Soaring Wind",1),triggered).
may_trigger(("Akim, the Soaring Wind",1),enters(filter(battlefield(everyone),anything))).
instruction(("Akim, the Soaring Wind",1),1,game,might(newcomers)).
printed("Akim, the Soaring Wind",ability(("Akim, the Soaring Wind",2))).
ability(("Akim, the Soaring Wind",2),activated).
lasting(("Akim, the Soaring Wind",2)).
continuous(("Akim, the Soaring Wind",2),1,filter(only(battlefield(you),token),type(creature)),always).
change(("Akim, the Soaring Wind",2),1,add(keyword("double strike"))).
instruction(("Akim, the Soaring Wind",2),1,each(filter(only(battlefield(you),token),type(creature))),grant("double strike")).

card("Akiri, Fearless Voyager").
legal("Akiri, Fearless Voyager").
printed_size("Akiri, Fearless Voyager",3,3).
mana_value("Akiri, Fearless Voyager",3).
cost_symbol("Akiri, Fearless Voyager",1,r).
cost_symbol("Akiri, Fearless Voyager",2,w).
identity("Akiri, Fearless Voyager",w).
identity("Akiri, Fearless Voyager",r).
printed("Akiri, Fearless Voyager",supertype(legendary)).
printed("Akiri, Fearless Voyager",type(creature)).
printed("Akiri, Fearless Voyager",subtype(creature,"Kor")).
printed("Akiri, Fearless Voyager",subtype(creature,"Warrior")).
printed("Akiri, Fearless Voyager",color(w)).
printed("Akiri, Fearless Voyager",color(r)).
printed("Akiri, Fearless Voyager",ability(("Akiri, Fearless Voyager",1))).
ability(("Akiri, Fearless Voyager",1),triggered).
printed("Akiri, Fearless Voyager",ability(("Akiri, Fearless Voyager",2))).
ability(("Akiri, Fearless Voyager",2),activated).
lasting(("Akiri, Fearless Voyager",2)).
continuous(("Akiri, Fearless Voyager",2),1,filter(target,anything),always).
change(("Akiri, Fearless Voyager",2),1,add(keyword("indestructible"))).
instruction(("Akiri, Fearless Voyager",2),1,all,might(traits)).
instruction(("Akiri, Fearless Voyager",2),1,all,might(size)).
instruction(("Akiri, Fearless Voyager",2),1,all,might(presence)).
instruction(("Akiri, Fearless Voyager",2),1,all,might(tapped)).
instruction(("Akiri, Fearless Voyager",2),1,all,might(brief(traits))).

card("Akiri, Line-Slinger").
legal("Akiri, Line-Slinger").
printed_size("Akiri, Line-Slinger",0,3).
mana_value("Akiri, Line-Slinger",2).
cost_symbol("Akiri, Line-Slinger",1,r).
cost_symbol("Akiri, Line-Slinger",2,w).
identity("Akiri, Line-Slinger",w).
identity("Akiri, Line-Slinger",r).
printed("Akiri, Line-Slinger",supertype(legendary)).
printed("Akiri, Line-Slinger",type(creature)).
printed("Akiri, Line-Slinger",subtype(creature,"Kor")).
printed("Akiri, Line-Slinger",subtype(creature,"Soldier")).
printed("Akiri, Line-Slinger",subtype(creature,"Ally")).
printed("Akiri, Line-Slinger",color(w)).
printed("Akiri, Line-Slinger",color(r)).
printed("Akiri, Line-Slinger",keyword("first strike")).
printed("Akiri, Line-Slinger",keyword("vigilance")).
printed("Akiri, Line-Slinger",keyword("partner")).
printed("Akiri, Line-Slinger",ability(("Akiri, Line-Slinger",1))).
ability(("Akiri, Line-Slinger",1),static).
continuous(("Akiri, Line-Slinger",1),1,filter(self,anything),always).
change(("Akiri, Line-Slinger",1),1,boost(count(filter(battlefield(you),type(artifact))),0)).

card("Akki Avalanchers").
legal("Akki Avalanchers").
printed_size("Akki Avalanchers",1,1).
mana_value("Akki Avalanchers",1).
cost_symbol("Akki Avalanchers",1,r).
identity("Akki Avalanchers",r).
printed("Akki Avalanchers",type(creature)).
printed("Akki Avalanchers",subtype(creature,"Goblin")).
printed("Akki Avalanchers",subtype(creature,"Warrior")).
printed("Akki Avalanchers",color(r)).
printed("Akki Avalanchers",ability(("Akki Avalanchers",1))).
ability(("Akki Avalanchers",1),activated).
lasting(("Akki Avalanchers",1)).
on_source(("Akki Avalanchers",1)).
continuous(("Akki Avalanchers",1),1,filter(target,anything),always).
change(("Akki Avalanchers",1),1,boost(2,0)).
cost(("Akki Avalanchers",1),give(sacrifice,1,filter(battlefield(everyone),type(land)))).
restriction(("Akki Avalanchers",1),each_turn(1)).
instruction(("Akki Avalanchers",1),1,self,boost(2,0)).

card("Akki Battle Squad").
legal("Akki Battle Squad").
printed_size("Akki Battle Squad",6,6).
mana_value("Akki Battle Squad",6).
cost_symbol("Akki Battle Squad",1,r).
identity("Akki Battle Squad",r).
printed("Akki Battle Squad",type(creature)).
printed("Akki Battle Squad",subtype(creature,"Goblin")).
printed("Akki Battle Squad",subtype(creature,"Samurai")).
printed("Akki Battle Squad",color(r)).
printed("Akki Battle Squad",ability(("Akki Battle Squad",1))).
ability(("Akki Battle Squad",1),triggered).

card("Akki Blizzard-Herder").
legal("Akki Blizzard-Herder").
printed_size("Akki Blizzard-Herder",1,1).
mana_value("Akki Blizzard-Herder",2).
cost_symbol("Akki Blizzard-Herder",1,r).
identity("Akki Blizzard-Herder",r).
printed("Akki Blizzard-Herder",type(creature)).
printed("Akki Blizzard-Herder",subtype(creature,"Goblin")).
printed("Akki Blizzard-Herder",subtype(creature,"Shaman")).
printed("Akki Blizzard-Herder",color(r)).
printed("Akki Blizzard-Herder",ability(("Akki Blizzard-Herder",1))).
ability(("Akki Blizzard-Herder",1),triggered).
triggers(("Akki Blizzard-Herder",1),dies(filter(self,anything))).
instruction(("Akki Blizzard-Herder",1),1,each(filter(battlefield(everyone),type(land))),might(presence)).
instruction(("Akki Blizzard-Herder",1),1,game,might(cards)).

card("Akki Coalflinger").
legal("Akki Coalflinger").
printed_size("Akki Coalflinger",2,2).
mana_value("Akki Coalflinger",3).
cost_symbol("Akki Coalflinger",1,r).
cost_symbol("Akki Coalflinger",2,r).
identity("Akki Coalflinger",r).
printed("Akki Coalflinger",type(creature)).
printed("Akki Coalflinger",subtype(creature,"Goblin")).
printed("Akki Coalflinger",subtype(creature,"Shaman")).
printed("Akki Coalflinger",color(r)).
printed("Akki Coalflinger",keyword("first strike")).
printed("Akki Coalflinger",ability(("Akki Coalflinger",1))).
ability(("Akki Coalflinger",1),activated).
tap_cost(("Akki Coalflinger",1)).
lasting(("Akki Coalflinger",1)).
continuous(("Akki Coalflinger",1),1,filter(only(battlefield(everyone),attacking),type(creature)),always).
change(("Akki Coalflinger",1),1,add(keyword("first strike"))).
instruction(("Akki Coalflinger",1),1,each(filter(only(battlefield(everyone),attacking),type(creature))),grant("first strike")).

card("Akki Drillmaster").
legal("Akki Drillmaster").
printed_size("Akki Drillmaster",2,2).
mana_value("Akki Drillmaster",3).
cost_symbol("Akki Drillmaster",1,r).
identity("Akki Drillmaster",r).
printed("Akki Drillmaster",type(creature)).
printed("Akki Drillmaster",subtype(creature,"Goblin")).
printed("Akki Drillmaster",subtype(creature,"Shaman")).
printed("Akki Drillmaster",color(r)).
printed("Akki Drillmaster",ability(("Akki Drillmaster",1))).
ability(("Akki Drillmaster",1),activated).
tap_cost(("Akki Drillmaster",1)).
targeted(("Akki Drillmaster",1)).
lasting(("Akki Drillmaster",1)).
continuous(("Akki Drillmaster",1),1,filter(target,anything),always).
change(("Akki Drillmaster",1),1,add(keyword("haste"))).
target(("Akki Drillmaster",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Akki Drillmaster",1),1,slot(1),grant("haste")).

card("Akki Ember-Keeper").
legal("Akki Ember-Keeper").
printed_size("Akki Ember-Keeper",2,1).
mana_value("Akki Ember-Keeper",2).
cost_symbol("Akki Ember-Keeper",1,r).
identity("Akki Ember-Keeper",r).
printed("Akki Ember-Keeper",type(enchantment)).
printed("Akki Ember-Keeper",type(creature)).
printed("Akki Ember-Keeper",subtype(creature,"Goblin")).
printed("Akki Ember-Keeper",subtype(creature,"Warrior")).
printed("Akki Ember-Keeper",color(r)).
printed("Akki Ember-Keeper",ability(("Akki Ember-Keeper",1))).
ability(("Akki Ember-Keeper",1),triggered).
triggers(("Akki Ember-Keeper",1),dies(filter(only(except(battlefield(you),token),modified),type(creature)))).
instruction(("Akki Ember-Keeper",1),1,game,might(newcomers)).

card("Akki Lavarunner").
legal("Akki Lavarunner").
printed_size("Akki Lavarunner",1,1).
mana_value("Akki Lavarunner",4).
cost_symbol("Akki Lavarunner",1,r).
identity("Akki Lavarunner",r).
printed("Akki Lavarunner",type(creature)).
printed("Akki Lavarunner",subtype(creature,"Goblin")).
printed("Akki Lavarunner",subtype(creature,"Warrior")).
printed("Akki Lavarunner",color(r)).
printed("Akki Lavarunner",keyword("haste")).
printed("Akki Lavarunner",ability(("Akki Lavarunner",1))).
ability(("Akki Lavarunner",1),triggered).
may_trigger(("Akki Lavarunner",1),damage).
instruction(("Akki Lavarunner",1),1,all,might(traits)).
instruction(("Akki Lavarunner",1),1,all,might(size)).
instruction(("Akki Lavarunner",1),1,all,might(presence)).
instruction(("Akki Lavarunner",1),1,all,might(counters)).
face_of("Akki Lavarunner","Akki Lavarunner // Tok-Tok, Volcano Born",1).

card("Akki Raider").
legal("Akki Raider").
printed_size("Akki Raider",2,1).
mana_value("Akki Raider",2).
cost_symbol("Akki Raider",1,r).
identity("Akki Raider",r).
printed("Akki Raider",type(creature)).
printed("Akki Raider",subtype(creature,"Goblin")).
printed("Akki Raider",subtype(creature,"Warrior")).
printed("Akki Raider",color(r)).
printed("Akki Raider",ability(("Akki Raider",1))).
ability(("Akki Raider",1),triggered).
lasting(("Akki Raider",1)).
on_source(("Akki Raider",1)).
continuous(("Akki Raider",1),1,filter(target,anything),always).
change(("Akki Raider",1),1,boost(1,0)).
triggers(("Akki Raider",1),dies(filter(battlefield(everyone),type(land)))).
instruction(("Akki Raider",1),1,self,boost(1,0)).

card("Akki Rockspeaker").
legal("Akki Rockspeaker").
printed_size("Akki Rockspeaker",1,1).
mana_value("Akki Rockspeaker",2).
cost_symbol("Akki Rockspeaker",1,r).
identity("Akki Rockspeaker",r).
printed("Akki Rockspeaker",type(creature)).
printed("Akki Rockspeaker",subtype(creature,"Goblin")).
printed("Akki Rockspeaker",subtype(creature,"Shaman")).
printed("Akki Rockspeaker",color(r)).
printed("Akki Rockspeaker",ability(("Akki Rockspeaker",1))).
ability(("Akki Rockspeaker",1),triggered).
adds(("Akki Rockspeaker",1),mana(r,1)).
triggers(("Akki Rockspeaker",1),enters(filter(self,anything))).
instruction(("Akki Rockspeaker",1),1,game,might(mana)).

card("Akki Ronin").
legal("Akki Ronin").
printed_size("Akki Ronin",1,3).
mana_value("Akki Ronin",2).
cost_symbol("Akki Ronin",1,r).
identity("Akki Ronin",r).
printed("Akki Ronin",type(creature)).
printed("Akki Ronin",subtype(creature,"Goblin")).
printed("Akki Ronin",subtype(creature,"Samurai")).
printed("Akki Ronin",color(r)).
printed("Akki Ronin",ability(("Akki Ronin",1))).
ability(("Akki Ronin",1),triggered).

card("Akki Scrapchomper").
legal("Akki Scrapchomper").
printed_size("Akki Scrapchomper",1,1).
mana_value("Akki Scrapchomper",1).
cost_symbol("Akki Scrapchomper",1,r).
identity("Akki Scrapchomper",r).
printed("Akki Scrapchomper",type(creature)).
printed("Akki Scrapchomper",subtype(creature,"Phyrexian")).
printed("Akki Scrapchomper",subtype(creature,"Goblin")).
printed("Akki Scrapchomper",color(r)).
printed("Akki Scrapchomper",ability(("Akki Scrapchomper",1))).
ability(("Akki Scrapchomper",1),activated).
tap_cost(("Akki Scrapchomper",1)).
cost(("Akki Scrapchomper",1),give(sacrifice,1,filter(battlefield(everyone),either(type(artifact),type(land))))).
instruction(("Akki Scrapchomper",1),1,game,draw).

card("Akki Underling").
legal("Akki Underling").
printed_size("Akki Underling",2,1).
mana_value("Akki Underling",2).
cost_symbol("Akki Underling",1,r).
identity("Akki Underling",r).
printed("Akki Underling",type(creature)).
printed("Akki Underling",subtype(creature,"Goblin")).
printed("Akki Underling",subtype(creature,"Warrior")).
printed("Akki Underling",color(r)).
printed("Akki Underling",ability(("Akki Underling",1))).
ability(("Akki Underling",1),static).
continuous(("Akki Underling",1),1,filter(self,anything),at_least(count(filter(hand(you),anything)),7)).
change(("Akki Underling",1),1,boost(2,1)).
change(("Akki Underling",1),1,add(keyword("first strike"))).

card("Akki Underminer").
legal("Akki Underminer").
printed_size("Akki Underminer",1,1).
mana_value("Akki Underminer",4).
cost_symbol("Akki Underminer",1,r).
identity("Akki Underminer",r).
printed("Akki Underminer",type(creature)).
printed("Akki Underminer",subtype(creature,"Goblin")).
printed("Akki Underminer",subtype(creature,"Rogue")).
printed("Akki Underminer",subtype(creature,"Shaman")).
printed("Akki Underminer",color(r)).
printed("Akki Underminer",ability(("Akki Underminer",1))).
ability(("Akki Underminer",1),triggered).

card("Akki War Paint").
legal("Akki War Paint").
mana_value("Akki War Paint",1).
cost_symbol("Akki War Paint",1,r).
identity("Akki War Paint",r).
printed("Akki War Paint",type(enchantment)).
printed("Akki War Paint",subtype(enchantment,"Aura")).
printed("Akki War Paint",color(r)).
printed("Akki War Paint",keyword("enchant")).
printed("Akki War Paint",ability(("Akki War Paint",1))).
ability(("Akki War Paint",1),static).
enchants(("Akki War Paint",1)).
target(("Akki War Paint",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
printed("Akki War Paint",ability(("Akki War Paint",2))).
ability(("Akki War Paint",2),static).
continuous(("Akki War Paint",2),1,filter(attached,anything),exists(filter(attached,type(creature)))).
change(("Akki War Paint",2),1,boost(2,1)).

card("Akoum").
printed("Akoum",type(plane)).
printed("Akoum",subtype(plane,"Zendikar")).
printed("Akoum",ability(("Akoum",1))).
ability(("Akoum",1),static).
printed("Akoum",ability(("Akoum",2))).
ability(("Akoum",2),triggered).
targeted(("Akoum",2)).

card("Akoum Battlesinger").
legal("Akoum Battlesinger").
printed_size("Akoum Battlesinger",1,1).
mana_value("Akoum Battlesinger",2).
cost_symbol("Akoum Battlesinger",1,r).
identity("Akoum Battlesinger",r).
printed("Akoum Battlesinger",type(creature)).
printed("Akoum Battlesinger",subtype(creature,"Human")).
printed("Akoum Battlesinger",subtype(creature,"Berserker")).
printed("Akoum Battlesinger",subtype(creature,"Ally")).
printed("Akoum Battlesinger",color(r)).
printed("Akoum Battlesinger",keyword("haste")).
printed("Akoum Battlesinger",ability(("Akoum Battlesinger",1))).
ability(("Akoum Battlesinger",1),triggered).
lasting(("Akoum Battlesinger",1)).
continuous(("Akoum Battlesinger",1),1,filter(battlefield(you),both(subtype(creature,"Ally"),type(creature))),always).
change(("Akoum Battlesinger",1),1,boost(1,0)).
triggers(("Akoum Battlesinger",1),enters(filter(self,anything))).
triggers(("Akoum Battlesinger",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Akoum Battlesinger",1),1,all,might(brief(size))).
instruction(("Akoum Battlesinger",1),1,all,might(brief(traits))).

card("Akoum Boulderfoot").
legal("Akoum Boulderfoot").
printed_size("Akoum Boulderfoot",4,5).
mana_value("Akoum Boulderfoot",6).
cost_symbol("Akoum Boulderfoot",1,r).
cost_symbol("Akoum Boulderfoot",2,r).
identity("Akoum Boulderfoot",r).
printed("Akoum Boulderfoot",type(creature)).
printed("Akoum Boulderfoot",subtype(creature,"Giant")).
printed("Akoum Boulderfoot",subtype(creature,"Warrior")).
printed("Akoum Boulderfoot",color(r)).
printed("Akoum Boulderfoot",ability(("Akoum Boulderfoot",1))).
ability(("Akoum Boulderfoot",1),triggered).
targeted(("Akoum Boulderfoot",1)).
triggers(("Akoum Boulderfoot",1),enters(filter(self,anything))).
target(("Akoum Boulderfoot",1),1,1,1,any).
instruction(("Akoum Boulderfoot",1),1,slot(1),damage(1)).

card("Akoum Firebird").
legal("Akoum Firebird").
printed_size("Akoum Firebird",3,3).
mana_value("Akoum Firebird",4).
cost_symbol("Akoum Firebird",1,r).
cost_symbol("Akoum Firebird",2,r).
identity("Akoum Firebird",r).
printed("Akoum Firebird",type(creature)).
printed("Akoum Firebird",subtype(creature,"Phoenix")).
printed("Akoum Firebird",color(r)).
printed("Akoum Firebird",keyword("flying")).
printed("Akoum Firebird",keyword("haste")).
printed("Akoum Firebird",ability(("Akoum Firebird",1))).
ability(("Akoum Firebird",1),static).
printed("Akoum Firebird",ability(("Akoum Firebird",2))).
ability(("Akoum Firebird",2),triggered).
triggers(("Akoum Firebird",2),enters(filter(battlefield(you),type(land)))).
instruction(("Akoum Firebird",2),1,future,might(anything)).

card("Akoum Flameseeker").
legal("Akoum Flameseeker").
printed_size("Akoum Flameseeker",3,2).
mana_value("Akoum Flameseeker",3).
cost_symbol("Akoum Flameseeker",1,r).
identity("Akoum Flameseeker",r).
printed("Akoum Flameseeker",type(creature)).
printed("Akoum Flameseeker",subtype(creature,"Human")).
printed("Akoum Flameseeker",subtype(creature,"Shaman")).
printed("Akoum Flameseeker",subtype(creature,"Ally")).
printed("Akoum Flameseeker",color(r)).
printed("Akoum Flameseeker",ability(("Akoum Flameseeker",1))).
ability(("Akoum Flameseeker",1),activated).
tap_cost(("Akoum Flameseeker",1)).
cost(("Akoum Flameseeker",1),give(tap,1,filter(battlefield(you),subtype(creature,"Ally")))).
instruction(("Akoum Flameseeker",1),1,game,might(cards)).

card("Akoum Hellhound").
legal("Akoum Hellhound").
printed_size("Akoum Hellhound",0,1).
mana_value("Akoum Hellhound",1).
cost_symbol("Akoum Hellhound",1,r).
identity("Akoum Hellhound",r).
printed("Akoum Hellhound",type(creature)).
printed("Akoum Hellhound",subtype(creature,"Elemental")).
printed("Akoum Hellhound",subtype(creature,"Dog")).
printed("Akoum Hellhound",color(r)).
printed("Akoum Hellhound",ability(("Akoum Hellhound",1))).
ability(("Akoum Hellhound",1),triggered).
lasting(("Akoum Hellhound",1)).
on_source(("Akoum Hellhound",1)).
continuous(("Akoum Hellhound",1),1,filter(target,anything),always).
change(("Akoum Hellhound",1),1,boost(2,2)).
triggers(("Akoum Hellhound",1),enters(filter(battlefield(you),type(land)))).
instruction(("Akoum Hellhound",1),1,self,boost(2,2)).

card("Akoum Hellkite").
legal("Akoum Hellkite").
printed_size("Akoum Hellkite",4,4).
mana_value("Akoum Hellkite",6).
cost_symbol("Akoum Hellkite",1,r).
cost_symbol("Akoum Hellkite",2,r).
identity("Akoum Hellkite",r).
printed("Akoum Hellkite",type(creature)).
printed("Akoum Hellkite",subtype(creature,"Dragon")).
printed("Akoum Hellkite",color(r)).
printed("Akoum Hellkite",keyword("flying")).
printed("Akoum Hellkite",ability(("Akoum Hellkite",1))).
ability(("Akoum Hellkite",1),triggered).
targeted(("Akoum Hellkite",1)).
triggers(("Akoum Hellkite",1),enters(filter(battlefield(you),type(land)))).
target(("Akoum Hellkite",1),1,1,1,any).
instruction(("Akoum Hellkite",1),1,slot(1),might(damage)).
instruction(("Akoum Hellkite",1),1,game,might(life)).
instruction(("Akoum Hellkite",1),1,self,might(damage)).

card("Akoum Refuge").
legal("Akoum Refuge").
identity("Akoum Refuge",b).
identity("Akoum Refuge",r).
printed("Akoum Refuge",type(land)).
printed("Akoum Refuge",ability(("Akoum Refuge",1))).
ability(("Akoum Refuge",1),static).
on_entering(("Akoum Refuge",1)).
instruction(("Akoum Refuge",1),1,self,tap).
printed("Akoum Refuge",ability(("Akoum Refuge",2))).
ability(("Akoum Refuge",2),triggered).
triggers(("Akoum Refuge",2),enters(filter(self,anything))).
instruction(("Akoum Refuge",2),1,players(you),gain_life(1)).
printed("Akoum Refuge",ability(("Akoum Refuge",3))).
ability(("Akoum Refuge",3),activated).
tap_cost(("Akoum Refuge",3)).
adds(("Akoum Refuge",3),mana(or(b,r),1)).
instruction(("Akoum Refuge",3),1,game,might(mana)).

card("Akoum Stonewaker").
legal("Akoum Stonewaker").
printed_size("Akoum Stonewaker",2,1).
mana_value("Akoum Stonewaker",2).
cost_symbol("Akoum Stonewaker",1,r).
identity("Akoum Stonewaker",r).
printed("Akoum Stonewaker",type(creature)).
printed("Akoum Stonewaker",subtype(creature,"Human")).
printed("Akoum Stonewaker",subtype(creature,"Shaman")).
printed("Akoum Stonewaker",color(r)).
printed("Akoum Stonewaker",ability(("Akoum Stonewaker",1))).
ability(("Akoum Stonewaker",1),triggered).
triggers(("Akoum Stonewaker",1),enters(filter(battlefield(you),type(land)))).
instruction(("Akoum Stonewaker",1),1,game,might(newcomers)).
instruction(("Akoum Stonewaker",1),1,future,might(presence)).
instruction(("Akoum Stonewaker",1),1,game,might(cards)).

card("Akoum Teeth").
legal("Akoum Teeth").
identity("Akoum Teeth",r).
printed("Akoum Teeth",type(land)).
printed("Akoum Teeth",ability(("Akoum Teeth",1))).
ability(("Akoum Teeth",1),static).
on_entering(("Akoum Teeth",1)).
instruction(("Akoum Teeth",1),1,self,tap).
printed("Akoum Teeth",ability(("Akoum Teeth",2))).
ability(("Akoum Teeth",2),activated).
tap_cost(("Akoum Teeth",2)).
adds(("Akoum Teeth",2),mana(r,1)).
instruction(("Akoum Teeth",2),1,game,might(mana)).
face_of("Akoum Teeth","Akoum Warrior // Akoum Teeth",2).

card("Akoum Warrior").
legal("Akoum Warrior").
printed_size("Akoum Warrior",4,5).
mana_value("Akoum Warrior",6).
cost_symbol("Akoum Warrior",1,r).
identity("Akoum Warrior",r).
printed("Akoum Warrior",type(creature)).
printed("Akoum Warrior",subtype(creature,"Minotaur")).
printed("Akoum Warrior",subtype(creature,"Warrior")).
printed("Akoum Warrior",color(r)).
printed("Akoum Warrior",keyword("trample")).
face_of("Akoum Warrior","Akoum Warrior // Akoum Teeth",1).

card("Akrasan Squire").
legal("Akrasan Squire").
printed_size("Akrasan Squire",1,1).
mana_value("Akrasan Squire",1).
cost_symbol("Akrasan Squire",1,w).
identity("Akrasan Squire",w).
printed("Akrasan Squire",type(creature)).
printed("Akrasan Squire",subtype(creature,"Human")).
printed("Akrasan Squire",subtype(creature,"Soldier")).
printed("Akrasan Squire",color(w)).
printed("Akrasan Squire",keyword("exalted")).

card("Akroan Conscriptor").
legal("Akroan Conscriptor").
printed_size("Akroan Conscriptor",3,2).
mana_value("Akroan Conscriptor",5).
cost_symbol("Akroan Conscriptor",1,r).
identity("Akroan Conscriptor",r).
printed("Akroan Conscriptor",type(creature)).
printed("Akroan Conscriptor",subtype(creature,"Human")).
printed("Akroan Conscriptor",subtype(creature,"Shaman")).
printed("Akroan Conscriptor",color(r)).
printed("Akroan Conscriptor",ability(("Akroan Conscriptor",1))).
ability(("Akroan Conscriptor",1),triggered).
targeted(("Akroan Conscriptor",1)).
lasting(("Akroan Conscriptor",1)).
continuous(("Akroan Conscriptor",1),1,filter(target,anything),always).
change(("Akroan Conscriptor",1),1,take_control).
change(("Akroan Conscriptor",1),1,add(keyword("haste"))).
may_trigger(("Akroan Conscriptor",1),cast(you,filter(self,anything))).
target(("Akroan Conscriptor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Akroan Conscriptor",1),1,not_source).
instruction(("Akroan Conscriptor",1),1,slot(1),seize(turn)).
instruction(("Akroan Conscriptor",1),2,all,might(tapped)).
instruction(("Akroan Conscriptor",1),2,slot(1),might(tapped)).
instruction(("Akroan Conscriptor",1),2,all,might(brief(traits))).
instruction(("Akroan Conscriptor",1),2,slot(1),might(brief(traits))).

card("Akroan Crusader").
legal("Akroan Crusader").
printed_size("Akroan Crusader",1,1).
mana_value("Akroan Crusader",1).
cost_symbol("Akroan Crusader",1,r).
identity("Akroan Crusader",r).
printed("Akroan Crusader",type(creature)).
printed("Akroan Crusader",subtype(creature,"Human")).
printed("Akroan Crusader",subtype(creature,"Soldier")).
printed("Akroan Crusader",color(r)).
printed("Akroan Crusader",ability(("Akroan Crusader",1))).
ability(("Akroan Crusader",1),triggered).
may_trigger(("Akroan Crusader",1),cast(you,filter(self,anything))).
instruction(("Akroan Crusader",1),1,game,might(newcomers)).

card("Akroan Hoplite").
legal("Akroan Hoplite").
printed_size("Akroan Hoplite",1,2).
mana_value("Akroan Hoplite",2).
cost_symbol("Akroan Hoplite",1,r).
cost_symbol("Akroan Hoplite",2,w).
identity("Akroan Hoplite",w).
identity("Akroan Hoplite",r).
printed("Akroan Hoplite",type(creature)).
printed("Akroan Hoplite",subtype(creature,"Human")).
printed("Akroan Hoplite",subtype(creature,"Soldier")).
printed("Akroan Hoplite",color(w)).
printed("Akroan Hoplite",color(r)).
printed("Akroan Hoplite",ability(("Akroan Hoplite",1))).
ability(("Akroan Hoplite",1),triggered).
lasting(("Akroan Hoplite",1)).
on_source(("Akroan Hoplite",1)).
unmodelled(("Akroan Hoplite",1),size,filter(target,anything)).

card("Akroan Horse").
legal("Akroan Horse").
printed_size("Akroan Horse",0,4).
mana_value("Akroan Horse",4).
printed("Akroan Horse",type(artifact)).
printed("Akroan Horse",type(creature)).
printed("Akroan Horse",subtype(creature,"Horse")).
printed("Akroan Horse",keyword("defender")).
printed("Akroan Horse",ability(("Akroan Horse",1))).
ability(("Akroan Horse",1),triggered).
lasting(("Akroan Horse",1)).
unmodelled(("Akroan Horse",1),control,filter(battlefield(everyone),anything)).
triggers(("Akroan Horse",1),enters(filter(self,anything))).
instruction(("Akroan Horse",1),1,self,might(control)).
printed("Akroan Horse",ability(("Akroan Horse",2))).
ability(("Akroan Horse",2),triggered).
may_trigger(("Akroan Horse",2),turn_begins(you)).
instruction(("Akroan Horse",2),1,game,might(newcomers)).

card("Akroan Jailer").
legal("Akroan Jailer").
printed_size("Akroan Jailer",1,1).
mana_value("Akroan Jailer",1).
cost_symbol("Akroan Jailer",1,w).
identity("Akroan Jailer",w).
printed("Akroan Jailer",type(creature)).
printed("Akroan Jailer",subtype(creature,"Human")).
printed("Akroan Jailer",subtype(creature,"Soldier")).
printed("Akroan Jailer",color(w)).
printed("Akroan Jailer",ability(("Akroan Jailer",1))).
ability(("Akroan Jailer",1),activated).
tap_cost(("Akroan Jailer",1)).
targeted(("Akroan Jailer",1)).
target(("Akroan Jailer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Akroan Jailer",1),1,slot(1),tap).

card("Akroan Line Breaker").
legal("Akroan Line Breaker").
printed_size("Akroan Line Breaker",2,1).
mana_value("Akroan Line Breaker",3).
cost_symbol("Akroan Line Breaker",1,r).
identity("Akroan Line Breaker",r).
printed("Akroan Line Breaker",type(creature)).
printed("Akroan Line Breaker",subtype(creature,"Human")).
printed("Akroan Line Breaker",subtype(creature,"Warrior")).
printed("Akroan Line Breaker",color(r)).
printed("Akroan Line Breaker",ability(("Akroan Line Breaker",1))).
ability(("Akroan Line Breaker",1),triggered).
lasting(("Akroan Line Breaker",1)).
on_source(("Akroan Line Breaker",1)).
continuous(("Akroan Line Breaker",1),1,filter(target,anything),always).
change(("Akroan Line Breaker",1),1,boost(2,0)).
change(("Akroan Line Breaker",1),1,add(keyword("intimidate"))).
may_trigger(("Akroan Line Breaker",1),cast(you,filter(self,anything))).
instruction(("Akroan Line Breaker",1),1,self,boost(2,0)).
instruction(("Akroan Line Breaker",1),1,self,grant("intimidate")).

card("Akroan Mastiff").
legal("Akroan Mastiff").
printed_size("Akroan Mastiff",2,2).
mana_value("Akroan Mastiff",4).
cost_symbol("Akroan Mastiff",1,w).
identity("Akroan Mastiff",w).
printed("Akroan Mastiff",type(creature)).
printed("Akroan Mastiff",subtype(creature,"Dog")).
printed("Akroan Mastiff",color(w)).
printed("Akroan Mastiff",ability(("Akroan Mastiff",1))).
ability(("Akroan Mastiff",1),activated).
tap_cost(("Akroan Mastiff",1)).
targeted(("Akroan Mastiff",1)).
target(("Akroan Mastiff",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Akroan Mastiff",1),1,slot(1),tap).

card("Akroan Phalanx").
legal("Akroan Phalanx").
printed_size("Akroan Phalanx",3,3).
mana_value("Akroan Phalanx",4).
cost_symbol("Akroan Phalanx",1,w).
identity("Akroan Phalanx",w).
identity("Akroan Phalanx",r).
printed("Akroan Phalanx",type(creature)).
printed("Akroan Phalanx",subtype(creature,"Human")).
printed("Akroan Phalanx",subtype(creature,"Soldier")).
printed("Akroan Phalanx",color(w)).
printed("Akroan Phalanx",keyword("vigilance")).
printed("Akroan Phalanx",ability(("Akroan Phalanx",1))).
ability(("Akroan Phalanx",1),activated).
lasting(("Akroan Phalanx",1)).
continuous(("Akroan Phalanx",1),1,filter(battlefield(you),type(creature)),always).
change(("Akroan Phalanx",1),1,boost(1,0)).
instruction(("Akroan Phalanx",1),1,each(filter(battlefield(you),type(creature))),boost(1,0)).

card("Akroan Sergeant").
legal("Akroan Sergeant").
printed_size("Akroan Sergeant",2,2).
mana_value("Akroan Sergeant",3).
cost_symbol("Akroan Sergeant",1,r).
identity("Akroan Sergeant",r).
printed("Akroan Sergeant",type(creature)).
printed("Akroan Sergeant",subtype(creature,"Human")).
printed("Akroan Sergeant",subtype(creature,"Soldier")).
printed("Akroan Sergeant",color(r)).
printed("Akroan Sergeant",keyword("first strike")).
printed("Akroan Sergeant",keyword("renown")).

card("Akroan Skyguard").
legal("Akroan Skyguard").
printed_size("Akroan Skyguard",1,1).
mana_value("Akroan Skyguard",2).
cost_symbol("Akroan Skyguard",1,w).
identity("Akroan Skyguard",w).
printed("Akroan Skyguard",type(creature)).
printed("Akroan Skyguard",subtype(creature,"Human")).
printed("Akroan Skyguard",subtype(creature,"Soldier")).
printed("Akroan Skyguard",color(w)).
printed("Akroan Skyguard",keyword("flying")).
printed("Akroan Skyguard",ability(("Akroan Skyguard",1))).
ability(("Akroan Skyguard",1),triggered).
may_trigger(("Akroan Skyguard",1),cast(you,filter(self,anything))).
instruction(("Akroan Skyguard",1),1,self,put("+1/+1",1)).

card("Akroma, Angel of Fury").
legal("Akroma, Angel of Fury").
printed_size("Akroma, Angel of Fury",6,6).
mana_value("Akroma, Angel of Fury",8).
cost_symbol("Akroma, Angel of Fury",1,r).
cost_symbol("Akroma, Angel of Fury",2,r).
cost_symbol("Akroma, Angel of Fury",3,r).
identity("Akroma, Angel of Fury",r).
printed("Akroma, Angel of Fury",supertype(legendary)).
printed("Akroma, Angel of Fury",type(creature)).
printed("Akroma, Angel of Fury",subtype(creature,"Angel")).
printed("Akroma, Angel of Fury",color(r)).
printed("Akroma, Angel of Fury",keyword("flying")).
printed("Akroma, Angel of Fury",keyword("trample")).
printed("Akroma, Angel of Fury",keyword("protection from white")).
printed("Akroma, Angel of Fury",keyword("protection from blue")).
printed("Akroma, Angel of Fury",keyword("morph")).
printed("Akroma, Angel of Fury",ability(("Akroma, Angel of Fury",1))).
ability(("Akroma, Angel of Fury",1),static).
governs(("Akroma, Angel of Fury",1),unread(countering),filter(self,anything),always).
printed("Akroma, Angel of Fury",ability(("Akroma, Angel of Fury",2))).
ability(("Akroma, Angel of Fury",2),activated).
lasting(("Akroma, Angel of Fury",2)).
on_source(("Akroma, Angel of Fury",2)).
continuous(("Akroma, Angel of Fury",2),1,filter(target,anything),always).
change(("Akroma, Angel of Fury",2),1,boost(1,0)).
instruction(("Akroma, Angel of Fury",2),1,self,boost(1,0)).
shield(keyword("protection from white"),protection,filter(self,color(w))).
shield(keyword("protection from blue"),protection,filter(self,color(u))).

card("Akroma, Angel of Wrath").
legal("Akroma, Angel of Wrath").
printed_size("Akroma, Angel of Wrath",6,6).
mana_value("Akroma, Angel of Wrath",8).
cost_symbol("Akroma, Angel of Wrath",1,w).
cost_symbol("Akroma, Angel of Wrath",2,w).
cost_symbol("Akroma, Angel of Wrath",3,w).
identity("Akroma, Angel of Wrath",w).
printed("Akroma, Angel of Wrath",supertype(legendary)).
printed("Akroma, Angel of Wrath",type(creature)).
printed("Akroma, Angel of Wrath",subtype(creature,"Angel")).
printed("Akroma, Angel of Wrath",color(w)).
printed("Akroma, Angel of Wrath",keyword("flying")).
printed("Akroma, Angel of Wrath",keyword("first strike")).
printed("Akroma, Angel of Wrath",keyword("vigilance")).
printed("Akroma, Angel of Wrath",keyword("trample")).
printed("Akroma, Angel of Wrath",keyword("haste")).
printed("Akroma, Angel of Wrath",keyword("protection from black")).
printed("Akroma, Angel of Wrath",keyword("protection from red")).
shield(keyword("protection from black"),protection,filter(self,color(b))).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Akroma, Angel of Wrath Avatar").
printed("Akroma, Angel of Wrath Avatar",type(vanguard)).
printed("Akroma, Angel of Wrath Avatar",ability(("Akroma, Angel of Wrath Avatar",1))).
ability(("Akroma, Angel of Wrath Avatar",1),triggered).
lasting(("Akroma, Angel of Wrath Avatar",1)).
unmodelled(("Akroma, Angel of Wrath Avatar",1),keyword("flying"),filter(target,anything)).
unmodelled(("Akroma, Angel of Wrath Avatar",1),keyword("first strike"),filter(target,anything)).
unmodelled(("Akroma, Angel of Wrath Avatar",1),keyword("trample"),filter(target,anything)).
unmodelled(("Akroma, Angel of Wrath Avatar",1),keyword("haste"),filter(target,anything)).
unmodelled(("Akroma, Angel of Wrath Avatar",1),keywords,filter(target,anything)).
unmodelled(("Akroma, Angel of Wrath Avatar",1),keyword("vigilance"),filter(target,anything)).
triggers(("Akroma, Angel of Wrath Avatar",1),enters(filter(battlefield(you),type(creature)))).
instruction(("Akroma, Angel of Wrath Avatar",1),1,all,might(traits)).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Akroma, Vision of Ixidor").
legal("Akroma, Vision of Ixidor").
printed_size("Akroma, Vision of Ixidor",6,6).
mana_value("Akroma, Vision of Ixidor",7).
cost_symbol("Akroma, Vision of Ixidor",1,w).
cost_symbol("Akroma, Vision of Ixidor",2,w).
identity("Akroma, Vision of Ixidor",w).
printed("Akroma, Vision of Ixidor",supertype(legendary)).
printed("Akroma, Vision of Ixidor",type(creature)).
printed("Akroma, Vision of Ixidor",subtype(creature,"Angel")).
printed("Akroma, Vision of Ixidor",color(w)).
printed("Akroma, Vision of Ixidor",keyword("flying")).
printed("Akroma, Vision of Ixidor",keyword("first strike")).
printed("Akroma, Vision of Ixidor",keyword("vigilance")).
printed("Akroma, Vision of Ixidor",keyword("trample")).
printed("Akroma, Vision of Ixidor",keyword("partner")).
printed("Akroma, Vision of Ixidor",ability(("Akroma, Vision of Ixidor",1))).
ability(("Akroma, Vision of Ixidor",1),triggered).
lasting(("Akroma, Vision of Ixidor",1)).
unmodelled(("Akroma, Vision of Ixidor",1),size,filter(except(battlefield(you),self),type(creature))).
may_trigger(("Akroma, Vision of Ixidor",1),turn_ends(everyone)).
instruction(("Akroma, Vision of Ixidor",1),1,all,might(brief(size))).
instruction(("Akroma, Vision of Ixidor",1),1,all,might(brief(traits))).

card("Akroma's Blessing").
legal("Akroma's Blessing").
mana_value("Akroma's Blessing",3).
cost_symbol("Akroma's Blessing",1,w).
identity("Akroma's Blessing",w).
printed("Akroma's Blessing",type(instant)).
printed("Akroma's Blessing",color(w)).
printed("Akroma's Blessing",keyword("cycling")).
printed("Akroma's Blessing",ability(("Akroma's Blessing",1))).
ability(("Akroma's Blessing",1),spell).
lasting(("Akroma's Blessing",1)).
choice("Akroma's Blessing",color,colors).
continuous(("Akroma's Blessing",1),1,filter(battlefield(you),type(creature)),always).
change(("Akroma's Blessing",1),1,add(keyword("protection from the chosen color"))).
instruction(("Akroma's Blessing",1),1,all,might(brief(traits))).
printed("Akroma's Blessing",ability(("Akroma's Blessing",2))).
ability(("Akroma's Blessing",2),activated).
cost(("Akroma's Blessing",2),give(discard,1,filter(self,anything))).
restriction(("Akroma's Blessing",2),elsewhere).
shield(keyword("protection from the chosen color"),protection,unknown).

card("Akroma's Devoted").
legal("Akroma's Devoted").
printed_size("Akroma's Devoted",2,4).
mana_value("Akroma's Devoted",4).
cost_symbol("Akroma's Devoted",1,w).
identity("Akroma's Devoted",w).
printed("Akroma's Devoted",type(creature)).
printed("Akroma's Devoted",subtype(creature,"Human")).
printed("Akroma's Devoted",subtype(creature,"Cleric")).
printed("Akroma's Devoted",color(w)).
printed("Akroma's Devoted",ability(("Akroma's Devoted",1))).
ability(("Akroma's Devoted",1),static).
continuous(("Akroma's Devoted",1),1,filter(battlefield(everyone),both(subtype(creature,"Cleric"),type(creature))),always).
change(("Akroma's Devoted",1),1,add(keyword("vigilance"))).

card("Akroma's Memorial").
legal("Akroma's Memorial").
mana_value("Akroma's Memorial",7).
printed("Akroma's Memorial",supertype(legendary)).
printed("Akroma's Memorial",type(artifact)).
printed("Akroma's Memorial",ability(("Akroma's Memorial",1))).
ability(("Akroma's Memorial",1),static).
continuous(("Akroma's Memorial",1),1,filter(battlefield(you),type(creature)),always).
change(("Akroma's Memorial",1),1,add(keyword("flying"))).
change(("Akroma's Memorial",1),1,add(keyword("first strike"))).
change(("Akroma's Memorial",1),1,add(keyword("vigilance"))).
change(("Akroma's Memorial",1),1,add(keyword("trample"))).
change(("Akroma's Memorial",1),1,add(keyword("haste"))).
change(("Akroma's Memorial",1),1,add(keyword("protection from black"))).
change(("Akroma's Memorial",1),1,add(keyword("protection from red"))).
shield(keyword("protection from black"),protection,filter(self,color(b))).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Akroma's Vengeance").
legal("Akroma's Vengeance").
mana_value("Akroma's Vengeance",6).
cost_symbol("Akroma's Vengeance",1,w).
cost_symbol("Akroma's Vengeance",2,w).
identity("Akroma's Vengeance",w).
printed("Akroma's Vengeance",type(sorcery)).
printed("Akroma's Vengeance",color(w)).
printed("Akroma's Vengeance",keyword("cycling")).
printed("Akroma's Vengeance",ability(("Akroma's Vengeance",1))).
ability(("Akroma's Vengeance",1),spell).
instruction(("Akroma's Vengeance",1),1,each(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(enchantment)))),move(destroy)).
printed("Akroma's Vengeance",ability(("Akroma's Vengeance",2))).
ability(("Akroma's Vengeance",2),activated).
cost(("Akroma's Vengeance",2),give(discard,1,filter(self,anything))).
restriction(("Akroma's Vengeance",2),elsewhere).

card("Akroma's Will").
legal("Akroma's Will").
mana_value("Akroma's Will",4).
cost_symbol("Akroma's Will",1,w).
identity("Akroma's Will",w).
printed("Akroma's Will",type(instant)).
printed("Akroma's Will",color(w)).
printed("Akroma's Will",ability(("Akroma's Will",1))).
ability(("Akroma's Will",1),spell).
ability(("Akroma's Will",2),spell).
lasting(("Akroma's Will",2)).
continuous(("Akroma's Will",2),1,filter(battlefield(you),type(creature)),always).
change(("Akroma's Will",2),1,add(keyword("flying"))).
change(("Akroma's Will",2),1,add(keyword("vigilance"))).
change(("Akroma's Will",2),1,add(keyword("double strike"))).
ability(("Akroma's Will",3),spell).
lasting(("Akroma's Will",3)).
continuous(("Akroma's Will",3),1,filter(battlefield(you),type(creature)),always).
change(("Akroma's Will",3),1,add(keyword("lifelink"))).
change(("Akroma's Will",3),1,add(keyword("indestructible"))).
change(("Akroma's Will",3),1,add(keyword("protection from white"))).
change(("Akroma's Will",3),1,add(keyword("protection from blue"))).
change(("Akroma's Will",3),1,add(keyword("protection from black"))).
change(("Akroma's Will",3),1,add(keyword("protection from red"))).
change(("Akroma's Will",3),1,add(keyword("protection from green"))).
instruction(("Akroma's Will",1),1,future,might(anything)).
shield(keyword("protection from white"),protection,filter(self,color(w))).
shield(keyword("protection from blue"),protection,filter(self,color(u))).
shield(keyword("protection from black"),protection,filter(self,color(b))).
shield(keyword("protection from red"),protection,filter(self,color(r))).
shield(keyword("protection from green"),protection,filter(self,color(g))).

card("Akron Legionnaire").
legal("Akron Legionnaire").
printed_size("Akron Legionnaire",8,4).
mana_value("Akron Legionnaire",8).
cost_symbol("Akron Legionnaire",1,w).
cost_symbol("Akron Legionnaire",2,w).
identity("Akron Legionnaire",w).
printed("Akron Legionnaire",type(creature)).
printed("Akron Legionnaire",subtype(creature,"Giant")).
printed("Akron Legionnaire",subtype(creature,"Soldier")).
printed("Akron Legionnaire",color(w)).
printed("Akron Legionnaire",ability(("Akron Legionnaire",1))).
ability(("Akron Legionnaire",1),static).

card("Aku Djinn").
legal("Aku Djinn").
printed_size("Aku Djinn",5,6).
mana_value("Aku Djinn",5).
cost_symbol("Aku Djinn",1,b).
cost_symbol("Aku Djinn",2,b).
identity("Aku Djinn",b).
printed("Aku Djinn",type(creature)).
printed("Aku Djinn",subtype(creature,"Djinn")).
printed("Aku Djinn",color(b)).
printed("Aku Djinn",keyword("trample")).
printed("Aku Djinn",ability(("Aku Djinn",1))).
ability(("Aku Djinn",1),triggered).
may_trigger(("Aku Djinn",1),turn_begins(you)).
instruction(("Aku Djinn",1),1,each(filter(battlefield(opponents),type(creature))),put("+1/+1",1)).

card("Akul the Unrepentant").
legal("Akul the Unrepentant").
printed_size("Akul the Unrepentant",5,5).
mana_value("Akul the Unrepentant",4).
cost_symbol("Akul the Unrepentant",1,b).
cost_symbol("Akul the Unrepentant",2,b).
cost_symbol("Akul the Unrepentant",3,r).
cost_symbol("Akul the Unrepentant",4,r).
identity("Akul the Unrepentant",b).
identity("Akul the Unrepentant",r).
printed("Akul the Unrepentant",supertype(legendary)).
printed("Akul the Unrepentant",type(creature)).
printed("Akul the Unrepentant",subtype(creature,"Scorpion")).
printed("Akul the Unrepentant",subtype(creature,"Dragon")).
printed("Akul the Unrepentant",subtype(creature,"Rogue")).
printed("Akul the Unrepentant",color(b)).
printed("Akul the Unrepentant",color(r)).
printed("Akul the Unrepentant",keyword("flying")).
printed("Akul the Unrepentant",keyword("trample")).
printed("Akul the Unrepentant",ability(("Akul the Unrepentant",1))).
ability(("Akul the Unrepentant",1),activated).
cost(("Akul the Unrepentant",1),give(sacrifice,3,filter(except(battlefield(everyone),self),type(creature)))).
restriction(("Akul the Unrepentant",1),each_turn(1)).
instruction(("Akul the Unrepentant",1),1,future,might(anything)).

card("Akuta, Born of Ash").
legal("Akuta, Born of Ash").
printed_size("Akuta, Born of Ash",3,2).
mana_value("Akuta, Born of Ash",4).
cost_symbol("Akuta, Born of Ash",1,b).
cost_symbol("Akuta, Born of Ash",2,b).
identity("Akuta, Born of Ash",b).
printed("Akuta, Born of Ash",supertype(legendary)).
printed("Akuta, Born of Ash",type(creature)).
printed("Akuta, Born of Ash",subtype(creature,"Spirit")).
printed("Akuta, Born of Ash",color(b)).
printed("Akuta, Born of Ash",keyword("haste")).
printed("Akuta, Born of Ash",ability(("Akuta, Born of Ash",1))).
ability(("Akuta, Born of Ash",1),triggered).
may_trigger(("Akuta, Born of Ash",1),turn_begins(you)).
triggers_if(("Akuta, Born of Ash",1),unknown).
instruction(("Akuta, Born of Ash",1),1,future,might(anything)).

card("Al-abara's Carpet").
legal("Al-abara's Carpet").
mana_value("Al-abara's Carpet",5).
printed("Al-abara's Carpet",type(artifact)).
printed("Al-abara's Carpet",ability(("Al-abara's Carpet",1))).
ability(("Al-abara's Carpet",1),activated).
tap_cost(("Al-abara's Carpet",1)).
instruction(("Al-abara's Carpet",1),1,future,might(shield)).

card("Al Bhed Salvagers").
legal("Al Bhed Salvagers").
printed_size("Al Bhed Salvagers",2,3).
mana_value("Al Bhed Salvagers",3).
cost_symbol("Al Bhed Salvagers",1,b).
identity("Al Bhed Salvagers",b).
printed("Al Bhed Salvagers",type(creature)).
printed("Al Bhed Salvagers",subtype(creature,"Human")).
printed("Al Bhed Salvagers",subtype(creature,"Artificer")).
printed("Al Bhed Salvagers",subtype(creature,"Warrior")).
printed("Al Bhed Salvagers",color(b)).
printed("Al Bhed Salvagers",ability(("Al Bhed Salvagers",1))).
ability(("Al Bhed Salvagers",1),triggered).
targeted(("Al Bhed Salvagers",1)).
triggers(("Al Bhed Salvagers",1),dies(filter(self,anything))).
triggers(("Al Bhed Salvagers",1),dies(filter(except(battlefield(you),self),either(type(creature),type(artifact))))).
target(("Al Bhed Salvagers",1),1,1,1,player(opponents)).
instruction(("Al Bhed Salvagers",1),1,slot(1),lose_life(1)).
instruction(("Al Bhed Salvagers",1),2,players(you),gain_life(1)).

card("Alabaster Dragon").
legal("Alabaster Dragon").
printed_size("Alabaster Dragon",4,4).
mana_value("Alabaster Dragon",6).
cost_symbol("Alabaster Dragon",1,w).
cost_symbol("Alabaster Dragon",2,w).
identity("Alabaster Dragon",w).
printed("Alabaster Dragon",type(creature)).
printed("Alabaster Dragon",subtype(creature,"Dragon")).
printed("Alabaster Dragon",color(w)).
printed("Alabaster Dragon",keyword("flying")).
printed("Alabaster Dragon",ability(("Alabaster Dragon",1))).
ability(("Alabaster Dragon",1),triggered).
triggers(("Alabaster Dragon",1),dies(filter(self,anything))).
instruction(("Alabaster Dragon",1),1,game,might(cards)).

card("Alabaster Host Intercessor").
legal("Alabaster Host Intercessor").
printed_size("Alabaster Host Intercessor",3,4).
mana_value("Alabaster Host Intercessor",6).
cost_symbol("Alabaster Host Intercessor",1,w).
identity("Alabaster Host Intercessor",w).
printed("Alabaster Host Intercessor",type(creature)).
printed("Alabaster Host Intercessor",subtype(creature,"Phyrexian")).
printed("Alabaster Host Intercessor",subtype(creature,"Samurai")).
printed("Alabaster Host Intercessor",color(w)).
printed("Alabaster Host Intercessor",keyword("plainscycling")).
printed("Alabaster Host Intercessor",ability(("Alabaster Host Intercessor",1))).
ability(("Alabaster Host Intercessor",1),triggered).
targeted(("Alabaster Host Intercessor",1)).
triggers(("Alabaster Host Intercessor",1),enters(filter(self,anything))).
target(("Alabaster Host Intercessor",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Alabaster Host Intercessor",1),1,slot(1),might(presence)).
instruction(("Alabaster Host Intercessor",1),1,game,might(cards)).
printed("Alabaster Host Intercessor",ability(("Alabaster Host Intercessor",2))).
ability(("Alabaster Host Intercessor",2),activated).
cost(("Alabaster Host Intercessor",2),give(discard,1,filter(self,anything))).
restriction(("Alabaster Host Intercessor",2),elsewhere).
returns_exiled("Alabaster Host Intercessor").

card("Alabaster Host Sanctifier").
legal("Alabaster Host Sanctifier").
printed_size("Alabaster Host Sanctifier",2,2).
mana_value("Alabaster Host Sanctifier",2).
cost_symbol("Alabaster Host Sanctifier",1,w).
identity("Alabaster Host Sanctifier",w).
printed("Alabaster Host Sanctifier",type(creature)).
printed("Alabaster Host Sanctifier",subtype(creature,"Phyrexian")).
printed("Alabaster Host Sanctifier",subtype(creature,"Cleric")).
printed("Alabaster Host Sanctifier",color(w)).
printed("Alabaster Host Sanctifier",keyword("lifelink")).

card("Alabaster Kirin").
legal("Alabaster Kirin").
printed_size("Alabaster Kirin",2,3).
mana_value("Alabaster Kirin",4).
cost_symbol("Alabaster Kirin",1,w).
identity("Alabaster Kirin",w).
printed("Alabaster Kirin",type(creature)).
printed("Alabaster Kirin",subtype(creature,"Kirin")).
printed("Alabaster Kirin",color(w)).
printed("Alabaster Kirin",keyword("flying")).
printed("Alabaster Kirin",keyword("vigilance")).

card("Alabaster Leech").
legal("Alabaster Leech").
printed_size("Alabaster Leech",1,3).
mana_value("Alabaster Leech",1).
cost_symbol("Alabaster Leech",1,w).
identity("Alabaster Leech",w).
printed("Alabaster Leech",type(creature)).
printed("Alabaster Leech",subtype(creature,"Leech")).
printed("Alabaster Leech",color(w)).
printed("Alabaster Leech",ability(("Alabaster Leech",1))).
ability(("Alabaster Leech",1),static).

card("Alabaster Mage").
legal("Alabaster Mage").
printed_size("Alabaster Mage",2,1).
mana_value("Alabaster Mage",2).
cost_symbol("Alabaster Mage",1,w).
identity("Alabaster Mage",w).
printed("Alabaster Mage",type(creature)).
printed("Alabaster Mage",subtype(creature,"Human")).
printed("Alabaster Mage",subtype(creature,"Wizard")).
printed("Alabaster Mage",color(w)).
printed("Alabaster Mage",ability(("Alabaster Mage",1))).
ability(("Alabaster Mage",1),activated).
targeted(("Alabaster Mage",1)).
lasting(("Alabaster Mage",1)).
continuous(("Alabaster Mage",1),1,filter(target,anything),always).
change(("Alabaster Mage",1),1,add(keyword("lifelink"))).
target(("Alabaster Mage",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Alabaster Mage",1),1,slot(1),grant("lifelink")).

card("Alabaster Potion").
legal("Alabaster Potion").
mana_value("Alabaster Potion",2).
cost_symbol("Alabaster Potion",1,w).
cost_symbol("Alabaster Potion",2,w).
identity("Alabaster Potion",w).
printed("Alabaster Potion",type(instant)).
printed("Alabaster Potion",color(w)).
printed("Alabaster Potion",ability(("Alabaster Potion",1))).
ability(("Alabaster Potion",1),spell).
targeted(("Alabaster Potion",1)).
mode_target(("Alabaster Potion",1),1,player(everyone)).
mode_target(("Alabaster Potion",1),2,any).
target(("Alabaster Potion",1),1,1,1,player(everyone)).
target(("Alabaster Potion",1),1,1,1,any).
target_limit(("Alabaster Potion",1),1,modal).
instruction(("Alabaster Potion",1),1,game,might(life)).
instruction(("Alabaster Potion",1),1,future,might(shield)).
x_symbols("Alabaster Potion",1).

card("Alabaster Wall").
legal("Alabaster Wall").
printed_size("Alabaster Wall",0,4).
mana_value("Alabaster Wall",3).
cost_symbol("Alabaster Wall",1,w).
identity("Alabaster Wall",w).
printed("Alabaster Wall",type(creature)).
printed("Alabaster Wall",subtype(creature,"Wall")).
printed("Alabaster Wall",color(w)).
printed("Alabaster Wall",keyword("defender")).
printed("Alabaster Wall",ability(("Alabaster Wall",1))).
ability(("Alabaster Wall",1),activated).
tap_cost(("Alabaster Wall",1)).
targeted(("Alabaster Wall",1)).
target(("Alabaster Wall",1),1,1,1,any).
instruction(("Alabaster Wall",1),1,future,might(shield)).

card("Alaborn Cavalier").
legal("Alaborn Cavalier").
printed_size("Alaborn Cavalier",2,2).
mana_value("Alaborn Cavalier",4).
cost_symbol("Alaborn Cavalier",1,w).
cost_symbol("Alaborn Cavalier",2,w).
identity("Alaborn Cavalier",w).
printed("Alaborn Cavalier",type(creature)).
printed("Alaborn Cavalier",subtype(creature,"Human")).
printed("Alaborn Cavalier",subtype(creature,"Knight")).
printed("Alaborn Cavalier",color(w)).
printed("Alaborn Cavalier",ability(("Alaborn Cavalier",1))).
ability(("Alaborn Cavalier",1),triggered).
targeted(("Alaborn Cavalier",1)).

card("Alaborn Grenadier").
legal("Alaborn Grenadier").
printed_size("Alaborn Grenadier",2,2).
mana_value("Alaborn Grenadier",2).
cost_symbol("Alaborn Grenadier",1,w).
cost_symbol("Alaborn Grenadier",2,w).
identity("Alaborn Grenadier",w).
printed("Alaborn Grenadier",type(creature)).
printed("Alaborn Grenadier",subtype(creature,"Human")).
printed("Alaborn Grenadier",subtype(creature,"Soldier")).
printed("Alaborn Grenadier",color(w)).
printed("Alaborn Grenadier",keyword("vigilance")).

card("Alaborn Musketeer").
legal("Alaborn Musketeer").
printed_size("Alaborn Musketeer",2,1).
mana_value("Alaborn Musketeer",2).
cost_symbol("Alaborn Musketeer",1,w).
identity("Alaborn Musketeer",w).
printed("Alaborn Musketeer",type(creature)).
printed("Alaborn Musketeer",subtype(creature,"Human")).
printed("Alaborn Musketeer",subtype(creature,"Soldier")).
printed("Alaborn Musketeer",color(w)).
printed("Alaborn Musketeer",keyword("reach")).

card("Alaborn Trooper").
legal("Alaborn Trooper").
printed_size("Alaborn Trooper",2,3).
mana_value("Alaborn Trooper",3).
cost_symbol("Alaborn Trooper",1,w).
identity("Alaborn Trooper",w).
printed("Alaborn Trooper",type(creature)).
printed("Alaborn Trooper",subtype(creature,"Human")).
printed("Alaborn Trooper",subtype(creature,"Soldier")).
printed("Alaborn Trooper",color(w)).

card("Alaborn Veteran").
legal("Alaborn Veteran").
printed_size("Alaborn Veteran",2,2).
mana_value("Alaborn Veteran",3).
cost_symbol("Alaborn Veteran",1,w).
identity("Alaborn Veteran",w).
printed("Alaborn Veteran",type(creature)).
printed("Alaborn Veteran",subtype(creature,"Human")).
printed("Alaborn Veteran",subtype(creature,"Knight")).
printed("Alaborn Veteran",color(w)).
printed("Alaborn Veteran",ability(("Alaborn Veteran",1))).
ability(("Alaborn Veteran",1),activated).
tap_cost(("Alaborn Veteran",1)).
targeted(("Alaborn Veteran",1)).
lasting(("Alaborn Veteran",1)).
continuous(("Alaborn Veteran",1),1,filter(target,anything),always).
change(("Alaborn Veteran",1),1,boost(2,2)).
restriction(("Alaborn Veteran",1),only_if(your_turn)).
target(("Alaborn Veteran",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Alaborn Veteran",1),1,slot(1),boost(2,2)).

card("Alaborn Zealot").
legal("Alaborn Zealot").
printed_size("Alaborn Zealot",1,1).
mana_value("Alaborn Zealot",1).
cost_symbol("Alaborn Zealot",1,w).
identity("Alaborn Zealot",w).
printed("Alaborn Zealot",type(creature)).
printed("Alaborn Zealot",subtype(creature,"Human")).
printed("Alaborn Zealot",subtype(creature,"Soldier")).
printed("Alaborn Zealot",color(w)).
printed("Alaborn Zealot",ability(("Alaborn Zealot",1))).
ability(("Alaborn Zealot",1),triggered).

card("Alacrian Armory").
legal("Alacrian Armory").
mana_value("Alacrian Armory",4).
cost_symbol("Alacrian Armory",1,w).
identity("Alacrian Armory",w).
printed("Alacrian Armory",type(artifact)).
printed("Alacrian Armory",color(w)).
printed("Alacrian Armory",ability(("Alacrian Armory",1))).
ability(("Alacrian Armory",1),static).
continuous(("Alacrian Armory",1),1,filter(battlefield(you),type(creature)),always).
change(("Alacrian Armory",1),1,boost(0,1)).
change(("Alacrian Armory",1),1,add(keyword("vigilance"))).
printed("Alacrian Armory",ability(("Alacrian Armory",2))).
ability(("Alacrian Armory",2),triggered).
targeted(("Alacrian Armory",2)).
may_trigger(("Alacrian Armory",2),turn_ends(you)).
target(("Alacrian Armory",2),1,0,1,permanent(filter(battlefield(you),either(subtype(creature,"Mount"),subtype(artifact,"Vehicle"))))).
instruction(("Alacrian Armory",2),1,all,might(brief(traits))).
instruction(("Alacrian Armory",2),1,all,might(brief(size))).
instruction(("Alacrian Armory",2),1,all,might(presence)).
instruction(("Alacrian Armory",2),1,all,might(counters)).

card("Alacrian Jaguar").
legal("Alacrian Jaguar").
printed_size("Alacrian Jaguar",4,4).
mana_value("Alacrian Jaguar",5).
cost_symbol("Alacrian Jaguar",1,g).
identity("Alacrian Jaguar",g).
printed("Alacrian Jaguar",type(creature)).
printed("Alacrian Jaguar",subtype(creature,"Cat")).
printed("Alacrian Jaguar",subtype(creature,"Mount")).
printed("Alacrian Jaguar",color(g)).
printed("Alacrian Jaguar",keyword("vigilance")).
printed("Alacrian Jaguar",keyword("saddle")).
printed("Alacrian Jaguar",ability(("Alacrian Jaguar",1))).
ability(("Alacrian Jaguar",1),triggered).
lasting(("Alacrian Jaguar",1)).
continuous(("Alacrian Jaguar",1),1,filter(target,anything),always).
change(("Alacrian Jaguar",1),1,boost(2,2)).
printed("Alacrian Jaguar",ability(("Alacrian Jaguar",2))).
ability(("Alacrian Jaguar",2),activated).
cost(("Alacrian Jaguar",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Alacrian Jaguar",2),1,self,might(brief(traits))).
instruction(("Alacrian Jaguar",2),1,self,might(brief(size))).
instruction(("Alacrian Jaguar",2),1,self,might(presence)).
instruction(("Alacrian Jaguar",2),1,self,might(counters)).

card("Aladdin").
legal("Aladdin").
printed_size("Aladdin",1,1).
mana_value("Aladdin",4).
cost_symbol("Aladdin",1,r).
cost_symbol("Aladdin",2,r).
identity("Aladdin",r).
printed("Aladdin",type(creature)).
printed("Aladdin",subtype(creature,"Human")).
printed("Aladdin",subtype(creature,"Rogue")).
printed("Aladdin",color(r)).
printed("Aladdin",ability(("Aladdin",1))).
ability(("Aladdin",1),activated).
tap_cost(("Aladdin",1)).
targeted(("Aladdin",1)).
lasting(("Aladdin",1)).
continuous(("Aladdin",1),1,filter(target,anything),always).
change(("Aladdin",1),1,take_control).
target(("Aladdin",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Aladdin",1),1,slot(1),might(control)).
instruction(("Aladdin",1),1,self,might(control)).

card("Aladdin's Lamp").
legal("Aladdin's Lamp").
mana_value("Aladdin's Lamp",10).
printed("Aladdin's Lamp",type(artifact)).
printed("Aladdin's Lamp",ability(("Aladdin's Lamp",1))).
ability(("Aladdin's Lamp",1),activated).
tap_cost(("Aladdin's Lamp",1)).
cost(("Aladdin's Lamp",1),x).
restriction(("Aladdin's Lamp",1),positive_x).
instruction(("Aladdin's Lamp",1),1,future,might(presence)).
instruction(("Aladdin's Lamp",1),1,game,might(cards)).

card("Aladdin's Ring").
legal("Aladdin's Ring").
mana_value("Aladdin's Ring",8).
printed("Aladdin's Ring",type(artifact)).
printed("Aladdin's Ring",ability(("Aladdin's Ring",1))).
ability(("Aladdin's Ring",1),activated).
tap_cost(("Aladdin's Ring",1)).
targeted(("Aladdin's Ring",1)).
target(("Aladdin's Ring",1),1,1,1,any).
instruction(("Aladdin's Ring",1),1,slot(1),damage(4)).

card("Alandra, Sky Dreamer").
legal("Alandra, Sky Dreamer").
printed_size("Alandra, Sky Dreamer",2,4).
mana_value("Alandra, Sky Dreamer",4).
cost_symbol("Alandra, Sky Dreamer",1,u).
cost_symbol("Alandra, Sky Dreamer",2,u).
identity("Alandra, Sky Dreamer",u).
printed("Alandra, Sky Dreamer",supertype(legendary)).
printed("Alandra, Sky Dreamer",type(creature)).
printed("Alandra, Sky Dreamer",subtype(creature,"Merfolk")).
printed("Alandra, Sky Dreamer",subtype(creature,"Wizard")).
printed("Alandra, Sky Dreamer",color(u)).
printed("Alandra, Sky Dreamer",ability(("Alandra, Sky Dreamer",1))).
ability(("Alandra, Sky Dreamer",1),triggered).
may_trigger(("Alandra, Sky Dreamer",1),drawing).
instruction(("Alandra, Sky Dreamer",1),1,game,might(newcomers)).
printed("Alandra, Sky Dreamer",ability(("Alandra, Sky Dreamer",2))).
ability(("Alandra, Sky Dreamer",2),triggered).
lasting(("Alandra, Sky Dreamer",2)).
unmodelled(("Alandra, Sky Dreamer",2),size,filter(battlefield(everyone),anything)).
may_trigger(("Alandra, Sky Dreamer",2),drawing).
may_trigger(("Alandra, Sky Dreamer",2),turn_begins(you)).
instruction(("Alandra, Sky Dreamer",2),1,all,might(brief(size))).

card("Alania, Divergent Storm").
legal("Alania, Divergent Storm").
printed_size("Alania, Divergent Storm",3,5).
mana_value("Alania, Divergent Storm",5).
cost_symbol("Alania, Divergent Storm",1,u).
cost_symbol("Alania, Divergent Storm",2,r).
identity("Alania, Divergent Storm",u).
identity("Alania, Divergent Storm",r).
printed("Alania, Divergent Storm",supertype(legendary)).
printed("Alania, Divergent Storm",type(creature)).
printed("Alania, Divergent Storm",subtype(creature,"Otter")).
printed("Alania, Divergent Storm",subtype(creature,"Wizard")).
printed("Alania, Divergent Storm",color(u)).
printed("Alania, Divergent Storm",color(r)).
printed("Alania, Divergent Storm",ability(("Alania, Divergent Storm",1))).
ability(("Alania, Divergent Storm",1),triggered).
targeted(("Alania, Divergent Storm",1)).
triggers(("Alania, Divergent Storm",1),cast(you,filter(self,anything))).
triggers_if(("Alania, Divergent Storm",1),unknown).
target(("Alania, Divergent Storm",1),1,1,1,player(opponents)).
instruction(("Alania, Divergent Storm",1),1,future,might(anything)).

card("Alania's Pathmaker").
legal("Alania's Pathmaker").
printed_size("Alania's Pathmaker",4,2).
mana_value("Alania's Pathmaker",4).
cost_symbol("Alania's Pathmaker",1,r).
identity("Alania's Pathmaker",r).
printed("Alania's Pathmaker",type(creature)).
printed("Alania's Pathmaker",subtype(creature,"Otter")).
printed("Alania's Pathmaker",subtype(creature,"Wizard")).
printed("Alania's Pathmaker",color(r)).
printed("Alania's Pathmaker",ability(("Alania's Pathmaker",1))).
ability(("Alania's Pathmaker",1),triggered).
triggers(("Alania's Pathmaker",1),enters(filter(self,anything))).
instruction(("Alania's Pathmaker",1),1,game,might(cards)).

card("Alarum").
legal("Alarum").
mana_value("Alarum",2).
cost_symbol("Alarum",1,w).
identity("Alarum",w).
printed("Alarum",type(instant)).
printed("Alarum",color(w)).
printed("Alarum",ability(("Alarum",1))).
ability(("Alarum",1),spell).
targeted(("Alarum",1)).
lasting(("Alarum",1)).
continuous(("Alarum",1),1,filter(target,anything),always).
change(("Alarum",1),1,boost(1,3)).
target(("Alarum",1),1,1,1,permanent(filter(except(battlefield(everyone),attacking),type(creature)))).
instruction(("Alarum",1),1,slot(1),untap).
instruction(("Alarum",1),2,slot(1),boost(1,3)).

card("Alaundo the Seer").
legal("Alaundo the Seer").
printed_size("Alaundo the Seer",3,5).
mana_value("Alaundo the Seer",4).
cost_symbol("Alaundo the Seer",1,g).
cost_symbol("Alaundo the Seer",2,u).
identity("Alaundo the Seer",u).
identity("Alaundo the Seer",g).
printed("Alaundo the Seer",supertype(legendary)).
printed("Alaundo the Seer",type(creature)).
printed("Alaundo the Seer",subtype(creature,"Human")).
printed("Alaundo the Seer",subtype(creature,"Shaman")).
printed("Alaundo the Seer",color(u)).
printed("Alaundo the Seer",color(g)).
printed("Alaundo the Seer",ability(("Alaundo the Seer",1))).
ability(("Alaundo the Seer",1),activated).
tap_cost(("Alaundo the Seer",1)).
lasting(("Alaundo the Seer",1)).
ability(("Alaundo the Seer",2),triggered).
lasting(("Alaundo the Seer",2)).
continuous(("Alaundo the Seer",2),1,filter(target,anything),always).
change(("Alaundo the Seer",2),1,add(keyword("haste"))).
may_trigger(("Alaundo the Seer",2),loses_counters(filter(self,anything))).
triggers_if(("Alaundo the Seer",2),unknown).
instruction(("Alaundo the Seer",2),1,future,might(anything)).
continuous(("Alaundo the Seer",1),1,filter(target,anything),always).
change(("Alaundo the Seer",1),1,add(ability(("Alaundo the Seer",2)))).
instruction(("Alaundo the Seer",1),1,game,might(cards)).
instruction(("Alaundo the Seer",1),1,self,might(counters)).
instruction(("Alaundo the Seer",1),1,self,might(traits)).

card("Alberix, the Trade Planet").
mana_value("Alberix, the Trade Planet",4).
cost_symbol("Alberix, the Trade Planet",1,u).
cost_symbol("Alberix, the Trade Planet",2,u).
identity("Alberix, the Trade Planet",u).
printed("Alberix, the Trade Planet",supertype(world)).
printed("Alberix, the Trade Planet",type(enchantment)).
printed("Alberix, the Trade Planet",color(u)).
printed("Alberix, the Trade Planet",ability(("Alberix, the Trade Planet",1))).
ability(("Alberix, the Trade Planet",1),triggered).
triggers(("Alberix, the Trade Planet",1),enters(filter(self,anything))).
instruction(("Alberix, the Trade Planet",1),1,game,might(cards)).
printed("Alberix, the Trade Planet",ability(("Alberix, the Trade Planet",2))).
ability(("Alberix, the Trade Planet",2),triggered).
may_trigger(("Alberix, the Trade Planet",2),turn_begins(you)).
instruction(("Alberix, the Trade Planet",2),1,game,might(cards)).
instruction(("Alberix, the Trade Planet",2),1,all,might(presence)).

card("Albino Troll").
legal("Albino Troll").
printed_size("Albino Troll",3,3).
mana_value("Albino Troll",2).
cost_symbol("Albino Troll",1,g).
identity("Albino Troll",g).
printed("Albino Troll",type(creature)).
printed("Albino Troll",subtype(creature,"Troll")).
printed("Albino Troll",color(g)).
printed("Albino Troll",keyword("echo")).
printed("Albino Troll",ability(("Albino Troll",1))).
ability(("Albino Troll",1),activated).
instruction(("Albino Troll",1),1,self,might(shield)).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Albiorix, Goose Tyrant").
printed_size("Albiorix, Goose Tyrant",3,3).
mana_value("Albiorix, Goose Tyrant",3).
cost_symbol("Albiorix, Goose Tyrant",1,g).
cost_symbol("Albiorix, Goose Tyrant",2,u).
identity("Albiorix, Goose Tyrant",u).
identity("Albiorix, Goose Tyrant",g).
printed("Albiorix, Goose Tyrant",supertype(legendary)).
printed("Albiorix, Goose Tyrant",type(creature)).
printed("Albiorix, Goose Tyrant",subtype(creature,"Bird")).
printed("Albiorix, Goose Tyrant",color(u)).
printed("Albiorix, Goose Tyrant",color(g)).
printed("Albiorix, Goose Tyrant",keyword("flying")).
printed("Albiorix, Goose Tyrant",keyword("trample")).
printed("Albiorix, Goose Tyrant",keyword("ward")).
printed("Albiorix, Goose Tyrant",ability(("Albiorix, Goose Tyrant",1))).
ability(("Albiorix, Goose Tyrant",1),triggered).
lasting(("Albiorix, Goose Tyrant",1)).
unmodelled(("Albiorix, Goose Tyrant",1),size,filter(target,anything)).
may_trigger(("Albiorix, Goose Tyrant",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Albiorix, Goose Tyrant",1),1,self,might(size)).
instruction(("Albiorix, Goose Tyrant",1),1,all,might(presence)).
instruction(("Albiorix, Goose Tyrant",1),1,game,might(cards)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).
face_of("Albiorix, Goose Tyrant","Albiorix, Goose Tyrant // Wild Goose Chase",1).

card("Alchemax Slayer-Bots").
legal("Alchemax Slayer-Bots").
printed_size("Alchemax Slayer-Bots",2,2).
mana_value("Alchemax Slayer-Bots",3).
cost_symbol("Alchemax Slayer-Bots",1,u).
identity("Alchemax Slayer-Bots",u).
printed("Alchemax Slayer-Bots",type(artifact)).
printed("Alchemax Slayer-Bots",type(creature)).
printed("Alchemax Slayer-Bots",subtype(creature,"Robot")).
printed("Alchemax Slayer-Bots",subtype(creature,"Villain")).
printed("Alchemax Slayer-Bots",color(u)).
printed("Alchemax Slayer-Bots",ability(("Alchemax Slayer-Bots",1))).
ability(("Alchemax Slayer-Bots",1),triggered).
targeted(("Alchemax Slayer-Bots",1)).
triggers(("Alchemax Slayer-Bots",1),enters(filter(self,anything))).
target(("Alchemax Slayer-Bots",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Alchemax Slayer-Bots",1),1,slot(1),tap).
instruction(("Alchemax Slayer-Bots",1),2,slot(1),put("stun",1)).

card("Alchemist's Apprentice").
legal("Alchemist's Apprentice").
printed_size("Alchemist's Apprentice",1,1).
mana_value("Alchemist's Apprentice",2).
cost_symbol("Alchemist's Apprentice",1,u).
identity("Alchemist's Apprentice",u).
printed("Alchemist's Apprentice",type(creature)).
printed("Alchemist's Apprentice",subtype(creature,"Human")).
printed("Alchemist's Apprentice",subtype(creature,"Wizard")).
printed("Alchemist's Apprentice",color(u)).
printed("Alchemist's Apprentice",ability(("Alchemist's Apprentice",1))).
ability(("Alchemist's Apprentice",1),activated).
cost(("Alchemist's Apprentice",1),give(sacrifice,1,filter(self,anything))).
instruction(("Alchemist's Apprentice",1),1,game,draw).

card("Alchemist's Assistant").
legal("Alchemist's Assistant").
printed_size("Alchemist's Assistant",2,1).
mana_value("Alchemist's Assistant",2).
cost_symbol("Alchemist's Assistant",1,b).
identity("Alchemist's Assistant",b).
printed("Alchemist's Assistant",type(creature)).
printed("Alchemist's Assistant",subtype(creature,"Monkey")).
printed("Alchemist's Assistant",color(b)).
printed("Alchemist's Assistant",keyword("lifelink")).
printed("Alchemist's Assistant",ability(("Alchemist's Assistant",1))).
ability(("Alchemist's Assistant",1),activated).
targeted(("Alchemist's Assistant",1)).
cost(("Alchemist's Assistant",1),give(exile,1,filter(self,anything))).
restriction(("Alchemist's Assistant",1),elsewhere).

card("Alchemist's Gambit").
legal("Alchemist's Gambit").
mana_value("Alchemist's Gambit",3).
cost_symbol("Alchemist's Gambit",1,r).
cost_symbol("Alchemist's Gambit",2,r).
identity("Alchemist's Gambit",u).
identity("Alchemist's Gambit",r).
printed("Alchemist's Gambit",type(sorcery)).
printed("Alchemist's Gambit",color(r)).
printed("Alchemist's Gambit",keyword("cleave")).
printed("Alchemist's Gambit",ability(("Alchemist's Gambit",1))).
ability(("Alchemist's Gambit",1),spell).
instruction(("Alchemist's Gambit",1),1,self,might(shield)).
instruction(("Alchemist's Gambit",1),1,game,might(rules)).
instruction(("Alchemist's Gambit",1),2,self,move(exile)).

card("Alchemist's Gift").
legal("Alchemist's Gift").
mana_value("Alchemist's Gift",1).
cost_symbol("Alchemist's Gift",1,b).
identity("Alchemist's Gift",b).
printed("Alchemist's Gift",type(instant)).
printed("Alchemist's Gift",color(b)).
printed("Alchemist's Gift",ability(("Alchemist's Gift",1))).
ability(("Alchemist's Gift",1),spell).
targeted(("Alchemist's Gift",1)).
lasting(("Alchemist's Gift",1)).
continuous(("Alchemist's Gift",1),1,filter(target,anything),always).
change(("Alchemist's Gift",1),1,boost(1,1)).
unmodelled(("Alchemist's Gift",1),keyword("deathtouch"),filter(target,anything)).
unmodelled(("Alchemist's Gift",1),keyword("lifelink"),filter(target,anything)).
target(("Alchemist's Gift",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Alchemist's Gift",1),1,slot(1),might(brief(size))).
instruction(("Alchemist's Gift",1),1,slot(1),might(brief(traits))).

card("Alchemist's Greeting").
legal("Alchemist's Greeting").
mana_value("Alchemist's Greeting",5).
cost_symbol("Alchemist's Greeting",1,r).
identity("Alchemist's Greeting",r).
printed("Alchemist's Greeting",type(sorcery)).
printed("Alchemist's Greeting",color(r)).
printed("Alchemist's Greeting",keyword("madness")).
printed("Alchemist's Greeting",ability(("Alchemist's Greeting",1))).
ability(("Alchemist's Greeting",1),spell).
targeted(("Alchemist's Greeting",1)).
target(("Alchemist's Greeting",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Alchemist's Greeting",1),1,slot(1),damage(4)).

card("Alchemist's Refuge").
legal("Alchemist's Refuge").
identity("Alchemist's Refuge",u).
identity("Alchemist's Refuge",g).
printed("Alchemist's Refuge",type(land)).
printed("Alchemist's Refuge",ability(("Alchemist's Refuge",1))).
ability(("Alchemist's Refuge",1),activated).
tap_cost(("Alchemist's Refuge",1)).
adds(("Alchemist's Refuge",1),mana(c,1)).
instruction(("Alchemist's Refuge",1),1,game,might(mana)).
printed("Alchemist's Refuge",ability(("Alchemist's Refuge",2))).
ability(("Alchemist's Refuge",2),activated).
tap_cost(("Alchemist's Refuge",2)).

card("Alchemist's Retrieval").
legal("Alchemist's Retrieval").
mana_value("Alchemist's Retrieval",1).
cost_symbol("Alchemist's Retrieval",1,u).
identity("Alchemist's Retrieval",u).
printed("Alchemist's Retrieval",type(instant)).
printed("Alchemist's Retrieval",color(u)).
printed("Alchemist's Retrieval",keyword("cleave")).
printed("Alchemist's Retrieval",ability(("Alchemist's Retrieval",1))).
ability(("Alchemist's Retrieval",1),spell).
targeted(("Alchemist's Retrieval",1)).
target(("Alchemist's Retrieval",1),1,1,1,unknown).
instruction(("Alchemist's Retrieval",1),1,slot(1),move(bounce)).

card("Alchemist's Talent").
legal("Alchemist's Talent").
mana_value("Alchemist's Talent",4).
cost_symbol("Alchemist's Talent",1,r).
identity("Alchemist's Talent",r).
printed("Alchemist's Talent",type(enchantment)).
printed("Alchemist's Talent",subtype(enchantment,"Class")).
printed("Alchemist's Talent",color(r)).
printed("Alchemist's Talent",ability(("Alchemist's Talent",1))).
ability(("Alchemist's Talent",1),triggered).
triggers(("Alchemist's Talent",1),enters(filter(self,anything))).
instruction(("Alchemist's Talent",1),1,game,might(newcomers)).
printed("Alchemist's Talent",ability(("Alchemist's Talent",2))).
ability(("Alchemist's Talent",2),activated).
instruction(("Alchemist's Talent",2),1,future,might(anything)).
printed("Alchemist's Talent",ability(("Alchemist's Talent",3))).
ability(("Alchemist's Talent",3),static).
ability(("Alchemist's Talent",6),activated).
tap_cost(("Alchemist's Talent",6)).
adds(("Alchemist's Talent",6),mana(any_color,2)).
sacrifices_source(("Alchemist's Talent",6)).
cost(("Alchemist's Talent",6),give(sacrifice,1,filter(self,anything))).
instruction(("Alchemist's Talent",6),1,game,might(mana)).
continuous(("Alchemist's Talent",3),1,filter(battlefield(you),subtype(artifact,"Treasure")),at_least(total(counters("level"),filter(self,anything)),2)).
change(("Alchemist's Talent",3),1,add(ability(("Alchemist's Talent",6)))).
printed("Alchemist's Talent",ability(("Alchemist's Talent",4))).
ability(("Alchemist's Talent",4),activated).
instruction(("Alchemist's Talent",4),1,future,might(anything)).
printed("Alchemist's Talent",ability(("Alchemist's Talent",5))).
ability(("Alchemist's Talent",5),static).
ability(("Alchemist's Talent",7),triggered).
triggers(("Alchemist's Talent",7),cast(you,filter(self,anything))).
triggers_if(("Alchemist's Talent",7),unknown).
instruction(("Alchemist's Talent",7),1,self,might(damage)).
instruction(("Alchemist's Talent",7),1,game,might(life)).
continuous(("Alchemist's Talent",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Alchemist's Talent",5),1,add(ability(("Alchemist's Talent",7)))).

card("Alchemist's Vial").
legal("Alchemist's Vial").
mana_value("Alchemist's Vial",2).
printed("Alchemist's Vial",type(artifact)).
printed("Alchemist's Vial",ability(("Alchemist's Vial",1))).
ability(("Alchemist's Vial",1),triggered).
triggers(("Alchemist's Vial",1),enters(filter(self,anything))).
instruction(("Alchemist's Vial",1),1,game,draw).
printed("Alchemist's Vial",ability(("Alchemist's Vial",2))).
ability(("Alchemist's Vial",2),activated).
tap_cost(("Alchemist's Vial",2)).
targeted(("Alchemist's Vial",2)).
cost(("Alchemist's Vial",2),give(sacrifice,1,filter(self,anything))).
target(("Alchemist's Vial",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Alchor's Tomb").
legal("Alchor's Tomb").
mana_value("Alchor's Tomb",4).
printed("Alchor's Tomb",type(artifact)).
printed("Alchor's Tomb",ability(("Alchor's Tomb",1))).
ability(("Alchor's Tomb",1),activated).
tap_cost(("Alchor's Tomb",1)).
targeted(("Alchor's Tomb",1)).
lasting(("Alchor's Tomb",1)).
choice("Alchor's Tomb",color,colors).
continuous(("Alchor's Tomb",1),1,filter(target,anything),always).
change(("Alchor's Tomb",1),1,clear(colors)).
change(("Alchor's Tomb",1),1,add_chosen(color,colors)).
target(("Alchor's Tomb",1),1,1,1,permanent(filter(battlefield(you),anything))).
instruction(("Alchor's Tomb",1),1,slot(1),begin(game)).
instruction(("Alchor's Tomb",1),1,slot(1),otherwise(traits)).
instruction(("Alchor's Tomb",1),1,slot(1),otherwise(size)).
instruction(("Alchor's Tomb",1),1,slot(1),otherwise(presence)).
instruction(("Alchor's Tomb",1),1,slot(1),otherwise(counters)).

card("Aleatory").
legal("Aleatory").
mana_value("Aleatory",2).
cost_symbol("Aleatory",1,r).
identity("Aleatory",r).
printed("Aleatory",type(instant)).
printed("Aleatory",color(r)).
printed("Aleatory",ability(("Aleatory",1))).
ability(("Aleatory",1),spell).
targeted(("Aleatory",1)).
lasting(("Aleatory",1)).
continuous(("Aleatory",1),1,filter(target,anything),always).
change(("Aleatory",1),1,boost(1,1)).
target(("Aleatory",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Aleatory",1),1,slot(1),might(brief(size))).
instruction(("Aleatory",1),1,game,might(cards)).

card("Alela, Artful Provocateur").
legal("Alela, Artful Provocateur").
printed_size("Alela, Artful Provocateur",2,3).
mana_value("Alela, Artful Provocateur",4).
cost_symbol("Alela, Artful Provocateur",1,w).
cost_symbol("Alela, Artful Provocateur",2,u).
cost_symbol("Alela, Artful Provocateur",3,b).
identity("Alela, Artful Provocateur",w).
identity("Alela, Artful Provocateur",u).
identity("Alela, Artful Provocateur",b).
printed("Alela, Artful Provocateur",supertype(legendary)).
printed("Alela, Artful Provocateur",type(creature)).
printed("Alela, Artful Provocateur",subtype(creature,"Faerie")).
printed("Alela, Artful Provocateur",subtype(creature,"Warlock")).
printed("Alela, Artful Provocateur",color(w)).
printed("Alela, Artful Provocateur",color(u)).
printed("Alela, Artful Provocateur",color(b)).
printed("Alela, Artful Provocateur",keyword("flying")).
printed("Alela, Artful Provocateur",keyword("deathtouch")).
printed("Alela, Artful Provocateur",keyword("lifelink")).
printed("Alela, Artful Provocateur",ability(("Alela, Artful Provocateur",1))).
ability(("Alela, Artful Provocateur",1),static).
continuous(("Alela, Artful Provocateur",1),1,filter(except(battlefield(you),self),both(type(creature),keyword("flying"))),always).
change(("Alela, Artful Provocateur",1),1,boost(1,0)).
printed("Alela, Artful Provocateur",ability(("Alela, Artful Provocateur",2))).
ability(("Alela, Artful Provocateur",2),triggered).
triggers(("Alela, Artful Provocateur",2),cast(you,filter(self,either(type(artifact),type(enchantment))))).
instruction(("Alela, Artful Provocateur",2),1,game,might(newcomers)).

card("Alela, Cunning Conqueror").
legal("Alela, Cunning Conqueror").
printed_size("Alela, Cunning Conqueror",2,4).
mana_value("Alela, Cunning Conqueror",4).
cost_symbol("Alela, Cunning Conqueror",1,u).
cost_symbol("Alela, Cunning Conqueror",2,b).
identity("Alela, Cunning Conqueror",u).
identity("Alela, Cunning Conqueror",b).
printed("Alela, Cunning Conqueror",supertype(legendary)).
printed("Alela, Cunning Conqueror",type(creature)).
printed("Alela, Cunning Conqueror",subtype(creature,"Faerie")).
printed("Alela, Cunning Conqueror",subtype(creature,"Warlock")).
printed("Alela, Cunning Conqueror",color(u)).
printed("Alela, Cunning Conqueror",color(b)).
printed("Alela, Cunning Conqueror",keyword("flying")).
printed("Alela, Cunning Conqueror",ability(("Alela, Cunning Conqueror",1))).
ability(("Alela, Cunning Conqueror",1),triggered).
may_trigger(("Alela, Cunning Conqueror",1),cast(you,filter(self,anything))).
instruction(("Alela, Cunning Conqueror",1),1,game,might(newcomers)).
printed("Alela, Cunning Conqueror",ability(("Alela, Cunning Conqueror",2))).
ability(("Alela, Cunning Conqueror",2),triggered).
targeted(("Alela, Cunning Conqueror",2)).

card("Alena, Kessig Trapper").
legal("Alena, Kessig Trapper").
printed_size("Alena, Kessig Trapper",4,3).
mana_value("Alena, Kessig Trapper",5).
cost_symbol("Alena, Kessig Trapper",1,r).
identity("Alena, Kessig Trapper",r).
printed("Alena, Kessig Trapper",supertype(legendary)).
printed("Alena, Kessig Trapper",type(creature)).
printed("Alena, Kessig Trapper",subtype(creature,"Human")).
printed("Alena, Kessig Trapper",subtype(creature,"Scout")).
printed("Alena, Kessig Trapper",color(r)).
printed("Alena, Kessig Trapper",keyword("first strike")).
printed("Alena, Kessig Trapper",keyword("partner")).
printed("Alena, Kessig Trapper",ability(("Alena, Kessig Trapper",1))).
ability(("Alena, Kessig Trapper",1),activated).
tap_cost(("Alena, Kessig Trapper",1)).
adds(("Alena, Kessig Trapper",1),mana(r,greatest(power,filter(only(battlefield(you),mark("entered_this_turn")),type(creature))))).
instruction(("Alena, Kessig Trapper",1),1,game,might(mana)).

card("Alert Heedbonder").
legal("Alert Heedbonder").
printed_size("Alert Heedbonder",2,4).
mana_value("Alert Heedbonder",3).
cost_symbol("Alert Heedbonder",1,g).
cost_symbol("Alert Heedbonder",1,w).
cost_symbol("Alert Heedbonder",2,g).
cost_symbol("Alert Heedbonder",2,w).
identity("Alert Heedbonder",w).
identity("Alert Heedbonder",g).
printed("Alert Heedbonder",type(creature)).
printed("Alert Heedbonder",subtype(creature,"Human")).
printed("Alert Heedbonder",subtype(creature,"Scout")).
printed("Alert Heedbonder",color(w)).
printed("Alert Heedbonder",color(g)).
printed("Alert Heedbonder",keyword("vigilance")).
printed("Alert Heedbonder",ability(("Alert Heedbonder",1))).
ability(("Alert Heedbonder",1),triggered).
may_trigger(("Alert Heedbonder",1),turn_ends(you)).
instruction(("Alert Heedbonder",1),1,game,might(life)).

card("Alert Shu Infantry").
legal("Alert Shu Infantry").
printed_size("Alert Shu Infantry",2,2).
mana_value("Alert Shu Infantry",3).
cost_symbol("Alert Shu Infantry",1,w).
identity("Alert Shu Infantry",w).
printed("Alert Shu Infantry",type(creature)).
printed("Alert Shu Infantry",subtype(creature,"Human")).
printed("Alert Shu Infantry",subtype(creature,"Soldier")).
printed("Alert Shu Infantry",color(w)).
printed("Alert Shu Infantry",keyword("vigilance")).

card("Alesha, Who Laughs at Fate").
legal("Alesha, Who Laughs at Fate").
printed_size("Alesha, Who Laughs at Fate",2,2).
mana_value("Alesha, Who Laughs at Fate",3).
cost_symbol("Alesha, Who Laughs at Fate",1,b).
cost_symbol("Alesha, Who Laughs at Fate",2,r).
identity("Alesha, Who Laughs at Fate",b).
identity("Alesha, Who Laughs at Fate",r).
printed("Alesha, Who Laughs at Fate",supertype(legendary)).
printed("Alesha, Who Laughs at Fate",type(creature)).
printed("Alesha, Who Laughs at Fate",subtype(creature,"Human")).
printed("Alesha, Who Laughs at Fate",subtype(creature,"Warrior")).
printed("Alesha, Who Laughs at Fate",color(b)).
printed("Alesha, Who Laughs at Fate",color(r)).
printed("Alesha, Who Laughs at Fate",keyword("first strike")).
printed("Alesha, Who Laughs at Fate",ability(("Alesha, Who Laughs at Fate",1))).
ability(("Alesha, Who Laughs at Fate",1),triggered).
printed("Alesha, Who Laughs at Fate",ability(("Alesha, Who Laughs at Fate",2))).
ability(("Alesha, Who Laughs at Fate",2),triggered).
targeted(("Alesha, Who Laughs at Fate",2)).
may_trigger(("Alesha, Who Laughs at Fate",2),turn_ends(you)).
triggers_if(("Alesha, Who Laughs at Fate",2),at_least(stat(you,"attackers"),1)).
target(("Alesha, Who Laughs at Fate",2),1,1,1,roughly(card(unknown))).
instruction(("Alesha, Who Laughs at Fate",2),1,future,might(anything)).

card("Alesha, Who Smiles at Death").
legal("Alesha, Who Smiles at Death").
printed_size("Alesha, Who Smiles at Death",3,2).
mana_value("Alesha, Who Smiles at Death",3).
cost_symbol("Alesha, Who Smiles at Death",1,r).
identity("Alesha, Who Smiles at Death",w).
identity("Alesha, Who Smiles at Death",b).
identity("Alesha, Who Smiles at Death",r).
printed("Alesha, Who Smiles at Death",supertype(legendary)).
printed("Alesha, Who Smiles at Death",type(creature)).
printed("Alesha, Who Smiles at Death",subtype(creature,"Human")).
printed("Alesha, Who Smiles at Death",subtype(creature,"Warrior")).
printed("Alesha, Who Smiles at Death",color(r)).
printed("Alesha, Who Smiles at Death",keyword("first strike")).
printed("Alesha, Who Smiles at Death",ability(("Alesha, Who Smiles at Death",1))).
ability(("Alesha, Who Smiles at Death",1),triggered).
targeted(("Alesha, Who Smiles at Death",1)).

card("Alesha's Legacy").
legal("Alesha's Legacy").
mana_value("Alesha's Legacy",2).
cost_symbol("Alesha's Legacy",1,b).
identity("Alesha's Legacy",b).
printed("Alesha's Legacy",type(instant)).
printed("Alesha's Legacy",color(b)).
printed("Alesha's Legacy",ability(("Alesha's Legacy",1))).
ability(("Alesha's Legacy",1),spell).
targeted(("Alesha's Legacy",1)).
lasting(("Alesha's Legacy",1)).
continuous(("Alesha's Legacy",1),1,filter(target,anything),always).
change(("Alesha's Legacy",1),1,add(keyword("deathtouch"))).
change(("Alesha's Legacy",1),1,add(keyword("indestructible"))).
target(("Alesha's Legacy",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Alesha's Legacy",1),1,slot(1),grant("deathtouch")).
instruction(("Alesha's Legacy",1),1,slot(1),grant("indestructible")).

card("Alesha's Vanguard").
legal("Alesha's Vanguard").
printed_size("Alesha's Vanguard",3,3).
mana_value("Alesha's Vanguard",4).
cost_symbol("Alesha's Vanguard",1,b).
identity("Alesha's Vanguard",b).
printed("Alesha's Vanguard",type(creature)).
printed("Alesha's Vanguard",subtype(creature,"Orc")).
printed("Alesha's Vanguard",subtype(creature,"Warrior")).
printed("Alesha's Vanguard",color(b)).
printed("Alesha's Vanguard",keyword("dash")).

card("Alex Wilder, Runaway").
printed_size("Alex Wilder, Runaway",1,3).
mana_value("Alex Wilder, Runaway",2).
cost_symbol("Alex Wilder, Runaway",1,r).
identity("Alex Wilder, Runaway",r).
printed("Alex Wilder, Runaway",supertype(legendary)).
printed("Alex Wilder, Runaway",type(creature)).
printed("Alex Wilder, Runaway",subtype(creature,"Human")).
printed("Alex Wilder, Runaway",subtype(creature,"Hero")).
printed("Alex Wilder, Runaway",subtype(creature,"Villain")).
printed("Alex Wilder, Runaway",color(r)).
printed("Alex Wilder, Runaway",keyword("escape")).
printed("Alex Wilder, Runaway",ability(("Alex Wilder, Runaway",1))).
ability(("Alex Wilder, Runaway",1),triggered).
lasting(("Alex Wilder, Runaway",1)).
continuous(("Alex Wilder, Runaway",1),1,filter(target,anything),always).
change(("Alex Wilder, Runaway",1),1,boost(2,0)).
change(("Alex Wilder, Runaway",1),1,add(keyword("haste"))).
triggers(("Alex Wilder, Runaway",1),enters(filter(self,anything))).
triggers(("Alex Wilder, Runaway",1),enters(filter(except(battlefield(you),self),type(creature)))).
triggers_if(("Alex Wilder, Runaway",1),unknown).
instruction(("Alex Wilder, Runaway",1),1,subject,boost(2,0)).
instruction(("Alex Wilder, Runaway",1),1,subject,grant("haste")).

card("Alexander Clamilton").
printed_size("Alexander Clamilton",0,4).
mana_value("Alexander Clamilton",3).
cost_symbol("Alexander Clamilton",1,u).
identity("Alexander Clamilton",u).
identity("Alexander Clamilton",r).
printed("Alexander Clamilton",supertype(legendary)).
printed("Alexander Clamilton",type(creature)).
printed("Alexander Clamilton",subtype(creature,"Clamfolk")).
printed("Alexander Clamilton",subtype(creature,"Advisor")).
printed("Alexander Clamilton",subtype(creature,"Rebel")).
printed("Alexander Clamilton",color(u)).
printed("Alexander Clamilton",ability(("Alexander Clamilton",1))).
ability(("Alexander Clamilton",1),triggered).
may_trigger(("Alexander Clamilton",1),cast(you,filter(self,anything))).
printed("Alexander Clamilton",ability(("Alexander Clamilton",2))).
ability(("Alexander Clamilton",2),activated).
tap_cost(("Alexander Clamilton",2)).
targeted(("Alexander Clamilton",2)).
lasting(("Alexander Clamilton",2)).
on_source(("Alexander Clamilton",2)).
unmodelled(("Alexander Clamilton",2),size,filter(target,anything)).
target(("Alexander Clamilton",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Alexander Clamilton",2),1,self,might(brief(size))).
instruction(("Alexander Clamilton",2),1,self,might(presence)).
instruction(("Alexander Clamilton",2),1,slot(1),might(presence)).
instruction(("Alexander Clamilton",2),1,game,might(cards)).

card("Alexi, Zephyr Mage").
legal("Alexi, Zephyr Mage").
printed_size("Alexi, Zephyr Mage",3,3).
mana_value("Alexi, Zephyr Mage",5).
cost_symbol("Alexi, Zephyr Mage",1,u).
cost_symbol("Alexi, Zephyr Mage",2,u).
identity("Alexi, Zephyr Mage",u).
printed("Alexi, Zephyr Mage",supertype(legendary)).
printed("Alexi, Zephyr Mage",type(creature)).
printed("Alexi, Zephyr Mage",subtype(creature,"Human")).
printed("Alexi, Zephyr Mage",subtype(creature,"Spellshaper")).
printed("Alexi, Zephyr Mage",color(u)).
printed("Alexi, Zephyr Mage",ability(("Alexi, Zephyr Mage",1))).
ability(("Alexi, Zephyr Mage",1),activated).
tap_cost(("Alexi, Zephyr Mage",1)).
targeted(("Alexi, Zephyr Mage",1)).
cost(("Alexi, Zephyr Mage",1),x).
cost(("Alexi, Zephyr Mage",1),give(discard,2,filter(hand(you),anything))).
target(("Alexi, Zephyr Mage",1),1,x,x,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Alexi, Zephyr Mage",1),1,slot(1),move(bounce)).

card("Alexios, Deimos of Kosmos").
legal("Alexios, Deimos of Kosmos").
printed_size("Alexios, Deimos of Kosmos",4,4).
mana_value("Alexios, Deimos of Kosmos",4).
cost_symbol("Alexios, Deimos of Kosmos",1,r).
identity("Alexios, Deimos of Kosmos",r).
printed("Alexios, Deimos of Kosmos",supertype(legendary)).
printed("Alexios, Deimos of Kosmos",type(creature)).
printed("Alexios, Deimos of Kosmos",subtype(creature,"Human")).
printed("Alexios, Deimos of Kosmos",subtype(creature,"Berserker")).
printed("Alexios, Deimos of Kosmos",color(r)).
printed("Alexios, Deimos of Kosmos",keyword("trample")).
printed("Alexios, Deimos of Kosmos",ability(("Alexios, Deimos of Kosmos",1))).
ability(("Alexios, Deimos of Kosmos",1),static).
governs(("Alexios, Deimos of Kosmos",1),unread(paying),all,always).
printed("Alexios, Deimos of Kosmos",ability(("Alexios, Deimos of Kosmos",2))).
ability(("Alexios, Deimos of Kosmos",2),triggered).
lasting(("Alexios, Deimos of Kosmos",2)).
unmodelled(("Alexios, Deimos of Kosmos",2),control,filter(target,anything)).
unmodelled(("Alexios, Deimos of Kosmos",2),keyword("haste"),filter(target,anything)).
may_trigger(("Alexios, Deimos of Kosmos",2),turn_begins(everyone)).
instruction(("Alexios, Deimos of Kosmos",2),1,self,might(tapped)).
instruction(("Alexios, Deimos of Kosmos",2),1,self,might(control)).
instruction(("Alexios, Deimos of Kosmos",2),1,self,might(counters)).
instruction(("Alexios, Deimos of Kosmos",2),2,self,grant("haste")).

card("Alexi's Cloak").
legal("Alexi's Cloak").
mana_value("Alexi's Cloak",2).
cost_symbol("Alexi's Cloak",1,u).
identity("Alexi's Cloak",u).
printed("Alexi's Cloak",type(enchantment)).
printed("Alexi's Cloak",subtype(enchantment,"Aura")).
printed("Alexi's Cloak",color(u)).
printed("Alexi's Cloak",keyword("flash")).
printed("Alexi's Cloak",keyword("enchant")).
printed("Alexi's Cloak",ability(("Alexi's Cloak",1))).
ability(("Alexi's Cloak",1),static).
enchants(("Alexi's Cloak",1)).
target(("Alexi's Cloak",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Alexi's Cloak",ability(("Alexi's Cloak",2))).
ability(("Alexi's Cloak",2),static).
continuous(("Alexi's Cloak",2),1,filter(attached,anything),always).
change(("Alexi's Cloak",2),1,add(keyword("shroud"))).

card("Algae Gharial").
legal("Algae Gharial").
printed_size("Algae Gharial",1,1).
mana_value("Algae Gharial",4).
cost_symbol("Algae Gharial",1,g).
identity("Algae Gharial",g).
printed("Algae Gharial",type(creature)).
printed("Algae Gharial",subtype(creature,"Crocodile")).
printed("Algae Gharial",color(g)).
printed("Algae Gharial",keyword("shroud")).
printed("Algae Gharial",ability(("Algae Gharial",1))).
ability(("Algae Gharial",1),triggered).
triggers(("Algae Gharial",1),dies(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Algae Gharial",1),1,self,might(counters)).

card("Algorithmic Ferocity").
mana_value("Algorithmic Ferocity",1).
cost_symbol("Algorithmic Ferocity",1,g).
identity("Algorithmic Ferocity",g).
printed("Algorithmic Ferocity",type(sorcery)).
printed("Algorithmic Ferocity",color(g)).
printed("Algorithmic Ferocity",ability(("Algorithmic Ferocity",1))).
ability(("Algorithmic Ferocity",1),spell).
targeted(("Algorithmic Ferocity",1)).
lasting(("Algorithmic Ferocity",1)).
unmodelled(("Algorithmic Ferocity",1),keyword("indestructible"),filter(target,anything)).
unmodelled(("Algorithmic Ferocity",1),size,filter(target,anything)).
target(("Algorithmic Ferocity",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Algorithmic Ferocity",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Algorithmic Ferocity",1),1,slot(1),might(brief(size))).
instruction(("Algorithmic Ferocity",1),1,slot(1),might(brief(traits))).
instruction(("Algorithmic Ferocity",1),1,slot(2),might(presence)).
instruction(("Algorithmic Ferocity",1),1,slot(1),might(presence)).
instruction(("Algorithmic Ferocity",1),1,game,might(cards)).

card("Alhammarret, High Arbiter").
legal("Alhammarret, High Arbiter").
printed_size("Alhammarret, High Arbiter",5,5).
mana_value("Alhammarret, High Arbiter",7).
cost_symbol("Alhammarret, High Arbiter",1,u).
cost_symbol("Alhammarret, High Arbiter",2,u).
identity("Alhammarret, High Arbiter",u).
printed("Alhammarret, High Arbiter",supertype(legendary)).
printed("Alhammarret, High Arbiter",type(creature)).
printed("Alhammarret, High Arbiter",subtype(creature,"Sphinx")).
printed("Alhammarret, High Arbiter",color(u)).
printed("Alhammarret, High Arbiter",keyword("flying")).
choice("Alhammarret, High Arbiter",name,names).
printed("Alhammarret, High Arbiter",ability(("Alhammarret, High Arbiter",1))).
ability(("Alhammarret, High Arbiter",1),static).
printed("Alhammarret, High Arbiter",ability(("Alhammarret, High Arbiter",2))).
ability(("Alhammarret, High Arbiter",2),static).
governs(("Alhammarret, High Arbiter",2),unread(casting),all,always).

card("Alhammarret's Archive").
legal("Alhammarret's Archive").
mana_value("Alhammarret's Archive",5).
printed("Alhammarret's Archive",supertype(legendary)).
printed("Alhammarret's Archive",type(artifact)).
printed("Alhammarret's Archive",ability(("Alhammarret's Archive",1))).
ability(("Alhammarret's Archive",1),static).
governs(("Alhammarret's Archive",1),unread(life),all,always).
printed("Alhammarret's Archive",ability(("Alhammarret's Archive",2))).
ability(("Alhammarret's Archive",2),static).

card("Alharu, Solemn Ritualist").
legal("Alharu, Solemn Ritualist").
printed_size("Alharu, Solemn Ritualist",3,3).
mana_value("Alharu, Solemn Ritualist",5).
cost_symbol("Alharu, Solemn Ritualist",1,w).
identity("Alharu, Solemn Ritualist",w).
printed("Alharu, Solemn Ritualist",supertype(legendary)).
printed("Alharu, Solemn Ritualist",type(creature)).
printed("Alharu, Solemn Ritualist",subtype(creature,"Human")).
printed("Alharu, Solemn Ritualist",subtype(creature,"Monk")).
printed("Alharu, Solemn Ritualist",color(w)).
printed("Alharu, Solemn Ritualist",keyword("partner")).
printed("Alharu, Solemn Ritualist",ability(("Alharu, Solemn Ritualist",1))).
ability(("Alharu, Solemn Ritualist",1),triggered).
targeted(("Alharu, Solemn Ritualist",1)).
triggers(("Alharu, Solemn Ritualist",1),enters(filter(self,anything))).
target(("Alharu, Solemn Ritualist",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Alharu, Solemn Ritualist",1),1,not_source).
instruction(("Alharu, Solemn Ritualist",1),1,slot(1),put("+1/+1",1)).
printed("Alharu, Solemn Ritualist",ability(("Alharu, Solemn Ritualist",2))).
ability(("Alharu, Solemn Ritualist",2),triggered).
triggers(("Alharu, Solemn Ritualist",2),dies(filter(only(except(battlefield(you),token),counter("+1/+1")),type(creature)))).
instruction(("Alharu, Solemn Ritualist",2),1,game,might(newcomers)).

card("Ali Baba").
legal("Ali Baba").
printed_size("Ali Baba",1,1).
mana_value("Ali Baba",1).
cost_symbol("Ali Baba",1,r).
identity("Ali Baba",r).
printed("Ali Baba",type(creature)).
printed("Ali Baba",subtype(creature,"Human")).
printed("Ali Baba",subtype(creature,"Rogue")).
printed("Ali Baba",color(r)).
printed("Ali Baba",ability(("Ali Baba",1))).
ability(("Ali Baba",1),activated).
targeted(("Ali Baba",1)).
target(("Ali Baba",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Wall")))).
instruction(("Ali Baba",1),1,slot(1),tap).

card("Ali from Cairo").
legal("Ali from Cairo").
printed_size("Ali from Cairo",0,1).
mana_value("Ali from Cairo",4).
cost_symbol("Ali from Cairo",1,r).
cost_symbol("Ali from Cairo",2,r).
identity("Ali from Cairo",r).
printed("Ali from Cairo",type(creature)).
printed("Ali from Cairo",subtype(creature,"Human")).
printed("Ali from Cairo",color(r)).
printed("Ali from Cairo",ability(("Ali from Cairo",1))).
ability(("Ali from Cairo",1),static).
governs(("Ali from Cairo",1),unread(damage),all,always).

card("Aliban's Tower").
legal("Aliban's Tower").
mana_value("Aliban's Tower",2).
cost_symbol("Aliban's Tower",1,r).
identity("Aliban's Tower",r).
printed("Aliban's Tower",type(instant)).
printed("Aliban's Tower",color(r)).
printed("Aliban's Tower",ability(("Aliban's Tower",1))).
ability(("Aliban's Tower",1),spell).
targeted(("Aliban's Tower",1)).
lasting(("Aliban's Tower",1)).
continuous(("Aliban's Tower",1),1,filter(target,anything),always).
change(("Aliban's Tower",1),1,boost(3,1)).
target(("Aliban's Tower",1),1,1,1,permanent(filter(only(battlefield(everyone),mark("blocking")),type(creature)))).
instruction(("Aliban's Tower",1),1,slot(1),boost(3,1)).

card("Alibou, Ancient Witness").
legal("Alibou, Ancient Witness").
printed_size("Alibou, Ancient Witness",4,5).
mana_value("Alibou, Ancient Witness",5).
cost_symbol("Alibou, Ancient Witness",1,r).
cost_symbol("Alibou, Ancient Witness",2,w).
identity("Alibou, Ancient Witness",w).
identity("Alibou, Ancient Witness",r).
printed("Alibou, Ancient Witness",supertype(legendary)).
printed("Alibou, Ancient Witness",type(artifact)).
printed("Alibou, Ancient Witness",type(creature)).
printed("Alibou, Ancient Witness",subtype(creature,"Golem")).
printed("Alibou, Ancient Witness",color(w)).
printed("Alibou, Ancient Witness",color(r)).
printed("Alibou, Ancient Witness",ability(("Alibou, Ancient Witness",1))).
ability(("Alibou, Ancient Witness",1),static).
continuous(("Alibou, Ancient Witness",1),1,filter(except(battlefield(you),self),both(type(artifact),type(creature))),always).
change(("Alibou, Ancient Witness",1),1,add(keyword("haste"))).
printed("Alibou, Ancient Witness",ability(("Alibou, Ancient Witness",2))).
ability(("Alibou, Ancient Witness",2),triggered).
targeted(("Alibou, Ancient Witness",2)).

card("Alicia Masters, Skilled Sculptor").
printed_size("Alicia Masters, Skilled Sculptor",0,4).
mana_value("Alicia Masters, Skilled Sculptor",2).
cost_symbol("Alicia Masters, Skilled Sculptor",1,r).
identity("Alicia Masters, Skilled Sculptor",r).
printed("Alicia Masters, Skilled Sculptor",supertype(legendary)).
printed("Alicia Masters, Skilled Sculptor",type(creature)).
printed("Alicia Masters, Skilled Sculptor",subtype(creature,"Human")).
printed("Alicia Masters, Skilled Sculptor",subtype(creature,"Artificer")).
printed("Alicia Masters, Skilled Sculptor",color(r)).
printed("Alicia Masters, Skilled Sculptor",ability(("Alicia Masters, Skilled Sculptor",1))).
ability(("Alicia Masters, Skilled Sculptor",1),triggered).
may_trigger(("Alicia Masters, Skilled Sculptor",1),turn_ends(you)).
triggers_if(("Alicia Masters, Skilled Sculptor",1),unknown).
instruction(("Alicia Masters, Skilled Sculptor",1),1,game,might(newcomers)).
printed("Alicia Masters, Skilled Sculptor",ability(("Alicia Masters, Skilled Sculptor",2))).
ability(("Alicia Masters, Skilled Sculptor",2),triggered).
lasting(("Alicia Masters, Skilled Sculptor",2)).
unmodelled(("Alicia Masters, Skilled Sculptor",2),control,filter(battlefield(everyone),anything)).
may_trigger(("Alicia Masters, Skilled Sculptor",2),turn_ends(you)).
instruction(("Alicia Masters, Skilled Sculptor",2),1,all,might(control)).

card("Alien").
token_card("Alien").
printed("Alien",type(creature)).
printed("Alien",subtype(creature,"Alien")).
variant("Alien","Alien (2/2 white)").
variant("Alien","Alien (0/0 blue)").
printed("Alien",ability(("Alien",0))).
ability(("Alien",0),static).
unmodelled(("Alien",0),colors,filter(self,anything)).
unmodelled(("Alien",0),size,filter(self,anything)).

card("Alien (0/0 blue)").
true_name("Alien (0/0 blue)","Alien").
token_card("Alien (0/0 blue)").
printed_size("Alien (0/0 blue)",0,0).
printed("Alien (0/0 blue)",type(creature)).
printed("Alien (0/0 blue)",subtype(creature,"Alien")).
printed("Alien (0/0 blue)",color(u)).
frail("Alien (0/0 blue)").

card("Alien (2/2 white)").
true_name("Alien (2/2 white)","Alien").
token_card("Alien (2/2 white)").
printed_size("Alien (2/2 white)",2,2).
printed("Alien (2/2 white)",type(creature)).
printed("Alien (2/2 white)",subtype(creature,"Alien")).
printed("Alien (2/2 white)",color(w)).

card("Alien Angel").
token_card("Alien Angel").
printed_size("Alien Angel",2,2).
printed("Alien Angel",type(artifact)).
printed("Alien Angel",type(creature)).
printed("Alien Angel",subtype(creature,"Alien")).
printed("Alien Angel",subtype(creature,"Angel")).
printed("Alien Angel",color(b)).
printed("Alien Angel",keyword("first strike")).
printed("Alien Angel",keyword("vigilance")).
printed("Alien Angel",ability(("Alien Angel",1))).
ability(("Alien Angel",1),triggered).
lasting(("Alien Angel",1)).
on_source(("Alien Angel",1)).
continuous(("Alien Angel",1),1,filter(target,anything),always).
change(("Alien Angel",1),1,remove(type(creature))).
triggers(("Alien Angel",1),cast(opponents,filter(self,type(creature)))).
instruction(("Alien Angel",1),1,future,might(anything)).

card("Alien Insect").
token_card("Alien Insect").
printed_size("Alien Insect",1,1).
printed("Alien Insect",type(creature)).
printed("Alien Insect",subtype(creature,"Alien")).
printed("Alien Insect",subtype(creature,"Insect")).
printed("Alien Insect",color(w)).
printed("Alien Insect",color(g)).
printed("Alien Insect",keyword("flying")).

card("Alien Invasion").
mana_value("Alien Invasion",4).
cost_symbol("Alien Invasion",1,r).
cost_symbol("Alien Invasion",2,r).
cost_symbol("Alien Invasion",3,g).
identity("Alien Invasion",r).
identity("Alien Invasion",g).
printed("Alien Invasion",type(enchantment)).
printed("Alien Invasion",color(r)).
printed("Alien Invasion",color(g)).
printed("Alien Invasion",ability(("Alien Invasion",1))).
ability(("Alien Invasion",1),triggered).
may_trigger(("Alien Invasion",1),turn_ends(you)).
instruction(("Alien Invasion",1),1,game,might(newcomers)).
instruction(("Alien Invasion",1),1,self,might(counters)).

card("Alien Rhino").
token_card("Alien Rhino").
printed_size("Alien Rhino",4,4).
printed("Alien Rhino",type(creature)).
printed("Alien Rhino",subtype(creature,"Alien")).
printed("Alien Rhino",subtype(creature,"Rhino")).
printed("Alien Rhino",color(w)).

card("Alien Salamander").
token_card("Alien Salamander").
printed_size("Alien Salamander",2,2).
printed("Alien Salamander",type(creature)).
printed("Alien Salamander",subtype(creature,"Alien")).
printed("Alien Salamander",subtype(creature,"Salamander")).
printed("Alien Salamander",color(g)).
printed("Alien Salamander",keyword("islandwalk")).

card("Alien Symbiosis").
legal("Alien Symbiosis").
mana_value("Alien Symbiosis",2).
cost_symbol("Alien Symbiosis",1,b).
identity("Alien Symbiosis",b).
printed("Alien Symbiosis",type(enchantment)).
printed("Alien Symbiosis",subtype(enchantment,"Aura")).
printed("Alien Symbiosis",color(b)).
printed("Alien Symbiosis",keyword("enchant")).
printed("Alien Symbiosis",ability(("Alien Symbiosis",1))).
ability(("Alien Symbiosis",1),static).
enchants(("Alien Symbiosis",1)).
target(("Alien Symbiosis",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Alien Symbiosis",ability(("Alien Symbiosis",2))).
ability(("Alien Symbiosis",2),static).
continuous(("Alien Symbiosis",2),1,filter(attached,anything),always).
change(("Alien Symbiosis",2),1,boost(1,1)).
change(("Alien Symbiosis",2),1,add(keyword("menace"))).
change(("Alien Symbiosis",2),1,add(subtype(creature,"Symbiote"))).
printed("Alien Symbiosis",ability(("Alien Symbiosis",3))).
ability(("Alien Symbiosis",3),static).

card("Alien Warrior").
token_card("Alien Warrior").
printed_size("Alien Warrior",2,2).
printed("Alien Warrior",type(creature)).
printed("Alien Warrior",subtype(creature,"Alien")).
printed("Alien Warrior",subtype(creature,"Warrior")).
printed("Alien Warrior",color(r)).

card("Aligned Heart").
legal("Aligned Heart").
mana_value("Aligned Heart",3).
cost_symbol("Aligned Heart",1,w).
identity("Aligned Heart",w).
printed("Aligned Heart",type(enchantment)).
printed("Aligned Heart",color(w)).
printed("Aligned Heart",ability(("Aligned Heart",1))).
ability(("Aligned Heart",1),triggered).
may_trigger(("Aligned Heart",1),cast(you,filter(self,anything))).
instruction(("Aligned Heart",1),1,self,put("rally",1)).
instruction(("Aligned Heart",1),2,game,might(newcomers)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Aligned Hedron Network").
legal("Aligned Hedron Network").
mana_value("Aligned Hedron Network",4).
printed("Aligned Hedron Network",type(artifact)).
printed("Aligned Hedron Network",ability(("Aligned Hedron Network",1))).
ability(("Aligned Hedron Network",1),triggered).
triggers(("Aligned Hedron Network",1),enters(filter(self,anything))).
instruction(("Aligned Hedron Network",1),1,all,might(presence)).
instruction(("Aligned Hedron Network",1),1,game,might(cards)).
returns_exiled("Aligned Hedron Network").

card("Alirios, Enraptured").
legal("Alirios, Enraptured").
printed_size("Alirios, Enraptured",2,3).
mana_value("Alirios, Enraptured",3).
cost_symbol("Alirios, Enraptured",1,u).
identity("Alirios, Enraptured",u).
printed("Alirios, Enraptured",supertype(legendary)).
printed("Alirios, Enraptured",type(creature)).
printed("Alirios, Enraptured",subtype(creature,"Human")).
printed("Alirios, Enraptured",color(u)).
printed("Alirios, Enraptured",ability(("Alirios, Enraptured",1))).
ability(("Alirios, Enraptured",1),static).
on_entering(("Alirios, Enraptured",1)).
instruction(("Alirios, Enraptured",1),1,self,tap).
printed("Alirios, Enraptured",ability(("Alirios, Enraptured",2))).
ability(("Alirios, Enraptured",2),static).
governs(("Alirios, Enraptured",2),stays_tapped,filter(self,anything),exists(filter(battlefield(you),subtype(creature,"Reflection")))).
printed("Alirios, Enraptured",ability(("Alirios, Enraptured",3))).
ability(("Alirios, Enraptured",3),triggered).
triggers(("Alirios, Enraptured",3),enters(filter(self,anything))).
instruction(("Alirios, Enraptured",3),1,game,might(newcomers)).

card("Alisaie Leveilleur").
legal("Alisaie Leveilleur").
printed_size("Alisaie Leveilleur",3,2).
mana_value("Alisaie Leveilleur",3).
cost_symbol("Alisaie Leveilleur",1,w).
identity("Alisaie Leveilleur",w).
printed("Alisaie Leveilleur",supertype(legendary)).
printed("Alisaie Leveilleur",type(creature)).
printed("Alisaie Leveilleur",subtype(creature,"Elf")).
printed("Alisaie Leveilleur",subtype(creature,"Wizard")).
printed("Alisaie Leveilleur",color(w)).
printed("Alisaie Leveilleur",keyword("partner")).
printed("Alisaie Leveilleur",keyword("first strike")).
printed("Alisaie Leveilleur",ability(("Alisaie Leveilleur",1))).
ability(("Alisaie Leveilleur",1),static).

card("Alistair, the Brigadier").
legal("Alistair, the Brigadier").
printed_size("Alistair, the Brigadier",3,3).
mana_value("Alistair, the Brigadier",4).
cost_symbol("Alistair, the Brigadier",1,g).
cost_symbol("Alistair, the Brigadier",2,w).
cost_symbol("Alistair, the Brigadier",3,u).
identity("Alistair, the Brigadier",w).
identity("Alistair, the Brigadier",u).
identity("Alistair, the Brigadier",g).
printed("Alistair, the Brigadier",supertype(legendary)).
printed("Alistair, the Brigadier",type(creature)).
printed("Alistair, the Brigadier",subtype(creature,"Human")).
printed("Alistair, the Brigadier",subtype(creature,"Soldier")).
printed("Alistair, the Brigadier",color(w)).
printed("Alistair, the Brigadier",color(u)).
printed("Alistair, the Brigadier",color(g)).
printed("Alistair, the Brigadier",ability(("Alistair, the Brigadier",1))).
ability(("Alistair, the Brigadier",1),triggered).
triggers(("Alistair, the Brigadier",1),cast(you,filter(self,either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga")))))).
instruction(("Alistair, the Brigadier",1),1,game,might(newcomers)).
printed("Alistair, the Brigadier",ability(("Alistair, the Brigadier",2))).
ability(("Alistair, the Brigadier",2),triggered).
lasting(("Alistair, the Brigadier",2)).
unmodelled(("Alistair, the Brigadier",2),size,filter(battlefield(you),type(creature))).

card("Alive").
legal("Alive").
mana_value("Alive",4).
cost_symbol("Alive",1,g).
identity("Alive",w).
identity("Alive",g).
printed("Alive",type(sorcery)).
printed("Alive",color(g)).
printed("Alive",keyword("fuse")).
printed("Alive",ability(("Alive",1))).
ability(("Alive",1),spell).
instruction(("Alive",1),1,game,might(newcomers)).
face_of("Alive","Alive // Well",1).

card("Alive // Well").
legal("Alive // Well").
mana_value("Alive // Well",5).
cost_symbol("Alive // Well",1,g).
cost_symbol("Alive // Well",2,w).
identity("Alive // Well",w).
identity("Alive // Well",g).
printed("Alive // Well",type(sorcery)).
printed("Alive // Well",color(w)).
printed("Alive // Well",color(g)).

card("All Aboard").
mana_value("All Aboard",1).
cost_symbol("All Aboard",1,u).
identity("All Aboard",u).
printed("All Aboard",type(instant)).
printed("All Aboard",color(u)).
unreadable("All Aboard").
printed("All Aboard",ability(("All Aboard",1))).
ability(("All Aboard",1),static).
unmodelled(("All Aboard",1),mana,filter(self,anything)).
unmodelled(("All Aboard",1),types,filter(battlefield(everyone),anything)).
unmodelled(("All Aboard",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("All Aboard",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("All Aboard",1),size,filter(battlefield(everyone),anything)).
unmodelled(("All Aboard",1),name,filter(battlefield(everyone),anything)).
unmodelled(("All Aboard",1),control,filter(battlefield(everyone),anything)).
unmodelled(("All Aboard",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("All Aboard",1)).
face_of("All Aboard","Skycoach Conductor // All Aboard",2).

card("All-Fates Scroll").
legal("All-Fates Scroll").
mana_value("All-Fates Scroll",3).
printed("All-Fates Scroll",type(artifact)).
printed("All-Fates Scroll",ability(("All-Fates Scroll",1))).
ability(("All-Fates Scroll",1),activated).
tap_cost(("All-Fates Scroll",1)).
adds(("All-Fates Scroll",1),mana(any_color,1)).
instruction(("All-Fates Scroll",1),1,game,might(mana)).
printed("All-Fates Scroll",ability(("All-Fates Scroll",2))).
ability(("All-Fates Scroll",2),activated).
tap_cost(("All-Fates Scroll",2)).
cost(("All-Fates Scroll",2),give(sacrifice,1,filter(self,anything))).
instruction(("All-Fates Scroll",2),1,game,might(cards)).

card("All-Fates Stalker").
legal("All-Fates Stalker").
printed_size("All-Fates Stalker",2,3).
mana_value("All-Fates Stalker",4).
cost_symbol("All-Fates Stalker",1,w).
identity("All-Fates Stalker",w).
printed("All-Fates Stalker",type(creature)).
printed("All-Fates Stalker",subtype(creature,"Drix")).
printed("All-Fates Stalker",subtype(creature,"Assassin")).
printed("All-Fates Stalker",color(w)).
printed("All-Fates Stalker",keyword("warp")).
printed("All-Fates Stalker",ability(("All-Fates Stalker",1))).
ability(("All-Fates Stalker",1),triggered).
targeted(("All-Fates Stalker",1)).
triggers(("All-Fates Stalker",1),enters(filter(self,anything))).
target(("All-Fates Stalker",1),1,0,1,permanent(filter(battlefield(everyone),both(non(subtype(creature,"Assassin")),type(creature))))).
instruction(("All-Fates Stalker",1),1,slot(1),might(presence)).
instruction(("All-Fates Stalker",1),1,game,might(cards)).
returns_exiled("All-Fates Stalker").

card("All Hallow's Eve").
legal("All Hallow's Eve").
mana_value("All Hallow's Eve",4).
cost_symbol("All Hallow's Eve",1,b).
cost_symbol("All Hallow's Eve",2,b).
identity("All Hallow's Eve",b).
printed("All Hallow's Eve",type(sorcery)).
printed("All Hallow's Eve",color(b)).
printed("All Hallow's Eve",ability(("All Hallow's Eve",1))).
ability(("All Hallow's Eve",1),spell).
instruction(("All Hallow's Eve",1),1,future,might(anything)).

card("All in Good Time").
printed("All in Good Time",type(scheme)).
printed("All in Good Time",ability(("All in Good Time",1))).
ability(("All in Good Time",1),triggered).

card("All Is Dust").
legal("All Is Dust").
mana_value("All Is Dust",7).
printed("All Is Dust",type(kindred)).
printed("All Is Dust",type(sorcery)).
printed("All Is Dust",subtype(creature,"Eldrazi")).
printed("All Is Dust",ability(("All Is Dust",1))).
ability(("All Is Dust",1),spell).
instruction(("All Is Dust",1),1,all,might(presence)).
instruction(("All Is Dust",1),1,game,might(cards)).

card("All of History, All at Once").
legal("All of History, All at Once").
mana_value("All of History, All at Once",4).
cost_symbol("All of History, All at Once",1,u).
cost_symbol("All of History, All at Once",2,u).
identity("All of History, All at Once",u).
printed("All of History, All at Once",type(sorcery)).
printed("All of History, All at Once",color(u)).
printed("All of History, All at Once",keyword("storm")).
printed("All of History, All at Once",ability(("All of History, All at Once",1))).
ability(("All of History, All at Once",1),spell).
instruction(("All of History, All at Once",1),1,all,might(counters)).
instruction(("All of History, All at Once",1),1,all,might(presence)).
instruction(("All of History, All at Once",1),1,game,might(life)).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("All-Out Assault").
legal("All-Out Assault").
mana_value("All-Out Assault",5).
cost_symbol("All-Out Assault",1,r).
cost_symbol("All-Out Assault",2,w).
cost_symbol("All-Out Assault",3,b).
identity("All-Out Assault",w).
identity("All-Out Assault",b).
identity("All-Out Assault",r).
printed("All-Out Assault",type(enchantment)).
printed("All-Out Assault",color(w)).
printed("All-Out Assault",color(b)).
printed("All-Out Assault",color(r)).
printed("All-Out Assault",ability(("All-Out Assault",1))).
ability(("All-Out Assault",1),static).
continuous(("All-Out Assault",1),1,filter(battlefield(you),type(creature)),always).
change(("All-Out Assault",1),1,boost(1,1)).
change(("All-Out Assault",1),1,add(keyword("deathtouch"))).
printed("All-Out Assault",ability(("All-Out Assault",2))).
ability(("All-Out Assault",2),triggered).
triggers(("All-Out Assault",2),enters(filter(self,anything))).
triggers_if(("All-Out Assault",2),unknown).
instruction(("All-Out Assault",2),1,self,might(traits)).
instruction(("All-Out Assault",2),1,self,might(size)).
instruction(("All-Out Assault",2),1,self,might(presence)).
instruction(("All-Out Assault",2),1,self,might(counters)).
instruction(("All-Out Assault",2),1,future,might(tapped)).

card("All-Seeing Arbiter").
legal("All-Seeing Arbiter").
printed_size("All-Seeing Arbiter",5,4).
mana_value("All-Seeing Arbiter",6).
cost_symbol("All-Seeing Arbiter",1,u).
cost_symbol("All-Seeing Arbiter",2,u).
identity("All-Seeing Arbiter",u).
printed("All-Seeing Arbiter",type(creature)).
printed("All-Seeing Arbiter",subtype(creature,"Avatar")).
printed("All-Seeing Arbiter",color(u)).
printed("All-Seeing Arbiter",keyword("flying")).
printed("All-Seeing Arbiter",ability(("All-Seeing Arbiter",1))).
ability(("All-Seeing Arbiter",1),triggered).
triggers(("All-Seeing Arbiter",1),enters(filter(self,anything))).
instruction(("All-Seeing Arbiter",1),1,game,draw).
instruction(("All-Seeing Arbiter",1),2,game,might(cards)).
printed("All-Seeing Arbiter",ability(("All-Seeing Arbiter",2))).
ability(("All-Seeing Arbiter",2),triggered).
targeted(("All-Seeing Arbiter",2)).
lasting(("All-Seeing Arbiter",2)).
unmodelled(("All-Seeing Arbiter",2),size,filter(target,anything)).
may_trigger(("All-Seeing Arbiter",2),cards).
target(("All-Seeing Arbiter",2),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("All-Seeing Arbiter",2),1,slot(1),might(size)).
instruction(("All-Seeing Arbiter",2),1,slot(1),might(presence)).

card("All Shall Smolder in My Wake").
printed("All Shall Smolder in My Wake",type(scheme)).
printed("All Shall Smolder in My Wake",ability(("All Shall Smolder in My Wake",1))).
ability(("All Shall Smolder in My Wake",1),triggered).
targeted(("All Shall Smolder in My Wake",1)).

card("All-Star Kicker").
printed_size("All-Star Kicker",2,2).
mana_value("All-Star Kicker",2).
cost_symbol("All-Star Kicker",1,r).
identity("All-Star Kicker",r).
printed("All-Star Kicker",type(creature)).
printed("All-Star Kicker",subtype(creature,"Orc")).
printed("All-Star Kicker",subtype(creature,"Athlete")).
printed("All-Star Kicker",color(r)).
printed("All-Star Kicker",keyword("assist")).
printed("All-Star Kicker",ability(("All-Star Kicker",1))).
ability(("All-Star Kicker",1),triggered).
lasting(("All-Star Kicker",1)).
unmodelled(("All-Star Kicker",1),size,filter(battlefield(everyone),type(creature))).
unmodelled(("All-Star Kicker",1),keyword("haste"),filter(battlefield(everyone),type(creature))).
may_trigger(("All-Star Kicker",1),enters(filter(self,anything))).
instruction(("All-Star Kicker",1),1,future,might(anything)).
instruction(("All-Star Kicker",1),2,all,might(brief(size))).
instruction(("All-Star Kicker",1),2,all,might(brief(traits))).
guard(("All-Star Kicker",1),2,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("All Suns' Dawn").
legal("All Suns' Dawn").
mana_value("All Suns' Dawn",5).
cost_symbol("All Suns' Dawn",1,g).
identity("All Suns' Dawn",g).
printed("All Suns' Dawn",type(sorcery)).
printed("All Suns' Dawn",color(g)).
printed("All Suns' Dawn",ability(("All Suns' Dawn",1))).
ability(("All Suns' Dawn",1),spell).
targeted(("All Suns' Dawn",1)).
target(("All Suns' Dawn",1),1,0,many,roughly(card(unknown))).
target_limit(("All Suns' Dawn",1),1,uncounted).
instruction(("All Suns' Dawn",1),1,slot(1),might(presence)).
instruction(("All Suns' Dawn",1),1,game,might(cards)).
instruction(("All Suns' Dawn",1),1,self,might(presence)).

card("All That Glitters").
legal("All That Glitters").
mana_value("All That Glitters",2).
cost_symbol("All That Glitters",1,w).
identity("All That Glitters",w).
printed("All That Glitters",type(enchantment)).
printed("All That Glitters",subtype(enchantment,"Aura")).
printed("All That Glitters",color(w)).
printed("All That Glitters",keyword("enchant")).
printed("All That Glitters",ability(("All That Glitters",1))).
ability(("All That Glitters",1),static).
enchants(("All That Glitters",1)).
target(("All That Glitters",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("All That Glitters",ability(("All That Glitters",2))).
ability(("All That Glitters",2),static).
continuous(("All That Glitters",2),1,filter(attached,anything),always).
change(("All That Glitters",2),1,boost(count(filter(battlefield(you),either(type(artifact),type(enchantment)))),count(filter(battlefield(you),either(type(artifact),type(enchantment)))))).

card("All Will Be One").
legal("All Will Be One").
mana_value("All Will Be One",5).
cost_symbol("All Will Be One",1,r).
cost_symbol("All Will Be One",2,r).
identity("All Will Be One",r).
printed("All Will Be One",type(enchantment)).
printed("All Will Be One",color(r)).
printed("All Will Be One",ability(("All Will Be One",1))).
ability(("All Will Be One",1),triggered).
targeted(("All Will Be One",1)).
may_trigger(("All Will Be One",1),counters).
target(("All Will Be One",1),1,1,1,player(opponents)).
instruction(("All Will Be One",1),1,all,might(damage)).
instruction(("All Will Be One",1),1,game,might(life)).

card("All-You-Can-Eat Buffet").
mana_value("All-You-Can-Eat Buffet",4).
cost_symbol("All-You-Can-Eat Buffet",1,g).
cost_symbol("All-You-Can-Eat Buffet",2,g).
identity("All-You-Can-Eat Buffet",g).
printed("All-You-Can-Eat Buffet",type(enchantment)).
printed("All-You-Can-Eat Buffet",color(g)).
printed("All-You-Can-Eat Buffet",ability(("All-You-Can-Eat Buffet",1))).
ability(("All-You-Can-Eat Buffet",1),static).
printed("All-You-Can-Eat Buffet",ability(("All-You-Can-Eat Buffet",2))).
ability(("All-You-Can-Eat Buffet",2),static).
printed("All-You-Can-Eat Buffet",ability(("All-You-Can-Eat Buffet",3))).
ability(("All-You-Can-Eat Buffet",3),static).

card("Allay").
legal("Allay").
mana_value("Allay",2).
cost_symbol("Allay",1,w).
identity("Allay",w).
printed("Allay",type(instant)).
printed("Allay",color(w)).
printed("Allay",keyword("buyback")).
printed("Allay",ability(("Allay",1))).
ability(("Allay",1),spell).
targeted(("Allay",1)).
target(("Allay",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Allay",1),1,slot(1),move(destroy)).

card("Alley Assailant").
legal("Alley Assailant").
printed_size("Alley Assailant",3,3).
mana_value("Alley Assailant",3).
cost_symbol("Alley Assailant",1,b).
identity("Alley Assailant",b).
printed("Alley Assailant",type(creature)).
printed("Alley Assailant",subtype(creature,"Vampire")).
printed("Alley Assailant",subtype(creature,"Rogue")).
printed("Alley Assailant",color(b)).
printed("Alley Assailant",keyword("disguise")).
printed("Alley Assailant",ability(("Alley Assailant",1))).
ability(("Alley Assailant",1),static).
on_entering(("Alley Assailant",1)).
instruction(("Alley Assailant",1),1,self,tap).
printed("Alley Assailant",ability(("Alley Assailant",2))).
ability(("Alley Assailant",2),triggered).
targeted(("Alley Assailant",2)).

card("Alley Evasion").
legal("Alley Evasion").
mana_value("Alley Evasion",1).
cost_symbol("Alley Evasion",1,w).
identity("Alley Evasion",w).
printed("Alley Evasion",type(instant)).
printed("Alley Evasion",color(w)).
printed("Alley Evasion",ability(("Alley Evasion",1))).
ability(("Alley Evasion",1),spell).
targeted(("Alley Evasion",1)).
lasting(("Alley Evasion",1)).
continuous(("Alley Evasion",1),1,filter(target,anything),always).
change(("Alley Evasion",1),1,boost(1,2)).
mode_target(("Alley Evasion",1),1,permanent(filter(battlefield(you),type(creature)))).
mode_target(("Alley Evasion",1),2,permanent(filter(battlefield(you),type(creature)))).
target(("Alley Evasion",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Alley Evasion",1),1,modal).
instruction(("Alley Evasion",1),1,slot(1),might(brief(size))).
instruction(("Alley Evasion",1),1,slot(1),might(presence)).
instruction(("Alley Evasion",1),1,game,might(cards)).

card("Alley Grifters").
legal("Alley Grifters").
printed_size("Alley Grifters",2,2).
mana_value("Alley Grifters",3).
cost_symbol("Alley Grifters",1,b).
cost_symbol("Alley Grifters",2,b).
identity("Alley Grifters",b).
printed("Alley Grifters",type(creature)).
printed("Alley Grifters",subtype(creature,"Human")).
printed("Alley Grifters",subtype(creature,"Mercenary")).
printed("Alley Grifters",color(b)).
printed("Alley Grifters",ability(("Alley Grifters",1))).
ability(("Alley Grifters",1),triggered).

card("Alley Strangler").
legal("Alley Strangler").
printed_size("Alley Strangler",2,3).
mana_value("Alley Strangler",3).
cost_symbol("Alley Strangler",1,b).
identity("Alley Strangler",b).
printed("Alley Strangler",type(creature)).
printed("Alley Strangler",subtype(creature,"Aetherborn")).
printed("Alley Strangler",subtype(creature,"Rogue")).
printed("Alley Strangler",color(b)).
printed("Alley Strangler",keyword("menace")).

card("Alliance of Arms").
legal("Alliance of Arms").
mana_value("Alliance of Arms",1).
cost_symbol("Alliance of Arms",1,w).
identity("Alliance of Arms",w).
printed("Alliance of Arms",type(sorcery)).
printed("Alliance of Arms",color(w)).
printed("Alliance of Arms",ability(("Alliance of Arms",1))).
ability(("Alliance of Arms",1),spell).
instruction(("Alliance of Arms",1),1,game,might(newcomers)).

card("Allied Assault").
legal("Allied Assault").
mana_value("Allied Assault",3).
cost_symbol("Allied Assault",1,w).
identity("Allied Assault",w).
printed("Allied Assault",type(instant)).
printed("Allied Assault",color(w)).
printed("Allied Assault",ability(("Allied Assault",1))).
ability(("Allied Assault",1),spell).
targeted(("Allied Assault",1)).
lasting(("Allied Assault",1)).
unmodelled(("Allied Assault",1),size,filter(target,anything)).
target(("Allied Assault",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Allied Assault",1),1,slot(1),might(brief(size))).

card("Allied Reinforcements").
legal("Allied Reinforcements").
mana_value("Allied Reinforcements",4).
cost_symbol("Allied Reinforcements",1,w).
identity("Allied Reinforcements",w).
printed("Allied Reinforcements",type(sorcery)).
printed("Allied Reinforcements",color(w)).
printed("Allied Reinforcements",ability(("Allied Reinforcements",1))).
ability(("Allied Reinforcements",1),spell).
instruction(("Allied Reinforcements",1),1,game,might(newcomers)).

card("Allied Strategies").
legal("Allied Strategies").
mana_value("Allied Strategies",5).
cost_symbol("Allied Strategies",1,u).
identity("Allied Strategies",u).
printed("Allied Strategies",type(sorcery)).
printed("Allied Strategies",color(u)).
printed("Allied Strategies",ability(("Allied Strategies",1))).
ability(("Allied Strategies",1),spell).
targeted(("Allied Strategies",1)).
target(("Allied Strategies",1),1,1,1,player(everyone)).
instruction(("Allied Strategies",1),1,game,might(cards)).

card("Allied Teamwork").
mana_value("Allied Teamwork",3).
cost_symbol("Allied Teamwork",1,w).
identity("Allied Teamwork",w).
printed("Allied Teamwork",type(enchantment)).
printed("Allied Teamwork",color(w)).
printed("Allied Teamwork",ability(("Allied Teamwork",1))).
ability(("Allied Teamwork",1),triggered).
triggers(("Allied Teamwork",1),enters(filter(self,anything))).
instruction(("Allied Teamwork",1),1,game,might(newcomers)).
printed("Allied Teamwork",ability(("Allied Teamwork",2))).
ability(("Allied Teamwork",2),static).
continuous(("Allied Teamwork",2),1,filter(battlefield(you),subtype(creature,"Ally")),always).
change(("Allied Teamwork",2),1,boost(1,1)).

card("Allies at Last").
mana_value("Allies at Last",3).
cost_symbol("Allies at Last",1,g).
identity("Allies at Last",g).
printed("Allies at Last",type(instant)).
printed("Allies at Last",color(g)).
printed("Allies at Last",keyword("affinity")).
printed("Allies at Last",ability(("Allies at Last",1))).
ability(("Allies at Last",1),spell).
targeted(("Allies at Last",1)).
target(("Allies at Last",1),1,0,2,permanent(filter(battlefield(you),type(creature)))).
target(("Allies at Last",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Allies at Last",1),1,slot(1),might(damage)).
instruction(("Allies at Last",1),1,slot(2),might(damage)).
instruction(("Allies at Last",1),1,game,might(life)).

card("Allosaurus Rider").
legal("Allosaurus Rider").
printed_size("Allosaurus Rider",1,1).
mana_value("Allosaurus Rider",7).
cost_symbol("Allosaurus Rider",1,g).
cost_symbol("Allosaurus Rider",2,g).
identity("Allosaurus Rider",g).
printed("Allosaurus Rider",type(creature)).
printed("Allosaurus Rider",subtype(creature,"Elf")).
printed("Allosaurus Rider",subtype(creature,"Warrior")).
printed("Allosaurus Rider",color(g)).
printed("Allosaurus Rider",ability(("Allosaurus Rider",1))).
ability(("Allosaurus Rider",1),static).
printed("Allosaurus Rider",ability(("Allosaurus Rider",2))).
ability(("Allosaurus Rider",2),static).
continuous(("Allosaurus Rider",2),1,filter(self,anything),always).
change(("Allosaurus Rider",2),1,define_size(sum(1,count(filter(battlefield(you),type(land)))),sum(1,count(filter(battlefield(you),type(land)))))).
frail("Allosaurus Rider").

card("Allosaurus Shepherd").
legal("Allosaurus Shepherd").
printed_size("Allosaurus Shepherd",1,1).
mana_value("Allosaurus Shepherd",1).
cost_symbol("Allosaurus Shepherd",1,g).
identity("Allosaurus Shepherd",g).
printed("Allosaurus Shepherd",type(creature)).
printed("Allosaurus Shepherd",subtype(creature,"Elf")).
printed("Allosaurus Shepherd",subtype(creature,"Shaman")).
printed("Allosaurus Shepherd",color(g)).
printed("Allosaurus Shepherd",ability(("Allosaurus Shepherd",1))).
ability(("Allosaurus Shepherd",1),static).
governs(("Allosaurus Shepherd",1),unread(countering),filter(self,anything),always).
printed("Allosaurus Shepherd",ability(("Allosaurus Shepherd",2))).
ability(("Allosaurus Shepherd",2),static).
governs(("Allosaurus Shepherd",2),unread(countering),all,always).
printed("Allosaurus Shepherd",ability(("Allosaurus Shepherd",3))).
ability(("Allosaurus Shepherd",3),activated).
lasting(("Allosaurus Shepherd",3)).
continuous(("Allosaurus Shepherd",3),1,filter(battlefield(you),both(subtype(creature,"Elf"),type(creature))),always).
change(("Allosaurus Shepherd",3),1,set_size(5,5)).
change(("Allosaurus Shepherd",3),1,add(subtype(creature,"Dinosaur"))).
instruction(("Allosaurus Shepherd",3),1,all,might(brief(size))).
instruction(("Allosaurus Shepherd",3),1,all,might(presence)).
instruction(("Allosaurus Shepherd",3),1,all,might(brief(traits))).
instruction(("Allosaurus Shepherd",3),1,all,might(counters)).

card("Alloy Animist").
legal("Alloy Animist").
printed_size("Alloy Animist",1,1).
mana_value("Alloy Animist",1).
cost_symbol("Alloy Animist",1,g).
identity("Alloy Animist",g).
printed("Alloy Animist",type(creature)).
printed("Alloy Animist",subtype(creature,"Human")).
printed("Alloy Animist",subtype(creature,"Druid")).
printed("Alloy Animist",color(g)).
printed("Alloy Animist",ability(("Alloy Animist",1))).
ability(("Alloy Animist",1),activated).
targeted(("Alloy Animist",1)).
lasting(("Alloy Animist",1)).
continuous(("Alloy Animist",1),1,filter(target,anything),always).
change(("Alloy Animist",1),1,add(type(artifact))).
change(("Alloy Animist",1),1,add(type(creature))).
change(("Alloy Animist",1),1,set_size(4,4)).
target(("Alloy Animist",1),1,1,1,permanent(filter(battlefield(you),both(non(type(creature)),type(artifact))))).
instruction(("Alloy Animist",1),1,slot(1),begin(turn)).
instruction(("Alloy Animist",1),1,slot(1),otherwise(brief(traits))).
instruction(("Alloy Animist",1),1,slot(1),otherwise(brief(size))).
instruction(("Alloy Animist",1),1,slot(1),otherwise(presence)).
instruction(("Alloy Animist",1),1,slot(1),otherwise(counters)).

card("Alloy Golem").
legal("Alloy Golem").
printed_size("Alloy Golem",4,4).
mana_value("Alloy Golem",6).
printed("Alloy Golem",type(artifact)).
printed("Alloy Golem",type(creature)).
printed("Alloy Golem",subtype(creature,"Golem")).
choice("Alloy Golem",color,colors).
printed("Alloy Golem",ability(("Alloy Golem",1))).
ability(("Alloy Golem",1),static).
printed("Alloy Golem",ability(("Alloy Golem",2))).
ability(("Alloy Golem",2),static).
continuous(("Alloy Golem",2),1,filter(self,anything),always).
change(("Alloy Golem",2),1,clear(colors)).
change(("Alloy Golem",2),1,add_chosen(color,colors)).

card("Alloy Myr").
legal("Alloy Myr").
printed_size("Alloy Myr",2,2).
mana_value("Alloy Myr",3).
printed("Alloy Myr",type(artifact)).
printed("Alloy Myr",type(creature)).
printed("Alloy Myr",subtype(creature,"Myr")).
printed("Alloy Myr",ability(("Alloy Myr",1))).
ability(("Alloy Myr",1),activated).
tap_cost(("Alloy Myr",1)).
adds(("Alloy Myr",1),mana(any_color,1)).
instruction(("Alloy Myr",1),1,game,might(mana)).

card("Allure of Power").
mana_value("Allure of Power",2).
cost_symbol("Allure of Power",1,b).
identity("Allure of Power",b).
printed("Allure of Power",type(instant)).
printed("Allure of Power",subtype(instant,"Adventure")).
printed("Allure of Power",color(b)).
unreadable("Allure of Power").
printed("Allure of Power",ability(("Allure of Power",1))).
ability(("Allure of Power",1),static).
unmodelled(("Allure of Power",1),mana,filter(self,anything)).
unmodelled(("Allure of Power",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Allure of Power",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Allure of Power",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Allure of Power",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Allure of Power",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Allure of Power",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Allure of Power",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Allure of Power",1)).
face_of("Allure of Power","My Precious // Allure of Power",2).

card("Allure of the Unknown").
legal("Allure of the Unknown").
mana_value("Allure of the Unknown",5).
cost_symbol("Allure of the Unknown",1,b).
cost_symbol("Allure of the Unknown",2,r).
identity("Allure of the Unknown",b).
identity("Allure of the Unknown",r).
printed("Allure of the Unknown",type(sorcery)).
printed("Allure of the Unknown",color(b)).
printed("Allure of the Unknown",color(r)).
printed("Allure of the Unknown",ability(("Allure of the Unknown",1))).
ability(("Allure of the Unknown",1),spell).
instruction(("Allure of the Unknown",1),1,future,might(anything)).

card("Alluring Scent").
legal("Alluring Scent").
mana_value("Alluring Scent",3).
cost_symbol("Alluring Scent",1,g).
cost_symbol("Alluring Scent",2,g).
identity("Alluring Scent",g).
printed("Alluring Scent",type(sorcery)).
printed("Alluring Scent",color(g)).
printed("Alluring Scent",ability(("Alluring Scent",1))).
ability(("Alluring Scent",1),spell).
targeted(("Alluring Scent",1)).
target(("Alluring Scent",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Alluring Scent",1),1,future,might(anything)).

card("Alluring Siren").
legal("Alluring Siren").
printed_size("Alluring Siren",1,1).
mana_value("Alluring Siren",2).
cost_symbol("Alluring Siren",1,u).
identity("Alluring Siren",u).
printed("Alluring Siren",type(creature)).
printed("Alluring Siren",subtype(creature,"Siren")).
printed("Alluring Siren",color(u)).
printed("Alluring Siren",ability(("Alluring Siren",1))).
ability(("Alluring Siren",1),activated).
tap_cost(("Alluring Siren",1)).
targeted(("Alluring Siren",1)).
target(("Alluring Siren",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).

card("Alluring Suitor").
legal("Alluring Suitor").
printed_size("Alluring Suitor",2,3).
mana_value("Alluring Suitor",3).
cost_symbol("Alluring Suitor",1,r).
identity("Alluring Suitor",r).
printed("Alluring Suitor",type(creature)).
printed("Alluring Suitor",subtype(creature,"Vampire")).
printed("Alluring Suitor",color(r)).
printed("Alluring Suitor",ability(("Alluring Suitor",1))).
ability(("Alluring Suitor",1),triggered).
face_of("Alluring Suitor","Alluring Suitor // Deadly Dancer",1).

card("Ally Encampment").
legal("Ally Encampment").
printed("Ally Encampment",type(land)).
printed("Ally Encampment",ability(("Ally Encampment",1))).
ability(("Ally Encampment",1),activated).
tap_cost(("Ally Encampment",1)).
adds(("Ally Encampment",1),mana(c,1)).
instruction(("Ally Encampment",1),1,game,might(mana)).
printed("Ally Encampment",ability(("Ally Encampment",2))).
ability(("Ally Encampment",2),activated).
tap_cost(("Ally Encampment",2)).
adds(("Ally Encampment",2),mana(any_color,1)).
spending(("Ally Encampment",2),only_to(cast(subtype(creature,"Ally")))).
instruction(("Ally Encampment",2),1,game,might(mana)).
printed("Ally Encampment",ability(("Ally Encampment",3))).
ability(("Ally Encampment",3),activated).
tap_cost(("Ally Encampment",3)).
targeted(("Ally Encampment",3)).
cost(("Ally Encampment",3),give(sacrifice,1,filter(self,anything))).
target(("Ally Encampment",3),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Ally")))).
instruction(("Ally Encampment",3),1,slot(1),move(bounce)).

card("Almighty Brushwagg").
legal("Almighty Brushwagg").
printed_size("Almighty Brushwagg",1,1).
mana_value("Almighty Brushwagg",1).
cost_symbol("Almighty Brushwagg",1,g).
identity("Almighty Brushwagg",g).
printed("Almighty Brushwagg",type(creature)).
printed("Almighty Brushwagg",subtype(creature,"Brushwagg")).
printed("Almighty Brushwagg",color(g)).
printed("Almighty Brushwagg",keyword("trample")).
printed("Almighty Brushwagg",ability(("Almighty Brushwagg",1))).
ability(("Almighty Brushwagg",1),activated).
lasting(("Almighty Brushwagg",1)).
on_source(("Almighty Brushwagg",1)).
continuous(("Almighty Brushwagg",1),1,filter(target,anything),always).
change(("Almighty Brushwagg",1),1,boost(3,3)).
instruction(("Almighty Brushwagg",1),1,self,boost(3,3)).

card("Almost Perfect").
legal("Almost Perfect").
mana_value("Almost Perfect",6).
cost_symbol("Almost Perfect",1,g).
cost_symbol("Almost Perfect",2,w).
identity("Almost Perfect",w).
identity("Almost Perfect",g).
printed("Almost Perfect",type(enchantment)).
printed("Almost Perfect",subtype(enchantment,"Aura")).
printed("Almost Perfect",color(w)).
printed("Almost Perfect",color(g)).
printed("Almost Perfect",keyword("enchant")).
printed("Almost Perfect",ability(("Almost Perfect",1))).
ability(("Almost Perfect",1),static).
enchants(("Almost Perfect",1)).
target(("Almost Perfect",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Almost Perfect",ability(("Almost Perfect",2))).
ability(("Almost Perfect",2),static).
continuous(("Almost Perfect",2),1,filter(attached,anything),always).
change(("Almost Perfect",2),1,set_size(9,10)).
change(("Almost Perfect",2),1,add(keyword("indestructible"))).
governs(("Almost Perfect",2),unread(shrinking),filter(attached,anything),always).

card("Alms").
legal("Alms").
mana_value("Alms",1).
cost_symbol("Alms",1,w).
identity("Alms",w).
printed("Alms",type(enchantment)).
printed("Alms",color(w)).
printed("Alms",ability(("Alms",1))).
ability(("Alms",1),activated).
targeted(("Alms",1)).
cost(("Alms",1),unknown).
target(("Alms",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Alms",1),1,future,might(shield)).

card("Alms Beast").
legal("Alms Beast").
printed_size("Alms Beast",6,6).
mana_value("Alms Beast",4).
cost_symbol("Alms Beast",1,w).
cost_symbol("Alms Beast",2,b).
identity("Alms Beast",w).
identity("Alms Beast",b).
printed("Alms Beast",type(creature)).
printed("Alms Beast",subtype(creature,"Beast")).
printed("Alms Beast",color(w)).
printed("Alms Beast",color(b)).
printed("Alms Beast",ability(("Alms Beast",1))).
ability(("Alms Beast",1),static).
unmodelled(("Alms Beast",1),keyword("lifelink"),filter(battlefield(everyone),anything)).

card("Alms Collector").
legal("Alms Collector").
printed_size("Alms Collector",3,4).
mana_value("Alms Collector",4).
cost_symbol("Alms Collector",1,w).
identity("Alms Collector",w).
printed("Alms Collector",type(creature)).
printed("Alms Collector",subtype(creature,"Cat")).
printed("Alms Collector",subtype(creature,"Cleric")).
printed("Alms Collector",color(w)).
printed("Alms Collector",keyword("flash")).
printed("Alms Collector",ability(("Alms Collector",1))).
ability(("Alms Collector",1),static).

card("Alms of the Vein").
legal("Alms of the Vein").
mana_value("Alms of the Vein",3).
cost_symbol("Alms of the Vein",1,b).
identity("Alms of the Vein",b).
printed("Alms of the Vein",type(sorcery)).
printed("Alms of the Vein",color(b)).
printed("Alms of the Vein",keyword("madness")).
printed("Alms of the Vein",ability(("Alms of the Vein",1))).
ability(("Alms of the Vein",1),spell).
targeted(("Alms of the Vein",1)).
target(("Alms of the Vein",1),1,1,1,player(opponents)).
instruction(("Alms of the Vein",1),1,slot(1),lose_life(3)).
instruction(("Alms of the Vein",1),2,players(you),gain_life(3)).

card("Aloe Alchemist").
legal("Aloe Alchemist").
printed_size("Aloe Alchemist",3,2).
mana_value("Aloe Alchemist",2).
cost_symbol("Aloe Alchemist",1,g).
identity("Aloe Alchemist",g).
printed("Aloe Alchemist",type(creature)).
printed("Aloe Alchemist",subtype(creature,"Plant")).
printed("Aloe Alchemist",subtype(creature,"Warlock")).
printed("Aloe Alchemist",color(g)).
printed("Aloe Alchemist",keyword("trample")).
printed("Aloe Alchemist",keyword("plot")).
printed("Aloe Alchemist",ability(("Aloe Alchemist",1))).
ability(("Aloe Alchemist",1),triggered).
targeted(("Aloe Alchemist",1)).
lasting(("Aloe Alchemist",1)).
continuous(("Aloe Alchemist",1),1,filter(target,anything),always).
change(("Aloe Alchemist",1),1,boost(3,2)).
change(("Aloe Alchemist",1),1,add(keyword("trample"))).
may_trigger(("Aloe Alchemist",1),state(unknown)).
target(("Aloe Alchemist",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Aloe Alchemist",1),1,slot(1),boost(3,2)).
instruction(("Aloe Alchemist",1),1,slot(1),grant("trample")).

card("Alora, Cheerful Assassin").
printed_size("Alora, Cheerful Assassin",4,4).
mana_value("Alora, Cheerful Assassin",5).
cost_symbol("Alora, Cheerful Assassin",1,u).
cost_symbol("Alora, Cheerful Assassin",2,b).
identity("Alora, Cheerful Assassin",u).
identity("Alora, Cheerful Assassin",b).
printed("Alora, Cheerful Assassin",supertype(legendary)).
printed("Alora, Cheerful Assassin",type(creature)).
printed("Alora, Cheerful Assassin",subtype(creature,"Halfling")).
printed("Alora, Cheerful Assassin",subtype(creature,"Rogue")).
printed("Alora, Cheerful Assassin",subtype(creature,"Assassin")).
printed("Alora, Cheerful Assassin",color(u)).
printed("Alora, Cheerful Assassin",color(b)).
printed("Alora, Cheerful Assassin",ability(("Alora, Cheerful Assassin",1))).
ability(("Alora, Cheerful Assassin",1),triggered).
targeted(("Alora, Cheerful Assassin",1)).

card("Alora, Cheerful Mastermind").
printed_size("Alora, Cheerful Mastermind",4,4).
mana_value("Alora, Cheerful Mastermind",5).
cost_symbol("Alora, Cheerful Mastermind",1,w).
cost_symbol("Alora, Cheerful Mastermind",2,u).
identity("Alora, Cheerful Mastermind",w).
identity("Alora, Cheerful Mastermind",u).
printed("Alora, Cheerful Mastermind",supertype(legendary)).
printed("Alora, Cheerful Mastermind",type(creature)).
printed("Alora, Cheerful Mastermind",subtype(creature,"Halfling")).
printed("Alora, Cheerful Mastermind",subtype(creature,"Rogue")).
printed("Alora, Cheerful Mastermind",color(w)).
printed("Alora, Cheerful Mastermind",color(u)).
printed("Alora, Cheerful Mastermind",ability(("Alora, Cheerful Mastermind",1))).
ability(("Alora, Cheerful Mastermind",1),triggered).
targeted(("Alora, Cheerful Mastermind",1)).

card("Alora, Cheerful Scout").
printed_size("Alora, Cheerful Scout",4,4).
mana_value("Alora, Cheerful Scout",5).
cost_symbol("Alora, Cheerful Scout",1,g).
cost_symbol("Alora, Cheerful Scout",2,u).
identity("Alora, Cheerful Scout",u).
identity("Alora, Cheerful Scout",g).
printed("Alora, Cheerful Scout",supertype(legendary)).
printed("Alora, Cheerful Scout",type(creature)).
printed("Alora, Cheerful Scout",subtype(creature,"Halfling")).
printed("Alora, Cheerful Scout",subtype(creature,"Rogue")).
printed("Alora, Cheerful Scout",subtype(creature,"Scout")).
printed("Alora, Cheerful Scout",color(u)).
printed("Alora, Cheerful Scout",color(g)).
printed("Alora, Cheerful Scout",ability(("Alora, Cheerful Scout",1))).
ability(("Alora, Cheerful Scout",1),triggered).
targeted(("Alora, Cheerful Scout",1)).
lasting(("Alora, Cheerful Scout",1)).
unmodelled(("Alora, Cheerful Scout",1),size,filter(target,anything)).

card("Alora, Cheerful Swashbuckler").
printed_size("Alora, Cheerful Swashbuckler",4,4).
mana_value("Alora, Cheerful Swashbuckler",5).
cost_symbol("Alora, Cheerful Swashbuckler",1,u).
cost_symbol("Alora, Cheerful Swashbuckler",2,r).
identity("Alora, Cheerful Swashbuckler",u).
identity("Alora, Cheerful Swashbuckler",r).
printed("Alora, Cheerful Swashbuckler",supertype(legendary)).
printed("Alora, Cheerful Swashbuckler",type(creature)).
printed("Alora, Cheerful Swashbuckler",subtype(creature,"Halfling")).
printed("Alora, Cheerful Swashbuckler",subtype(creature,"Rogue")).
printed("Alora, Cheerful Swashbuckler",color(u)).
printed("Alora, Cheerful Swashbuckler",color(r)).
printed("Alora, Cheerful Swashbuckler",ability(("Alora, Cheerful Swashbuckler",1))).
ability(("Alora, Cheerful Swashbuckler",1),triggered).
targeted(("Alora, Cheerful Swashbuckler",1)).

card("Alora, Cheerful Thief").
printed_size("Alora, Cheerful Thief",4,4).
mana_value("Alora, Cheerful Thief",5).
cost_symbol("Alora, Cheerful Thief",1,u).
cost_symbol("Alora, Cheerful Thief",2,u).
identity("Alora, Cheerful Thief",u).
printed("Alora, Cheerful Thief",supertype(legendary)).
printed("Alora, Cheerful Thief",type(creature)).
printed("Alora, Cheerful Thief",subtype(creature,"Halfling")).
printed("Alora, Cheerful Thief",subtype(creature,"Rogue")).
printed("Alora, Cheerful Thief",color(u)).
printed("Alora, Cheerful Thief",ability(("Alora, Cheerful Thief",1))).
ability(("Alora, Cheerful Thief",1),triggered).
targeted(("Alora, Cheerful Thief",1)).
lasting(("Alora, Cheerful Thief",1)).
unmodelled(("Alora, Cheerful Thief",1),size,filter(battlefield(everyone),type(creature))).

card("Alora, Merry Thief").
legal("Alora, Merry Thief").
printed_size("Alora, Merry Thief",3,2).
mana_value("Alora, Merry Thief",3).
cost_symbol("Alora, Merry Thief",1,u).
identity("Alora, Merry Thief",u).
printed("Alora, Merry Thief",supertype(legendary)).
printed("Alora, Merry Thief",type(creature)).
printed("Alora, Merry Thief",subtype(creature,"Halfling")).
printed("Alora, Merry Thief",subtype(creature,"Rogue")).
printed("Alora, Merry Thief",color(u)).
printed("Alora, Merry Thief",keyword("choose a background")).
printed("Alora, Merry Thief",ability(("Alora, Merry Thief",1))).
ability(("Alora, Merry Thief",1),triggered).
targeted(("Alora, Merry Thief",1)).

card("Alora, Rogue Companion").
printed_size("Alora, Rogue Companion",3,3).
mana_value("Alora, Rogue Companion",4).
cost_symbol("Alora, Rogue Companion",1,u).
identity("Alora, Rogue Companion",u).
printed("Alora, Rogue Companion",supertype(legendary)).
printed("Alora, Rogue Companion",type(creature)).
printed("Alora, Rogue Companion",subtype(creature,"Halfling")).
printed("Alora, Rogue Companion",subtype(creature,"Rogue")).
printed("Alora, Rogue Companion",color(u)).
printed("Alora, Rogue Companion",keyword("specialize")).
printed("Alora, Rogue Companion",ability(("Alora, Rogue Companion",1))).
ability(("Alora, Rogue Companion",1),triggered).
targeted(("Alora, Rogue Companion",1)).

card("Aloy, Savior of Meridian").
printed_size("Aloy, Savior of Meridian",3,5).
mana_value("Aloy, Savior of Meridian",5).
cost_symbol("Aloy, Savior of Meridian",1,g).
cost_symbol("Aloy, Savior of Meridian",2,u).
identity("Aloy, Savior of Meridian",u).
identity("Aloy, Savior of Meridian",g).
printed("Aloy, Savior of Meridian",supertype(legendary)).
printed("Aloy, Savior of Meridian",type(creature)).
printed("Aloy, Savior of Meridian",subtype(creature,"Human")).
printed("Aloy, Savior of Meridian",subtype(creature,"Warrior")).
printed("Aloy, Savior of Meridian",color(u)).
printed("Aloy, Savior of Meridian",color(g)).
printed("Aloy, Savior of Meridian",keyword("vigilance")).
printed("Aloy, Savior of Meridian",keyword("reach")).
printed("Aloy, Savior of Meridian",ability(("Aloy, Savior of Meridian",1))).
ability(("Aloy, Savior of Meridian",1),triggered).

card("Alpha Authority").
legal("Alpha Authority").
mana_value("Alpha Authority",2).
cost_symbol("Alpha Authority",1,g).
identity("Alpha Authority",g).
printed("Alpha Authority",type(enchantment)).
printed("Alpha Authority",subtype(enchantment,"Aura")).
printed("Alpha Authority",color(g)).
printed("Alpha Authority",keyword("enchant")).
printed("Alpha Authority",ability(("Alpha Authority",1))).
ability(("Alpha Authority",1),static).
enchants(("Alpha Authority",1)).
target(("Alpha Authority",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Alpha Authority",ability(("Alpha Authority",2))).
ability(("Alpha Authority",2),static).
continuous(("Alpha Authority",2),1,filter(attached,anything),always).
change(("Alpha Authority",2),1,add(keyword("hexproof"))).

card("Alpha Brawl").
legal("Alpha Brawl").
mana_value("Alpha Brawl",8).
cost_symbol("Alpha Brawl",1,r).
cost_symbol("Alpha Brawl",2,r).
identity("Alpha Brawl",r).
printed("Alpha Brawl",type(sorcery)).
printed("Alpha Brawl",color(r)).
printed("Alpha Brawl",ability(("Alpha Brawl",1))).
ability(("Alpha Brawl",1),spell).
targeted(("Alpha Brawl",1)).
target(("Alpha Brawl",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Alpha Brawl",1),1,all,might(damage)).
instruction(("Alpha Brawl",1),1,game,might(life)).

card("Alpha Deathclaw").
legal("Alpha Deathclaw").
printed_size("Alpha Deathclaw",6,6).
mana_value("Alpha Deathclaw",6).
cost_symbol("Alpha Deathclaw",1,b).
cost_symbol("Alpha Deathclaw",2,g).
identity("Alpha Deathclaw",b).
identity("Alpha Deathclaw",g).
printed("Alpha Deathclaw",type(creature)).
printed("Alpha Deathclaw",subtype(creature,"Lizard")).
printed("Alpha Deathclaw",subtype(creature,"Mutant")).
printed("Alpha Deathclaw",color(b)).
printed("Alpha Deathclaw",color(g)).
printed("Alpha Deathclaw",keyword("menace")).
printed("Alpha Deathclaw",keyword("trample")).
printed("Alpha Deathclaw",ability(("Alpha Deathclaw",1))).
ability(("Alpha Deathclaw",1),triggered).
targeted(("Alpha Deathclaw",1)).
triggers(("Alpha Deathclaw",1),enters(filter(self,anything))).
target(("Alpha Deathclaw",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Alpha Deathclaw",1),1,slot(1),move(destroy)).
printed("Alpha Deathclaw",ability(("Alpha Deathclaw",2))).
ability(("Alpha Deathclaw",2),activated).
instruction(("Alpha Deathclaw",2),1,self,might(traits)).
instruction(("Alpha Deathclaw",2),1,self,might(size)).
instruction(("Alpha Deathclaw",2),1,self,might(presence)).
instruction(("Alpha Deathclaw",2),1,self,might(counters)).

card("Alpha Guard").
printed_size("Alpha Guard",1,2).
mana_value("Alpha Guard",2).
cost_symbol("Alpha Guard",1,g).
identity("Alpha Guard",g).
printed("Alpha Guard",type(creature)).
printed("Alpha Guard",subtype(creature,"Elf")).
printed("Alpha Guard",subtype(creature,"Employee")).
printed("Alpha Guard",color(g)).
printed("Alpha Guard",ability(("Alpha Guard",1))).
ability(("Alpha Guard",1),triggered).
triggers(("Alpha Guard",1),enters(filter(self,anything))).
printed("Alpha Guard",ability(("Alpha Guard",2))).
ability(("Alpha Guard",2),activated).
tap_cost(("Alpha Guard",2)).
targeted(("Alpha Guard",2)).
target(("Alpha Guard",2),1,1,1,roughly(permanent(filter(battlefield(everyone),anything)))).
target_limit(("Alpha Guard",2),1,not_source).
instruction(("Alpha Guard",2),1,slot(1),untap).

card("Alpha Kavu").
legal("Alpha Kavu").
printed_size("Alpha Kavu",2,2).
mana_value("Alpha Kavu",3).
cost_symbol("Alpha Kavu",1,g).
identity("Alpha Kavu",g).
printed("Alpha Kavu",type(creature)).
printed("Alpha Kavu",subtype(creature,"Kavu")).
printed("Alpha Kavu",color(g)).
printed("Alpha Kavu",ability(("Alpha Kavu",1))).
ability(("Alpha Kavu",1),activated).
targeted(("Alpha Kavu",1)).
lasting(("Alpha Kavu",1)).
continuous(("Alpha Kavu",1),1,filter(target,anything),always).
change(("Alpha Kavu",1),1,boost(-1,1)).
target(("Alpha Kavu",1),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Kavu"),type(creature))))).
instruction(("Alpha Kavu",1),1,slot(1),boost(-1,1)).

card("Alpha Myr").
legal("Alpha Myr").
printed_size("Alpha Myr",2,1).
mana_value("Alpha Myr",2).
printed("Alpha Myr",type(artifact)).
printed("Alpha Myr",type(creature)).
printed("Alpha Myr",subtype(creature,"Myr")).

card("Alpha Status").
legal("Alpha Status").
mana_value("Alpha Status",3).
cost_symbol("Alpha Status",1,g).
identity("Alpha Status",g).
printed("Alpha Status",type(enchantment)).
printed("Alpha Status",subtype(enchantment,"Aura")).
printed("Alpha Status",color(g)).
printed("Alpha Status",keyword("enchant")).
printed("Alpha Status",ability(("Alpha Status",1))).
ability(("Alpha Status",1),static).
enchants(("Alpha Status",1)).
target(("Alpha Status",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Alpha Status",ability(("Alpha Status",2))).
ability(("Alpha Status",2),static).
unmodelled(("Alpha Status",2),size,filter(attached,anything)).

card("Alpha Tyrranax").
legal("Alpha Tyrranax").
printed_size("Alpha Tyrranax",6,5).
mana_value("Alpha Tyrranax",6).
cost_symbol("Alpha Tyrranax",1,g).
cost_symbol("Alpha Tyrranax",2,g).
identity("Alpha Tyrranax",g).
printed("Alpha Tyrranax",type(creature)).
printed("Alpha Tyrranax",subtype(creature,"Dinosaur")).
printed("Alpha Tyrranax",subtype(creature,"Beast")).
printed("Alpha Tyrranax",color(g)).

card("Alpharael, Dreaming Acolyte").
legal("Alpharael, Dreaming Acolyte").
printed_size("Alpharael, Dreaming Acolyte",2,3).
mana_value("Alpharael, Dreaming Acolyte",3).
cost_symbol("Alpharael, Dreaming Acolyte",1,u).
cost_symbol("Alpharael, Dreaming Acolyte",2,b).
identity("Alpharael, Dreaming Acolyte",u).
identity("Alpharael, Dreaming Acolyte",b).
printed("Alpharael, Dreaming Acolyte",supertype(legendary)).
printed("Alpharael, Dreaming Acolyte",type(creature)).
printed("Alpharael, Dreaming Acolyte",subtype(creature,"Human")).
printed("Alpharael, Dreaming Acolyte",subtype(creature,"Cleric")).
printed("Alpharael, Dreaming Acolyte",color(u)).
printed("Alpharael, Dreaming Acolyte",color(b)).
printed("Alpharael, Dreaming Acolyte",ability(("Alpharael, Dreaming Acolyte",1))).
ability(("Alpharael, Dreaming Acolyte",1),triggered).
triggers(("Alpharael, Dreaming Acolyte",1),enters(filter(self,anything))).
instruction(("Alpharael, Dreaming Acolyte",1),1,game,draw).
instruction(("Alpharael, Dreaming Acolyte",1),2,game,might(cards)).
printed("Alpharael, Dreaming Acolyte",ability(("Alpharael, Dreaming Acolyte",2))).
ability(("Alpharael, Dreaming Acolyte",2),static).
continuous(("Alpharael, Dreaming Acolyte",2),1,filter(self,anything),your_turn).
change(("Alpharael, Dreaming Acolyte",2),1,add(keyword("deathtouch"))).

card("Alpharael, Stonechosen").
legal("Alpharael, Stonechosen").
printed_size("Alpharael, Stonechosen",3,3).
mana_value("Alpharael, Stonechosen",5).
cost_symbol("Alpharael, Stonechosen",1,b).
cost_symbol("Alpharael, Stonechosen",2,b).
identity("Alpharael, Stonechosen",b).
printed("Alpharael, Stonechosen",supertype(legendary)).
printed("Alpharael, Stonechosen",type(creature)).
printed("Alpharael, Stonechosen",subtype(creature,"Human")).
printed("Alpharael, Stonechosen",subtype(creature,"Cleric")).
printed("Alpharael, Stonechosen",color(b)).
printed("Alpharael, Stonechosen",keyword("ward")).
printed("Alpharael, Stonechosen",ability(("Alpharael, Stonechosen",1))).
ability(("Alpharael, Stonechosen",1),triggered).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Alphinaud Leveilleur").
legal("Alphinaud Leveilleur").
printed_size("Alphinaud Leveilleur",2,4).
mana_value("Alphinaud Leveilleur",4).
cost_symbol("Alphinaud Leveilleur",1,u).
identity("Alphinaud Leveilleur",u).
printed("Alphinaud Leveilleur",supertype(legendary)).
printed("Alphinaud Leveilleur",type(creature)).
printed("Alphinaud Leveilleur",subtype(creature,"Elf")).
printed("Alphinaud Leveilleur",subtype(creature,"Wizard")).
printed("Alphinaud Leveilleur",color(u)).
printed("Alphinaud Leveilleur",keyword("partner")).
printed("Alphinaud Leveilleur",keyword("vigilance")).
printed("Alphinaud Leveilleur",ability(("Alphinaud Leveilleur",1))).
ability(("Alphinaud Leveilleur",1),triggered).
may_trigger(("Alphinaud Leveilleur",1),cast(you,filter(self,anything))).
instruction(("Alphinaud Leveilleur",1),1,game,draw).

card("Alpine Grizzly").
legal("Alpine Grizzly").
printed_size("Alpine Grizzly",4,2).
mana_value("Alpine Grizzly",3).
cost_symbol("Alpine Grizzly",1,g).
identity("Alpine Grizzly",g).
printed("Alpine Grizzly",type(creature)).
printed("Alpine Grizzly",subtype(creature,"Bear")).
printed("Alpine Grizzly",color(g)).

card("Alpine Guide").
legal("Alpine Guide").
printed_size("Alpine Guide",3,3).
mana_value("Alpine Guide",3).
cost_symbol("Alpine Guide",1,r).
identity("Alpine Guide",r).
printed("Alpine Guide",supertype(snow)).
printed("Alpine Guide",type(creature)).
printed("Alpine Guide",subtype(creature,"Human")).
printed("Alpine Guide",subtype(creature,"Scout")).
printed("Alpine Guide",color(r)).
printed("Alpine Guide",ability(("Alpine Guide",1))).
ability(("Alpine Guide",1),triggered).
triggers(("Alpine Guide",1),enters(filter(self,anything))).
instruction(("Alpine Guide",1),1,game,might(newcomers)).
instruction(("Alpine Guide",1),1,game,might(cards)).
instruction(("Alpine Guide",1),1,game,might(life)).
printed("Alpine Guide",ability(("Alpine Guide",2))).
ability(("Alpine Guide",2),static).
printed("Alpine Guide",ability(("Alpine Guide",3))).
ability(("Alpine Guide",3),triggered).
triggers(("Alpine Guide",3),leaves(filter(self,anything))).
instruction(("Alpine Guide",3),1,all,might(presence)).
instruction(("Alpine Guide",3),1,game,might(cards)).

card("Alpine Houndmaster").
legal("Alpine Houndmaster").
printed_size("Alpine Houndmaster",2,2).
mana_value("Alpine Houndmaster",2).
cost_symbol("Alpine Houndmaster",1,r).
cost_symbol("Alpine Houndmaster",2,w).
identity("Alpine Houndmaster",w).
identity("Alpine Houndmaster",r).
printed("Alpine Houndmaster",type(creature)).
printed("Alpine Houndmaster",subtype(creature,"Human")).
printed("Alpine Houndmaster",subtype(creature,"Warrior")).
printed("Alpine Houndmaster",color(w)).
printed("Alpine Houndmaster",color(r)).
printed("Alpine Houndmaster",ability(("Alpine Houndmaster",1))).
ability(("Alpine Houndmaster",1),triggered).
triggers(("Alpine Houndmaster",1),enters(filter(self,anything))).
instruction(("Alpine Houndmaster",1),1,game,might(cards)).
printed("Alpine Houndmaster",ability(("Alpine Houndmaster",2))).
ability(("Alpine Houndmaster",2),triggered).
lasting(("Alpine Houndmaster",2)).
on_source(("Alpine Houndmaster",2)).
unmodelled(("Alpine Houndmaster",2),size,filter(target,anything)).

card("Alpine Meadow").
legal("Alpine Meadow").
identity("Alpine Meadow",w).
identity("Alpine Meadow",r).
printed("Alpine Meadow",supertype(snow)).
printed("Alpine Meadow",type(land)).
printed("Alpine Meadow",subtype(land,"Mountain")).
printed("Alpine Meadow",subtype(land,"Plains")).
printed("Alpine Meadow",ability(("Alpine Meadow",1))).
ability(("Alpine Meadow",1),static).
on_entering(("Alpine Meadow",1)).
instruction(("Alpine Meadow",1),1,self,tap).

card("Alpine Moon").
legal("Alpine Moon").
mana_value("Alpine Moon",1).
cost_symbol("Alpine Moon",1,r).
identity("Alpine Moon",r).
printed("Alpine Moon",type(enchantment)).
printed("Alpine Moon",color(r)).
choice("Alpine Moon",name,names(non(supertype(basic)),type(land))).
printed("Alpine Moon",ability(("Alpine Moon",1))).
ability(("Alpine Moon",1),static).
printed("Alpine Moon",ability(("Alpine Moon",2))).
ability(("Alpine Moon",2),static).
ability(("Alpine Moon",3),activated).
tap_cost(("Alpine Moon",3)).
adds(("Alpine Moon",3),mana(any_color,1)).
instruction(("Alpine Moon",3),1,game,might(mana)).
continuous(("Alpine Moon",2),1,filter(only(battlefield(opponents),chosen_name),type(land)),always).
change(("Alpine Moon",2),1,clear(subtypes(land))).
change(("Alpine Moon",2),1,clear(abilities)).
change(("Alpine Moon",2),1,add(ability(("Alpine Moon",3)))).

card("Alpine Watchdog").
legal("Alpine Watchdog").
printed_size("Alpine Watchdog",2,2).
mana_value("Alpine Watchdog",2).
cost_symbol("Alpine Watchdog",1,w).
identity("Alpine Watchdog",w).
printed("Alpine Watchdog",type(creature)).
printed("Alpine Watchdog",subtype(creature,"Dog")).
printed("Alpine Watchdog",color(w)).
printed("Alpine Watchdog",keyword("vigilance")).

card("Alquist Proft, Master Sleuth").
legal("Alquist Proft, Master Sleuth").
printed_size("Alquist Proft, Master Sleuth",3,3).
mana_value("Alquist Proft, Master Sleuth",3).
cost_symbol("Alquist Proft, Master Sleuth",1,w).
cost_symbol("Alquist Proft, Master Sleuth",2,u).
identity("Alquist Proft, Master Sleuth",w).
identity("Alquist Proft, Master Sleuth",u).
printed("Alquist Proft, Master Sleuth",supertype(legendary)).
printed("Alquist Proft, Master Sleuth",type(creature)).
printed("Alquist Proft, Master Sleuth",subtype(creature,"Human")).
printed("Alquist Proft, Master Sleuth",subtype(creature,"Detective")).
printed("Alquist Proft, Master Sleuth",color(w)).
printed("Alquist Proft, Master Sleuth",color(u)).
printed("Alquist Proft, Master Sleuth",keyword("vigilance")).
printed("Alquist Proft, Master Sleuth",ability(("Alquist Proft, Master Sleuth",1))).
ability(("Alquist Proft, Master Sleuth",1),triggered).
triggers(("Alquist Proft, Master Sleuth",1),enters(filter(self,anything))).
instruction(("Alquist Proft, Master Sleuth",1),1,game,might(newcomers)).
printed("Alquist Proft, Master Sleuth",ability(("Alquist Proft, Master Sleuth",2))).
ability(("Alquist Proft, Master Sleuth",2),activated).
tap_cost(("Alquist Proft, Master Sleuth",2)).
cost(("Alquist Proft, Master Sleuth",2),x).
cost(("Alquist Proft, Master Sleuth",2),give(sacrifice,1,filter(battlefield(everyone),subtype(artifact,"Clue")))).
instruction(("Alquist Proft, Master Sleuth",2),1,game,draw).
instruction(("Alquist Proft, Master Sleuth",2),2,game,might(life)).

card("Alrund, God of the Cosmos").
legal("Alrund, God of the Cosmos").
printed_size("Alrund, God of the Cosmos",1,1).
mana_value("Alrund, God of the Cosmos",5).
cost_symbol("Alrund, God of the Cosmos",1,u).
cost_symbol("Alrund, God of the Cosmos",2,u).
identity("Alrund, God of the Cosmos",u).
printed("Alrund, God of the Cosmos",supertype(legendary)).
printed("Alrund, God of the Cosmos",type(creature)).
printed("Alrund, God of the Cosmos",subtype(creature,"God")).
printed("Alrund, God of the Cosmos",color(u)).
printed("Alrund, God of the Cosmos",ability(("Alrund, God of the Cosmos",1))).
ability(("Alrund, God of the Cosmos",1),static).
unmodelled(("Alrund, God of the Cosmos",1),size,filter(self,anything)).
printed("Alrund, God of the Cosmos",ability(("Alrund, God of the Cosmos",2))).
ability(("Alrund, God of the Cosmos",2),triggered).
may_trigger(("Alrund, God of the Cosmos",2),turn_ends(you)).
instruction(("Alrund, God of the Cosmos",2),1,game,might(cards)).
face_of("Alrund, God of the Cosmos","Alrund, God of the Cosmos // Hakka, Whispering Raven",1).

card("Alrund's Epiphany").
legal("Alrund's Epiphany").
mana_value("Alrund's Epiphany",7).
cost_symbol("Alrund's Epiphany",1,u).
cost_symbol("Alrund's Epiphany",2,u).
identity("Alrund's Epiphany",u).
printed("Alrund's Epiphany",type(sorcery)).
printed("Alrund's Epiphany",color(u)).
printed("Alrund's Epiphany",keyword("foretell")).
printed("Alrund's Epiphany",ability(("Alrund's Epiphany",1))).
ability(("Alrund's Epiphany",1),spell).
instruction(("Alrund's Epiphany",1),1,game,might(newcomers)).
instruction(("Alrund's Epiphany",1),2,self,move(exile)).

card("Alseid of Life's Bounty").
legal("Alseid of Life's Bounty").
printed_size("Alseid of Life's Bounty",1,1).
mana_value("Alseid of Life's Bounty",1).
cost_symbol("Alseid of Life's Bounty",1,w).
identity("Alseid of Life's Bounty",w).
printed("Alseid of Life's Bounty",type(enchantment)).
printed("Alseid of Life's Bounty",type(creature)).
printed("Alseid of Life's Bounty",subtype(creature,"Nymph")).
printed("Alseid of Life's Bounty",color(w)).
printed("Alseid of Life's Bounty",keyword("lifelink")).
printed("Alseid of Life's Bounty",ability(("Alseid of Life's Bounty",1))).
ability(("Alseid of Life's Bounty",1),activated).
targeted(("Alseid of Life's Bounty",1)).
lasting(("Alseid of Life's Bounty",1)).
continuous(("Alseid of Life's Bounty",1),1,filter(target,anything),always).
change(("Alseid of Life's Bounty",1),1,add(keyword("protection from the color of your choice"))).
cost(("Alseid of Life's Bounty",1),give(sacrifice,1,filter(self,anything))).
target(("Alseid of Life's Bounty",1),1,1,1,permanent(filter(battlefield(you),either(type(creature),type(enchantment))))).
instruction(("Alseid of Life's Bounty",1),1,slot(1),might(brief(traits))).
shield(keyword("protection from the color of your choice"),protection,unknown).

card("Altac Bloodseeker").
legal("Altac Bloodseeker").
printed_size("Altac Bloodseeker",2,1).
mana_value("Altac Bloodseeker",2).
cost_symbol("Altac Bloodseeker",1,r).
identity("Altac Bloodseeker",r).
printed("Altac Bloodseeker",type(creature)).
printed("Altac Bloodseeker",subtype(creature,"Human")).
printed("Altac Bloodseeker",subtype(creature,"Berserker")).
printed("Altac Bloodseeker",color(r)).
printed("Altac Bloodseeker",ability(("Altac Bloodseeker",1))).
ability(("Altac Bloodseeker",1),triggered).
lasting(("Altac Bloodseeker",1)).
on_source(("Altac Bloodseeker",1)).
continuous(("Altac Bloodseeker",1),1,filter(target,anything),always).
change(("Altac Bloodseeker",1),1,boost(2,0)).
change(("Altac Bloodseeker",1),1,add(keyword("first strike"))).
change(("Altac Bloodseeker",1),1,add(keyword("haste"))).
triggers(("Altac Bloodseeker",1),dies(filter(battlefield(opponents),type(creature)))).
instruction(("Altac Bloodseeker",1),1,self,boost(2,0)).
instruction(("Altac Bloodseeker",1),1,self,grant("first strike")).
instruction(("Altac Bloodseeker",1),1,self,grant("haste")).

card("Altaïr Ibn-La'Ahad").
legal("Altaïr Ibn-La'Ahad").
printed_size("Altaïr Ibn-La'Ahad",3,3).
mana_value("Altaïr Ibn-La'Ahad",3).
cost_symbol("Altaïr Ibn-La'Ahad",1,r).
cost_symbol("Altaïr Ibn-La'Ahad",2,w).
cost_symbol("Altaïr Ibn-La'Ahad",3,b).
identity("Altaïr Ibn-La'Ahad",w).
identity("Altaïr Ibn-La'Ahad",b).
identity("Altaïr Ibn-La'Ahad",r).
printed("Altaïr Ibn-La'Ahad",supertype(legendary)).
printed("Altaïr Ibn-La'Ahad",type(creature)).
printed("Altaïr Ibn-La'Ahad",subtype(creature,"Human")).
printed("Altaïr Ibn-La'Ahad",subtype(creature,"Assassin")).
printed("Altaïr Ibn-La'Ahad",color(w)).
printed("Altaïr Ibn-La'Ahad",color(b)).
printed("Altaïr Ibn-La'Ahad",color(r)).
printed("Altaïr Ibn-La'Ahad",keyword("first strike")).
printed("Altaïr Ibn-La'Ahad",ability(("Altaïr Ibn-La'Ahad",1))).
ability(("Altaïr Ibn-La'Ahad",1),triggered).
targeted(("Altaïr Ibn-La'Ahad",1)).

card("Altanak, the Thrice-Called").
legal("Altanak, the Thrice-Called").
printed_size("Altanak, the Thrice-Called",9,9).
mana_value("Altanak, the Thrice-Called",7).
cost_symbol("Altanak, the Thrice-Called",1,g).
cost_symbol("Altanak, the Thrice-Called",2,g).
identity("Altanak, the Thrice-Called",g).
printed("Altanak, the Thrice-Called",supertype(legendary)).
printed("Altanak, the Thrice-Called",type(creature)).
printed("Altanak, the Thrice-Called",subtype(creature,"Insect")).
printed("Altanak, the Thrice-Called",subtype(creature,"Beast")).
printed("Altanak, the Thrice-Called",color(g)).
printed("Altanak, the Thrice-Called",keyword("trample")).
printed("Altanak, the Thrice-Called",ability(("Altanak, the Thrice-Called",1))).
ability(("Altanak, the Thrice-Called",1),triggered).
triggers(("Altanak, the Thrice-Called",1),targeted(filter(self,anything),opponents)).
instruction(("Altanak, the Thrice-Called",1),1,game,draw).
printed("Altanak, the Thrice-Called",ability(("Altanak, the Thrice-Called",2))).
ability(("Altanak, the Thrice-Called",2),activated).
targeted(("Altanak, the Thrice-Called",2)).
cost(("Altanak, the Thrice-Called",2),give(discard,1,filter(self,anything))).
restriction(("Altanak, the Thrice-Called",2),elsewhere).

card("Altar Golem").
legal("Altar Golem").
printed_size("Altar Golem",0,0).
mana_value("Altar Golem",7).
printed("Altar Golem",type(artifact)).
printed("Altar Golem",type(creature)).
printed("Altar Golem",subtype(creature,"Golem")).
printed("Altar Golem",keyword("trample")).
printed("Altar Golem",ability(("Altar Golem",1))).
ability(("Altar Golem",1),static).
continuous(("Altar Golem",1),1,filter(self,anything),always).
change(("Altar Golem",1),1,define_size(count(filter(battlefield(everyone),type(creature))),count(filter(battlefield(everyone),type(creature))))).
printed("Altar Golem",ability(("Altar Golem",2))).
ability(("Altar Golem",2),static).
governs(("Altar Golem",2),stays_tapped,filter(self,anything),always).
printed("Altar Golem",ability(("Altar Golem",3))).
ability(("Altar Golem",3),activated).
cost(("Altar Golem",3),give(tap,5,filter(battlefield(you),type(creature)))).
instruction(("Altar Golem",3),1,self,untap).
frail("Altar Golem").

card("Altar of Bhaal").
legal("Altar of Bhaal").
mana_value("Altar of Bhaal",2).
cost_symbol("Altar of Bhaal",1,b).
identity("Altar of Bhaal",b).
printed("Altar of Bhaal",type(artifact)).
printed("Altar of Bhaal",color(b)).
printed("Altar of Bhaal",ability(("Altar of Bhaal",1))).
ability(("Altar of Bhaal",1),activated).
tap_cost(("Altar of Bhaal",1)).
targeted(("Altar of Bhaal",1)).
cost(("Altar of Bhaal",1),give(exile,1,filter(battlefield(you),type(creature)))).
target(("Altar of Bhaal",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Altar of Bhaal",1),1,future,might(anything)).
face_of("Altar of Bhaal","Altar of Bhaal // Bone Offering",1).

card("Altar of Bone").
legal("Altar of Bone").
mana_value("Altar of Bone",2).
cost_symbol("Altar of Bone",1,g).
cost_symbol("Altar of Bone",2,w).
identity("Altar of Bone",w).
identity("Altar of Bone",g).
printed("Altar of Bone",type(sorcery)).
printed("Altar of Bone",color(w)).
printed("Altar of Bone",color(g)).
printed("Altar of Bone",ability(("Altar of Bone",1))).
ability(("Altar of Bone",1),spell).
on_casting(("Altar of Bone",1)).
cost(("Altar of Bone",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Altar of Bone",1),1,game,might(cards)).

card("Altar of Dementia").
legal("Altar of Dementia").
mana_value("Altar of Dementia",2).
printed("Altar of Dementia",type(artifact)).
printed("Altar of Dementia",ability(("Altar of Dementia",1))).
ability(("Altar of Dementia",1),activated).
targeted(("Altar of Dementia",1)).
cost(("Altar of Dementia",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Altar of Dementia",1),1,1,1,player(everyone)).
instruction(("Altar of Dementia",1),1,game,might(cards)).

card("Altar of Mogis").
printed("Altar of Mogis",type(artifact)).
printed("Altar of Mogis",ability(("Altar of Mogis",1))).
ability(("Altar of Mogis",1),triggered).
may_trigger(("Altar of Mogis",1),turn_begins(everyone)).
instruction(("Altar of Mogis",1),1,future,might(anything)).
printed("Altar of Mogis",ability(("Altar of Mogis",2))).
ability(("Altar of Mogis",2),triggered).
triggers(("Altar of Mogis",2),dies(filter(self,anything))).
instruction(("Altar of Mogis",2),1,all,might(presence)).
instruction(("Altar of Mogis",2),1,game,might(cards)).

card("Altar of Shadows").
legal("Altar of Shadows").
mana_value("Altar of Shadows",7).
identity("Altar of Shadows",b).
printed("Altar of Shadows",type(artifact)).
printed("Altar of Shadows",ability(("Altar of Shadows",1))).
ability(("Altar of Shadows",1),triggered).
adds(("Altar of Shadows",1),mana(b,total(counters("charge"),filter(self,anything)))).
may_trigger(("Altar of Shadows",1),turn_begins(you)).
instruction(("Altar of Shadows",1),1,game,might(mana)).
printed("Altar of Shadows",ability(("Altar of Shadows",2))).
ability(("Altar of Shadows",2),activated).
tap_cost(("Altar of Shadows",2)).
targeted(("Altar of Shadows",2)).
target(("Altar of Shadows",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Altar of Shadows",2),1,slot(1),move(destroy)).
instruction(("Altar of Shadows",2),2,self,put("charge",1)).

card("Altar of the Brood").
legal("Altar of the Brood").
mana_value("Altar of the Brood",1).
printed("Altar of the Brood",type(artifact)).
printed("Altar of the Brood",ability(("Altar of the Brood",1))).
ability(("Altar of the Brood",1),triggered).
triggers(("Altar of the Brood",1),enters(filter(except(battlefield(you),self),anything))).
instruction(("Altar of the Brood",1),1,game,might(cards)).

card("Altar of the Goyf").
legal("Altar of the Goyf").
mana_value("Altar of the Goyf",5).
printed("Altar of the Goyf",type(kindred)).
printed("Altar of the Goyf",type(artifact)).
printed("Altar of the Goyf",subtype(creature,"Lhurgoyf")).
printed("Altar of the Goyf",ability(("Altar of the Goyf",1))).
ability(("Altar of the Goyf",1),triggered).
lasting(("Altar of the Goyf",1)).
unmodelled(("Altar of the Goyf",1),size,filter(target,anything)).
printed("Altar of the Goyf",ability(("Altar of the Goyf",2))).
ability(("Altar of the Goyf",2),static).
continuous(("Altar of the Goyf",2),1,filter(battlefield(you),both(subtype(creature,"Lhurgoyf"),type(creature))),always).
change(("Altar of the Goyf",2),1,add(keyword("trample"))).

card("Altar of the Lost").
legal("Altar of the Lost").
mana_value("Altar of the Lost",3).
printed("Altar of the Lost",type(artifact)).
printed("Altar of the Lost",ability(("Altar of the Lost",1))).
ability(("Altar of the Lost",1),static).
on_entering(("Altar of the Lost",1)).
instruction(("Altar of the Lost",1),1,self,tap).
printed("Altar of the Lost",ability(("Altar of the Lost",2))).
ability(("Altar of the Lost",2),activated).
tap_cost(("Altar of the Lost",2)).
adds(("Altar of the Lost",2),combination(any_color,2)).
spending(("Altar of the Lost",2),only_to(other)).
instruction(("Altar of the Lost",2),1,game,might(mana)).

card("Altar of the Pantheon").
legal("Altar of the Pantheon").
mana_value("Altar of the Pantheon",3).
printed("Altar of the Pantheon",type(artifact)).
printed("Altar of the Pantheon",ability(("Altar of the Pantheon",1))).
ability(("Altar of the Pantheon",1),static).
raises_devotion(("Altar of the Pantheon",1),1).
printed("Altar of the Pantheon",ability(("Altar of the Pantheon",2))).
ability(("Altar of the Pantheon",2),activated).
tap_cost(("Altar of the Pantheon",2)).
adds(("Altar of the Pantheon",2),mana(any_color,1)).
instruction(("Altar of the Pantheon",2),1,game,might(mana)).
instruction(("Altar of the Pantheon",2),2,game,might(life)).
guard(("Altar of the Pantheon",2),2,only_if(exists(filter(battlefield(you),subtype(creature,"God"))))).

card("Altar of the Wretched").
legal("Altar of the Wretched").
mana_value("Altar of the Wretched",3).
cost_symbol("Altar of the Wretched",1,b).
identity("Altar of the Wretched",b).
printed("Altar of the Wretched",type(artifact)).
printed("Altar of the Wretched",color(b)).
printed("Altar of the Wretched",keyword("craft")).
printed("Altar of the Wretched",ability(("Altar of the Wretched",1))).
ability(("Altar of the Wretched",1),triggered).
triggers(("Altar of the Wretched",1),enters(filter(self,anything))).
instruction(("Altar of the Wretched",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Altar of the Wretched",1),1,game,might(cards)).
printed("Altar of the Wretched",ability(("Altar of the Wretched",2))).
ability(("Altar of the Wretched",2),activated).
restriction(("Altar of the Wretched",2),elsewhere).
face_of("Altar of the Wretched","Altar of the Wretched // Wretched Bonemass",1).

card("Altar's Light").
legal("Altar's Light").
mana_value("Altar's Light",4).
cost_symbol("Altar's Light",1,w).
cost_symbol("Altar's Light",2,w).
identity("Altar's Light",w).
printed("Altar's Light",type(instant)).
printed("Altar's Light",color(w)).
printed("Altar's Light",ability(("Altar's Light",1))).
ability(("Altar's Light",1),spell).
targeted(("Altar's Light",1)).
target(("Altar's Light",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Altar's Light",1),1,slot(1),move(exile)).

card("Altar's Reap").
legal("Altar's Reap").
mana_value("Altar's Reap",2).
cost_symbol("Altar's Reap",1,b).
identity("Altar's Reap",b).
printed("Altar's Reap",type(instant)).
printed("Altar's Reap",color(b)).
printed("Altar's Reap",ability(("Altar's Reap",1))).
ability(("Altar's Reap",1),spell).
on_casting(("Altar's Reap",1)).
cost(("Altar's Reap",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Altar's Reap",1),1,game,draw).

card("Alter Fate").
legal("Alter Fate").
mana_value("Alter Fate",2).
cost_symbol("Alter Fate",1,b).
identity("Alter Fate",b).
printed("Alter Fate",type(sorcery)).
printed("Alter Fate",subtype(instant,"Adventure")).
printed("Alter Fate",color(b)).
printed("Alter Fate",ability(("Alter Fate",1))).
ability(("Alter Fate",1),spell).
targeted(("Alter Fate",1)).
target(("Alter Fate",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Alter Fate",1),1,slot(1),might(presence)).
instruction(("Alter Fate",1),1,game,might(cards)).
face_of("Alter Fate","Order of Midnight // Alter Fate",2).

card("Alter Reality").
legal("Alter Reality").
mana_value("Alter Reality",2).
cost_symbol("Alter Reality",1,u).
identity("Alter Reality",u).
printed("Alter Reality",type(instant)).
printed("Alter Reality",color(u)).
printed("Alter Reality",keyword("flashback")).
printed("Alter Reality",ability(("Alter Reality",1))).
ability(("Alter Reality",1),spell).
targeted(("Alter Reality",1)).
lasting(("Alter Reality",1)).
unmodelled(("Alter Reality",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Alter Reality",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Alter Reality",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Alter Reality",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Alter Reality",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Alter Reality",1),mana,filter(battlefield(everyone),anything)).
target(("Alter Reality",1),1,1,1,unknown).
instruction(("Alter Reality",1),1,future,might(anything)).

card("Altered Ego").
legal("Altered Ego").
printed_size("Altered Ego",0,0).
mana_value("Altered Ego",4).
cost_symbol("Altered Ego",1,g).
cost_symbol("Altered Ego",2,u).
identity("Altered Ego",u).
identity("Altered Ego",g).
printed("Altered Ego",type(creature)).
printed("Altered Ego",subtype(creature,"Shapeshifter")).
printed("Altered Ego",color(u)).
printed("Altered Ego",color(g)).
printed("Altered Ego",ability(("Altered Ego",1))).
ability(("Altered Ego",1),static).
governs(("Altered Ego",1),unread(countering),filter(self,anything),always).
printed("Altered Ego",ability(("Altered Ego",2))).
ability(("Altered Ego",2),static).
on_entering(("Altered Ego",2)).
enters_as_copy(("Altered Ego",2),filter(battlefield(everyone),type(creature))).
instruction(("Altered Ego",2),1,self,put("+1/+1",x)).
x_symbols("Altered Ego",1).
frail("Altered Ego").

card("Aluren").
legal("Aluren").
mana_value("Aluren",4).
cost_symbol("Aluren",1,g).
cost_symbol("Aluren",2,g).
identity("Aluren",g).
printed("Aluren",type(enchantment)).
printed("Aluren",color(g)).
printed("Aluren",ability(("Aluren",1))).
ability(("Aluren",1),static).

card("Always Watching").
legal("Always Watching").
mana_value("Always Watching",3).
cost_symbol("Always Watching",1,w).
cost_symbol("Always Watching",2,w).
identity("Always Watching",w).
printed("Always Watching",type(enchantment)).
printed("Always Watching",color(w)).
printed("Always Watching",ability(("Always Watching",1))).
ability(("Always Watching",1),static).
continuous(("Always Watching",1),1,filter(except(battlefield(you),token),type(creature)),always).
change(("Always Watching",1),1,boost(1,1)).
change(("Always Watching",1),1,add(keyword("vigilance"))).

card("Amalia Benavides Aguirre").
legal("Amalia Benavides Aguirre").
printed_size("Amalia Benavides Aguirre",2,2).
mana_value("Amalia Benavides Aguirre",2).
cost_symbol("Amalia Benavides Aguirre",1,w).
cost_symbol("Amalia Benavides Aguirre",2,b).
identity("Amalia Benavides Aguirre",w).
identity("Amalia Benavides Aguirre",b).
printed("Amalia Benavides Aguirre",supertype(legendary)).
printed("Amalia Benavides Aguirre",type(creature)).
printed("Amalia Benavides Aguirre",subtype(creature,"Vampire")).
printed("Amalia Benavides Aguirre",subtype(creature,"Scout")).
printed("Amalia Benavides Aguirre",color(w)).
printed("Amalia Benavides Aguirre",color(b)).
printed("Amalia Benavides Aguirre",keyword("ward")).
printed("Amalia Benavides Aguirre",ability(("Amalia Benavides Aguirre",1))).
ability(("Amalia Benavides Aguirre",1),triggered).
may_trigger(("Amalia Benavides Aguirre",1),life).
instruction(("Amalia Benavides Aguirre",1),1,game,might(cards)).
instruction(("Amalia Benavides Aguirre",1),1,self,might(counters)).
instruction(("Amalia Benavides Aguirre",1),1,all,might(presence)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Amarant Coral").
printed_size("Amarant Coral",5,4).
mana_value("Amarant Coral",4).
cost_symbol("Amarant Coral",1,r).
cost_symbol("Amarant Coral",2,g).
identity("Amarant Coral",r).
identity("Amarant Coral",g).
printed("Amarant Coral",supertype(legendary)).
printed("Amarant Coral",type(creature)).
printed("Amarant Coral",subtype(creature,"Human")).
printed("Amarant Coral",subtype(creature,"Monk")).
printed("Amarant Coral",color(r)).
printed("Amarant Coral",color(g)).
printed("Amarant Coral",keyword("trample")).
printed("Amarant Coral",ability(("Amarant Coral",1))).
ability(("Amarant Coral",1),static).
printed("Amarant Coral",ability(("Amarant Coral",2))).
ability(("Amarant Coral",2),triggered).

card("Amaranthine Wall").
legal("Amaranthine Wall").
printed_size("Amaranthine Wall",0,6).
mana_value("Amaranthine Wall",4).
printed("Amaranthine Wall",type(artifact)).
printed("Amaranthine Wall",type(creature)).
printed("Amaranthine Wall",subtype(creature,"Wall")).
printed("Amaranthine Wall",keyword("defender")).
printed("Amaranthine Wall",ability(("Amaranthine Wall",1))).
ability(("Amaranthine Wall",1),activated).
lasting(("Amaranthine Wall",1)).
on_source(("Amaranthine Wall",1)).
continuous(("Amaranthine Wall",1),1,filter(target,anything),always).
change(("Amaranthine Wall",1),1,add(keyword("indestructible"))).
instruction(("Amaranthine Wall",1),1,self,grant("indestructible")).

card("Amareth, the Lustrous").
legal("Amareth, the Lustrous").
printed_size("Amareth, the Lustrous",6,6).
mana_value("Amareth, the Lustrous",6).
cost_symbol("Amareth, the Lustrous",1,g).
cost_symbol("Amareth, the Lustrous",2,w).
cost_symbol("Amareth, the Lustrous",3,u).
identity("Amareth, the Lustrous",w).
identity("Amareth, the Lustrous",u).
identity("Amareth, the Lustrous",g).
printed("Amareth, the Lustrous",supertype(legendary)).
printed("Amareth, the Lustrous",type(creature)).
printed("Amareth, the Lustrous",subtype(creature,"Dragon")).
printed("Amareth, the Lustrous",color(w)).
printed("Amareth, the Lustrous",color(u)).
printed("Amareth, the Lustrous",color(g)).
printed("Amareth, the Lustrous",keyword("flying")).
printed("Amareth, the Lustrous",ability(("Amareth, the Lustrous",1))).
ability(("Amareth, the Lustrous",1),triggered).
triggers(("Amareth, the Lustrous",1),enters(filter(except(battlefield(you),self),anything))).
instruction(("Amareth, the Lustrous",1),1,game,might(cards)).

card("Amass the Components").
legal("Amass the Components").
mana_value("Amass the Components",4).
cost_symbol("Amass the Components",1,u).
identity("Amass the Components",u).
printed("Amass the Components",type(sorcery)).
printed("Amass the Components",color(u)).
printed("Amass the Components",ability(("Amass the Components",1))).
ability(("Amass the Components",1),spell).
instruction(("Amass the Components",1),1,game,draw).
instruction(("Amass the Components",1),2,game,might(cards)).

card("Amateur Auteur").
printed_size("Amateur Auteur",2,2).
mana_value("Amateur Auteur",2).
cost_symbol("Amateur Auteur",1,w).
identity("Amateur Auteur",w).
printed("Amateur Auteur",type(creature)).
printed("Amateur Auteur",subtype(creature,"Human")).
printed("Amateur Auteur",color(w)).
printed("Amateur Auteur",ability(("Amateur Auteur",1))).
ability(("Amateur Auteur",1),activated).
targeted(("Amateur Auteur",1)).
cost(("Amateur Auteur",1),give(sacrifice,1,filter(self,anything))).
target(("Amateur Auteur",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Amateur Auteur",1),1,slot(1),move(destroy)).

card("Amateur Hero").
legal("Amateur Hero").
printed_size("Amateur Hero",3,3).
mana_value("Amateur Hero",3).
cost_symbol("Amateur Hero",1,w).
identity("Amateur Hero",w).
printed("Amateur Hero",type(creature)).
printed("Amateur Hero",subtype(creature,"Human")).
printed("Amateur Hero",subtype(creature,"Hero")).
printed("Amateur Hero",color(w)).
printed("Amateur Hero",ability(("Amateur Hero",1))).
ability(("Amateur Hero",1),triggered).
triggers(("Amateur Hero",1),enters(filter(self,anything))).
instruction(("Amateur Hero",1),1,players(you),gain_life(2)).

card("Amazing Acrobatics").
legal("Amazing Acrobatics").
mana_value("Amazing Acrobatics",3).
cost_symbol("Amazing Acrobatics",1,u).
cost_symbol("Amazing Acrobatics",2,u).
identity("Amazing Acrobatics",u).
printed("Amazing Acrobatics",type(instant)).
printed("Amazing Acrobatics",color(u)).
printed("Amazing Acrobatics",ability(("Amazing Acrobatics",1))).
ability(("Amazing Acrobatics",1),spell).
targeted(("Amazing Acrobatics",1)).
target(("Amazing Acrobatics",1),1,0,many,spell(everyone,filter(self,anything))).
target(("Amazing Acrobatics",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Amazing Acrobatics",1),1,uncounted).
instruction(("Amazing Acrobatics",1),1,slot(1),might(stack)).
instruction(("Amazing Acrobatics",1),1,slot(1),might(tapped)).

card("Amazing Alliance").
legal("Amazing Alliance").
mana_value("Amazing Alliance",3).
cost_symbol("Amazing Alliance",1,w).
cost_symbol("Amazing Alliance",2,w).
identity("Amazing Alliance",w).
printed("Amazing Alliance",type(enchantment)).
printed("Amazing Alliance",color(w)).
printed("Amazing Alliance",ability(("Amazing Alliance",1))).
ability(("Amazing Alliance",1),static).
continuous(("Amazing Alliance",1),1,filter(battlefield(you),type(creature)),always).
change(("Amazing Alliance",1),1,boost(1,1)).
printed("Amazing Alliance",ability(("Amazing Alliance",2))).
ability(("Amazing Alliance",2),triggered).

card("Amazing Spider-Girl").
printed_size("Amazing Spider-Girl",5,4).
mana_value("Amazing Spider-Girl",5).
cost_symbol("Amazing Spider-Girl",1,w).
cost_symbol("Amazing Spider-Girl",2,w).
identity("Amazing Spider-Girl",w).
printed("Amazing Spider-Girl",supertype(legendary)).
printed("Amazing Spider-Girl",type(creature)).
printed("Amazing Spider-Girl",subtype(creature,"Spider")).
printed("Amazing Spider-Girl",subtype(creature,"Human")).
printed("Amazing Spider-Girl",subtype(creature,"Hero")).
printed("Amazing Spider-Girl",color(w)).
printed("Amazing Spider-Girl",keyword("web-slinging")).
printed("Amazing Spider-Girl",keyword("flying")).
printed("Amazing Spider-Girl",keyword("vigilance")).

card("Amazing Spider-Man").
legal("Amazing Spider-Man").
printed_size("Amazing Spider-Man",4,4).
mana_value("Amazing Spider-Man",4).
cost_symbol("Amazing Spider-Man",1,g).
cost_symbol("Amazing Spider-Man",2,w).
cost_symbol("Amazing Spider-Man",3,u).
identity("Amazing Spider-Man",w).
identity("Amazing Spider-Man",u).
identity("Amazing Spider-Man",g).
printed("Amazing Spider-Man",supertype(legendary)).
printed("Amazing Spider-Man",type(creature)).
printed("Amazing Spider-Man",subtype(creature,"Spider")).
printed("Amazing Spider-Man",subtype(creature,"Human")).
printed("Amazing Spider-Man",subtype(creature,"Hero")).
printed("Amazing Spider-Man",color(w)).
printed("Amazing Spider-Man",color(u)).
printed("Amazing Spider-Man",color(g)).
printed("Amazing Spider-Man",keyword("vigilance")).
printed("Amazing Spider-Man",keyword("reach")).
printed("Amazing Spider-Man",ability(("Amazing Spider-Man",1))).
ability(("Amazing Spider-Man",1),static).
face_of("Amazing Spider-Man","Peter Parker // Amazing Spider-Man",2).

card("Ambassador Blorpityblorpboop").
legal("Ambassador Blorpityblorpboop").
printed_size("Ambassador Blorpityblorpboop",3,3).
mana_value("Ambassador Blorpityblorpboop",5).
cost_symbol("Ambassador Blorpityblorpboop",1,g).
cost_symbol("Ambassador Blorpityblorpboop",2,u).
identity("Ambassador Blorpityblorpboop",u).
identity("Ambassador Blorpityblorpboop",g).
printed("Ambassador Blorpityblorpboop",supertype(legendary)).
printed("Ambassador Blorpityblorpboop",type(creature)).
printed("Ambassador Blorpityblorpboop",subtype(creature,"Alien")).
printed("Ambassador Blorpityblorpboop",subtype(creature,"Advisor")).
printed("Ambassador Blorpityblorpboop",subtype(creature,"Guest")).
printed("Ambassador Blorpityblorpboop",color(u)).
printed("Ambassador Blorpityblorpboop",color(g)).
printed("Ambassador Blorpityblorpboop",ability(("Ambassador Blorpityblorpboop",1))).
ability(("Ambassador Blorpityblorpboop",1),triggered).
triggers(("Ambassador Blorpityblorpboop",1),enters(filter(self,anything))).
instruction(("Ambassador Blorpityblorpboop",1),1,future,might(anything)).
printed("Ambassador Blorpityblorpboop",ability(("Ambassador Blorpityblorpboop",2))).
ability(("Ambassador Blorpityblorpboop",2),triggered).
lasting(("Ambassador Blorpityblorpboop",2)).
unmodelled(("Ambassador Blorpityblorpboop",2),size,filter(target,anything)).
may_trigger(("Ambassador Blorpityblorpboop",2),turn_ends(everyone)).
instruction(("Ambassador Blorpityblorpboop",2),1,all,might(size)).
instruction(("Ambassador Blorpityblorpboop",2),1,all,might(presence)).
instruction(("Ambassador Blorpityblorpboop",2),1,all,might(traits)).
instruction(("Ambassador Blorpityblorpboop",2),1,all,might(counters)).

card("Ambassador Laquatus").
legal("Ambassador Laquatus").
printed_size("Ambassador Laquatus",1,3).
mana_value("Ambassador Laquatus",3).
cost_symbol("Ambassador Laquatus",1,u).
cost_symbol("Ambassador Laquatus",2,u).
identity("Ambassador Laquatus",u).
printed("Ambassador Laquatus",supertype(legendary)).
printed("Ambassador Laquatus",type(creature)).
printed("Ambassador Laquatus",subtype(creature,"Merfolk")).
printed("Ambassador Laquatus",subtype(creature,"Wizard")).
printed("Ambassador Laquatus",color(u)).
printed("Ambassador Laquatus",ability(("Ambassador Laquatus",1))).
ability(("Ambassador Laquatus",1),activated).
targeted(("Ambassador Laquatus",1)).
target(("Ambassador Laquatus",1),1,1,1,player(everyone)).
instruction(("Ambassador Laquatus",1),1,game,might(cards)).

card("Ambassador Oak").
legal("Ambassador Oak").
printed_size("Ambassador Oak",3,3).
mana_value("Ambassador Oak",4).
cost_symbol("Ambassador Oak",1,g).
identity("Ambassador Oak",g).
printed("Ambassador Oak",type(creature)).
printed("Ambassador Oak",subtype(creature,"Treefolk")).
printed("Ambassador Oak",subtype(creature,"Warrior")).
printed("Ambassador Oak",color(g)).
printed("Ambassador Oak",ability(("Ambassador Oak",1))).
ability(("Ambassador Oak",1),triggered).
triggers(("Ambassador Oak",1),enters(filter(self,anything))).
instruction(("Ambassador Oak",1),1,game,might(newcomers)).

card("Ambassador of Evendo").
printed_size("Ambassador of Evendo",1,3).
mana_value("Ambassador of Evendo",2).
cost_symbol("Ambassador of Evendo",1,g).
cost_symbol("Ambassador of Evendo",2,u).
identity("Ambassador of Evendo",u).
identity("Ambassador of Evendo",g).
printed("Ambassador of Evendo",type(creature)).
printed("Ambassador of Evendo",subtype(creature,"Insect")).
printed("Ambassador of Evendo",subtype(creature,"Advisor")).
printed("Ambassador of Evendo",color(u)).
printed("Ambassador of Evendo",color(g)).
printed("Ambassador of Evendo",ability(("Ambassador of Evendo",1))).
ability(("Ambassador of Evendo",1),triggered).
lasting(("Ambassador of Evendo",1)).
unmodelled(("Ambassador of Evendo",1),nonmana_abilities,filter(battlefield(everyone),anything)).
unmodelled(("Ambassador of Evendo",1),nonmana_abilities,filter(elsewhere(everyone),anything)).
triggers(("Ambassador of Evendo",1),enters(filter(battlefield(you),type(land)))).

card("Amber Gristle O'Maul").
legal("Amber Gristle O'Maul").
printed_size("Amber Gristle O'Maul",3,3).
mana_value("Amber Gristle O'Maul",4).
cost_symbol("Amber Gristle O'Maul",1,r).
identity("Amber Gristle O'Maul",r).
printed("Amber Gristle O'Maul",supertype(legendary)).
printed("Amber Gristle O'Maul",type(creature)).
printed("Amber Gristle O'Maul",subtype(creature,"Dwarf")).
printed("Amber Gristle O'Maul",subtype(creature,"Cleric")).
printed("Amber Gristle O'Maul",color(r)).
printed("Amber Gristle O'Maul",keyword("haste")).
printed("Amber Gristle O'Maul",keyword("choose a background")).
printed("Amber Gristle O'Maul",ability(("Amber Gristle O'Maul",1))).
ability(("Amber Gristle O'Maul",1),triggered).

card("Amber-Plate Ainok").
printed_size("Amber-Plate Ainok",2,2).
mana_value("Amber-Plate Ainok",2).
cost_symbol("Amber-Plate Ainok",1,g).
identity("Amber-Plate Ainok",g).
printed("Amber-Plate Ainok",type(creature)).
printed("Amber-Plate Ainok",subtype(creature,"Dog")).
printed("Amber-Plate Ainok",subtype(creature,"Mercenary")).
printed("Amber-Plate Ainok",color(g)).
printed("Amber-Plate Ainok",keyword("double team")).
printed("Amber-Plate Ainok",ability(("Amber-Plate Ainok",1))).
ability(("Amber-Plate Ainok",1),triggered).
may_trigger(("Amber-Plate Ainok",1),turn_ends(you)).
triggers_if(("Amber-Plate Ainok",1),exists(filter(only(self,tapped),anything))).
instruction(("Amber-Plate Ainok",1),1,self,might(counters)).
instruction(("Amber-Plate Ainok",1),1,game,might(newcomers)).

card("Amber Prison").
legal("Amber Prison").
mana_value("Amber Prison",4).
printed("Amber Prison",type(artifact)).
printed("Amber Prison",ability(("Amber Prison",1))).
ability(("Amber Prison",1),static).
governs(("Amber Prison",1),unread(untapping),filter(self,anything),always).
printed("Amber Prison",ability(("Amber Prison",2))).
ability(("Amber Prison",2),activated).
tap_cost(("Amber Prison",2)).
targeted(("Amber Prison",2)).
target(("Amber Prison",2),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(land))))).
instruction(("Amber Prison",2),1,slot(1),tap).
instruction(("Amber Prison",2),2,self,might(tapped)).
instruction(("Amber Prison",2),2,slot(1),might(tapped)).
instruction(("Amber Prison",2),2,self,might(untapping)).
instruction(("Amber Prison",2),2,slot(1),might(untapping)).

card("Ambergris, Agent of Balance").
printed_size("Ambergris, Agent of Balance",4,3).
mana_value("Ambergris, Agent of Balance",4).
cost_symbol("Ambergris, Agent of Balance",1,r).
cost_symbol("Ambergris, Agent of Balance",2,g).
identity("Ambergris, Agent of Balance",r).
identity("Ambergris, Agent of Balance",g).
printed("Ambergris, Agent of Balance",supertype(legendary)).
printed("Ambergris, Agent of Balance",type(creature)).
printed("Ambergris, Agent of Balance",subtype(creature,"Dwarf")).
printed("Ambergris, Agent of Balance",subtype(creature,"Cleric")).
printed("Ambergris, Agent of Balance",color(r)).
printed("Ambergris, Agent of Balance",color(g)).
printed("Ambergris, Agent of Balance",keyword("haste")).
printed("Ambergris, Agent of Balance",ability(("Ambergris, Agent of Balance",1))).
ability(("Ambergris, Agent of Balance",1),triggered).

card("Ambergris, Agent of Destruction").
printed_size("Ambergris, Agent of Destruction",4,3).
mana_value("Ambergris, Agent of Destruction",4).
cost_symbol("Ambergris, Agent of Destruction",1,r).
cost_symbol("Ambergris, Agent of Destruction",2,r).
identity("Ambergris, Agent of Destruction",r).
printed("Ambergris, Agent of Destruction",supertype(legendary)).
printed("Ambergris, Agent of Destruction",type(creature)).
printed("Ambergris, Agent of Destruction",subtype(creature,"Dwarf")).
printed("Ambergris, Agent of Destruction",subtype(creature,"Cleric")).
printed("Ambergris, Agent of Destruction",color(r)).
printed("Ambergris, Agent of Destruction",keyword("haste")).
printed("Ambergris, Agent of Destruction",ability(("Ambergris, Agent of Destruction",1))).
ability(("Ambergris, Agent of Destruction",1),triggered).

card("Ambergris, Agent of Law").
printed_size("Ambergris, Agent of Law",4,3).
mana_value("Ambergris, Agent of Law",4).
cost_symbol("Ambergris, Agent of Law",1,r).
cost_symbol("Ambergris, Agent of Law",2,w).
identity("Ambergris, Agent of Law",w).
identity("Ambergris, Agent of Law",r).
printed("Ambergris, Agent of Law",supertype(legendary)).
printed("Ambergris, Agent of Law",type(creature)).
printed("Ambergris, Agent of Law",subtype(creature,"Dwarf")).
printed("Ambergris, Agent of Law",subtype(creature,"Cleric")).
printed("Ambergris, Agent of Law",color(w)).
printed("Ambergris, Agent of Law",color(r)).
printed("Ambergris, Agent of Law",keyword("haste")).
printed("Ambergris, Agent of Law",ability(("Ambergris, Agent of Law",1))).
ability(("Ambergris, Agent of Law",1),triggered).
lasting(("Ambergris, Agent of Law",1)).
unmodelled(("Ambergris, Agent of Law",1),size,filter(except(battlefield(you),self),type(creature))).

card("Ambergris, Agent of Progress").
printed_size("Ambergris, Agent of Progress",4,3).
mana_value("Ambergris, Agent of Progress",4).
cost_symbol("Ambergris, Agent of Progress",1,u).
cost_symbol("Ambergris, Agent of Progress",2,r).
identity("Ambergris, Agent of Progress",u).
identity("Ambergris, Agent of Progress",r).
printed("Ambergris, Agent of Progress",supertype(legendary)).
printed("Ambergris, Agent of Progress",type(creature)).
printed("Ambergris, Agent of Progress",subtype(creature,"Dwarf")).
printed("Ambergris, Agent of Progress",subtype(creature,"Cleric")).
printed("Ambergris, Agent of Progress",color(u)).
printed("Ambergris, Agent of Progress",color(r)).
printed("Ambergris, Agent of Progress",keyword("haste")).
printed("Ambergris, Agent of Progress",ability(("Ambergris, Agent of Progress",1))).
ability(("Ambergris, Agent of Progress",1),triggered).

card("Ambergris, Agent of Tyranny").
printed_size("Ambergris, Agent of Tyranny",4,3).
mana_value("Ambergris, Agent of Tyranny",4).
cost_symbol("Ambergris, Agent of Tyranny",1,b).
cost_symbol("Ambergris, Agent of Tyranny",2,r).
identity("Ambergris, Agent of Tyranny",b).
identity("Ambergris, Agent of Tyranny",r).
printed("Ambergris, Agent of Tyranny",supertype(legendary)).
printed("Ambergris, Agent of Tyranny",type(creature)).
printed("Ambergris, Agent of Tyranny",subtype(creature,"Dwarf")).
printed("Ambergris, Agent of Tyranny",subtype(creature,"Cleric")).
printed("Ambergris, Agent of Tyranny",color(b)).
printed("Ambergris, Agent of Tyranny",color(r)).
printed("Ambergris, Agent of Tyranny",keyword("haste")).
printed("Ambergris, Agent of Tyranny",ability(("Ambergris, Agent of Tyranny",1))).
ability(("Ambergris, Agent of Tyranny",1),triggered).
lasting(("Ambergris, Agent of Tyranny",1)).
unmodelled(("Ambergris, Agent of Tyranny",1),size,filter(target,anything)).

card("Ambergris, Citadel Agent").
printed_size("Ambergris, Citadel Agent",3,2).
mana_value("Ambergris, Citadel Agent",3).
cost_symbol("Ambergris, Citadel Agent",1,r).
identity("Ambergris, Citadel Agent",r).
printed("Ambergris, Citadel Agent",supertype(legendary)).
printed("Ambergris, Citadel Agent",type(creature)).
printed("Ambergris, Citadel Agent",subtype(creature,"Dwarf")).
printed("Ambergris, Citadel Agent",subtype(creature,"Cleric")).
printed("Ambergris, Citadel Agent",color(r)).
printed("Ambergris, Citadel Agent",keyword("haste")).
printed("Ambergris, Citadel Agent",keyword("specialize")).
printed("Ambergris, Citadel Agent",ability(("Ambergris, Citadel Agent",1))).
ability(("Ambergris, Citadel Agent",1),triggered).

card("Ambiguity").
mana_value("Ambiguity",4).
cost_symbol("Ambiguity",1,u).
cost_symbol("Ambiguity",2,u).
identity("Ambiguity",u).
printed("Ambiguity",type(enchantment)).
printed("Ambiguity",color(u)).
printed("Ambiguity",ability(("Ambiguity",1))).
ability(("Ambiguity",1),triggered).
may_trigger(("Ambiguity",1),enters(filter(battlefield(everyone),anything))).
may_trigger(("Ambiguity",1),counters).
instruction(("Ambiguity",1),1,all,might(counters)).
instruction(("Ambiguity",1),1,all,might(stack)).
instruction(("Ambiguity",1),1,all,might(traits)).

card("Ambition's Cost").
legal("Ambition's Cost").
mana_value("Ambition's Cost",4).
cost_symbol("Ambition's Cost",1,b).
identity("Ambition's Cost",b).
printed("Ambition's Cost",type(sorcery)).
printed("Ambition's Cost",color(b)).
printed("Ambition's Cost",ability(("Ambition's Cost",1))).
ability(("Ambition's Cost",1),spell).
instruction(("Ambition's Cost",1),1,game,draw).
instruction(("Ambition's Cost",1),2,players(you),lose_life(3)).

card("Ambitious Aetherborn").
legal("Ambitious Aetherborn").
printed_size("Ambitious Aetherborn",4,3).
mana_value("Ambitious Aetherborn",5).
cost_symbol("Ambitious Aetherborn",1,b).
identity("Ambitious Aetherborn",b).
printed("Ambitious Aetherborn",type(creature)).
printed("Ambitious Aetherborn",subtype(creature,"Aetherborn")).
printed("Ambitious Aetherborn",subtype(creature,"Artificer")).
printed("Ambitious Aetherborn",color(b)).
printed("Ambitious Aetherborn",keyword("fabricate")).
triggers(keyword("fabricate"),enters(filter(self,anything))).
instruction(keyword("fabricate"),1,self,might(counters)).
instruction(keyword("fabricate"),1,game,might(newcomers)).

card("Ambitious Assault").
legal("Ambitious Assault").
mana_value("Ambitious Assault",3).
cost_symbol("Ambitious Assault",1,r).
identity("Ambitious Assault",r).
printed("Ambitious Assault",type(instant)).
printed("Ambitious Assault",color(r)).
printed("Ambitious Assault",ability(("Ambitious Assault",1))).
ability(("Ambitious Assault",1),spell).
lasting(("Ambitious Assault",1)).
continuous(("Ambitious Assault",1),1,filter(battlefield(you),type(creature)),always).
change(("Ambitious Assault",1),1,boost(2,0)).
instruction(("Ambitious Assault",1),1,each(filter(battlefield(you),type(creature))),boost(2,0)).
instruction(("Ambitious Assault",1),2,game,draw).
guard(("Ambitious Assault",1),2,only_if(exists(filter(only(battlefield(you),modified),type(creature))))).

card("Ambitious Augmenter").
printed_size("Ambitious Augmenter",1,1).
mana_value("Ambitious Augmenter",1).
cost_symbol("Ambitious Augmenter",1,g).
identity("Ambitious Augmenter",g).
printed("Ambitious Augmenter",type(creature)).
printed("Ambitious Augmenter",subtype(creature,"Turtle")).
printed("Ambitious Augmenter",subtype(creature,"Wizard")).
printed("Ambitious Augmenter",color(g)).
printed("Ambitious Augmenter",keyword("increment")).
printed("Ambitious Augmenter",ability(("Ambitious Augmenter",1))).
ability(("Ambitious Augmenter",1),triggered).
triggers(("Ambitious Augmenter",1),dies(filter(self,anything))).
triggers_if(("Ambitious Augmenter",1),unknown).
instruction(("Ambitious Augmenter",1),1,game,might(newcomers)).
instruction(("Ambitious Augmenter",1),1,self,might(counters)).
may_trigger(keyword("increment"),cast(you,filter(self,anything))).
instruction(keyword("increment"),1,self,might(counters)).

card("Ambitious Dragonborn").
legal("Ambitious Dragonborn").
printed_size("Ambitious Dragonborn",0,0).
mana_value("Ambitious Dragonborn",4).
cost_symbol("Ambitious Dragonborn",1,g).
identity("Ambitious Dragonborn",g).
printed("Ambitious Dragonborn",type(creature)).
printed("Ambitious Dragonborn",subtype(creature,"Dragon")).
printed("Ambitious Dragonborn",subtype(creature,"Barbarian")).
printed("Ambitious Dragonborn",color(g)).
printed("Ambitious Dragonborn",ability(("Ambitious Dragonborn",1))).
ability(("Ambitious Dragonborn",1),static).
on_entering(("Ambitious Dragonborn",1)).
instruction(("Ambitious Dragonborn",1),1,self,put("+1/+1",greatest(power,filter(union(except(battlefield(you),self),graveyard(you)),type(creature))))).
frail("Ambitious Dragonborn").

card("Ambitious Farmhand").
legal("Ambitious Farmhand").
printed_size("Ambitious Farmhand",1,1).
mana_value("Ambitious Farmhand",2).
cost_symbol("Ambitious Farmhand",1,w).
identity("Ambitious Farmhand",w).
printed("Ambitious Farmhand",type(creature)).
printed("Ambitious Farmhand",subtype(creature,"Human")).
printed("Ambitious Farmhand",subtype(creature,"Peasant")).
printed("Ambitious Farmhand",color(w)).
printed("Ambitious Farmhand",ability(("Ambitious Farmhand",1))).
ability(("Ambitious Farmhand",1),triggered).
triggers(("Ambitious Farmhand",1),enters(filter(self,anything))).
instruction(("Ambitious Farmhand",1),1,game,might(cards)).
printed("Ambitious Farmhand",ability(("Ambitious Farmhand",2))).
ability(("Ambitious Farmhand",2),activated).
restriction(("Ambitious Farmhand",2),only_if(unknown)).
instruction(("Ambitious Farmhand",2),1,self,might(traits)).
instruction(("Ambitious Farmhand",2),1,self,might(size)).
instruction(("Ambitious Farmhand",2),1,self,might(presence)).
instruction(("Ambitious Farmhand",2),1,self,might(counters)).
face_of("Ambitious Farmhand","Ambitious Farmhand // Seasoned Cathar",1).

card("Ambling Stormshell").
legal("Ambling Stormshell").
printed_size("Ambling Stormshell",5,9).
mana_value("Ambling Stormshell",5).
cost_symbol("Ambling Stormshell",1,u).
cost_symbol("Ambling Stormshell",2,u).
identity("Ambling Stormshell",u).
printed("Ambling Stormshell",type(creature)).
printed("Ambling Stormshell",subtype(creature,"Turtle")).
printed("Ambling Stormshell",color(u)).
printed("Ambling Stormshell",keyword("ward")).
printed("Ambling Stormshell",ability(("Ambling Stormshell",1))).
ability(("Ambling Stormshell",1),triggered).
printed("Ambling Stormshell",ability(("Ambling Stormshell",2))).
ability(("Ambling Stormshell",2),triggered).
triggers(("Ambling Stormshell",2),cast(you,filter(self,subtype(creature,"Turtle")))).
instruction(("Ambling Stormshell",2),1,self,untap).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Ambrosia Whiteheart").
legal("Ambrosia Whiteheart").
printed_size("Ambrosia Whiteheart",2,2).
mana_value("Ambrosia Whiteheart",2).
cost_symbol("Ambrosia Whiteheart",1,w).
identity("Ambrosia Whiteheart",w).
printed("Ambrosia Whiteheart",supertype(legendary)).
printed("Ambrosia Whiteheart",type(creature)).
printed("Ambrosia Whiteheart",subtype(creature,"Bird")).
printed("Ambrosia Whiteheart",color(w)).
printed("Ambrosia Whiteheart",keyword("flash")).
printed("Ambrosia Whiteheart",ability(("Ambrosia Whiteheart",1))).
ability(("Ambrosia Whiteheart",1),triggered).
triggers(("Ambrosia Whiteheart",1),enters(filter(self,anything))).
instruction(("Ambrosia Whiteheart",1),1,all,might(presence)).
instruction(("Ambrosia Whiteheart",1),1,game,might(cards)).
printed("Ambrosia Whiteheart",ability(("Ambrosia Whiteheart",2))).
ability(("Ambrosia Whiteheart",2),triggered).
lasting(("Ambrosia Whiteheart",2)).
on_source(("Ambrosia Whiteheart",2)).
continuous(("Ambrosia Whiteheart",2),1,filter(target,anything),always).
change(("Ambrosia Whiteheart",2),1,boost(1,0)).
triggers(("Ambrosia Whiteheart",2),enters(filter(battlefield(you),type(land)))).
instruction(("Ambrosia Whiteheart",2),1,self,boost(1,0)).

card("Ambulatory Edifice").
legal("Ambulatory Edifice").
printed_size("Ambulatory Edifice",3,2).
mana_value("Ambulatory Edifice",3).
cost_symbol("Ambulatory Edifice",1,b).
identity("Ambulatory Edifice",b).
printed("Ambulatory Edifice",type(artifact)).
printed("Ambulatory Edifice",type(creature)).
printed("Ambulatory Edifice",subtype(creature,"Phyrexian")).
printed("Ambulatory Edifice",subtype(creature,"Construct")).
printed("Ambulatory Edifice",color(b)).
printed("Ambulatory Edifice",ability(("Ambulatory Edifice",1))).
ability(("Ambulatory Edifice",1),triggered).
lasting(("Ambulatory Edifice",1)).
continuous(("Ambulatory Edifice",1),1,filter(target,anything),always).
change(("Ambulatory Edifice",1),1,boost(-1,-1)).
triggers(("Ambulatory Edifice",1),enters(filter(self,anything))).
instruction(("Ambulatory Edifice",1),1,game,might(life)).
instruction(("Ambulatory Edifice",1),1,all,might(brief(size))).
instruction(("Ambulatory Edifice",1),1,all,might(presence)).

card("Ambuscade").
legal("Ambuscade").
mana_value("Ambuscade",3).
cost_symbol("Ambuscade",1,g).
identity("Ambuscade",g).
printed("Ambuscade",type(instant)).
printed("Ambuscade",color(g)).
printed("Ambuscade",ability(("Ambuscade",1))).
ability(("Ambuscade",1),spell).
targeted(("Ambuscade",1)).
lasting(("Ambuscade",1)).
continuous(("Ambuscade",1),1,filter(target,anything),always).
change(("Ambuscade",1),1,boost(1,0)).
target(("Ambuscade",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Ambuscade",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Ambuscade",1),1,slot(1),boost(1,0)).
instruction(("Ambuscade",1),2,slot(2),might(damage)).
instruction(("Ambuscade",1),2,game,might(life)).

card("Ambuscade Shaman").
legal("Ambuscade Shaman").
printed_size("Ambuscade Shaman",2,2).
mana_value("Ambuscade Shaman",3).
cost_symbol("Ambuscade Shaman",1,b).
identity("Ambuscade Shaman",b).
printed("Ambuscade Shaman",type(creature)).
printed("Ambuscade Shaman",subtype(creature,"Orc")).
printed("Ambuscade Shaman",subtype(creature,"Shaman")).
printed("Ambuscade Shaman",color(b)).
printed("Ambuscade Shaman",keyword("dash")).
printed("Ambuscade Shaman",ability(("Ambuscade Shaman",1))).
ability(("Ambuscade Shaman",1),triggered).
lasting(("Ambuscade Shaman",1)).
continuous(("Ambuscade Shaman",1),1,filter(target,anything),always).
change(("Ambuscade Shaman",1),1,boost(2,2)).
triggers(("Ambuscade Shaman",1),enters(filter(self,anything))).
triggers(("Ambuscade Shaman",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Ambuscade Shaman",1),1,subject,boost(2,2)).

card("Ambush").
legal("Ambush").
mana_value("Ambush",4).
cost_symbol("Ambush",1,r).
identity("Ambush",r).
printed("Ambush",type(instant)).
printed("Ambush",color(r)).
printed("Ambush",ability(("Ambush",1))).
ability(("Ambush",1),spell).
lasting(("Ambush",1)).
continuous(("Ambush",1),1,filter(only(battlefield(everyone),mark("blocking")),type(creature)),always).
change(("Ambush",1),1,add(keyword("first strike"))).
instruction(("Ambush",1),1,each(filter(only(battlefield(everyone),mark("blocking")),type(creature))),grant("first strike")).

card("Ambush Commander").
legal("Ambush Commander").
printed_size("Ambush Commander",2,2).
mana_value("Ambush Commander",5).
cost_symbol("Ambush Commander",1,g).
cost_symbol("Ambush Commander",2,g).
identity("Ambush Commander",g).
printed("Ambush Commander",type(creature)).
printed("Ambush Commander",subtype(creature,"Elf")).
printed("Ambush Commander",color(g)).
printed("Ambush Commander",ability(("Ambush Commander",1))).
ability(("Ambush Commander",1),static).
continuous(("Ambush Commander",1),1,filter(battlefield(you),subtype(land,"Forest")),always).
change(("Ambush Commander",1),1,clear(colors)).
change(("Ambush Commander",1),1,add(color(g))).
change(("Ambush Commander",1),1,add(subtype(creature,"Elf"))).
change(("Ambush Commander",1),1,add(type(creature))).
change(("Ambush Commander",1),1,set_size(1,1)).
printed("Ambush Commander",ability(("Ambush Commander",2))).
ability(("Ambush Commander",2),activated).
targeted(("Ambush Commander",2)).
lasting(("Ambush Commander",2)).
continuous(("Ambush Commander",2),1,filter(target,anything),always).
change(("Ambush Commander",2),1,boost(3,3)).
cost(("Ambush Commander",2),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Elf")))).
target(("Ambush Commander",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ambush Commander",2),1,slot(1),boost(3,3)).

card("Ambush Gigapede").
legal("Ambush Gigapede").
printed_size("Ambush Gigapede",6,2).
mana_value("Ambush Gigapede",6).
cost_symbol("Ambush Gigapede",1,b).
cost_symbol("Ambush Gigapede",2,b).
identity("Ambush Gigapede",b).
printed("Ambush Gigapede",type(creature)).
printed("Ambush Gigapede",subtype(creature,"Insect")).
printed("Ambush Gigapede",color(b)).
printed("Ambush Gigapede",keyword("flash")).
printed("Ambush Gigapede",ability(("Ambush Gigapede",1))).
ability(("Ambush Gigapede",1),triggered).
targeted(("Ambush Gigapede",1)).
lasting(("Ambush Gigapede",1)).
continuous(("Ambush Gigapede",1),1,filter(target,anything),always).
change(("Ambush Gigapede",1),1,boost(-2,-2)).
triggers(("Ambush Gigapede",1),enters(filter(self,anything))).
target(("Ambush Gigapede",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Ambush Gigapede",1),1,slot(1),boost(-2,-2)).

card("Ambush Krotiq").
legal("Ambush Krotiq").
printed_size("Ambush Krotiq",5,5).
mana_value("Ambush Krotiq",6).
cost_symbol("Ambush Krotiq",1,g).
identity("Ambush Krotiq",g).
printed("Ambush Krotiq",type(creature)).
printed("Ambush Krotiq",subtype(creature,"Insect")).
printed("Ambush Krotiq",color(g)).
printed("Ambush Krotiq",keyword("trample")).
printed("Ambush Krotiq",ability(("Ambush Krotiq",1))).
ability(("Ambush Krotiq",1),triggered).
triggers(("Ambush Krotiq",1),enters(filter(self,anything))).
instruction(("Ambush Krotiq",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Ambush Krotiq",1),1,game,might(cards)).

card("Ambush Paratrooper").
legal("Ambush Paratrooper").
printed_size("Ambush Paratrooper",1,2).
mana_value("Ambush Paratrooper",2).
cost_symbol("Ambush Paratrooper",1,w).
identity("Ambush Paratrooper",w).
printed("Ambush Paratrooper",type(creature)).
printed("Ambush Paratrooper",subtype(creature,"Human")).
printed("Ambush Paratrooper",subtype(creature,"Soldier")).
printed("Ambush Paratrooper",color(w)).
printed("Ambush Paratrooper",keyword("flash")).
printed("Ambush Paratrooper",keyword("flying")).
printed("Ambush Paratrooper",ability(("Ambush Paratrooper",1))).
ability(("Ambush Paratrooper",1),activated).
lasting(("Ambush Paratrooper",1)).
continuous(("Ambush Paratrooper",1),1,filter(battlefield(you),type(creature)),always).
change(("Ambush Paratrooper",1),1,boost(1,1)).
instruction(("Ambush Paratrooper",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Ambush Party").
legal("Ambush Party").
printed_size("Ambush Party",3,1).
mana_value("Ambush Party",5).
cost_symbol("Ambush Party",1,r).
identity("Ambush Party",r).
printed("Ambush Party",type(creature)).
printed("Ambush Party",subtype(creature,"Human")).
printed("Ambush Party",subtype(creature,"Rogue")).
printed("Ambush Party",color(r)).
printed("Ambush Party",keyword("first strike")).
printed("Ambush Party",keyword("haste")).

card("Ambush Viper").
legal("Ambush Viper").
printed_size("Ambush Viper",2,1).
mana_value("Ambush Viper",2).
cost_symbol("Ambush Viper",1,g).
identity("Ambush Viper",g).
printed("Ambush Viper",type(creature)).
printed("Ambush Viper",subtype(creature,"Snake")).
printed("Ambush Viper",color(g)).
printed("Ambush Viper",keyword("flash")).
printed("Ambush Viper",keyword("deathtouch")).

card("Ambush Wolf").
legal("Ambush Wolf").
printed_size("Ambush Wolf",4,2).
mana_value("Ambush Wolf",3).
cost_symbol("Ambush Wolf",1,g).
identity("Ambush Wolf",g).
printed("Ambush Wolf",type(creature)).
printed("Ambush Wolf",subtype(creature,"Wolf")).
printed("Ambush Wolf",color(g)).
printed("Ambush Wolf",keyword("flash")).
printed("Ambush Wolf",ability(("Ambush Wolf",1))).
ability(("Ambush Wolf",1),triggered).
targeted(("Ambush Wolf",1)).
triggers(("Ambush Wolf",1),enters(filter(self,anything))).
target(("Ambush Wolf",1),1,0,1,card(filter(graveyard(everyone),anything))).
instruction(("Ambush Wolf",1),1,slot(1),move(exile)).

card("Amethyst Dragon").
legal("Amethyst Dragon").
printed_size("Amethyst Dragon",4,4).
mana_value("Amethyst Dragon",6).
cost_symbol("Amethyst Dragon",1,r).
cost_symbol("Amethyst Dragon",2,r).
identity("Amethyst Dragon",r).
printed("Amethyst Dragon",type(creature)).
printed("Amethyst Dragon",subtype(creature,"Dragon")).
printed("Amethyst Dragon",color(r)).
printed("Amethyst Dragon",keyword("flying")).
printed("Amethyst Dragon",keyword("haste")).
face_of("Amethyst Dragon","Amethyst Dragon // Explosive Crystal",1).

card("Aminatou, the Fateshifter").
legal("Aminatou, the Fateshifter").
mana_value("Aminatou, the Fateshifter",3).
cost_symbol("Aminatou, the Fateshifter",1,w).
cost_symbol("Aminatou, the Fateshifter",2,u).
cost_symbol("Aminatou, the Fateshifter",3,b).
identity("Aminatou, the Fateshifter",w).
identity("Aminatou, the Fateshifter",u).
identity("Aminatou, the Fateshifter",b).
printed("Aminatou, the Fateshifter",supertype(legendary)).
printed("Aminatou, the Fateshifter",type(planeswalker)).
printed("Aminatou, the Fateshifter",subtype(planeswalker,"Aminatou")).
printed("Aminatou, the Fateshifter",color(w)).
printed("Aminatou, the Fateshifter",color(u)).
printed("Aminatou, the Fateshifter",color(b)).
printed("Aminatou, the Fateshifter",ability(("Aminatou, the Fateshifter",1))).
ability(("Aminatou, the Fateshifter",1),loyalty).
cost(("Aminatou, the Fateshifter",1),put("loyalty",1)).
instruction(("Aminatou, the Fateshifter",1),1,game,draw).
instruction(("Aminatou, the Fateshifter",1),2,game,might(cards)).
printed("Aminatou, the Fateshifter",ability(("Aminatou, the Fateshifter",2))).
ability(("Aminatou, the Fateshifter",2),loyalty).
targeted(("Aminatou, the Fateshifter",2)).
cost(("Aminatou, the Fateshifter",2),remove("loyalty",1)).
target(("Aminatou, the Fateshifter",2),1,1,1,permanent(filter(only(battlefield(everyone),owned),anything))).
target_limit(("Aminatou, the Fateshifter",2),1,not_source).
instruction(("Aminatou, the Fateshifter",2),1,future,might(anything)).
printed("Aminatou, the Fateshifter",ability(("Aminatou, the Fateshifter",3))).
ability(("Aminatou, the Fateshifter",3),loyalty).
lasting(("Aminatou, the Fateshifter",3)).
unmodelled(("Aminatou, the Fateshifter",3),control,filter(battlefield(everyone),anything)).
cost(("Aminatou, the Fateshifter",3),remove("loyalty",6)).
instruction(("Aminatou, the Fateshifter",3),1,all,might(control)).
printed("Aminatou, the Fateshifter",ability(("Aminatou, the Fateshifter",4))).
ability(("Aminatou, the Fateshifter",4),static).
starts_with("Aminatou, the Fateshifter","loyalty",3).

card("Aminatou, Veil Piercer").
legal("Aminatou, Veil Piercer").
printed_size("Aminatou, Veil Piercer",2,4).
mana_value("Aminatou, Veil Piercer",4).
cost_symbol("Aminatou, Veil Piercer",1,w).
cost_symbol("Aminatou, Veil Piercer",2,u).
cost_symbol("Aminatou, Veil Piercer",3,b).
identity("Aminatou, Veil Piercer",w).
identity("Aminatou, Veil Piercer",u).
identity("Aminatou, Veil Piercer",b).
printed("Aminatou, Veil Piercer",supertype(legendary)).
printed("Aminatou, Veil Piercer",type(creature)).
printed("Aminatou, Veil Piercer",subtype(creature,"Human")).
printed("Aminatou, Veil Piercer",subtype(creature,"Wizard")).
printed("Aminatou, Veil Piercer",color(w)).
printed("Aminatou, Veil Piercer",color(u)).
printed("Aminatou, Veil Piercer",color(b)).
printed("Aminatou, Veil Piercer",ability(("Aminatou, Veil Piercer",1))).
ability(("Aminatou, Veil Piercer",1),triggered).
may_trigger(("Aminatou, Veil Piercer",1),turn_begins(you)).
instruction(("Aminatou, Veil Piercer",1),1,game,might(cards)).
printed("Aminatou, Veil Piercer",ability(("Aminatou, Veil Piercer",2))).
ability(("Aminatou, Veil Piercer",2),static).
continuous(("Aminatou, Veil Piercer",2),1,filter(hand(you),type(enchantment)),always).
change(("Aminatou, Veil Piercer",2),1,add(keyword("miracle"))).

card("Aminatou's Augury").
legal("Aminatou's Augury").
mana_value("Aminatou's Augury",8).
cost_symbol("Aminatou's Augury",1,u).
cost_symbol("Aminatou's Augury",2,u).
identity("Aminatou's Augury",u).
printed("Aminatou's Augury",type(sorcery)).
printed("Aminatou's Augury",color(u)).
printed("Aminatou's Augury",ability(("Aminatou's Augury",1))).
ability(("Aminatou's Augury",1),spell).
instruction(("Aminatou's Augury",1),1,future,might(anything)).

card("Ammit Eternal").
legal("Ammit Eternal").
printed_size("Ammit Eternal",5,5).
mana_value("Ammit Eternal",3).
cost_symbol("Ammit Eternal",1,b).
identity("Ammit Eternal",b).
printed("Ammit Eternal",type(creature)).
printed("Ammit Eternal",subtype(creature,"Zombie")).
printed("Ammit Eternal",subtype(creature,"Crocodile")).
printed("Ammit Eternal",subtype(creature,"Demon")).
printed("Ammit Eternal",color(b)).
printed("Ammit Eternal",keyword("afflict")).
printed("Ammit Eternal",ability(("Ammit Eternal",1))).
ability(("Ammit Eternal",1),triggered).
triggers(("Ammit Eternal",1),cast(opponents,filter(self,anything))).
instruction(("Ammit Eternal",1),1,self,put("-1/-1",1)).
printed("Ammit Eternal",ability(("Ammit Eternal",2))).
ability(("Ammit Eternal",2),triggered).

card("Amnesia").
legal("Amnesia").
mana_value("Amnesia",6).
cost_symbol("Amnesia",1,u).
cost_symbol("Amnesia",2,u).
cost_symbol("Amnesia",3,u).
identity("Amnesia",u).
printed("Amnesia",type(sorcery)).
printed("Amnesia",color(u)).
printed("Amnesia",ability(("Amnesia",1))).
ability(("Amnesia",1),spell).
targeted(("Amnesia",1)).
target(("Amnesia",1),1,1,1,player(everyone)).
instruction(("Amnesia",1),1,game,might(cards)).

card("Amoeboid Changeling").
legal("Amoeboid Changeling").
printed_size("Amoeboid Changeling",1,1).
mana_value("Amoeboid Changeling",2).
cost_symbol("Amoeboid Changeling",1,u).
identity("Amoeboid Changeling",u).
printed("Amoeboid Changeling",type(creature)).
printed("Amoeboid Changeling",subtype(creature,"Shapeshifter")).
printed("Amoeboid Changeling",color(u)).
printed("Amoeboid Changeling",keyword("changeling")).
printed("Amoeboid Changeling",every(creature)).
printed("Amoeboid Changeling",ability(("Amoeboid Changeling",1))).
ability(("Amoeboid Changeling",1),activated).
tap_cost(("Amoeboid Changeling",1)).
targeted(("Amoeboid Changeling",1)).
lasting(("Amoeboid Changeling",1)).
continuous(("Amoeboid Changeling",1),1,filter(target,anything),always).
change(("Amoeboid Changeling",1),1,add(every(creature))).
target(("Amoeboid Changeling",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Amoeboid Changeling",1),1,all,might(brief(traits))).
printed("Amoeboid Changeling",ability(("Amoeboid Changeling",2))).
ability(("Amoeboid Changeling",2),activated).
tap_cost(("Amoeboid Changeling",2)).
targeted(("Amoeboid Changeling",2)).
lasting(("Amoeboid Changeling",2)).
continuous(("Amoeboid Changeling",2),1,filter(target,anything),always).
change(("Amoeboid Changeling",2),1,clear(subtypes(creature))).
target(("Amoeboid Changeling",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Amoeboid Changeling",2),1,slot(1),begin(turn)).
instruction(("Amoeboid Changeling",2),1,all,otherwise(brief(traits))).

card("Amok").
legal("Amok").
mana_value("Amok",2).
cost_symbol("Amok",1,r).
identity("Amok",r).
printed("Amok",type(enchantment)).
printed("Amok",color(r)).
printed("Amok",ability(("Amok",1))).
ability(("Amok",1),activated).
targeted(("Amok",1)).
cost(("Amok",1),give(discard,1,filter(hand(you),anything))).
target(("Amok",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Amok",1),1,slot(1),put("+1/+1",1)).

card("Amonkhet Raceway").
legal("Amonkhet Raceway").
printed("Amonkhet Raceway",type(land)).
printed("Amonkhet Raceway",keyword("start your engines")).
printed("Amonkhet Raceway",ability(("Amonkhet Raceway",1))).
ability(("Amonkhet Raceway",1),activated).
tap_cost(("Amonkhet Raceway",1)).
adds(("Amonkhet Raceway",1),mana(c,1)).
instruction(("Amonkhet Raceway",1),1,game,might(mana)).
printed("Amonkhet Raceway",ability(("Amonkhet Raceway",2))).
ability(("Amonkhet Raceway",2),static).
ability(("Amonkhet Raceway",3),activated).
tap_cost(("Amonkhet Raceway",3)).
targeted(("Amonkhet Raceway",3)).
lasting(("Amonkhet Raceway",3)).
continuous(("Amonkhet Raceway",3),1,filter(target,anything),always).
change(("Amonkhet Raceway",3),1,add(keyword("haste"))).
target(("Amonkhet Raceway",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Amonkhet Raceway",3),1,slot(1),grant("haste")).
continuous(("Amonkhet Raceway",2),1,filter(self,anything),at_least(stat(you,"speed"),4)).
change(("Amonkhet Raceway",2),1,add(ability(("Amonkhet Raceway",3)))).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Amorphous Axe").
legal("Amorphous Axe").
mana_value("Amorphous Axe",2).
printed("Amorphous Axe",type(artifact)).
printed("Amorphous Axe",subtype(artifact,"Equipment")).
printed("Amorphous Axe",keyword("equip")).
printed("Amorphous Axe",ability(("Amorphous Axe",1))).
ability(("Amorphous Axe",1),static).
continuous(("Amorphous Axe",1),1,filter(attached,anything),always).
change(("Amorphous Axe",1),1,boost(3,0)).
change(("Amorphous Axe",1),1,add(every(creature))).
printed("Amorphous Axe",ability(("Amorphous Axe",2))).
ability(("Amorphous Axe",2),activated).
targeted(("Amorphous Axe",2)).
target(("Amorphous Axe",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Amorphous Axe",2),1,slot(1),attach).

card("Amped Raptor").
legal("Amped Raptor").
printed_size("Amped Raptor",2,1).
mana_value("Amped Raptor",2).
cost_symbol("Amped Raptor",1,r).
identity("Amped Raptor",r).
printed("Amped Raptor",type(creature)).
printed("Amped Raptor",subtype(creature,"Dinosaur")).
printed("Amped Raptor",color(r)).
printed("Amped Raptor",keyword("first strike")).
printed("Amped Raptor",ability(("Amped Raptor",1))).
ability(("Amped Raptor",1),triggered).
triggers(("Amped Raptor",1),enters(filter(self,anything))).
instruction(("Amped Raptor",1),1,game,might(life)).
instruction(("Amped Raptor",1),2,game,might(cards)).
guard(("Amped Raptor",1),2,only_if(exists(filter(only(self,mark("cast_from_hand")),anything)))).

card("Amped Up").
mana_value("Amped Up",6).
cost_symbol("Amped Up",1,r).
identity("Amped Up",r).
printed("Amped Up",type(sorcery)).
printed("Amped Up",color(r)).
printed("Amped Up",ability(("Amped Up",1))).
ability(("Amped Up",1),spell).
targeted(("Amped Up",1)).
lasting(("Amped Up",1)).
unmodelled(("Amped Up",1),control,filter(target,anything)).
unmodelled(("Amped Up",1),size,filter(target,anything)).
unmodelled(("Amped Up",1),keyword("haste"),filter(target,anything)).
target(("Amped Up",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Amped Up",1),1,slot(1),seize(turn)).
instruction(("Amped Up",1),2,slot(1),untap).
instruction(("Amped Up",1),3,slot(1),might(brief(size))).
instruction(("Amped Up",1),3,slot(1),might(brief(traits))).

card("Amphibian Accident").
identity("Amphibian Accident",u).
identity("Amphibian Accident",r).
unreadable("Amphibian Accident").
printed("Amphibian Accident",ability(("Amphibian Accident",1))).
ability(("Amphibian Accident",1),static).
unmodelled(("Amphibian Accident",1),colors,filter(self,anything)).
unmodelled(("Amphibian Accident",1),types,filter(self,anything)).
printed("Amphibian Accident",ability(("Amphibian Accident",2))).
ability(("Amphibian Accident",2),static).
unmodelled(("Amphibian Accident",2),mana,filter(self,anything)).
unmodelled(("Amphibian Accident",2),types,filter(battlefield(everyone),anything)).
unmodelled(("Amphibian Accident",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("Amphibian Accident",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Amphibian Accident",2),size,filter(battlefield(everyone),anything)).
unmodelled(("Amphibian Accident",2),name,filter(battlefield(everyone),anything)).
unmodelled(("Amphibian Accident",2),control,filter(battlefield(everyone),anything)).
unmodelled(("Amphibian Accident",2),mana_of_others,filter(battlefield(everyone),anything)).
face_of("Amphibian Accident","Accident-Prone Apprentice // Amphibian Accident",2).

card("Amphibian Downpour").
legal("Amphibian Downpour").
mana_value("Amphibian Downpour",3).
cost_symbol("Amphibian Downpour",1,u).
identity("Amphibian Downpour",u).
printed("Amphibian Downpour",type(enchantment)).
printed("Amphibian Downpour",subtype(enchantment,"Aura")).
printed("Amphibian Downpour",color(u)).
printed("Amphibian Downpour",keyword("flash")).
printed("Amphibian Downpour",keyword("storm")).
printed("Amphibian Downpour",keyword("enchant")).
printed("Amphibian Downpour",ability(("Amphibian Downpour",1))).
ability(("Amphibian Downpour",1),static).
enchants(("Amphibian Downpour",1)).
target(("Amphibian Downpour",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Amphibian Downpour",ability(("Amphibian Downpour",2))).
ability(("Amphibian Downpour",2),static).
continuous(("Amphibian Downpour",2),1,filter(attached,anything),always).
change(("Amphibian Downpour",2),1,clear(abilities)).
change(("Amphibian Downpour",2),1,clear(types)).
change(("Amphibian Downpour",2),1,clear(colors)).
change(("Amphibian Downpour",2),1,clear(subtypes(creature))).
change(("Amphibian Downpour",2),1,add(color(u))).
change(("Amphibian Downpour",2),1,add(subtype(creature,"Frog"))).
change(("Amphibian Downpour",2),1,add(type(creature))).
change(("Amphibian Downpour",2),1,set_size(1,1)).
governs(("Amphibian Downpour",2),unread(shrinking),filter(attached,anything),always).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Amphibious Kavu").
legal("Amphibious Kavu").
printed_size("Amphibious Kavu",2,2).
mana_value("Amphibious Kavu",3).
cost_symbol("Amphibious Kavu",1,g).
identity("Amphibious Kavu",g).
printed("Amphibious Kavu",type(creature)).
printed("Amphibious Kavu",subtype(creature,"Kavu")).
printed("Amphibious Kavu",color(g)).
printed("Amphibious Kavu",ability(("Amphibious Kavu",1))).
ability(("Amphibious Kavu",1),triggered).
lasting(("Amphibious Kavu",1)).
on_source(("Amphibious Kavu",1)).
continuous(("Amphibious Kavu",1),1,filter(target,anything),always).
change(("Amphibious Kavu",1),1,boost(3,3)).

card("Amphin Cutthroat").
legal("Amphin Cutthroat").
printed_size("Amphin Cutthroat",2,4).
mana_value("Amphin Cutthroat",4).
cost_symbol("Amphin Cutthroat",1,u).
identity("Amphin Cutthroat",u).
printed("Amphin Cutthroat",type(creature)).
printed("Amphin Cutthroat",subtype(creature,"Salamander")).
printed("Amphin Cutthroat",subtype(creature,"Rogue")).
printed("Amphin Cutthroat",color(u)).

card("Amphin Mutineer").
legal("Amphin Mutineer").
printed_size("Amphin Mutineer",3,3).
mana_value("Amphin Mutineer",4).
cost_symbol("Amphin Mutineer",1,u).
identity("Amphin Mutineer",u).
printed("Amphin Mutineer",type(creature)).
printed("Amphin Mutineer",subtype(creature,"Salamander")).
printed("Amphin Mutineer",subtype(creature,"Pirate")).
printed("Amphin Mutineer",color(u)).
printed("Amphin Mutineer",keyword("encore")).
printed("Amphin Mutineer",ability(("Amphin Mutineer",1))).
ability(("Amphin Mutineer",1),triggered).
targeted(("Amphin Mutineer",1)).
triggers(("Amphin Mutineer",1),enters(filter(self,anything))).
target(("Amphin Mutineer",1),1,0,1,permanent(filter(battlefield(everyone),both(non(subtype(creature,"Salamander")),type(creature))))).
instruction(("Amphin Mutineer",1),1,slot(1),move(exile)).
instruction(("Amphin Mutineer",1),2,game,might(newcomers)).

card("Amphin Pathmage").
legal("Amphin Pathmage").
printed_size("Amphin Pathmage",3,2).
mana_value("Amphin Pathmage",4).
cost_symbol("Amphin Pathmage",1,u).
identity("Amphin Pathmage",u).
printed("Amphin Pathmage",type(creature)).
printed("Amphin Pathmage",subtype(creature,"Salamander")).
printed("Amphin Pathmage",subtype(creature,"Wizard")).
printed("Amphin Pathmage",color(u)).
printed("Amphin Pathmage",ability(("Amphin Pathmage",1))).
ability(("Amphin Pathmage",1),activated).
targeted(("Amphin Pathmage",1)).
target(("Amphin Pathmage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Amplifire").
legal("Amplifire").
printed_size("Amplifire",1,1).
mana_value("Amplifire",4).
cost_symbol("Amplifire",1,r).
cost_symbol("Amplifire",2,r).
identity("Amplifire",r).
printed("Amplifire",type(creature)).
printed("Amplifire",subtype(creature,"Elemental")).
printed("Amplifire",color(r)).
printed("Amplifire",ability(("Amplifire",1))).
ability(("Amplifire",1),triggered).
lasting(("Amplifire",1)).
unmodelled(("Amplifire",1),size,filter(target,anything)).
may_trigger(("Amplifire",1),turn_begins(you)).
instruction(("Amplifire",1),1,self,might(size)).
instruction(("Amplifire",1),1,self,might(presence)).
instruction(("Amplifire",1),1,self,might(traits)).
instruction(("Amplifire",1),1,self,might(counters)).
instruction(("Amplifire",1),1,game,might(cards)).

card("Ampryn Tactician").
legal("Ampryn Tactician").
printed_size("Ampryn Tactician",3,3).
mana_value("Ampryn Tactician",4).
cost_symbol("Ampryn Tactician",1,w).
cost_symbol("Ampryn Tactician",2,w).
identity("Ampryn Tactician",w).
printed("Ampryn Tactician",type(creature)).
printed("Ampryn Tactician",subtype(creature,"Human")).
printed("Ampryn Tactician",subtype(creature,"Soldier")).
printed("Ampryn Tactician",color(w)).
printed("Ampryn Tactician",ability(("Ampryn Tactician",1))).
ability(("Ampryn Tactician",1),triggered).
lasting(("Ampryn Tactician",1)).
continuous(("Ampryn Tactician",1),1,filter(battlefield(you),type(creature)),always).
change(("Ampryn Tactician",1),1,boost(1,1)).
triggers(("Ampryn Tactician",1),enters(filter(self,anything))).
instruction(("Ampryn Tactician",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).

card("Amrou Kithkin").
legal("Amrou Kithkin").
printed_size("Amrou Kithkin",1,1).
mana_value("Amrou Kithkin",2).
cost_symbol("Amrou Kithkin",1,w).
cost_symbol("Amrou Kithkin",2,w).
identity("Amrou Kithkin",w).
printed("Amrou Kithkin",type(creature)).
printed("Amrou Kithkin",subtype(creature,"Kithkin")).
printed("Amrou Kithkin",color(w)).
printed("Amrou Kithkin",ability(("Amrou Kithkin",1))).
ability(("Amrou Kithkin",1),static).

card("Amrou Scout").
legal("Amrou Scout").
printed_size("Amrou Scout",2,1).
mana_value("Amrou Scout",2).
cost_symbol("Amrou Scout",1,w).
identity("Amrou Scout",w).
printed("Amrou Scout",type(creature)).
printed("Amrou Scout",subtype(creature,"Kithkin")).
printed("Amrou Scout",subtype(creature,"Rebel")).
printed("Amrou Scout",subtype(creature,"Scout")).
printed("Amrou Scout",color(w)).
printed("Amrou Scout",ability(("Amrou Scout",1))).
ability(("Amrou Scout",1),activated).
tap_cost(("Amrou Scout",1)).
instruction(("Amrou Scout",1),1,future,might(anything)).

card("Amrou Seekers").
legal("Amrou Seekers").
printed_size("Amrou Seekers",2,2).
mana_value("Amrou Seekers",3).
cost_symbol("Amrou Seekers",1,w).
identity("Amrou Seekers",w).
printed("Amrou Seekers",type(creature)).
printed("Amrou Seekers",subtype(creature,"Kithkin")).
printed("Amrou Seekers",subtype(creature,"Rebel")).
printed("Amrou Seekers",color(w)).
printed("Amrou Seekers",ability(("Amrou Seekers",1))).
ability(("Amrou Seekers",1),static).

card("Amugaba").
legal("Amugaba").
printed_size("Amugaba",6,6).
mana_value("Amugaba",7).
cost_symbol("Amugaba",1,u).
cost_symbol("Amugaba",2,u).
identity("Amugaba",u).
printed("Amugaba",type(creature)).
printed("Amugaba",subtype(creature,"Illusion")).
printed("Amugaba",color(u)).
printed("Amugaba",keyword("flying")).
printed("Amugaba",ability(("Amugaba",1))).
ability(("Amugaba",1),activated).
cost(("Amugaba",1),give(discard,1,filter(hand(you),anything))).
instruction(("Amugaba",1),1,self,move(bounce)).

card("Amulet of Kroog").
legal("Amulet of Kroog").
mana_value("Amulet of Kroog",2).
printed("Amulet of Kroog",type(artifact)).
printed("Amulet of Kroog",ability(("Amulet of Kroog",1))).
ability(("Amulet of Kroog",1),activated).
tap_cost(("Amulet of Kroog",1)).
targeted(("Amulet of Kroog",1)).
target(("Amulet of Kroog",1),1,1,1,any).
instruction(("Amulet of Kroog",1),1,future,might(shield)).

card("Amulet of Quoz").
legal("Amulet of Quoz").
mana_value("Amulet of Quoz",6).
printed("Amulet of Quoz",type(artifact)).
printed("Amulet of Quoz",ability(("Amulet of Quoz",1))).
ability(("Amulet of Quoz",1),static).
printed("Amulet of Quoz",ability(("Amulet of Quoz",2))).
ability(("Amulet of Quoz",2),activated).
tap_cost(("Amulet of Quoz",2)).
targeted(("Amulet of Quoz",2)).
cost(("Amulet of Quoz",2),give(sacrifice,1,filter(self,anything))).
restriction(("Amulet of Quoz",2),only_if(your_turn)).
target(("Amulet of Quoz",2),1,1,1,player(opponents)).
instruction(("Amulet of Quoz",2),1,future,might(anything)).

card("Amulet of Safekeeping").
legal("Amulet of Safekeeping").
mana_value("Amulet of Safekeeping",2).
printed("Amulet of Safekeeping",type(artifact)).
printed("Amulet of Safekeeping",ability(("Amulet of Safekeeping",1))).
ability(("Amulet of Safekeeping",1),triggered).
may_trigger(("Amulet of Safekeeping",1),targeted).
instruction(("Amulet of Safekeeping",1),1,all,might(stack)).
printed("Amulet of Safekeeping",ability(("Amulet of Safekeeping",2))).
ability(("Amulet of Safekeeping",2),static).
continuous(("Amulet of Safekeeping",2),1,filter(only(battlefield(everyone),token),type(creature)),always).
change(("Amulet of Safekeeping",2),1,boost(-1,0)).
governs(("Amulet of Safekeeping",2),unread(shrinking),all,always).

card("Amulet of Unmaking").
legal("Amulet of Unmaking").
mana_value("Amulet of Unmaking",5).
printed("Amulet of Unmaking",type(artifact)).
printed("Amulet of Unmaking",ability(("Amulet of Unmaking",1))).
ability(("Amulet of Unmaking",1),activated).
tap_cost(("Amulet of Unmaking",1)).
targeted(("Amulet of Unmaking",1)).
cost(("Amulet of Unmaking",1),give(exile,1,filter(self,anything))).
target(("Amulet of Unmaking",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(land))))).
instruction(("Amulet of Unmaking",1),1,slot(1),move(exile)).

card("Amulet of Vigor").
legal("Amulet of Vigor").
mana_value("Amulet of Vigor",1).
printed("Amulet of Vigor",type(artifact)).
printed("Amulet of Vigor",ability(("Amulet of Vigor",1))).
ability(("Amulet of Vigor",1),triggered).
triggers(("Amulet of Vigor",1),enters(filter(only(battlefield(you),tapped),anything))).
instruction(("Amulet of Vigor",1),1,subject,untap).

card("Amy Pond").
legal("Amy Pond").
printed_size("Amy Pond",2,2).
mana_value("Amy Pond",3).
cost_symbol("Amy Pond",1,r).
identity("Amy Pond",r).
printed("Amy Pond",supertype(legendary)).
printed("Amy Pond",type(creature)).
printed("Amy Pond",subtype(creature,"Human")).
printed("Amy Pond",color(r)).
printed("Amy Pond",keyword("partner")).
printed("Amy Pond",keyword("doctor's companion")).
printed("Amy Pond",ability(("Amy Pond",1))).
ability(("Amy Pond",1),triggered).

card("Amy Rose").
printed_size("Amy Rose",3,3).
mana_value("Amy Rose",4).
cost_symbol("Amy Rose",1,r).
cost_symbol("Amy Rose",2,w).
identity("Amy Rose",w).
identity("Amy Rose",r).
printed("Amy Rose",supertype(legendary)).
printed("Amy Rose",type(creature)).
printed("Amy Rose",subtype(creature,"Hedgehog")).
printed("Amy Rose",subtype(creature,"Warrior")).
printed("Amy Rose",color(w)).
printed("Amy Rose",color(r)).
printed("Amy Rose",keyword("haste")).
printed("Amy Rose",ability(("Amy Rose",1))).
ability(("Amy Rose",1),triggered).
targeted(("Amy Rose",1)).
lasting(("Amy Rose",1)).
unmodelled(("Amy Rose",1),size,filter(target,anything)).

card("Amy's Home").
printed("Amy's Home",type(plane)).
printed("Amy's Home",subtype(plane,"Earth")).
printed("Amy's Home",ability(("Amy's Home",1))).
ability(("Amy's Home",1),triggered).
lasting(("Amy's Home",1)).
continuous(("Amy's Home",1),1,filter(target,anything),always).
change(("Amy's Home",1),1,add(keyword("suspend"))).
may_trigger(("Amy's Home",1),turn_begins(you)).
instruction(("Amy's Home",1),1,all,might(counters)).
instruction(("Amy's Home",1),1,all,might(presence)).
instruction(("Amy's Home",1),1,game,might(cards)).
instruction(("Amy's Home",1),1,all,might(traits)).
printed("Amy's Home",ability(("Amy's Home",2))).
ability(("Amy's Home",2),triggered).

card("Amzu, Swarm's Hunger").
legal("Amzu, Swarm's Hunger").
printed_size("Amzu, Swarm's Hunger",3,3).
mana_value("Amzu, Swarm's Hunger",5).
cost_symbol("Amzu, Swarm's Hunger",1,b).
cost_symbol("Amzu, Swarm's Hunger",2,g).
identity("Amzu, Swarm's Hunger",b).
identity("Amzu, Swarm's Hunger",g).
printed("Amzu, Swarm's Hunger",supertype(legendary)).
printed("Amzu, Swarm's Hunger",type(creature)).
printed("Amzu, Swarm's Hunger",subtype(creature,"Insect")).
printed("Amzu, Swarm's Hunger",subtype(creature,"Shaman")).
printed("Amzu, Swarm's Hunger",color(b)).
printed("Amzu, Swarm's Hunger",color(g)).
printed("Amzu, Swarm's Hunger",keyword("flying")).
printed("Amzu, Swarm's Hunger",keyword("menace")).
printed("Amzu, Swarm's Hunger",ability(("Amzu, Swarm's Hunger",1))).
ability(("Amzu, Swarm's Hunger",1),static).
continuous(("Amzu, Swarm's Hunger",1),1,filter(except(battlefield(you),self),subtype(creature,"Insect")),always).
change(("Amzu, Swarm's Hunger",1),1,add(keyword("menace"))).
printed("Amzu, Swarm's Hunger",ability(("Amzu, Swarm's Hunger",2))).
ability(("Amzu, Swarm's Hunger",2),triggered).
may_trigger(("Amzu, Swarm's Hunger",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Amzu, Swarm's Hunger",2),cards).
instruction(("Amzu, Swarm's Hunger",2),1,future,might(anything)).

card("An-Havva Constable").
legal("An-Havva Constable").
printed_size("An-Havva Constable",2,1).
mana_value("An-Havva Constable",3).
cost_symbol("An-Havva Constable",1,g).
cost_symbol("An-Havva Constable",2,g).
identity("An-Havva Constable",g).
printed("An-Havva Constable",type(creature)).
printed("An-Havva Constable",subtype(creature,"Human")).
printed("An-Havva Constable",color(g)).
printed("An-Havva Constable",ability(("An-Havva Constable",1))).
ability(("An-Havva Constable",1),static).
continuous(("An-Havva Constable",1),1,filter(self,anything),always).
change(("An-Havva Constable",1),1,define_size(same,sum(1,count(filter(battlefield(everyone),both(color(g),type(creature))))))).
frail("An-Havva Constable").

card("An-Havva Inn").
legal("An-Havva Inn").
mana_value("An-Havva Inn",3).
cost_symbol("An-Havva Inn",1,g).
cost_symbol("An-Havva Inn",2,g).
identity("An-Havva Inn",g).
printed("An-Havva Inn",type(sorcery)).
printed("An-Havva Inn",color(g)).
printed("An-Havva Inn",ability(("An-Havva Inn",1))).
ability(("An-Havva Inn",1),spell).
instruction(("An-Havva Inn",1),1,game,might(life)).

card("An-Havva Township").
legal("An-Havva Township").
identity("An-Havva Township",w).
identity("An-Havva Township",r).
identity("An-Havva Township",g).
printed("An-Havva Township",type(land)).
printed("An-Havva Township",ability(("An-Havva Township",1))).
ability(("An-Havva Township",1),activated).
tap_cost(("An-Havva Township",1)).
adds(("An-Havva Township",1),mana(c,1)).
instruction(("An-Havva Township",1),1,game,might(mana)).
printed("An-Havva Township",ability(("An-Havva Township",2))).
ability(("An-Havva Township",2),activated).
tap_cost(("An-Havva Township",2)).
adds(("An-Havva Township",2),mana(g,1)).
instruction(("An-Havva Township",2),1,game,might(mana)).
printed("An-Havva Township",ability(("An-Havva Township",3))).
ability(("An-Havva Township",3),activated).
tap_cost(("An-Havva Township",3)).
adds(("An-Havva Township",3),mana(or(r,w),1)).
instruction(("An-Havva Township",3),1,game,might(mana)).

card("An Incident Has Occurred").
mana_value("An Incident Has Occurred",2).
cost_symbol("An Incident Has Occurred",1,g).
identity("An Incident Has Occurred",g).
printed("An Incident Has Occurred",type(sorcery)).
printed("An Incident Has Occurred",color(g)).
printed("An Incident Has Occurred",ability(("An Incident Has Occurred",1))).
ability(("An Incident Has Occurred",1),spell).
targeted(("An Incident Has Occurred",1)).
mode_target(("An Incident Has Occurred",1),1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
mode_target(("An Incident Has Occurred",1),2,permanent(filter(battlefield(everyone),subtype(artifact,"Attraction")))).
target(("An Incident Has Occurred",1),1,1,2,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
target(("An Incident Has Occurred",1),1,1,2,permanent(filter(battlefield(everyone),subtype(artifact,"Attraction")))).
target_limit(("An Incident Has Occurred",1),1,modal).
instruction(("An Incident Has Occurred",1),1,future,might(anything)).

card("An Offer You Can't Refuse").
legal("An Offer You Can't Refuse").
mana_value("An Offer You Can't Refuse",1).
cost_symbol("An Offer You Can't Refuse",1,u).
identity("An Offer You Can't Refuse",u).
printed("An Offer You Can't Refuse",type(instant)).
printed("An Offer You Can't Refuse",color(u)).
printed("An Offer You Can't Refuse",ability(("An Offer You Can't Refuse",1))).
ability(("An Offer You Can't Refuse",1),spell).
targeted(("An Offer You Can't Refuse",1)).
target(("An Offer You Can't Refuse",1),1,1,1,spell(everyone,filter(self,non(type(creature))))).
instruction(("An Offer You Can't Refuse",1),1,slot(1),cancel).
instruction(("An Offer You Can't Refuse",1),2,game,might(newcomers)).

card("An Unearthly Child").
legal("An Unearthly Child").
mana_value("An Unearthly Child",3).
cost_symbol("An Unearthly Child",1,u).
cost_symbol("An Unearthly Child",2,u).
identity("An Unearthly Child",u).
printed("An Unearthly Child",type(enchantment)).
printed("An Unearthly Child",subtype(enchantment,"Saga")).
printed("An Unearthly Child",color(u)).
printed("An Unearthly Child",ability(("An Unearthly Child",1))).
ability(("An Unearthly Child",1),triggered).
triggers(("An Unearthly Child",1),enters(filter(self,anything))).
may_trigger(("An Unearthly Child",1),turn_begins(you)).
may_trigger(("An Unearthly Child",1),more_lore).
instruction(("An Unearthly Child",1),1,game,might(cards)).
starts_with("An Unearthly Child","lore",1).

card("An Unexpected Party").
mana_value("An Unexpected Party",4).
cost_symbol("An Unexpected Party",1,w).
cost_symbol("An Unexpected Party",2,w).
identity("An Unexpected Party",w).
printed("An Unexpected Party",type(enchantment)).
printed("An Unexpected Party",color(w)).
choice("An Unexpected Party",type,creature_types).
printed("An Unexpected Party",ability(("An Unexpected Party",1))).
ability(("An Unexpected Party",1),static).
printed("An Unexpected Party",ability(("An Unexpected Party",2))).
ability(("An Unexpected Party",2),static).
continuous(("An Unexpected Party",2),1,of_chosen(type,subtypes(creature),battlefield(you),type(creature)),always).
change(("An Unexpected Party",2),1,boost(2,2)).
face_of("An Unexpected Party","An Unexpected Party // At the Door",1).

card("An-Zerrin Ruins").
legal("An-Zerrin Ruins").
mana_value("An-Zerrin Ruins",4).
cost_symbol("An-Zerrin Ruins",1,r).
cost_symbol("An-Zerrin Ruins",2,r).
identity("An-Zerrin Ruins",r).
printed("An-Zerrin Ruins",type(enchantment)).
printed("An-Zerrin Ruins",color(r)).
choice("An-Zerrin Ruins",type,creature_types).
printed("An-Zerrin Ruins",ability(("An-Zerrin Ruins",1))).
ability(("An-Zerrin Ruins",1),static).
printed("An-Zerrin Ruins",ability(("An-Zerrin Ruins",2))).
ability(("An-Zerrin Ruins",2),static).
governs(("An-Zerrin Ruins",2),unread(untapping),all,always).

card("Ana Battlemage").
legal("Ana Battlemage").
printed_size("Ana Battlemage",2,2).
mana_value("Ana Battlemage",3).
cost_symbol("Ana Battlemage",1,g).
identity("Ana Battlemage",u).
identity("Ana Battlemage",b).
identity("Ana Battlemage",g).
printed("Ana Battlemage",type(creature)).
printed("Ana Battlemage",subtype(creature,"Human")).
printed("Ana Battlemage",subtype(creature,"Wizard")).
printed("Ana Battlemage",color(g)).
printed("Ana Battlemage",keyword("kicker")).
printed("Ana Battlemage",ability(("Ana Battlemage",1))).
ability(("Ana Battlemage",1),triggered).
targeted(("Ana Battlemage",1)).
triggers(("Ana Battlemage",1),enters(filter(self,anything))).
triggers_if(("Ana Battlemage",1),unknown).
target(("Ana Battlemage",1),1,1,1,player(everyone)).
instruction(("Ana Battlemage",1),1,game,might(cards)).
printed("Ana Battlemage",ability(("Ana Battlemage",2))).
ability(("Ana Battlemage",2),triggered).
targeted(("Ana Battlemage",2)).
triggers(("Ana Battlemage",2),enters(filter(self,anything))).
triggers_if(("Ana Battlemage",2),unknown).
target(("Ana Battlemage",2),1,1,1,permanent(filter(except(battlefield(everyone),tapped),type(creature)))).
instruction(("Ana Battlemage",2),1,slot(1),might(tapped)).
instruction(("Ana Battlemage",2),1,self,might(tapped)).
instruction(("Ana Battlemage",2),1,slot(1),might(damage)).
instruction(("Ana Battlemage",2),1,self,might(damage)).
instruction(("Ana Battlemage",2),1,game,might(life)).

card("Ana Disciple").
legal("Ana Disciple").
printed_size("Ana Disciple",1,1).
mana_value("Ana Disciple",1).
cost_symbol("Ana Disciple",1,g).
identity("Ana Disciple",u).
identity("Ana Disciple",b).
identity("Ana Disciple",g).
printed("Ana Disciple",type(creature)).
printed("Ana Disciple",subtype(creature,"Human")).
printed("Ana Disciple",subtype(creature,"Wizard")).
printed("Ana Disciple",color(g)).
printed("Ana Disciple",ability(("Ana Disciple",1))).
ability(("Ana Disciple",1),activated).
tap_cost(("Ana Disciple",1)).
targeted(("Ana Disciple",1)).
lasting(("Ana Disciple",1)).
continuous(("Ana Disciple",1),1,filter(target,anything),always).
change(("Ana Disciple",1),1,add(keyword("flying"))).
target(("Ana Disciple",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ana Disciple",1),1,slot(1),grant("flying")).
printed("Ana Disciple",ability(("Ana Disciple",2))).
ability(("Ana Disciple",2),activated).
tap_cost(("Ana Disciple",2)).
targeted(("Ana Disciple",2)).
lasting(("Ana Disciple",2)).
continuous(("Ana Disciple",2),1,filter(target,anything),always).
change(("Ana Disciple",2),1,boost(-2,0)).
target(("Ana Disciple",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ana Disciple",2),1,slot(1),boost(-2,0)).

card("Ana Sanctuary").
legal("Ana Sanctuary").
mana_value("Ana Sanctuary",3).
cost_symbol("Ana Sanctuary",1,g).
identity("Ana Sanctuary",g).
printed("Ana Sanctuary",type(enchantment)).
printed("Ana Sanctuary",color(g)).
printed("Ana Sanctuary",ability(("Ana Sanctuary",1))).
ability(("Ana Sanctuary",1),triggered).
targeted(("Ana Sanctuary",1)).
lasting(("Ana Sanctuary",1)).
unmodelled(("Ana Sanctuary",1),size,filter(target,anything)).
may_trigger(("Ana Sanctuary",1),turn_begins(you)).
triggers_if(("Ana Sanctuary",1),either(exists(filter(battlefield(you),color(u))),exists(filter(battlefield(you),color(b))))).
target(("Ana Sanctuary",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ana Sanctuary",1),1,slot(1),might(brief(size))).
instruction(("Ana Sanctuary",1),1,all,might(brief(size))).

card("Anaba Ancestor").
legal("Anaba Ancestor").
printed_size("Anaba Ancestor",1,1).
mana_value("Anaba Ancestor",2).
cost_symbol("Anaba Ancestor",1,r).
identity("Anaba Ancestor",r).
printed("Anaba Ancestor",type(creature)).
printed("Anaba Ancestor",subtype(creature,"Minotaur")).
printed("Anaba Ancestor",subtype(creature,"Spirit")).
printed("Anaba Ancestor",color(r)).
printed("Anaba Ancestor",ability(("Anaba Ancestor",1))).
ability(("Anaba Ancestor",1),activated).
tap_cost(("Anaba Ancestor",1)).
targeted(("Anaba Ancestor",1)).
lasting(("Anaba Ancestor",1)).
continuous(("Anaba Ancestor",1),1,filter(target,anything),always).
change(("Anaba Ancestor",1),1,boost(1,1)).
target(("Anaba Ancestor",1),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Minotaur"),type(creature))))).
target_limit(("Anaba Ancestor",1),1,not_source).
instruction(("Anaba Ancestor",1),1,slot(1),boost(1,1)).

card("Anaba Bodyguard").
legal("Anaba Bodyguard").
printed_size("Anaba Bodyguard",2,3).
mana_value("Anaba Bodyguard",4).
cost_symbol("Anaba Bodyguard",1,r).
identity("Anaba Bodyguard",r).
printed("Anaba Bodyguard",type(creature)).
printed("Anaba Bodyguard",subtype(creature,"Minotaur")).
printed("Anaba Bodyguard",color(r)).
printed("Anaba Bodyguard",keyword("first strike")).

card("Anaba Shaman").
legal("Anaba Shaman").
printed_size("Anaba Shaman",2,2).
mana_value("Anaba Shaman",4).
cost_symbol("Anaba Shaman",1,r).
identity("Anaba Shaman",r).
printed("Anaba Shaman",type(creature)).
printed("Anaba Shaman",subtype(creature,"Minotaur")).
printed("Anaba Shaman",subtype(creature,"Shaman")).
printed("Anaba Shaman",color(r)).
printed("Anaba Shaman",ability(("Anaba Shaman",1))).
ability(("Anaba Shaman",1),activated).
tap_cost(("Anaba Shaman",1)).
targeted(("Anaba Shaman",1)).
target(("Anaba Shaman",1),1,1,1,any).
instruction(("Anaba Shaman",1),1,slot(1),damage(1)).

card("Anaba Spirit Crafter").
legal("Anaba Spirit Crafter").
printed_size("Anaba Spirit Crafter",1,3).
mana_value("Anaba Spirit Crafter",4).
cost_symbol("Anaba Spirit Crafter",1,r).
cost_symbol("Anaba Spirit Crafter",2,r).
identity("Anaba Spirit Crafter",r).
printed("Anaba Spirit Crafter",type(creature)).
printed("Anaba Spirit Crafter",subtype(creature,"Minotaur")).
printed("Anaba Spirit Crafter",subtype(creature,"Shaman")).
printed("Anaba Spirit Crafter",color(r)).
printed("Anaba Spirit Crafter",ability(("Anaba Spirit Crafter",1))).
ability(("Anaba Spirit Crafter",1),static).
continuous(("Anaba Spirit Crafter",1),1,filter(battlefield(everyone),both(subtype(creature,"Minotaur"),type(creature))),always).
change(("Anaba Spirit Crafter",1),1,boost(1,0)).

card("Anaconda").
legal("Anaconda").
printed_size("Anaconda",3,3).
mana_value("Anaconda",4).
cost_symbol("Anaconda",1,g).
identity("Anaconda",g).
printed("Anaconda",type(creature)).
printed("Anaconda",subtype(creature,"Snake")).
printed("Anaconda",color(g)).
printed("Anaconda",keyword("swampwalk")).

card("Anafenza, Kin-Tree Spirit").
legal("Anafenza, Kin-Tree Spirit").
printed_size("Anafenza, Kin-Tree Spirit",2,2).
mana_value("Anafenza, Kin-Tree Spirit",2).
cost_symbol("Anafenza, Kin-Tree Spirit",1,w).
cost_symbol("Anafenza, Kin-Tree Spirit",2,w).
identity("Anafenza, Kin-Tree Spirit",w).
printed("Anafenza, Kin-Tree Spirit",supertype(legendary)).
printed("Anafenza, Kin-Tree Spirit",type(creature)).
printed("Anafenza, Kin-Tree Spirit",subtype(creature,"Spirit")).
printed("Anafenza, Kin-Tree Spirit",subtype(creature,"Soldier")).
printed("Anafenza, Kin-Tree Spirit",color(w)).
printed("Anafenza, Kin-Tree Spirit",ability(("Anafenza, Kin-Tree Spirit",1))).
ability(("Anafenza, Kin-Tree Spirit",1),triggered).
triggers(("Anafenza, Kin-Tree Spirit",1),enters(filter(except(except(battlefield(you),self),token),type(creature)))).
instruction(("Anafenza, Kin-Tree Spirit",1),1,all,might(counters)).
instruction(("Anafenza, Kin-Tree Spirit",1),1,game,might(newcomers)).

card("Anafenza, the Foremost").
legal("Anafenza, the Foremost").
printed_size("Anafenza, the Foremost",4,4).
mana_value("Anafenza, the Foremost",3).
cost_symbol("Anafenza, the Foremost",1,w).
cost_symbol("Anafenza, the Foremost",2,b).
cost_symbol("Anafenza, the Foremost",3,g).
identity("Anafenza, the Foremost",w).
identity("Anafenza, the Foremost",b).
identity("Anafenza, the Foremost",g).
printed("Anafenza, the Foremost",supertype(legendary)).
printed("Anafenza, the Foremost",type(creature)).
printed("Anafenza, the Foremost",subtype(creature,"Human")).
printed("Anafenza, the Foremost",subtype(creature,"Soldier")).
printed("Anafenza, the Foremost",color(w)).
printed("Anafenza, the Foremost",color(b)).
printed("Anafenza, the Foremost",color(g)).
printed("Anafenza, the Foremost",ability(("Anafenza, the Foremost",1))).
ability(("Anafenza, the Foremost",1),triggered).
targeted(("Anafenza, the Foremost",1)).
printed("Anafenza, the Foremost",ability(("Anafenza, the Foremost",2))).
ability(("Anafenza, the Foremost",2),static).
governs(("Anafenza, the Foremost",2),unread(leaving),all,always).

card("Anafenza, Unyielding Lineage").
legal("Anafenza, Unyielding Lineage").
printed_size("Anafenza, Unyielding Lineage",2,2).
mana_value("Anafenza, Unyielding Lineage",3).
cost_symbol("Anafenza, Unyielding Lineage",1,w).
identity("Anafenza, Unyielding Lineage",w).
printed("Anafenza, Unyielding Lineage",supertype(legendary)).
printed("Anafenza, Unyielding Lineage",type(creature)).
printed("Anafenza, Unyielding Lineage",subtype(creature,"Spirit")).
printed("Anafenza, Unyielding Lineage",subtype(creature,"Soldier")).
printed("Anafenza, Unyielding Lineage",color(w)).
printed("Anafenza, Unyielding Lineage",keyword("flash")).
printed("Anafenza, Unyielding Lineage",keyword("first strike")).
printed("Anafenza, Unyielding Lineage",ability(("Anafenza, Unyielding Lineage",1))).
ability(("Anafenza, Unyielding Lineage",1),triggered).
triggers(("Anafenza, Unyielding Lineage",1),dies(filter(except(except(battlefield(you),self),token),type(creature)))).
instruction(("Anafenza, Unyielding Lineage",1),1,self,might(counters)).
instruction(("Anafenza, Unyielding Lineage",1),1,game,might(newcomers)).

card("Analyze the Pollen").
legal("Analyze the Pollen").
mana_value("Analyze the Pollen",1).
cost_symbol("Analyze the Pollen",1,g).
identity("Analyze the Pollen",g).
printed("Analyze the Pollen",type(sorcery)).
printed("Analyze the Pollen",color(g)).
printed("Analyze the Pollen",ability(("Analyze the Pollen",1))).
ability(("Analyze the Pollen",1),spell).
instruction(("Analyze the Pollen",1),1,game,might(cards)).

card("Anara, Wolvid Familiar").
legal("Anara, Wolvid Familiar").
printed_size("Anara, Wolvid Familiar",4,4).
mana_value("Anara, Wolvid Familiar",4).
cost_symbol("Anara, Wolvid Familiar",1,g).
identity("Anara, Wolvid Familiar",g).
printed("Anara, Wolvid Familiar",supertype(legendary)).
printed("Anara, Wolvid Familiar",type(creature)).
printed("Anara, Wolvid Familiar",subtype(creature,"Wolf")).
printed("Anara, Wolvid Familiar",subtype(creature,"Beast")).
printed("Anara, Wolvid Familiar",color(g)).
printed("Anara, Wolvid Familiar",keyword("partner")).
printed("Anara, Wolvid Familiar",ability(("Anara, Wolvid Familiar",1))).
ability(("Anara, Wolvid Familiar",1),static).
continuous(("Anara, Wolvid Familiar",1),1,filter(only(battlefield(you),commander),anything),your_turn).
change(("Anara, Wolvid Familiar",1),1,add(keyword("indestructible"))).

card("Anarchist").
legal("Anarchist").
printed_size("Anarchist",2,2).
mana_value("Anarchist",5).
cost_symbol("Anarchist",1,r).
identity("Anarchist",r).
printed("Anarchist",type(creature)).
printed("Anarchist",subtype(creature,"Human")).
printed("Anarchist",subtype(creature,"Wizard")).
printed("Anarchist",color(r)).
printed("Anarchist",ability(("Anarchist",1))).
ability(("Anarchist",1),triggered).
targeted(("Anarchist",1)).
triggers(("Anarchist",1),enters(filter(self,anything))).
target(("Anarchist",1),1,1,1,card(filter(graveyard(you),type(sorcery)))).
instruction(("Anarchist",1),1,slot(1),might(presence)).
instruction(("Anarchist",1),1,game,might(cards)).

card("Anarchy").
legal("Anarchy").
mana_value("Anarchy",4).
cost_symbol("Anarchy",1,r).
cost_symbol("Anarchy",2,r).
identity("Anarchy",r).
printed("Anarchy",type(sorcery)).
printed("Anarchy",color(r)).
printed("Anarchy",ability(("Anarchy",1))).
ability(("Anarchy",1),spell).
instruction(("Anarchy",1),1,each(filter(battlefield(everyone),color(w))),move(destroy)).

card("Anathemancer").
legal("Anathemancer").
printed_size("Anathemancer",2,2).
mana_value("Anathemancer",3).
cost_symbol("Anathemancer",1,b).
cost_symbol("Anathemancer",2,r).
identity("Anathemancer",b).
identity("Anathemancer",r).
printed("Anathemancer",type(creature)).
printed("Anathemancer",subtype(creature,"Zombie")).
printed("Anathemancer",subtype(creature,"Wizard")).
printed("Anathemancer",color(b)).
printed("Anathemancer",color(r)).
printed("Anathemancer",keyword("unearth")).
printed("Anathemancer",ability(("Anathemancer",1))).
ability(("Anathemancer",1),triggered).
targeted(("Anathemancer",1)).
triggers(("Anathemancer",1),enters(filter(self,anything))).
target(("Anathemancer",1),1,1,1,player(everyone)).
instruction(("Anathemancer",1),1,slot(1),might(damage)).
instruction(("Anathemancer",1),1,game,might(life)).

card("Anavolver").
legal("Anavolver").
printed_size("Anavolver",3,3).
mana_value("Anavolver",4).
cost_symbol("Anavolver",1,g).
identity("Anavolver",u).
identity("Anavolver",b).
identity("Anavolver",g).
printed("Anavolver",type(creature)).
printed("Anavolver",subtype(creature,"Volver")).
printed("Anavolver",color(g)).
printed("Anavolver",keyword("kicker")).
printed("Anavolver",ability(("Anavolver",1))).
ability(("Anavolver",1),static).
unmodelled(("Anavolver",1),keyword("flying"),filter(self,anything)).
on_entering(("Anavolver",1)).
instruction(("Anavolver",1),1,self,might(counters)).
instruction(("Anavolver",1),1,self,might(traits)).
guard(("Anavolver",1),1,only_if(unknown)).
printed("Anavolver",ability(("Anavolver",2))).
ability(("Anavolver",2),static).
unmodelled(("Anavolver",2),nonmana_abilities,filter(self,anything)).
on_entering(("Anavolver",2)).
instruction(("Anavolver",2),1,self,might(counters)).
instruction(("Anavolver",2),1,self,might(traits)).
guard(("Anavolver",2),1,only_if(unknown)).

card("Anax and Cymede").
legal("Anax and Cymede").
printed_size("Anax and Cymede",3,2).
mana_value("Anax and Cymede",3).
cost_symbol("Anax and Cymede",1,r).
cost_symbol("Anax and Cymede",2,w).
identity("Anax and Cymede",w).
identity("Anax and Cymede",r).
printed("Anax and Cymede",supertype(legendary)).
printed("Anax and Cymede",type(creature)).
printed("Anax and Cymede",subtype(creature,"Human")).
printed("Anax and Cymede",subtype(creature,"Soldier")).
printed("Anax and Cymede",color(w)).
printed("Anax and Cymede",color(r)).
printed("Anax and Cymede",keyword("first strike")).
printed("Anax and Cymede",keyword("vigilance")).
printed("Anax and Cymede",ability(("Anax and Cymede",1))).
ability(("Anax and Cymede",1),triggered).
lasting(("Anax and Cymede",1)).
continuous(("Anax and Cymede",1),1,filter(battlefield(you),type(creature)),always).
change(("Anax and Cymede",1),1,boost(1,1)).
change(("Anax and Cymede",1),1,add(keyword("trample"))).
may_trigger(("Anax and Cymede",1),cast(you,filter(self,anything))).
instruction(("Anax and Cymede",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).
instruction(("Anax and Cymede",1),1,each(filter(battlefield(you),type(creature))),grant("trample")).

card("Anax and Cymede & Kynaios and Tiro").
printed_size("Anax and Cymede & Kynaios and Tiro",3,8).
mana_value("Anax and Cymede & Kynaios and Tiro",5).
cost_symbol("Anax and Cymede & Kynaios and Tiro",1,r).
cost_symbol("Anax and Cymede & Kynaios and Tiro",2,g).
cost_symbol("Anax and Cymede & Kynaios and Tiro",3,w).
cost_symbol("Anax and Cymede & Kynaios and Tiro",4,u).
identity("Anax and Cymede & Kynaios and Tiro",w).
identity("Anax and Cymede & Kynaios and Tiro",u).
identity("Anax and Cymede & Kynaios and Tiro",r).
identity("Anax and Cymede & Kynaios and Tiro",g).
printed("Anax and Cymede & Kynaios and Tiro",supertype(legendary)).
printed("Anax and Cymede & Kynaios and Tiro",type(creature)).
printed("Anax and Cymede & Kynaios and Tiro",subtype(creature,"Human")).
printed("Anax and Cymede & Kynaios and Tiro",subtype(creature,"Soldier")).
printed("Anax and Cymede & Kynaios and Tiro",color(w)).
printed("Anax and Cymede & Kynaios and Tiro",color(u)).
printed("Anax and Cymede & Kynaios and Tiro",color(r)).
printed("Anax and Cymede & Kynaios and Tiro",color(g)).
printed("Anax and Cymede & Kynaios and Tiro",keyword("first strike")).
printed("Anax and Cymede & Kynaios and Tiro",keyword("vigilance")).
printed("Anax and Cymede & Kynaios and Tiro",ability(("Anax and Cymede & Kynaios and Tiro",1))).
ability(("Anax and Cymede & Kynaios and Tiro",1),triggered).
may_trigger(("Anax and Cymede & Kynaios and Tiro",1),cast(you,filter(self,anything))).
instruction(("Anax and Cymede & Kynaios and Tiro",1),1,game,draw).
instruction(("Anax and Cymede & Kynaios and Tiro",1),2,future,might(anything)).

card("Anax, Hardened in the Forge").
legal("Anax, Hardened in the Forge").
printed_size("Anax, Hardened in the Forge",0,3).
mana_value("Anax, Hardened in the Forge",3).
cost_symbol("Anax, Hardened in the Forge",1,r).
cost_symbol("Anax, Hardened in the Forge",2,r).
identity("Anax, Hardened in the Forge",r).
printed("Anax, Hardened in the Forge",supertype(legendary)).
printed("Anax, Hardened in the Forge",type(enchantment)).
printed("Anax, Hardened in the Forge",type(creature)).
printed("Anax, Hardened in the Forge",subtype(creature,"Demigod")).
printed("Anax, Hardened in the Forge",color(r)).
printed("Anax, Hardened in the Forge",ability(("Anax, Hardened in the Forge",1))).
ability(("Anax, Hardened in the Forge",1),static).
continuous(("Anax, Hardened in the Forge",1),1,filter(self,anything),always).
change(("Anax, Hardened in the Forge",1),1,define_size(sum(total(symbols(r),filter(battlefield(you),anything)),devotion_bonus),same)).
printed("Anax, Hardened in the Forge",ability(("Anax, Hardened in the Forge",2))).
ability(("Anax, Hardened in the Forge",2),triggered).
triggers(("Anax, Hardened in the Forge",2),dies(filter(self,anything))).
triggers(("Anax, Hardened in the Forge",2),dies(filter(except(except(battlefield(you),self),token),type(creature)))).
instruction(("Anax, Hardened in the Forge",2),1,game,might(newcomers)).

card("Ancestor Dragon").
legal("Ancestor Dragon").
printed_size("Ancestor Dragon",5,6).
mana_value("Ancestor Dragon",6).
cost_symbol("Ancestor Dragon",1,w).
cost_symbol("Ancestor Dragon",2,w).
identity("Ancestor Dragon",w).
printed("Ancestor Dragon",type(creature)).
printed("Ancestor Dragon",subtype(creature,"Dragon")).
printed("Ancestor Dragon",color(w)).
printed("Ancestor Dragon",keyword("flying")).
printed("Ancestor Dragon",ability(("Ancestor Dragon",1))).
ability(("Ancestor Dragon",1),triggered).

card("Ancestors' Aid").
legal("Ancestors' Aid").
mana_value("Ancestors' Aid",2).
cost_symbol("Ancestors' Aid",1,r).
identity("Ancestors' Aid",r).
printed("Ancestors' Aid",type(instant)).
printed("Ancestors' Aid",color(r)).
printed("Ancestors' Aid",ability(("Ancestors' Aid",1))).
ability(("Ancestors' Aid",1),spell).
targeted(("Ancestors' Aid",1)).
lasting(("Ancestors' Aid",1)).
continuous(("Ancestors' Aid",1),1,filter(target,anything),always).
change(("Ancestors' Aid",1),1,boost(2,0)).
change(("Ancestors' Aid",1),1,add(keyword("first strike"))).
target(("Ancestors' Aid",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ancestors' Aid",1),1,slot(1),boost(2,0)).
instruction(("Ancestors' Aid",1),1,slot(1),grant("first strike")).
instruction(("Ancestors' Aid",1),2,game,might(newcomers)).

card("Ancestor's Chosen").
legal("Ancestor's Chosen").
printed_size("Ancestor's Chosen",4,4).
mana_value("Ancestor's Chosen",7).
cost_symbol("Ancestor's Chosen",1,w).
cost_symbol("Ancestor's Chosen",2,w).
identity("Ancestor's Chosen",w).
printed("Ancestor's Chosen",type(creature)).
printed("Ancestor's Chosen",subtype(creature,"Human")).
printed("Ancestor's Chosen",subtype(creature,"Cleric")).
printed("Ancestor's Chosen",color(w)).
printed("Ancestor's Chosen",keyword("first strike")).
printed("Ancestor's Chosen",ability(("Ancestor's Chosen",1))).
ability(("Ancestor's Chosen",1),triggered).
triggers(("Ancestor's Chosen",1),enters(filter(self,anything))).
instruction(("Ancestor's Chosen",1),1,game,might(life)).

card("Ancestor's Embrace").
legal("Ancestor's Embrace").
mana_value("Ancestor's Embrace",3).
costless("Ancestor's Embrace").
identity("Ancestor's Embrace",w).
printed("Ancestor's Embrace",type(enchantment)).
printed("Ancestor's Embrace",subtype(enchantment,"Aura")).
printed("Ancestor's Embrace",color(w)).
printed("Ancestor's Embrace",keyword("enchant")).
printed("Ancestor's Embrace",ability(("Ancestor's Embrace",1))).
ability(("Ancestor's Embrace",1),static).
enchants(("Ancestor's Embrace",1)).
target(("Ancestor's Embrace",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Ancestor's Embrace",ability(("Ancestor's Embrace",2))).
ability(("Ancestor's Embrace",2),static).
continuous(("Ancestor's Embrace",2),1,filter(attached,anything),always).
change(("Ancestor's Embrace",2),1,add(keyword("lifelink"))).
printed("Ancestor's Embrace",ability(("Ancestor's Embrace",3))).
ability(("Ancestor's Embrace",3),static).
governs(("Ancestor's Embrace",3),unread(leaving),filter(self,anything),always).
face_of("Ancestor's Embrace","Kindly Ancestor // Ancestor's Embrace",2).

card("Ancestor's Prophet").
legal("Ancestor's Prophet").
printed_size("Ancestor's Prophet",1,5).
mana_value("Ancestor's Prophet",5).
cost_symbol("Ancestor's Prophet",1,w).
identity("Ancestor's Prophet",w).
printed("Ancestor's Prophet",type(creature)).
printed("Ancestor's Prophet",subtype(creature,"Human")).
printed("Ancestor's Prophet",subtype(creature,"Cleric")).
printed("Ancestor's Prophet",color(w)).
printed("Ancestor's Prophet",ability(("Ancestor's Prophet",1))).
ability(("Ancestor's Prophet",1),activated).
cost(("Ancestor's Prophet",1),give(tap,5,filter(battlefield(you),subtype(creature,"Cleric")))).
instruction(("Ancestor's Prophet",1),1,players(you),gain_life(10)).

card("Ancestral Anger").
legal("Ancestral Anger").
mana_value("Ancestral Anger",1).
cost_symbol("Ancestral Anger",1,r).
identity("Ancestral Anger",r).
printed("Ancestral Anger",type(sorcery)).
printed("Ancestral Anger",color(r)).
printed("Ancestral Anger",ability(("Ancestral Anger",1))).
ability(("Ancestral Anger",1),spell).
targeted(("Ancestral Anger",1)).
lasting(("Ancestral Anger",1)).
continuous(("Ancestral Anger",1),1,filter(target,anything),always).
change(("Ancestral Anger",1),1,add(keyword("trample"))).
unmodelled(("Ancestral Anger",1),size,filter(target,anything)).
target(("Ancestral Anger",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ancestral Anger",1),1,slot(1),might(brief(size))).
instruction(("Ancestral Anger",1),1,slot(1),might(brief(traits))).
instruction(("Ancestral Anger",1),2,game,draw).

card("Ancestral Blade").
legal("Ancestral Blade").
mana_value("Ancestral Blade",2).
cost_symbol("Ancestral Blade",1,w).
identity("Ancestral Blade",w).
printed("Ancestral Blade",type(artifact)).
printed("Ancestral Blade",subtype(artifact,"Equipment")).
printed("Ancestral Blade",color(w)).
printed("Ancestral Blade",keyword("equip")).
printed("Ancestral Blade",ability(("Ancestral Blade",1))).
ability(("Ancestral Blade",1),triggered).
triggers(("Ancestral Blade",1),enters(filter(self,anything))).
instruction(("Ancestral Blade",1),1,game,might(newcomers)).
instruction(("Ancestral Blade",1),1,all,might(traits)).
instruction(("Ancestral Blade",1),1,all,might(size)).
instruction(("Ancestral Blade",1),1,all,might(presence)).
printed("Ancestral Blade",ability(("Ancestral Blade",2))).
ability(("Ancestral Blade",2),static).
continuous(("Ancestral Blade",2),1,filter(attached,anything),always).
change(("Ancestral Blade",2),1,boost(1,1)).
printed("Ancestral Blade",ability(("Ancestral Blade",3))).
ability(("Ancestral Blade",3),activated).
targeted(("Ancestral Blade",3)).
target(("Ancestral Blade",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ancestral Blade",3),1,slot(1),attach).

card("Ancestral Communion").
mana_value("Ancestral Communion",2).
cost_symbol("Ancestral Communion",1,g).
identity("Ancestral Communion",g).
printed("Ancestral Communion",type(sorcery)).
printed("Ancestral Communion",color(g)).
printed("Ancestral Communion",ability(("Ancestral Communion",1))).
ability(("Ancestral Communion",1),triggered).
targeted(("Ancestral Communion",1)).
may_trigger(("Ancestral Communion",1),cast(you,filter(self,anything))).
instruction(("Ancestral Communion",1),1,future,might(anything)).
printed("Ancestral Communion",ability(("Ancestral Communion",2))).
ability(("Ancestral Communion",2),spell).
targeted(("Ancestral Communion",2)).
target(("Ancestral Communion",2),1,1,1,card(filter(graveyard(you),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker))))).
instruction(("Ancestral Communion",2),1,slot(1),might(presence)).
instruction(("Ancestral Communion",2),1,game,might(cards)).

card("Ancestral Craving").
identity("Ancestral Craving",b).
unreadable("Ancestral Craving").
printed("Ancestral Craving",ability(("Ancestral Craving",1))).
ability(("Ancestral Craving",1),static).
unmodelled(("Ancestral Craving",1),colors,filter(self,anything)).
unmodelled(("Ancestral Craving",1),types,filter(self,anything)).
printed("Ancestral Craving",ability(("Ancestral Craving",2))).
ability(("Ancestral Craving",2),static).
unmodelled(("Ancestral Craving",2),mana,filter(self,anything)).
unmodelled(("Ancestral Craving",2),types,filter(battlefield(everyone),anything)).
unmodelled(("Ancestral Craving",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("Ancestral Craving",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Ancestral Craving",2),size,filter(battlefield(everyone),anything)).
unmodelled(("Ancestral Craving",2),name,filter(battlefield(everyone),anything)).
unmodelled(("Ancestral Craving",2),control,filter(battlefield(everyone),anything)).
unmodelled(("Ancestral Craving",2),mana_of_others,filter(battlefield(everyone),anything)).
face_of("Ancestral Craving","Bloodline Recollector // Ancestral Craving",2).

card("Ancestral Hot Dog Minotaur").
printed("Ancestral Hot Dog Minotaur",keyword("afflict")).
printed("Ancestral Hot Dog Minotaur",keyword("flying")).
printed("Ancestral Hot Dog Minotaur",ability(("Ancestral Hot Dog Minotaur",1))).
ability(("Ancestral Hot Dog Minotaur",1),static).
unmodelled(("Ancestral Hot Dog Minotaur",1),size,filter(battlefield(everyone),anything)).
printed("Ancestral Hot Dog Minotaur",ability(("Ancestral Hot Dog Minotaur",2))).
ability(("Ancestral Hot Dog Minotaur",2),static).
unmodelled(("Ancestral Hot Dog Minotaur",2),size,filter(battlefield(everyone),anything)).

card("Ancestral Katana").
legal("Ancestral Katana").
mana_value("Ancestral Katana",2).
cost_symbol("Ancestral Katana",1,w).
identity("Ancestral Katana",w).
printed("Ancestral Katana",type(artifact)).
printed("Ancestral Katana",subtype(artifact,"Equipment")).
printed("Ancestral Katana",color(w)).
printed("Ancestral Katana",keyword("equip")).
printed("Ancestral Katana",ability(("Ancestral Katana",1))).
ability(("Ancestral Katana",1),triggered).
printed("Ancestral Katana",ability(("Ancestral Katana",2))).
ability(("Ancestral Katana",2),static).
continuous(("Ancestral Katana",2),1,filter(attached,anything),always).
change(("Ancestral Katana",2),1,boost(2,1)).
printed("Ancestral Katana",ability(("Ancestral Katana",3))).
ability(("Ancestral Katana",3),activated).
targeted(("Ancestral Katana",3)).
target(("Ancestral Katana",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ancestral Katana",3),1,slot(1),attach).

card("Ancestral Knowledge").
legal("Ancestral Knowledge").
mana_value("Ancestral Knowledge",2).
cost_symbol("Ancestral Knowledge",1,u).
identity("Ancestral Knowledge",u).
printed("Ancestral Knowledge",type(enchantment)).
printed("Ancestral Knowledge",color(u)).
printed("Ancestral Knowledge",keyword("cumulative upkeep")).
printed("Ancestral Knowledge",ability(("Ancestral Knowledge",1))).
ability(("Ancestral Knowledge",1),triggered).
triggers(("Ancestral Knowledge",1),enters(filter(self,anything))).
instruction(("Ancestral Knowledge",1),1,game,might(cards)).
printed("Ancestral Knowledge",ability(("Ancestral Knowledge",2))).
ability(("Ancestral Knowledge",2),triggered).
triggers(("Ancestral Knowledge",2),leaves(filter(self,anything))).
instruction(("Ancestral Knowledge",2),1,game,might(cards)).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Ancestral Mask").
legal("Ancestral Mask").
mana_value("Ancestral Mask",3).
cost_symbol("Ancestral Mask",1,g).
identity("Ancestral Mask",g).
printed("Ancestral Mask",type(enchantment)).
printed("Ancestral Mask",subtype(enchantment,"Aura")).
printed("Ancestral Mask",color(g)).
printed("Ancestral Mask",keyword("enchant")).
printed("Ancestral Mask",ability(("Ancestral Mask",1))).
ability(("Ancestral Mask",1),static).
enchants(("Ancestral Mask",1)).
target(("Ancestral Mask",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Ancestral Mask",ability(("Ancestral Mask",2))).
ability(("Ancestral Mask",2),static).
unmodelled(("Ancestral Mask",2),size,filter(attached,anything)).

card("Ancestral Memories").
legal("Ancestral Memories").
mana_value("Ancestral Memories",5).
cost_symbol("Ancestral Memories",1,u).
cost_symbol("Ancestral Memories",2,u).
cost_symbol("Ancestral Memories",3,u).
identity("Ancestral Memories",u).
printed("Ancestral Memories",type(sorcery)).
printed("Ancestral Memories",color(u)).
printed("Ancestral Memories",ability(("Ancestral Memories",1))).
ability(("Ancestral Memories",1),spell).
instruction(("Ancestral Memories",1),1,game,might(cards)).

card("Ancestral Recall").
legal("Ancestral Recall").
mana_value("Ancestral Recall",1).
cost_symbol("Ancestral Recall",1,u).
identity("Ancestral Recall",u).
printed("Ancestral Recall",type(instant)).
printed("Ancestral Recall",color(u)).
printed("Ancestral Recall",ability(("Ancestral Recall",1))).
ability(("Ancestral Recall",1),spell).
targeted(("Ancestral Recall",1)).
target(("Ancestral Recall",1),1,1,1,player(everyone)).
instruction(("Ancestral Recall",1),1,game,might(cards)).

card("Ancestral Recall (Emeritus of Ideation)").
true_name("Ancestral Recall (Emeritus of Ideation)","Ancestral Recall").
mana_value("Ancestral Recall (Emeritus of Ideation)",1).
cost_symbol("Ancestral Recall (Emeritus of Ideation)",1,u).
identity("Ancestral Recall (Emeritus of Ideation)",u).
printed("Ancestral Recall (Emeritus of Ideation)",type(instant)).
printed("Ancestral Recall (Emeritus of Ideation)",color(u)).
unreadable("Ancestral Recall (Emeritus of Ideation)").
printed("Ancestral Recall (Emeritus of Ideation)",ability(("Ancestral Recall (Emeritus of Ideation)",1))).
ability(("Ancestral Recall (Emeritus of Ideation)",1),static).
unmodelled(("Ancestral Recall (Emeritus of Ideation)",1),mana,filter(self,anything)).
unmodelled(("Ancestral Recall (Emeritus of Ideation)",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Ancestral Recall (Emeritus of Ideation)",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Ancestral Recall (Emeritus of Ideation)",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Ancestral Recall (Emeritus of Ideation)",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Ancestral Recall (Emeritus of Ideation)",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Ancestral Recall (Emeritus of Ideation)",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Ancestral Recall (Emeritus of Ideation)",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Ancestral Recall (Emeritus of Ideation)",1)).
face_of("Ancestral Recall (Emeritus of Ideation)","Emeritus of Ideation // Ancestral Recall",2).

card("Ancestral Reminiscence").
legal("Ancestral Reminiscence").
mana_value("Ancestral Reminiscence",4).
cost_symbol("Ancestral Reminiscence",1,u).
identity("Ancestral Reminiscence",u).
printed("Ancestral Reminiscence",type(sorcery)).
printed("Ancestral Reminiscence",color(u)).
printed("Ancestral Reminiscence",ability(("Ancestral Reminiscence",1))).
ability(("Ancestral Reminiscence",1),spell).
instruction(("Ancestral Reminiscence",1),1,game,draw).
instruction(("Ancestral Reminiscence",1),2,game,might(cards)).

card("Ancestral Statue").
legal("Ancestral Statue").
printed_size("Ancestral Statue",3,4).
mana_value("Ancestral Statue",4).
printed("Ancestral Statue",type(artifact)).
printed("Ancestral Statue",type(creature)).
printed("Ancestral Statue",subtype(creature,"Golem")).
printed("Ancestral Statue",ability(("Ancestral Statue",1))).
ability(("Ancestral Statue",1),triggered).
triggers(("Ancestral Statue",1),enters(filter(self,anything))).
instruction(("Ancestral Statue",1),1,all,might(presence)).
instruction(("Ancestral Statue",1),1,game,might(cards)).

card("Ancestral Tribute").
legal("Ancestral Tribute").
mana_value("Ancestral Tribute",7).
cost_symbol("Ancestral Tribute",1,w).
cost_symbol("Ancestral Tribute",2,w).
identity("Ancestral Tribute",w).
printed("Ancestral Tribute",type(sorcery)).
printed("Ancestral Tribute",color(w)).
printed("Ancestral Tribute",keyword("flashback")).
printed("Ancestral Tribute",ability(("Ancestral Tribute",1))).
ability(("Ancestral Tribute",1),spell).
instruction(("Ancestral Tribute",1),1,game,might(life)).

card("Ancestral Vengeance").
legal("Ancestral Vengeance").
mana_value("Ancestral Vengeance",2).
cost_symbol("Ancestral Vengeance",1,b).
cost_symbol("Ancestral Vengeance",2,b).
identity("Ancestral Vengeance",b).
printed("Ancestral Vengeance",type(enchantment)).
printed("Ancestral Vengeance",subtype(enchantment,"Aura")).
printed("Ancestral Vengeance",color(b)).
printed("Ancestral Vengeance",keyword("enchant")).
printed("Ancestral Vengeance",ability(("Ancestral Vengeance",1))).
ability(("Ancestral Vengeance",1),static).
enchants(("Ancestral Vengeance",1)).
target(("Ancestral Vengeance",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Ancestral Vengeance",ability(("Ancestral Vengeance",2))).
ability(("Ancestral Vengeance",2),triggered).
targeted(("Ancestral Vengeance",2)).
triggers(("Ancestral Vengeance",2),enters(filter(self,anything))).
target(("Ancestral Vengeance",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Ancestral Vengeance",2),1,slot(1),put("+1/+1",1)).
printed("Ancestral Vengeance",ability(("Ancestral Vengeance",3))).
ability(("Ancestral Vengeance",3),static).
continuous(("Ancestral Vengeance",3),1,filter(attached,anything),always).
change(("Ancestral Vengeance",3),1,boost(-1,-1)).
governs(("Ancestral Vengeance",3),unread(shrinking),filter(attached,anything),always).

card("Ancestral Vision").
legal("Ancestral Vision").
identity("Ancestral Vision",u).
printed("Ancestral Vision",type(sorcery)).
printed("Ancestral Vision",color(u)).
printed("Ancestral Vision",keyword("suspend")).
printed("Ancestral Vision",ability(("Ancestral Vision",1))).
ability(("Ancestral Vision",1),spell).
targeted(("Ancestral Vision",1)).
target(("Ancestral Vision",1),1,1,1,player(everyone)).
instruction(("Ancestral Vision",1),1,game,might(cards)).

card("Anchor to Reality").
legal("Anchor to Reality").
mana_value("Anchor to Reality",4).
cost_symbol("Anchor to Reality",1,u).
cost_symbol("Anchor to Reality",2,u).
identity("Anchor to Reality",u).
printed("Anchor to Reality",type(sorcery)).
printed("Anchor to Reality",color(u)).
printed("Anchor to Reality",ability(("Anchor to Reality",1))).
ability(("Anchor to Reality",1),spell).
on_casting(("Anchor to Reality",1)).
cost(("Anchor to Reality",1),give(sacrifice,1,filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Anchor to Reality",1),1,future,might(anything)).

card("Anchor to the Aether").
legal("Anchor to the Aether").
mana_value("Anchor to the Aether",3).
cost_symbol("Anchor to the Aether",1,u).
identity("Anchor to the Aether",u).
printed("Anchor to the Aether",type(sorcery)).
printed("Anchor to the Aether",color(u)).
printed("Anchor to the Aether",ability(("Anchor to the Aether",1))).
ability(("Anchor to the Aether",1),spell).
targeted(("Anchor to the Aether",1)).
target(("Anchor to the Aether",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Anchor to the Aether",1),1,slot(1),might(presence)).
instruction(("Anchor to the Aether",1),1,game,might(cards)).

card("Anchovy & Banana Pizza").
mana_value("Anchovy & Banana Pizza",4).
cost_symbol("Anchovy & Banana Pizza",1,b).
cost_symbol("Anchovy & Banana Pizza",2,b).
identity("Anchovy & Banana Pizza",b).
printed("Anchovy & Banana Pizza",type(artifact)).
printed("Anchovy & Banana Pizza",subtype(artifact,"Food")).
printed("Anchovy & Banana Pizza",color(b)).
printed("Anchovy & Banana Pizza",ability(("Anchovy & Banana Pizza",1))).
ability(("Anchovy & Banana Pizza",1),triggered).
targeted(("Anchovy & Banana Pizza",1)).
triggers(("Anchovy & Banana Pizza",1),enters(filter(self,anything))).
target(("Anchovy & Banana Pizza",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Anchovy & Banana Pizza",1),1,slot(1),move(destroy)).
printed("Anchovy & Banana Pizza",ability(("Anchovy & Banana Pizza",2))).
ability(("Anchovy & Banana Pizza",2),activated).
tap_cost(("Anchovy & Banana Pizza",2)).
cost(("Anchovy & Banana Pizza",2),give(sacrifice,1,filter(self,anything))).
instruction(("Anchovy & Banana Pizza",2),1,players(you),gain_life(3)).

card("Ancient Adamantoise").
legal("Ancient Adamantoise").
printed_size("Ancient Adamantoise",8,20).
mana_value("Ancient Adamantoise",8).
cost_symbol("Ancient Adamantoise",1,g).
cost_symbol("Ancient Adamantoise",2,g).
cost_symbol("Ancient Adamantoise",3,g).
identity("Ancient Adamantoise",g).
printed("Ancient Adamantoise",type(creature)).
printed("Ancient Adamantoise",subtype(creature,"Turtle")).
printed("Ancient Adamantoise",color(g)).
printed("Ancient Adamantoise",keyword("vigilance")).
printed("Ancient Adamantoise",keyword("ward")).
printed("Ancient Adamantoise",ability(("Ancient Adamantoise",1))).
ability(("Ancient Adamantoise",1),static).
governs(("Ancient Adamantoise",1),unread(damage),filter(self,anything),always).
printed("Ancient Adamantoise",ability(("Ancient Adamantoise",2))).
ability(("Ancient Adamantoise",2),static).
governs(("Ancient Adamantoise",2),unread(damage),all,always).
governs(("Ancient Adamantoise",2),unread(redirecting),filter(self,anything),always).
printed("Ancient Adamantoise",ability(("Ancient Adamantoise",3))).
ability(("Ancient Adamantoise",3),triggered).
triggers(("Ancient Adamantoise",3),dies(filter(self,anything))).
instruction(("Ancient Adamantoise",3),1,self,move(exile)).
instruction(("Ancient Adamantoise",3),2,game,might(newcomers)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Ancient Amphitheater").
legal("Ancient Amphitheater").
identity("Ancient Amphitheater",w).
identity("Ancient Amphitheater",r).
printed("Ancient Amphitheater",type(land)).
printed("Ancient Amphitheater",ability(("Ancient Amphitheater",1))).
ability(("Ancient Amphitheater",1),static).
on_entering(("Ancient Amphitheater",1)).
instruction(("Ancient Amphitheater",1),2,self,tap).
guard(("Ancient Amphitheater",1),2,only_if(unknown)).
printed("Ancient Amphitheater",ability(("Ancient Amphitheater",2))).
ability(("Ancient Amphitheater",2),activated).
tap_cost(("Ancient Amphitheater",2)).
adds(("Ancient Amphitheater",2),mana(or(r,w),1)).
instruction(("Ancient Amphitheater",2),1,game,might(mana)).

card("Ancient Animus").
legal("Ancient Animus").
mana_value("Ancient Animus",2).
cost_symbol("Ancient Animus",1,g).
identity("Ancient Animus",g).
printed("Ancient Animus",type(instant)).
printed("Ancient Animus",color(g)).
printed("Ancient Animus",ability(("Ancient Animus",1))).
ability(("Ancient Animus",1),spell).
targeted(("Ancient Animus",1)).
target(("Ancient Animus",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Ancient Animus",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Ancient Animus",1),1,slot(1),might(counters)).
instruction(("Ancient Animus",1),1,slot(2),might(presence)).
instruction(("Ancient Animus",1),1,slot(1),might(presence)).
instruction(("Ancient Animus",1),1,game,might(cards)).

card("Ancient Brass Dragon").
legal("Ancient Brass Dragon").
printed_size("Ancient Brass Dragon",7,6).
mana_value("Ancient Brass Dragon",7).
cost_symbol("Ancient Brass Dragon",1,b).
cost_symbol("Ancient Brass Dragon",2,b).
identity("Ancient Brass Dragon",b).
printed("Ancient Brass Dragon",type(creature)).
printed("Ancient Brass Dragon",subtype(creature,"Elder")).
printed("Ancient Brass Dragon",subtype(creature,"Dragon")).
printed("Ancient Brass Dragon",color(b)).
printed("Ancient Brass Dragon",keyword("flying")).
printed("Ancient Brass Dragon",ability(("Ancient Brass Dragon",1))).
ability(("Ancient Brass Dragon",1),triggered).

card("Ancient Brontodon").
legal("Ancient Brontodon").
printed_size("Ancient Brontodon",9,9).
mana_value("Ancient Brontodon",8).
cost_symbol("Ancient Brontodon",1,g).
cost_symbol("Ancient Brontodon",2,g).
identity("Ancient Brontodon",g).
printed("Ancient Brontodon",type(creature)).
printed("Ancient Brontodon",subtype(creature,"Dinosaur")).
printed("Ancient Brontodon",color(g)).

card("Ancient Bronze Dragon").
legal("Ancient Bronze Dragon").
printed_size("Ancient Bronze Dragon",7,7).
mana_value("Ancient Bronze Dragon",7).
cost_symbol("Ancient Bronze Dragon",1,g).
cost_symbol("Ancient Bronze Dragon",2,g).
identity("Ancient Bronze Dragon",g).
printed("Ancient Bronze Dragon",type(creature)).
printed("Ancient Bronze Dragon",subtype(creature,"Elder")).
printed("Ancient Bronze Dragon",subtype(creature,"Dragon")).
printed("Ancient Bronze Dragon",color(g)).
printed("Ancient Bronze Dragon",keyword("flying")).
printed("Ancient Bronze Dragon",ability(("Ancient Bronze Dragon",1))).
ability(("Ancient Bronze Dragon",1),triggered).

card("Ancient Carp").
legal("Ancient Carp").
printed_size("Ancient Carp",2,5).
mana_value("Ancient Carp",5).
cost_symbol("Ancient Carp",1,u).
identity("Ancient Carp",u).
printed("Ancient Carp",type(creature)).
printed("Ancient Carp",subtype(creature,"Fish")).
printed("Ancient Carp",color(u)).

card("Ancient Cellarspawn").
legal("Ancient Cellarspawn").
printed_size("Ancient Cellarspawn",3,3).
mana_value("Ancient Cellarspawn",3).
cost_symbol("Ancient Cellarspawn",1,b).
cost_symbol("Ancient Cellarspawn",2,b).
identity("Ancient Cellarspawn",b).
printed("Ancient Cellarspawn",type(enchantment)).
printed("Ancient Cellarspawn",type(creature)).
printed("Ancient Cellarspawn",subtype(creature,"Horror")).
printed("Ancient Cellarspawn",color(b)).
printed("Ancient Cellarspawn",ability(("Ancient Cellarspawn",1))).
ability(("Ancient Cellarspawn",1),static).
printed("Ancient Cellarspawn",ability(("Ancient Cellarspawn",2))).
ability(("Ancient Cellarspawn",2),triggered).
targeted(("Ancient Cellarspawn",2)).
triggers(("Ancient Cellarspawn",2),cast(you,filter(self,anything))).
triggers_if(("Ancient Cellarspawn",2),unknown).
target(("Ancient Cellarspawn",2),1,1,1,player(opponents)).
instruction(("Ancient Cellarspawn",2),1,game,might(life)).

card("Ancient Copper Dragon").
legal("Ancient Copper Dragon").
printed_size("Ancient Copper Dragon",6,5).
mana_value("Ancient Copper Dragon",6).
cost_symbol("Ancient Copper Dragon",1,r).
cost_symbol("Ancient Copper Dragon",2,r).
identity("Ancient Copper Dragon",r).
printed("Ancient Copper Dragon",type(creature)).
printed("Ancient Copper Dragon",subtype(creature,"Elder")).
printed("Ancient Copper Dragon",subtype(creature,"Dragon")).
printed("Ancient Copper Dragon",color(r)).
printed("Ancient Copper Dragon",keyword("flying")).
printed("Ancient Copper Dragon",ability(("Ancient Copper Dragon",1))).
ability(("Ancient Copper Dragon",1),triggered).

card("Ancient Cornucopia").
legal("Ancient Cornucopia").
mana_value("Ancient Cornucopia",3).
cost_symbol("Ancient Cornucopia",1,g).
identity("Ancient Cornucopia",g).
printed("Ancient Cornucopia",type(artifact)).
printed("Ancient Cornucopia",color(g)).
printed("Ancient Cornucopia",ability(("Ancient Cornucopia",1))).
ability(("Ancient Cornucopia",1),triggered).
may_trigger(("Ancient Cornucopia",1),cast(you,filter(self,anything))).
instruction(("Ancient Cornucopia",1),1,future,might(anything)).
printed("Ancient Cornucopia",ability(("Ancient Cornucopia",2))).
ability(("Ancient Cornucopia",2),activated).
tap_cost(("Ancient Cornucopia",2)).
adds(("Ancient Cornucopia",2),mana(any_color,1)).
instruction(("Ancient Cornucopia",2),1,game,might(mana)).

card("Ancient Crab").
legal("Ancient Crab").
printed_size("Ancient Crab",1,5).
mana_value("Ancient Crab",3).
cost_symbol("Ancient Crab",1,u).
cost_symbol("Ancient Crab",2,u).
identity("Ancient Crab",u).
printed("Ancient Crab",type(creature)).
printed("Ancient Crab",subtype(creature,"Crab")).
printed("Ancient Crab",color(u)).

card("Ancient Craving").
legal("Ancient Craving").
mana_value("Ancient Craving",4).
cost_symbol("Ancient Craving",1,b).
identity("Ancient Craving",b).
printed("Ancient Craving",type(sorcery)).
printed("Ancient Craving",color(b)).
printed("Ancient Craving",ability(("Ancient Craving",1))).
ability(("Ancient Craving",1),spell).
instruction(("Ancient Craving",1),1,game,draw).
instruction(("Ancient Craving",1),2,players(you),lose_life(3)).

card("Ancient Den").
legal("Ancient Den").
identity("Ancient Den",w).
printed("Ancient Den",type(artifact)).
printed("Ancient Den",type(land)).
printed("Ancient Den",ability(("Ancient Den",1))).
ability(("Ancient Den",1),activated).
tap_cost(("Ancient Den",1)).
adds(("Ancient Den",1),mana(w,1)).
instruction(("Ancient Den",1),1,game,might(mana)).

card("Ancient Excavation").
legal("Ancient Excavation").
mana_value("Ancient Excavation",4).
cost_symbol("Ancient Excavation",1,u).
cost_symbol("Ancient Excavation",2,b).
identity("Ancient Excavation",u).
identity("Ancient Excavation",b).
printed("Ancient Excavation",type(instant)).
printed("Ancient Excavation",color(u)).
printed("Ancient Excavation",color(b)).
printed("Ancient Excavation",keyword("basic landcycling")).
printed("Ancient Excavation",ability(("Ancient Excavation",1))).
ability(("Ancient Excavation",1),spell).
instruction(("Ancient Excavation",1),1,game,might(cards)).
printed("Ancient Excavation",ability(("Ancient Excavation",2))).
ability(("Ancient Excavation",2),activated).
cost(("Ancient Excavation",2),give(discard,1,filter(self,anything))).
restriction(("Ancient Excavation",2),elsewhere).

card("Ancient Gold Dragon").
legal("Ancient Gold Dragon").
printed_size("Ancient Gold Dragon",7,10).
mana_value("Ancient Gold Dragon",7).
cost_symbol("Ancient Gold Dragon",1,w).
cost_symbol("Ancient Gold Dragon",2,w).
identity("Ancient Gold Dragon",w).
printed("Ancient Gold Dragon",type(creature)).
printed("Ancient Gold Dragon",subtype(creature,"Elder")).
printed("Ancient Gold Dragon",subtype(creature,"Dragon")).
printed("Ancient Gold Dragon",color(w)).
printed("Ancient Gold Dragon",keyword("flying")).
printed("Ancient Gold Dragon",ability(("Ancient Gold Dragon",1))).
ability(("Ancient Gold Dragon",1),triggered).

card("Ancient Greenwarden").
legal("Ancient Greenwarden").
printed_size("Ancient Greenwarden",5,7).
mana_value("Ancient Greenwarden",6).
cost_symbol("Ancient Greenwarden",1,g).
cost_symbol("Ancient Greenwarden",2,g).
identity("Ancient Greenwarden",g).
printed("Ancient Greenwarden",type(creature)).
printed("Ancient Greenwarden",subtype(creature,"Elemental")).
printed("Ancient Greenwarden",color(g)).
printed("Ancient Greenwarden",keyword("reach")).
printed("Ancient Greenwarden",ability(("Ancient Greenwarden",1))).
ability(("Ancient Greenwarden",1),static).
printed("Ancient Greenwarden",ability(("Ancient Greenwarden",2))).
ability(("Ancient Greenwarden",2),static).
governs(("Ancient Greenwarden",2),unread(triggering),all,always).

card("Ancient Grudge").
legal("Ancient Grudge").
mana_value("Ancient Grudge",2).
cost_symbol("Ancient Grudge",1,r).
identity("Ancient Grudge",r).
identity("Ancient Grudge",g).
printed("Ancient Grudge",type(instant)).
printed("Ancient Grudge",color(r)).
printed("Ancient Grudge",keyword("flashback")).
printed("Ancient Grudge",ability(("Ancient Grudge",1))).
ability(("Ancient Grudge",1),spell).
targeted(("Ancient Grudge",1)).
target(("Ancient Grudge",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Ancient Grudge",1),1,slot(1),move(destroy)).

card("Ancient Hellkite").
legal("Ancient Hellkite").
printed_size("Ancient Hellkite",6,6).
mana_value("Ancient Hellkite",7).
cost_symbol("Ancient Hellkite",1,r).
cost_symbol("Ancient Hellkite",2,r).
cost_symbol("Ancient Hellkite",3,r).
identity("Ancient Hellkite",r).
printed("Ancient Hellkite",type(creature)).
printed("Ancient Hellkite",subtype(creature,"Dragon")).
printed("Ancient Hellkite",color(r)).
printed("Ancient Hellkite",keyword("flying")).
printed("Ancient Hellkite",ability(("Ancient Hellkite",1))).
ability(("Ancient Hellkite",1),activated).
targeted(("Ancient Hellkite",1)).
restriction(("Ancient Hellkite",1),only_if(exists(filter(only(self,attacking),anything)))).
target(("Ancient Hellkite",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Ancient Hellkite",1),1,slot(1),damage(1)).

card("Ancient Hydra").
legal("Ancient Hydra").
printed_size("Ancient Hydra",5,1).
mana_value("Ancient Hydra",5).
cost_symbol("Ancient Hydra",1,r).
identity("Ancient Hydra",r).
printed("Ancient Hydra",type(creature)).
printed("Ancient Hydra",subtype(creature,"Hydra")).
printed("Ancient Hydra",color(r)).
printed("Ancient Hydra",keyword("fading")).
printed("Ancient Hydra",ability(("Ancient Hydra",1))).
ability(("Ancient Hydra",1),activated).
targeted(("Ancient Hydra",1)).
cost(("Ancient Hydra",1),remove("fade",1)).
target(("Ancient Hydra",1),1,1,1,any).
instruction(("Ancient Hydra",1),1,slot(1),damage(1)).
may_trigger(keyword("fading"),turn_begins(you)).
instruction(keyword("fading"),1,self,might(counters)).
instruction(keyword("fading"),1,self,might(presence)).
starts_with("Ancient Hydra","fade",5).

card("Ancient Imperiosaur").
legal("Ancient Imperiosaur").
printed_size("Ancient Imperiosaur",6,6).
mana_value("Ancient Imperiosaur",7).
cost_symbol("Ancient Imperiosaur",1,g).
cost_symbol("Ancient Imperiosaur",2,g).
identity("Ancient Imperiosaur",g).
printed("Ancient Imperiosaur",type(creature)).
printed("Ancient Imperiosaur",subtype(creature,"Dinosaur")).
printed("Ancient Imperiosaur",color(g)).
printed("Ancient Imperiosaur",keyword("convoke")).
printed("Ancient Imperiosaur",keyword("trample")).
printed("Ancient Imperiosaur",keyword("ward")).
printed("Ancient Imperiosaur",ability(("Ancient Imperiosaur",1))).
ability(("Ancient Imperiosaur",1),static).
on_entering(("Ancient Imperiosaur",1)).
instruction(("Ancient Imperiosaur",1),1,self,might(counters)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Ancient Kavu").
legal("Ancient Kavu").
printed_size("Ancient Kavu",3,3).
mana_value("Ancient Kavu",4).
cost_symbol("Ancient Kavu",1,r).
identity("Ancient Kavu",r).
printed("Ancient Kavu",type(creature)).
printed("Ancient Kavu",subtype(creature,"Kavu")).
printed("Ancient Kavu",color(r)).
printed("Ancient Kavu",ability(("Ancient Kavu",1))).
ability(("Ancient Kavu",1),activated).
lasting(("Ancient Kavu",1)).
on_source(("Ancient Kavu",1)).
continuous(("Ancient Kavu",1),1,filter(target,anything),always).
change(("Ancient Kavu",1),1,clear(colors)).
instruction(("Ancient Kavu",1),1,self,begin(turn)).
instruction(("Ancient Kavu",1),1,self,otherwise(brief(traits))).
instruction(("Ancient Kavu",1),1,self,otherwise(brief(size))).
instruction(("Ancient Kavu",1),1,self,otherwise(presence)).
instruction(("Ancient Kavu",1),1,self,otherwise(counters)).

card("Ancient Lumberknot").
legal("Ancient Lumberknot").
printed_size("Ancient Lumberknot",1,4).
mana_value("Ancient Lumberknot",4).
cost_symbol("Ancient Lumberknot",1,b).
cost_symbol("Ancient Lumberknot",2,g).
identity("Ancient Lumberknot",b).
identity("Ancient Lumberknot",g).
printed("Ancient Lumberknot",type(creature)).
printed("Ancient Lumberknot",subtype(creature,"Treefolk")).
printed("Ancient Lumberknot",color(b)).
printed("Ancient Lumberknot",color(g)).
printed("Ancient Lumberknot",ability(("Ancient Lumberknot",1))).
ability(("Ancient Lumberknot",1),static).

card("Ancient of the Equinox").
legal("Ancient of the Equinox").
printed_size("Ancient of the Equinox",4,4).
mana_value("Ancient of the Equinox",3).
costless("Ancient of the Equinox").
identity("Ancient of the Equinox",b).
identity("Ancient of the Equinox",g).
printed("Ancient of the Equinox",type(creature)).
printed("Ancient of the Equinox",subtype(creature,"Treefolk")).
printed("Ancient of the Equinox",color(g)).
printed("Ancient of the Equinox",keyword("trample")).
printed("Ancient of the Equinox",keyword("hexproof")).
face_of("Ancient of the Equinox","Autumnal Gloom // Ancient of the Equinox",2).

card("Ancient Ooze").
legal("Ancient Ooze").
printed_size("Ancient Ooze",0,0).
mana_value("Ancient Ooze",7).
cost_symbol("Ancient Ooze",1,g).
cost_symbol("Ancient Ooze",2,g).
identity("Ancient Ooze",g).
printed("Ancient Ooze",type(creature)).
printed("Ancient Ooze",subtype(creature,"Ooze")).
printed("Ancient Ooze",color(g)).
printed("Ancient Ooze",ability(("Ancient Ooze",1))).
ability(("Ancient Ooze",1),static).
continuous(("Ancient Ooze",1),1,filter(self,anything),always).
change(("Ancient Ooze",1),1,define_size(total(mana_value,filter(except(battlefield(you),self),type(creature))),total(mana_value,filter(except(battlefield(you),self),type(creature))))).
frail("Ancient Ooze").

card("Ancient Runes").
legal("Ancient Runes").
mana_value("Ancient Runes",3).
cost_symbol("Ancient Runes",1,r).
identity("Ancient Runes",r).
printed("Ancient Runes",type(enchantment)).
printed("Ancient Runes",color(r)).
printed("Ancient Runes",ability(("Ancient Runes",1))).
ability(("Ancient Runes",1),triggered).
may_trigger(("Ancient Runes",1),turn_begins(everyone)).
instruction(("Ancient Runes",1),1,self,might(damage)).
instruction(("Ancient Runes",1),1,game,might(life)).

card("Ancient Silver Dragon").
legal("Ancient Silver Dragon").
printed_size("Ancient Silver Dragon",8,8).
mana_value("Ancient Silver Dragon",8).
cost_symbol("Ancient Silver Dragon",1,u).
cost_symbol("Ancient Silver Dragon",2,u).
identity("Ancient Silver Dragon",u).
printed("Ancient Silver Dragon",type(creature)).
printed("Ancient Silver Dragon",subtype(creature,"Elder")).
printed("Ancient Silver Dragon",subtype(creature,"Dragon")).
printed("Ancient Silver Dragon",color(u)).
printed("Ancient Silver Dragon",keyword("flying")).
printed("Ancient Silver Dragon",ability(("Ancient Silver Dragon",1))).
ability(("Ancient Silver Dragon",1),triggered).

card("Ancient Silverback").
legal("Ancient Silverback").
printed_size("Ancient Silverback",6,5).
mana_value("Ancient Silverback",6).
cost_symbol("Ancient Silverback",1,g).
cost_symbol("Ancient Silverback",2,g).
identity("Ancient Silverback",g).
printed("Ancient Silverback",type(creature)).
printed("Ancient Silverback",subtype(creature,"Ape")).
printed("Ancient Silverback",color(g)).
printed("Ancient Silverback",ability(("Ancient Silverback",1))).
ability(("Ancient Silverback",1),activated).
instruction(("Ancient Silverback",1),1,self,might(shield)).

card("Ancient Spider").
legal("Ancient Spider").
printed_size("Ancient Spider",2,5).
mana_value("Ancient Spider",4).
cost_symbol("Ancient Spider",1,g).
cost_symbol("Ancient Spider",2,w).
identity("Ancient Spider",w).
identity("Ancient Spider",g).
printed("Ancient Spider",type(creature)).
printed("Ancient Spider",subtype(creature,"Spider")).
printed("Ancient Spider",color(w)).
printed("Ancient Spider",color(g)).
printed("Ancient Spider",keyword("first strike")).
printed("Ancient Spider",keyword("reach")).

card("Ancient Spring").
legal("Ancient Spring").
identity("Ancient Spring",w).
identity("Ancient Spring",u).
identity("Ancient Spring",b).
printed("Ancient Spring",type(land)).
printed("Ancient Spring",ability(("Ancient Spring",1))).
ability(("Ancient Spring",1),static).
on_entering(("Ancient Spring",1)).
instruction(("Ancient Spring",1),1,self,tap).
printed("Ancient Spring",ability(("Ancient Spring",2))).
ability(("Ancient Spring",2),activated).
tap_cost(("Ancient Spring",2)).
adds(("Ancient Spring",2),mana(u,1)).
instruction(("Ancient Spring",2),1,game,might(mana)).
printed("Ancient Spring",ability(("Ancient Spring",3))).
ability(("Ancient Spring",3),activated).
tap_cost(("Ancient Spring",3)).
adds(("Ancient Spring",3),plus(mana(w,1),mana(b,1))).
sacrifices_source(("Ancient Spring",3)).
cost(("Ancient Spring",3),give(sacrifice,1,filter(self,anything))).
instruction(("Ancient Spring",3),1,game,might(mana)).

card("Ancient Stirrings").
legal("Ancient Stirrings").
mana_value("Ancient Stirrings",1).
cost_symbol("Ancient Stirrings",1,g).
identity("Ancient Stirrings",g).
printed("Ancient Stirrings",type(sorcery)).
printed("Ancient Stirrings",color(g)).
printed("Ancient Stirrings",ability(("Ancient Stirrings",1))).
ability(("Ancient Stirrings",1),spell).
instruction(("Ancient Stirrings",1),1,game,might(cards)).

card("Ancient Stone Idol").
legal("Ancient Stone Idol").
printed_size("Ancient Stone Idol",12,12).
mana_value("Ancient Stone Idol",10).
printed("Ancient Stone Idol",type(artifact)).
printed("Ancient Stone Idol",type(creature)).
printed("Ancient Stone Idol",subtype(creature,"Golem")).
printed("Ancient Stone Idol",keyword("flash")).
printed("Ancient Stone Idol",keyword("trample")).
printed("Ancient Stone Idol",ability(("Ancient Stone Idol",1))).
ability(("Ancient Stone Idol",1),static).
printed("Ancient Stone Idol",ability(("Ancient Stone Idol",2))).
ability(("Ancient Stone Idol",2),triggered).
triggers(("Ancient Stone Idol",2),dies(filter(self,anything))).
instruction(("Ancient Stone Idol",2),1,game,might(newcomers)).

card("Ancient Tomb").
legal("Ancient Tomb").
printed("Ancient Tomb",type(land)).
printed("Ancient Tomb",ability(("Ancient Tomb",1))).
ability(("Ancient Tomb",1),activated).
tap_cost(("Ancient Tomb",1)).
adds(("Ancient Tomb",1),mana(c,2)).
instruction(("Ancient Tomb",1),1,game,might(mana)).
instruction(("Ancient Tomb",1),2,players(you),damage(2)).

card("Ancient Vendetta").
legal("Ancient Vendetta").
mana_value("Ancient Vendetta",4).
cost_symbol("Ancient Vendetta",1,b).
identity("Ancient Vendetta",b).
printed("Ancient Vendetta",type(sorcery)).
printed("Ancient Vendetta",color(b)).
printed("Ancient Vendetta",ability(("Ancient Vendetta",1))).
ability(("Ancient Vendetta",1),spell).
targeted(("Ancient Vendetta",1)).
target(("Ancient Vendetta",1),1,1,1,player(opponents)).
instruction(("Ancient Vendetta",1),1,slot(1),might(presence)).
instruction(("Ancient Vendetta",1),1,game,might(cards)).

card("Ancient Ziggurat").
legal("Ancient Ziggurat").
printed("Ancient Ziggurat",type(land)).
printed("Ancient Ziggurat",ability(("Ancient Ziggurat",1))).
ability(("Ancient Ziggurat",1),activated).
tap_cost(("Ancient Ziggurat",1)).
adds(("Ancient Ziggurat",1),mana(any_color,1)).
spending(("Ancient Ziggurat",1),only_to(cast(type(creature)))).
instruction(("Ancient Ziggurat",1),1,game,might(mana)).

card("And They Shall Know No Fear").
legal("And They Shall Know No Fear").
mana_value("And They Shall Know No Fear",2).
cost_symbol("And They Shall Know No Fear",1,w).
identity("And They Shall Know No Fear",w).
printed("And They Shall Know No Fear",type(instant)).
printed("And They Shall Know No Fear",color(w)).
printed("And They Shall Know No Fear",ability(("And They Shall Know No Fear",1))).
ability(("And They Shall Know No Fear",1),spell).
lasting(("And They Shall Know No Fear",1)).
choice("And They Shall Know No Fear",type,creature_types).
continuous(("And They Shall Know No Fear",1),1,of_chosen(type,subtypes(creature),battlefield(you),type(creature)),always).
change(("And They Shall Know No Fear",1),1,boost(1,0)).
change(("And They Shall Know No Fear",1),1,add(keyword("indestructible"))).
instruction(("And They Shall Know No Fear",1),1,all,might(brief(size))).
instruction(("And They Shall Know No Fear",1),1,all,might(brief(traits))).

card("Andradite Leech").
legal("Andradite Leech").
printed_size("Andradite Leech",2,2).
mana_value("Andradite Leech",3).
cost_symbol("Andradite Leech",1,b).
identity("Andradite Leech",b).
printed("Andradite Leech",type(creature)).
printed("Andradite Leech",subtype(creature,"Leech")).
printed("Andradite Leech",color(b)).
printed("Andradite Leech",ability(("Andradite Leech",1))).
ability(("Andradite Leech",1),static).
printed("Andradite Leech",ability(("Andradite Leech",2))).
ability(("Andradite Leech",2),activated).
lasting(("Andradite Leech",2)).
on_source(("Andradite Leech",2)).
continuous(("Andradite Leech",2),1,filter(target,anything),always).
change(("Andradite Leech",2),1,boost(1,1)).
instruction(("Andradite Leech",2),1,self,boost(1,1)).

card("Andrios, Roaming Explorer").
printed_size("Andrios, Roaming Explorer",4,3).
mana_value("Andrios, Roaming Explorer",6).
cost_symbol("Andrios, Roaming Explorer",1,g).
identity("Andrios, Roaming Explorer",w).
identity("Andrios, Roaming Explorer",u).
identity("Andrios, Roaming Explorer",b).
identity("Andrios, Roaming Explorer",r).
identity("Andrios, Roaming Explorer",g).
printed("Andrios, Roaming Explorer",supertype(legendary)).
printed("Andrios, Roaming Explorer",type(artifact)).
printed("Andrios, Roaming Explorer",type(creature)).
printed("Andrios, Roaming Explorer",subtype(creature,"Wizard")).
printed("Andrios, Roaming Explorer",color(g)).
printed("Andrios, Roaming Explorer",keyword("reach")).
printed("Andrios, Roaming Explorer",ability(("Andrios, Roaming Explorer",1))).
ability(("Andrios, Roaming Explorer",1),static).
unmodelled(("Andrios, Roaming Explorer",1),size,filter(only(battlefield(you),tapped),type(creature))).
governs(("Andrios, Roaming Explorer",1),unread(shrinking),all,always).
printed("Andrios, Roaming Explorer",ability(("Andrios, Roaming Explorer",2))).
ability(("Andrios, Roaming Explorer",2),activated).
tap_cost(("Andrios, Roaming Explorer",2)).
unmodelled(("Andrios, Roaming Explorer",2),mana,filter(self,anything)).
ability(("Andrios, Roaming Explorer",3),activated).
lasting(("Andrios, Roaming Explorer",3)).
unmodelled(("Andrios, Roaming Explorer",3),size,filter(battlefield(everyone),anything)).
instruction(("Andrios, Roaming Explorer",2),1,game,might(mana)).
instruction(("Andrios, Roaming Explorer",2),1,all,might(size)).
instruction(("Andrios, Roaming Explorer",2),1,all,might(presence)).
instruction(("Andrios, Roaming Explorer",2),1,all,might(traits)).
instruction(("Andrios, Roaming Explorer",2),1,all,might(counters)).

card("Andúril, Flame of the West").
legal("Andúril, Flame of the West").
mana_value("Andúril, Flame of the West",3).
printed("Andúril, Flame of the West",supertype(legendary)).
printed("Andúril, Flame of the West",type(artifact)).
printed("Andúril, Flame of the West",subtype(artifact,"Equipment")).
printed("Andúril, Flame of the West",keyword("equip")).
printed("Andúril, Flame of the West",ability(("Andúril, Flame of the West",1))).
ability(("Andúril, Flame of the West",1),static).
continuous(("Andúril, Flame of the West",1),1,filter(attached,anything),always).
change(("Andúril, Flame of the West",1),1,boost(3,1)).
printed("Andúril, Flame of the West",ability(("Andúril, Flame of the West",2))).
ability(("Andúril, Flame of the West",2),triggered).
printed("Andúril, Flame of the West",ability(("Andúril, Flame of the West",3))).
ability(("Andúril, Flame of the West",3),activated).
targeted(("Andúril, Flame of the West",3)).
target(("Andúril, Flame of the West",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Andúril, Flame of the West",3),1,slot(1),attach).

card("Andúril, Narsil Reforged").
legal("Andúril, Narsil Reforged").
mana_value("Andúril, Narsil Reforged",2).
printed("Andúril, Narsil Reforged",supertype(legendary)).
printed("Andúril, Narsil Reforged",type(artifact)).
printed("Andúril, Narsil Reforged",subtype(artifact,"Equipment")).
printed("Andúril, Narsil Reforged",keyword("ascend")).
printed("Andúril, Narsil Reforged",keyword("equip")).
printed("Andúril, Narsil Reforged",ability(("Andúril, Narsil Reforged",1))).
ability(("Andúril, Narsil Reforged",1),triggered).
printed("Andúril, Narsil Reforged",ability(("Andúril, Narsil Reforged",2))).
ability(("Andúril, Narsil Reforged",2),activated).
targeted(("Andúril, Narsil Reforged",2)).
target(("Andúril, Narsil Reforged",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Andúril, Narsil Reforged",2),1,slot(1),attach).
may_trigger(keyword("ascend"),enters(filter(battlefield(you),anything))).
instruction(keyword("ascend"),1,game,might(life)).

card("Anep, Vizier of Hazoret").
legal("Anep, Vizier of Hazoret").
printed_size("Anep, Vizier of Hazoret",4,2).
mana_value("Anep, Vizier of Hazoret",3).
cost_symbol("Anep, Vizier of Hazoret",1,r).
identity("Anep, Vizier of Hazoret",r).
printed("Anep, Vizier of Hazoret",supertype(legendary)).
printed("Anep, Vizier of Hazoret",type(creature)).
printed("Anep, Vizier of Hazoret",subtype(creature,"Jackal")).
printed("Anep, Vizier of Hazoret",subtype(creature,"Warrior")).
printed("Anep, Vizier of Hazoret",color(r)).
printed("Anep, Vizier of Hazoret",keyword("trample")).
printed("Anep, Vizier of Hazoret",ability(("Anep, Vizier of Hazoret",1))).
ability(("Anep, Vizier of Hazoret",1),static).

card("Angel").
token_card("Angel").
printed("Angel",type(creature)).
printed("Angel",subtype(creature,"Angel")).
printed("Angel",color(w)).
variant("Angel","Angel (3/3 white)").
variant("Angel","Angel (4/4 white flying)").
variant("Angel","Angel (4/4 white flying vigilance)").
variant("Angel","Angel (0/0 white)").
printed("Angel",ability(("Angel",0))).
ability(("Angel",0),static).
unmodelled(("Angel",0),keyword("flying"),filter(self,anything)).
unmodelled(("Angel",0),keyword("vigilance"),filter(self,anything)).
unmodelled(("Angel",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Angel",0),size,filter(self,anything)).

card("Angel (0/0 white)").
true_name("Angel (0/0 white)","Angel").
token_card("Angel (0/0 white)").
printed_size("Angel (0/0 white)",0,0).
printed("Angel (0/0 white)",type(creature)).
printed("Angel (0/0 white)",subtype(creature,"Angel")).
printed("Angel (0/0 white)",color(w)).
frail("Angel (0/0 white)").
printed("Angel (0/0 white)",ability(("Angel (0/0 white)",1))).
ability(("Angel (0/0 white)",1),static).
unmodelled(("Angel (0/0 white)",1),size,filter(self,anything)).

card("Angel (3/3 white)").
true_name("Angel (3/3 white)","Angel").
token_card("Angel (3/3 white)").
printed_size("Angel (3/3 white)",3,3).
printed("Angel (3/3 white)",type(creature)).
printed("Angel (3/3 white)",subtype(creature,"Angel")).
printed("Angel (3/3 white)",color(w)).
printed("Angel (3/3 white)",keyword("flying")).

card("Angel (4/4 white flying)").
true_name("Angel (4/4 white flying)","Angel").
token_card("Angel (4/4 white flying)").
printed_size("Angel (4/4 white flying)",4,4).
printed("Angel (4/4 white flying)",type(creature)).
printed("Angel (4/4 white flying)",subtype(creature,"Angel")).
printed("Angel (4/4 white flying)",color(w)).
printed("Angel (4/4 white flying)",keyword("flying")).

card("Angel (4/4 white flying vigilance)").
true_name("Angel (4/4 white flying vigilance)","Angel").
token_card("Angel (4/4 white flying vigilance)").
printed_size("Angel (4/4 white flying vigilance)",4,4).
printed("Angel (4/4 white flying vigilance)",type(creature)).
printed("Angel (4/4 white flying vigilance)",subtype(creature,"Angel")).
printed("Angel (4/4 white flying vigilance)",color(w)).
printed("Angel (4/4 white flying vigilance)",keyword("flying")).
printed("Angel (4/4 white flying vigilance)",keyword("vigilance")).

card("Angel of Condemnation").
legal("Angel of Condemnation").
printed_size("Angel of Condemnation",3,3).
mana_value("Angel of Condemnation",4).
cost_symbol("Angel of Condemnation",1,w).
cost_symbol("Angel of Condemnation",2,w).
identity("Angel of Condemnation",w).
printed("Angel of Condemnation",type(creature)).
printed("Angel of Condemnation",subtype(creature,"Angel")).
printed("Angel of Condemnation",color(w)).
printed("Angel of Condemnation",keyword("flying")).
printed("Angel of Condemnation",keyword("vigilance")).
printed("Angel of Condemnation",ability(("Angel of Condemnation",1))).
ability(("Angel of Condemnation",1),activated).
tap_cost(("Angel of Condemnation",1)).
targeted(("Angel of Condemnation",1)).
target(("Angel of Condemnation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Angel of Condemnation",1),1,not_source).
instruction(("Angel of Condemnation",1),1,slot(1),move(exile)).
instruction(("Angel of Condemnation",1),2,future,might(anything)).
printed("Angel of Condemnation",ability(("Angel of Condemnation",2))).
ability(("Angel of Condemnation",2),activated).
tap_cost(("Angel of Condemnation",2)).
targeted(("Angel of Condemnation",2)).
cost(("Angel of Condemnation",2),exert).
target(("Angel of Condemnation",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Angel of Condemnation",2),1,not_source).
instruction(("Angel of Condemnation",2),1,slot(1),might(presence)).
instruction(("Angel of Condemnation",2),1,game,might(cards)).
returns_exiled("Angel of Condemnation").

card("Angel of Deliverance").
legal("Angel of Deliverance").
printed_size("Angel of Deliverance",6,6).
mana_value("Angel of Deliverance",8).
cost_symbol("Angel of Deliverance",1,w).
cost_symbol("Angel of Deliverance",2,w).
identity("Angel of Deliverance",w).
printed("Angel of Deliverance",type(creature)).
printed("Angel of Deliverance",subtype(creature,"Angel")).
printed("Angel of Deliverance",color(w)).
printed("Angel of Deliverance",keyword("flying")).
printed("Angel of Deliverance",ability(("Angel of Deliverance",1))).
ability(("Angel of Deliverance",1),triggered).
targeted(("Angel of Deliverance",1)).
may_trigger(("Angel of Deliverance",1),damage).
triggers_if(("Angel of Deliverance",1),unknown).
target(("Angel of Deliverance",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Angel of Deliverance",1),1,slot(1),move(exile)).

card("Angel of Despair").
legal("Angel of Despair").
printed_size("Angel of Despair",5,5).
mana_value("Angel of Despair",7).
cost_symbol("Angel of Despair",1,w).
cost_symbol("Angel of Despair",2,w).
cost_symbol("Angel of Despair",3,b).
cost_symbol("Angel of Despair",4,b).
identity("Angel of Despair",w).
identity("Angel of Despair",b).
printed("Angel of Despair",type(creature)).
printed("Angel of Despair",subtype(creature,"Angel")).
printed("Angel of Despair",color(w)).
printed("Angel of Despair",color(b)).
printed("Angel of Despair",keyword("flying")).
printed("Angel of Despair",ability(("Angel of Despair",1))).
ability(("Angel of Despair",1),triggered).
targeted(("Angel of Despair",1)).
triggers(("Angel of Despair",1),enters(filter(self,anything))).
target(("Angel of Despair",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Angel of Despair",1),1,slot(1),move(destroy)).

card("Angel of Destiny").
legal("Angel of Destiny").
printed_size("Angel of Destiny",2,6).
mana_value("Angel of Destiny",5).
cost_symbol("Angel of Destiny",1,w).
cost_symbol("Angel of Destiny",2,w).
identity("Angel of Destiny",w).
printed("Angel of Destiny",type(creature)).
printed("Angel of Destiny",subtype(creature,"Angel")).
printed("Angel of Destiny",subtype(creature,"Cleric")).
printed("Angel of Destiny",color(w)).
printed("Angel of Destiny",keyword("flying")).
printed("Angel of Destiny",keyword("double strike")).
printed("Angel of Destiny",ability(("Angel of Destiny",1))).
ability(("Angel of Destiny",1),triggered).
printed("Angel of Destiny",ability(("Angel of Destiny",2))).
ability(("Angel of Destiny",2),triggered).
may_trigger(("Angel of Destiny",2),turn_ends(you)).
triggers_if(("Angel of Destiny",2),unknown).
instruction(("Angel of Destiny",2),1,game,might(brief(rules))).

card("Angel of Eternal Dawn").
printed_size("Angel of Eternal Dawn",2,4).
mana_value("Angel of Eternal Dawn",3).
cost_symbol("Angel of Eternal Dawn",1,w).
identity("Angel of Eternal Dawn",w).
printed("Angel of Eternal Dawn",type(creature)).
printed("Angel of Eternal Dawn",subtype(creature,"Angel")).
printed("Angel of Eternal Dawn",color(w)).
printed("Angel of Eternal Dawn",keyword("flying")).
printed("Angel of Eternal Dawn",ability(("Angel of Eternal Dawn",1))).
ability(("Angel of Eternal Dawn",1),triggered).
triggers(("Angel of Eternal Dawn",1),enters(filter(self,anything))).
instruction(("Angel of Eternal Dawn",1),1,future,might(anything)).
printed("Angel of Eternal Dawn",ability(("Angel of Eternal Dawn",2))).
ability(("Angel of Eternal Dawn",2),static).
printed("Angel of Eternal Dawn",ability(("Angel of Eternal Dawn",3))).
ability(("Angel of Eternal Dawn",3),static).
governs(("Angel of Eternal Dawn",3),unread(casting),all,always).

card("Angel of Finality").
legal("Angel of Finality").
printed_size("Angel of Finality",3,4).
mana_value("Angel of Finality",4).
cost_symbol("Angel of Finality",1,w).
identity("Angel of Finality",w).
printed("Angel of Finality",type(creature)).
printed("Angel of Finality",subtype(creature,"Angel")).
printed("Angel of Finality",color(w)).
printed("Angel of Finality",keyword("flying")).
printed("Angel of Finality",ability(("Angel of Finality",1))).
ability(("Angel of Finality",1),triggered).
targeted(("Angel of Finality",1)).
triggers(("Angel of Finality",1),enters(filter(self,anything))).
target(("Angel of Finality",1),1,1,1,player(everyone)).
instruction(("Angel of Finality",1),1,slot(1),might(presence)).
instruction(("Angel of Finality",1),1,game,might(cards)).

card("Angel of Flight Alabaster").
legal("Angel of Flight Alabaster").
printed_size("Angel of Flight Alabaster",4,4).
mana_value("Angel of Flight Alabaster",5).
cost_symbol("Angel of Flight Alabaster",1,w).
identity("Angel of Flight Alabaster",w).
printed("Angel of Flight Alabaster",type(creature)).
printed("Angel of Flight Alabaster",subtype(creature,"Angel")).
printed("Angel of Flight Alabaster",color(w)).
printed("Angel of Flight Alabaster",keyword("flying")).
printed("Angel of Flight Alabaster",ability(("Angel of Flight Alabaster",1))).
ability(("Angel of Flight Alabaster",1),triggered).
targeted(("Angel of Flight Alabaster",1)).
may_trigger(("Angel of Flight Alabaster",1),turn_begins(you)).
target(("Angel of Flight Alabaster",1),1,1,1,card(filter(graveyard(you),subtype(creature,"Spirit")))).
instruction(("Angel of Flight Alabaster",1),1,slot(1),might(presence)).
instruction(("Angel of Flight Alabaster",1),1,game,might(cards)).

card("Angel of Fury").
legal("Angel of Fury").
printed_size("Angel of Fury",3,5).
mana_value("Angel of Fury",6).
cost_symbol("Angel of Fury",1,w).
cost_symbol("Angel of Fury",2,w).
identity("Angel of Fury",w).
printed("Angel of Fury",type(creature)).
printed("Angel of Fury",subtype(creature,"Angel")).
printed("Angel of Fury",color(w)).
printed("Angel of Fury",keyword("flying")).
printed("Angel of Fury",ability(("Angel of Fury",1))).
ability(("Angel of Fury",1),triggered).
triggers(("Angel of Fury",1),dies(filter(self,anything))).
instruction(("Angel of Fury",1),1,game,might(cards)).

card("Angel of Glory's Rise").
legal("Angel of Glory's Rise").
printed_size("Angel of Glory's Rise",4,6).
mana_value("Angel of Glory's Rise",7).
cost_symbol("Angel of Glory's Rise",1,w).
cost_symbol("Angel of Glory's Rise",2,w).
identity("Angel of Glory's Rise",w).
printed("Angel of Glory's Rise",type(creature)).
printed("Angel of Glory's Rise",subtype(creature,"Angel")).
printed("Angel of Glory's Rise",color(w)).
printed("Angel of Glory's Rise",keyword("flying")).
printed("Angel of Glory's Rise",ability(("Angel of Glory's Rise",1))).
ability(("Angel of Glory's Rise",1),triggered).
triggers(("Angel of Glory's Rise",1),enters(filter(self,anything))).
instruction(("Angel of Glory's Rise",1),1,future,might(anything)).

card("Angel of Grace").
legal("Angel of Grace").
printed_size("Angel of Grace",5,4).
mana_value("Angel of Grace",5).
cost_symbol("Angel of Grace",1,w).
cost_symbol("Angel of Grace",2,w).
identity("Angel of Grace",w).
printed("Angel of Grace",type(creature)).
printed("Angel of Grace",subtype(creature,"Angel")).
printed("Angel of Grace",color(w)).
printed("Angel of Grace",keyword("flash")).
printed("Angel of Grace",keyword("flying")).
printed("Angel of Grace",ability(("Angel of Grace",1))).
ability(("Angel of Grace",1),triggered).
triggers(("Angel of Grace",1),enters(filter(self,anything))).
instruction(("Angel of Grace",1),1,future,might(shield)).
instruction(("Angel of Grace",1),1,game,might(life)).
printed("Angel of Grace",ability(("Angel of Grace",2))).
ability(("Angel of Grace",2),activated).
cost(("Angel of Grace",2),give(exile,1,filter(self,anything))).
restriction(("Angel of Grace",2),elsewhere).

card("Angel of Indemnity").
legal("Angel of Indemnity").
printed_size("Angel of Indemnity",5,5).
mana_value("Angel of Indemnity",6).
cost_symbol("Angel of Indemnity",1,w).
identity("Angel of Indemnity",w).
printed("Angel of Indemnity",type(creature)).
printed("Angel of Indemnity",subtype(creature,"Angel")).
printed("Angel of Indemnity",subtype(creature,"Warrior")).
printed("Angel of Indemnity",color(w)).
printed("Angel of Indemnity",keyword("flying")).
printed("Angel of Indemnity",keyword("lifelink")).
printed("Angel of Indemnity",keyword("encore")).
printed("Angel of Indemnity",ability(("Angel of Indemnity",1))).
ability(("Angel of Indemnity",1),triggered).
targeted(("Angel of Indemnity",1)).
triggers(("Angel of Indemnity",1),enters(filter(self,anything))).
target(("Angel of Indemnity",1),1,1,1,card(filter(graveyard(you),both(non(at_least(mana_value,5)),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Angel of Indemnity",1),1,future,might(anything)).

card("Angel of Invention").
legal("Angel of Invention").
printed_size("Angel of Invention",2,1).
mana_value("Angel of Invention",5).
cost_symbol("Angel of Invention",1,w).
cost_symbol("Angel of Invention",2,w).
identity("Angel of Invention",w).
printed("Angel of Invention",type(creature)).
printed("Angel of Invention",subtype(creature,"Angel")).
printed("Angel of Invention",color(w)).
printed("Angel of Invention",keyword("flying")).
printed("Angel of Invention",keyword("vigilance")).
printed("Angel of Invention",keyword("lifelink")).
printed("Angel of Invention",keyword("fabricate")).
printed("Angel of Invention",ability(("Angel of Invention",1))).
ability(("Angel of Invention",1),static).
continuous(("Angel of Invention",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Angel of Invention",1),1,boost(1,1)).
triggers(keyword("fabricate"),enters(filter(self,anything))).
instruction(keyword("fabricate"),1,self,might(counters)).
instruction(keyword("fabricate"),1,game,might(newcomers)).

card("Angel of Jubilation").
legal("Angel of Jubilation").
printed_size("Angel of Jubilation",3,3).
mana_value("Angel of Jubilation",4).
cost_symbol("Angel of Jubilation",1,w).
cost_symbol("Angel of Jubilation",2,w).
cost_symbol("Angel of Jubilation",3,w).
identity("Angel of Jubilation",w).
printed("Angel of Jubilation",type(creature)).
printed("Angel of Jubilation",subtype(creature,"Angel")).
printed("Angel of Jubilation",color(w)).
printed("Angel of Jubilation",keyword("flying")).
printed("Angel of Jubilation",ability(("Angel of Jubilation",1))).
ability(("Angel of Jubilation",1),static).
continuous(("Angel of Jubilation",1),1,filter(except(battlefield(you),self),both(non(color(b)),type(creature))),always).
change(("Angel of Jubilation",1),1,boost(1,1)).
printed("Angel of Jubilation",ability(("Angel of Jubilation",2))).
ability(("Angel of Jubilation",2),static).
governs(("Angel of Jubilation",2),unread(paying),all,always).

card("Angel of Light").
legal("Angel of Light").
printed_size("Angel of Light",3,3).
mana_value("Angel of Light",5).
cost_symbol("Angel of Light",1,w).
identity("Angel of Light",w).
printed("Angel of Light",type(creature)).
printed("Angel of Light",subtype(creature,"Angel")).
printed("Angel of Light",color(w)).
printed("Angel of Light",keyword("flying")).
printed("Angel of Light",keyword("vigilance")).

card("Angel of Mercy").
legal("Angel of Mercy").
printed_size("Angel of Mercy",3,3).
mana_value("Angel of Mercy",5).
cost_symbol("Angel of Mercy",1,w).
identity("Angel of Mercy",w).
printed("Angel of Mercy",type(creature)).
printed("Angel of Mercy",subtype(creature,"Angel")).
printed("Angel of Mercy",color(w)).
printed("Angel of Mercy",keyword("flying")).
printed("Angel of Mercy",ability(("Angel of Mercy",1))).
ability(("Angel of Mercy",1),triggered).
triggers(("Angel of Mercy",1),enters(filter(self,anything))).
instruction(("Angel of Mercy",1),1,players(you),gain_life(3)).

card("Angel of Renewal").
legal("Angel of Renewal").
printed_size("Angel of Renewal",4,4).
mana_value("Angel of Renewal",6).
cost_symbol("Angel of Renewal",1,w).
identity("Angel of Renewal",w).
printed("Angel of Renewal",type(creature)).
printed("Angel of Renewal",subtype(creature,"Angel")).
printed("Angel of Renewal",subtype(creature,"Ally")).
printed("Angel of Renewal",color(w)).
printed("Angel of Renewal",keyword("flying")).
printed("Angel of Renewal",ability(("Angel of Renewal",1))).
ability(("Angel of Renewal",1),triggered).
triggers(("Angel of Renewal",1),enters(filter(self,anything))).
instruction(("Angel of Renewal",1),1,game,might(life)).

card("Angel of Retribution").
legal("Angel of Retribution").
printed_size("Angel of Retribution",5,5).
mana_value("Angel of Retribution",7).
cost_symbol("Angel of Retribution",1,w).
identity("Angel of Retribution",w).
printed("Angel of Retribution",type(creature)).
printed("Angel of Retribution",subtype(creature,"Angel")).
printed("Angel of Retribution",color(w)).
printed("Angel of Retribution",keyword("flying")).
printed("Angel of Retribution",keyword("first strike")).

card("Angel of Salvation").
legal("Angel of Salvation").
printed_size("Angel of Salvation",5,5).
mana_value("Angel of Salvation",8).
cost_symbol("Angel of Salvation",1,w).
cost_symbol("Angel of Salvation",2,w).
identity("Angel of Salvation",w).
printed("Angel of Salvation",type(creature)).
printed("Angel of Salvation",subtype(creature,"Angel")).
printed("Angel of Salvation",color(w)).
printed("Angel of Salvation",keyword("flash")).
printed("Angel of Salvation",keyword("convoke")).
printed("Angel of Salvation",keyword("flying")).
printed("Angel of Salvation",ability(("Angel of Salvation",1))).
ability(("Angel of Salvation",1),triggered).
targeted(("Angel of Salvation",1)).
triggers(("Angel of Salvation",1),enters(filter(self,anything))).
target(("Angel of Salvation",1),1,0,many,any).
instruction(("Angel of Salvation",1),1,future,might(shield)).

card("Angel of Sanctions").
legal("Angel of Sanctions").
printed_size("Angel of Sanctions",3,4).
mana_value("Angel of Sanctions",5).
cost_symbol("Angel of Sanctions",1,w).
cost_symbol("Angel of Sanctions",2,w).
identity("Angel of Sanctions",w).
printed("Angel of Sanctions",type(creature)).
printed("Angel of Sanctions",subtype(creature,"Angel")).
printed("Angel of Sanctions",color(w)).
printed("Angel of Sanctions",keyword("flying")).
printed("Angel of Sanctions",keyword("embalm")).
printed("Angel of Sanctions",ability(("Angel of Sanctions",1))).
ability(("Angel of Sanctions",1),triggered).
targeted(("Angel of Sanctions",1)).
triggers(("Angel of Sanctions",1),enters(filter(self,anything))).
target(("Angel of Sanctions",1),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Angel of Sanctions",1),1,slot(1),might(presence)).
instruction(("Angel of Sanctions",1),1,game,might(cards)).
returns_exiled("Angel of Sanctions").

card("Angel of Sanctions Token").
true_name("Angel of Sanctions Token","Angel of Sanctions").
token_card("Angel of Sanctions Token").
printed_size("Angel of Sanctions Token",3,4).
printed("Angel of Sanctions Token",type(creature)).
printed("Angel of Sanctions Token",subtype(creature,"Zombie")).
printed("Angel of Sanctions Token",subtype(creature,"Angel")).
printed("Angel of Sanctions Token",color(w)).
printed("Angel of Sanctions Token",keyword("flying")).
printed("Angel of Sanctions Token",ability(("Angel of Sanctions Token",1))).
ability(("Angel of Sanctions Token",1),triggered).
targeted(("Angel of Sanctions Token",1)).
may_trigger(("Angel of Sanctions Token",1),enters(filter(self,anything))).
target(("Angel of Sanctions Token",1),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Angel of Sanctions Token",1),1,slot(1),might(presence)).
instruction(("Angel of Sanctions Token",1),1,game,might(cards)).
returns_exiled("Angel of Sanctions Token").

card("Angel of Serenity").
legal("Angel of Serenity").
printed_size("Angel of Serenity",5,6).
mana_value("Angel of Serenity",7).
cost_symbol("Angel of Serenity",1,w).
cost_symbol("Angel of Serenity",2,w).
cost_symbol("Angel of Serenity",3,w).
identity("Angel of Serenity",w).
printed("Angel of Serenity",type(creature)).
printed("Angel of Serenity",subtype(creature,"Angel")).
printed("Angel of Serenity",color(w)).
printed("Angel of Serenity",keyword("flying")).
printed("Angel of Serenity",ability(("Angel of Serenity",1))).
ability(("Angel of Serenity",1),triggered).
targeted(("Angel of Serenity",1)).
triggers(("Angel of Serenity",1),enters(filter(self,anything))).
target(("Angel of Serenity",1),1,0,3,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("Angel of Serenity",1),1,not_source).
instruction(("Angel of Serenity",1),1,slot(1),might(presence)).
instruction(("Angel of Serenity",1),1,game,might(cards)).
printed("Angel of Serenity",ability(("Angel of Serenity",2))).
ability(("Angel of Serenity",2),triggered).
triggers(("Angel of Serenity",2),leaves(filter(self,anything))).
instruction(("Angel of Serenity",2),1,game,might(cards)).

card("Angel of Suffering").
legal("Angel of Suffering").
printed_size("Angel of Suffering",5,3).
mana_value("Angel of Suffering",5).
cost_symbol("Angel of Suffering",1,b).
cost_symbol("Angel of Suffering",2,b).
identity("Angel of Suffering",b).
printed("Angel of Suffering",type(creature)).
printed("Angel of Suffering",subtype(creature,"Nightmare")).
printed("Angel of Suffering",subtype(creature,"Angel")).
printed("Angel of Suffering",color(b)).
printed("Angel of Suffering",keyword("flying")).
printed("Angel of Suffering",ability(("Angel of Suffering",1))).
ability(("Angel of Suffering",1),static).
governs(("Angel of Suffering",1),unread(damage),all,always).

card("Angel of the Dawn").
legal("Angel of the Dawn").
printed_size("Angel of the Dawn",3,3).
mana_value("Angel of the Dawn",5).
cost_symbol("Angel of the Dawn",1,w).
identity("Angel of the Dawn",w).
printed("Angel of the Dawn",type(creature)).
printed("Angel of the Dawn",subtype(creature,"Angel")).
printed("Angel of the Dawn",color(w)).
printed("Angel of the Dawn",keyword("flying")).
printed("Angel of the Dawn",ability(("Angel of the Dawn",1))).
ability(("Angel of the Dawn",1),triggered).
lasting(("Angel of the Dawn",1)).
continuous(("Angel of the Dawn",1),1,filter(battlefield(you),type(creature)),always).
change(("Angel of the Dawn",1),1,boost(1,1)).
change(("Angel of the Dawn",1),1,add(keyword("vigilance"))).
triggers(("Angel of the Dawn",1),enters(filter(self,anything))).
instruction(("Angel of the Dawn",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).
instruction(("Angel of the Dawn",1),1,each(filter(battlefield(you),type(creature))),grant("vigilance")).

card("Angel of the Dire Hour").
legal("Angel of the Dire Hour").
printed_size("Angel of the Dire Hour",5,4).
mana_value("Angel of the Dire Hour",7).
cost_symbol("Angel of the Dire Hour",1,w).
cost_symbol("Angel of the Dire Hour",2,w).
identity("Angel of the Dire Hour",w).
printed("Angel of the Dire Hour",type(creature)).
printed("Angel of the Dire Hour",subtype(creature,"Angel")).
printed("Angel of the Dire Hour",color(w)).
printed("Angel of the Dire Hour",keyword("flash")).
printed("Angel of the Dire Hour",keyword("flying")).
printed("Angel of the Dire Hour",ability(("Angel of the Dire Hour",1))).
ability(("Angel of the Dire Hour",1),triggered).
triggers(("Angel of the Dire Hour",1),enters(filter(self,anything))).
triggers_if(("Angel of the Dire Hour",1),exists(filter(only(self,mark("cast_from_hand")),anything))).
instruction(("Angel of the Dire Hour",1),1,each(filter(only(battlefield(everyone),attacking),type(creature))),move(exile)).

card("Angel of the God-Pharaoh").
legal("Angel of the God-Pharaoh").
printed_size("Angel of the God-Pharaoh",4,4).
mana_value("Angel of the God-Pharaoh",6).
cost_symbol("Angel of the God-Pharaoh",1,w).
cost_symbol("Angel of the God-Pharaoh",2,w).
identity("Angel of the God-Pharaoh",w).
printed("Angel of the God-Pharaoh",type(creature)).
printed("Angel of the God-Pharaoh",subtype(creature,"Angel")).
printed("Angel of the God-Pharaoh",color(w)).
printed("Angel of the God-Pharaoh",keyword("flying")).
printed("Angel of the God-Pharaoh",keyword("cycling")).
printed("Angel of the God-Pharaoh",ability(("Angel of the God-Pharaoh",1))).
ability(("Angel of the God-Pharaoh",1),activated).
cost(("Angel of the God-Pharaoh",1),give(discard,1,filter(self,anything))).
restriction(("Angel of the God-Pharaoh",1),elsewhere).

card("Angel of the Ruins").
legal("Angel of the Ruins").
printed_size("Angel of the Ruins",5,7).
mana_value("Angel of the Ruins",7).
cost_symbol("Angel of the Ruins",1,w).
cost_symbol("Angel of the Ruins",2,w).
identity("Angel of the Ruins",w).
printed("Angel of the Ruins",type(artifact)).
printed("Angel of the Ruins",type(creature)).
printed("Angel of the Ruins",subtype(creature,"Angel")).
printed("Angel of the Ruins",color(w)).
printed("Angel of the Ruins",keyword("flying")).
printed("Angel of the Ruins",keyword("plainscycling")).
printed("Angel of the Ruins",ability(("Angel of the Ruins",1))).
ability(("Angel of the Ruins",1),triggered).
targeted(("Angel of the Ruins",1)).
triggers(("Angel of the Ruins",1),enters(filter(self,anything))).
target(("Angel of the Ruins",1),1,0,2,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Angel of the Ruins",1),1,all,might(presence)).
instruction(("Angel of the Ruins",1),1,game,might(cards)).
printed("Angel of the Ruins",ability(("Angel of the Ruins",2))).
ability(("Angel of the Ruins",2),activated).
cost(("Angel of the Ruins",2),give(discard,1,filter(self,anything))).
restriction(("Angel of the Ruins",2),elsewhere).

card("Angel of Unity").
printed_size("Angel of Unity",1,3).
mana_value("Angel of Unity",2).
cost_symbol("Angel of Unity",1,w).
identity("Angel of Unity",w).
printed("Angel of Unity",type(creature)).
printed("Angel of Unity",subtype(creature,"Angel")).
printed("Angel of Unity",subtype(creature,"Cleric")).
printed("Angel of Unity",color(w)).
printed("Angel of Unity",keyword("flying")).
printed("Angel of Unity",keyword("lifelink")).
printed("Angel of Unity",ability(("Angel of Unity",1))).
ability(("Angel of Unity",1),triggered).
lasting(("Angel of Unity",1)).
unmodelled(("Angel of Unity",1),size,filter(target,anything)).
triggers(("Angel of Unity",1),enters(filter(self,anything))).
may_trigger(("Angel of Unity",1),cast(you,filter(self,anything))).
instruction(("Angel of Unity",1),1,all,might(size)).

card("Angel of Vitality").
legal("Angel of Vitality").
printed_size("Angel of Vitality",2,2).
mana_value("Angel of Vitality",3).
cost_symbol("Angel of Vitality",1,w).
identity("Angel of Vitality",w).
printed("Angel of Vitality",type(creature)).
printed("Angel of Vitality",subtype(creature,"Angel")).
printed("Angel of Vitality",color(w)).
printed("Angel of Vitality",keyword("flying")).
printed("Angel of Vitality",ability(("Angel of Vitality",1))).
ability(("Angel of Vitality",1),static).
governs(("Angel of Vitality",1),unread(life),all,always).
printed("Angel of Vitality",ability(("Angel of Vitality",2))).
ability(("Angel of Vitality",2),static).
continuous(("Angel of Vitality",2),1,filter(self,anything),at_least(stat(you,"life"),25)).
change(("Angel of Vitality",2),1,boost(2,2)).

card("Angel Warrior").
token_card("Angel Warrior").
printed_size("Angel Warrior",4,4).
printed("Angel Warrior",type(creature)).
printed("Angel Warrior",subtype(creature,"Angel")).
printed("Angel Warrior",subtype(creature,"Warrior")).
printed("Angel Warrior",color(w)).
printed("Angel Warrior",keyword("flying")).
variant("Angel Warrior","Angel Warrior (4/4 white flying)").
variant("Angel Warrior","Angel Warrior (4/4 white flying vigilance)").
printed("Angel Warrior",ability(("Angel Warrior",0))).
ability(("Angel Warrior",0),static).
unmodelled(("Angel Warrior",0),keyword("vigilance"),filter(self,anything)).

card("Angel Warrior (4/4 white flying)").
true_name("Angel Warrior (4/4 white flying)","Angel Warrior").
token_card("Angel Warrior (4/4 white flying)").
printed_size("Angel Warrior (4/4 white flying)",4,4).
printed("Angel Warrior (4/4 white flying)",type(creature)).
printed("Angel Warrior (4/4 white flying)",subtype(creature,"Angel")).
printed("Angel Warrior (4/4 white flying)",subtype(creature,"Warrior")).
printed("Angel Warrior (4/4 white flying)",color(w)).
printed("Angel Warrior (4/4 white flying)",keyword("flying")).

card("Angel Warrior (4/4 white flying vigilance)").
true_name("Angel Warrior (4/4 white flying vigilance)","Angel Warrior").
token_card("Angel Warrior (4/4 white flying vigilance)").
printed_size("Angel Warrior (4/4 white flying vigilance)",4,4).
printed("Angel Warrior (4/4 white flying vigilance)",type(creature)).
printed("Angel Warrior (4/4 white flying vigilance)",subtype(creature,"Angel")).
printed("Angel Warrior (4/4 white flying vigilance)",subtype(creature,"Warrior")).
printed("Angel Warrior (4/4 white flying vigilance)",color(w)).
printed("Angel Warrior (4/4 white flying vigilance)",keyword("flying")).
printed("Angel Warrior (4/4 white flying vigilance)",keyword("vigilance")).

card("Angelfire Crusader").
legal("Angelfire Crusader").
printed_size("Angelfire Crusader",2,3).
mana_value("Angelfire Crusader",4).
cost_symbol("Angelfire Crusader",1,w).
identity("Angelfire Crusader",w).
identity("Angelfire Crusader",r).
printed("Angelfire Crusader",type(creature)).
printed("Angelfire Crusader",subtype(creature,"Human")).
printed("Angelfire Crusader",subtype(creature,"Soldier")).
printed("Angelfire Crusader",subtype(creature,"Knight")).
printed("Angelfire Crusader",color(w)).
printed("Angelfire Crusader",ability(("Angelfire Crusader",1))).
ability(("Angelfire Crusader",1),activated).
lasting(("Angelfire Crusader",1)).
on_source(("Angelfire Crusader",1)).
continuous(("Angelfire Crusader",1),1,filter(target,anything),always).
change(("Angelfire Crusader",1),1,boost(1,0)).
instruction(("Angelfire Crusader",1),1,self,boost(1,0)).

card("Angelfire Ignition").
legal("Angelfire Ignition").
mana_value("Angelfire Ignition",3).
cost_symbol("Angelfire Ignition",1,r).
cost_symbol("Angelfire Ignition",2,w).
identity("Angelfire Ignition",w).
identity("Angelfire Ignition",r).
printed("Angelfire Ignition",type(sorcery)).
printed("Angelfire Ignition",color(w)).
printed("Angelfire Ignition",color(r)).
printed("Angelfire Ignition",keyword("flashback")).
printed("Angelfire Ignition",ability(("Angelfire Ignition",1))).
ability(("Angelfire Ignition",1),spell).
targeted(("Angelfire Ignition",1)).
lasting(("Angelfire Ignition",1)).
continuous(("Angelfire Ignition",1),1,filter(target,anything),always).
change(("Angelfire Ignition",1),1,add(keyword("vigilance"))).
change(("Angelfire Ignition",1),1,add(keyword("trample"))).
change(("Angelfire Ignition",1),1,add(keyword("lifelink"))).
change(("Angelfire Ignition",1),1,add(keyword("indestructible"))).
change(("Angelfire Ignition",1),1,add(keyword("haste"))).
target(("Angelfire Ignition",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Angelfire Ignition",1),1,slot(1),put("+1/+1",2)).
instruction(("Angelfire Ignition",1),2,slot(1),grant("vigilance")).
instruction(("Angelfire Ignition",1),2,slot(1),grant("trample")).
instruction(("Angelfire Ignition",1),2,slot(1),grant("lifelink")).
instruction(("Angelfire Ignition",1),2,slot(1),grant("indestructible")).
instruction(("Angelfire Ignition",1),2,slot(1),grant("haste")).

card("Angelheart Protector").
legal("Angelheart Protector").
printed_size("Angelheart Protector",3,2).
mana_value("Angelheart Protector",3).
cost_symbol("Angelheart Protector",1,w).
identity("Angelheart Protector",w).
printed("Angelheart Protector",type(creature)).
printed("Angelheart Protector",subtype(creature,"Human")).
printed("Angelheart Protector",subtype(creature,"Cleric")).
printed("Angelheart Protector",color(w)).
printed("Angelheart Protector",ability(("Angelheart Protector",1))).
ability(("Angelheart Protector",1),triggered).
targeted(("Angelheart Protector",1)).
lasting(("Angelheart Protector",1)).
continuous(("Angelheart Protector",1),1,filter(target,anything),always).
change(("Angelheart Protector",1),1,add(keyword("indestructible"))).
triggers(("Angelheart Protector",1),enters(filter(self,anything))).
target(("Angelheart Protector",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Angelheart Protector",1),1,slot(1),grant("indestructible")).

card("Angelheart Vial").
legal("Angelheart Vial").
mana_value("Angelheart Vial",5).
printed("Angelheart Vial",type(artifact)).
printed("Angelheart Vial",ability(("Angelheart Vial",1))).
ability(("Angelheart Vial",1),triggered).
may_trigger(("Angelheart Vial",1),damage).
instruction(("Angelheart Vial",1),1,self,might(counters)).
instruction(("Angelheart Vial",1),1,all,might(counters)).
printed("Angelheart Vial",ability(("Angelheart Vial",2))).
ability(("Angelheart Vial",2),activated).
tap_cost(("Angelheart Vial",2)).
cost(("Angelheart Vial",2),remove("charge",4)).
instruction(("Angelheart Vial",2),1,players(you),gain_life(2)).
instruction(("Angelheart Vial",2),2,game,draw).

card("Angelic Aberration").
legal("Angelic Aberration").
printed_size("Angelic Aberration",4,4).
mana_value("Angelic Aberration",6).
cost_symbol("Angelic Aberration",1,w).
identity("Angelic Aberration",w).
printed("Angelic Aberration",type(creature)).
printed("Angelic Aberration",subtype(creature,"Eldrazi")).
printed("Angelic Aberration",subtype(creature,"Angel")).
printed("Angelic Aberration",keyword("devoid")).
printed("Angelic Aberration",keyword("flying")).
printed("Angelic Aberration",keyword("vigilance")).
printed("Angelic Aberration",ability(("Angelic Aberration",1))).
ability(("Angelic Aberration",1),triggered).
lasting(("Angelic Aberration",1)).
unmodelled(("Angelic Aberration",1),size,filter(battlefield(everyone),anything)).
triggers(("Angelic Aberration",1),enters(filter(self,anything))).
instruction(("Angelic Aberration",1),1,all,might(presence)).
instruction(("Angelic Aberration",1),1,game,might(cards)).
instruction(("Angelic Aberration",1),1,all,might(size)).
instruction(("Angelic Aberration",1),1,game,might(newcomers)).

card("Angelic Accord").
legal("Angelic Accord").
mana_value("Angelic Accord",4).
cost_symbol("Angelic Accord",1,w).
identity("Angelic Accord",w).
printed("Angelic Accord",type(enchantment)).
printed("Angelic Accord",color(w)).
printed("Angelic Accord",ability(("Angelic Accord",1))).
ability(("Angelic Accord",1),triggered).
may_trigger(("Angelic Accord",1),turn_ends(everyone)).
triggers_if(("Angelic Accord",1),at_least(stat(you,"life_gained"),4)).
instruction(("Angelic Accord",1),1,game,might(newcomers)).

card("Angelic Arbiter").
legal("Angelic Arbiter").
printed_size("Angelic Arbiter",5,6).
mana_value("Angelic Arbiter",7).
cost_symbol("Angelic Arbiter",1,w).
cost_symbol("Angelic Arbiter",2,w).
identity("Angelic Arbiter",w).
printed("Angelic Arbiter",type(creature)).
printed("Angelic Arbiter",subtype(creature,"Angel")).
printed("Angelic Arbiter",color(w)).
printed("Angelic Arbiter",keyword("flying")).
printed("Angelic Arbiter",ability(("Angelic Arbiter",1))).
ability(("Angelic Arbiter",1),static).
printed("Angelic Arbiter",ability(("Angelic Arbiter",2))).
ability(("Angelic Arbiter",2),static).
governs(("Angelic Arbiter",2),unread(casting),all,always).

card("Angelic Armaments").
legal("Angelic Armaments").
mana_value("Angelic Armaments",3).
printed("Angelic Armaments",type(artifact)).
printed("Angelic Armaments",subtype(artifact,"Equipment")).
printed("Angelic Armaments",keyword("equip")).
printed("Angelic Armaments",ability(("Angelic Armaments",1))).
ability(("Angelic Armaments",1),static).
continuous(("Angelic Armaments",1),1,filter(attached,anything),always).
change(("Angelic Armaments",1),1,boost(2,2)).
change(("Angelic Armaments",1),1,add(keyword("flying"))).
change(("Angelic Armaments",1),1,add(color(w))).
change(("Angelic Armaments",1),1,add(subtype(creature,"Angel"))).
printed("Angelic Armaments",ability(("Angelic Armaments",2))).
ability(("Angelic Armaments",2),activated).
targeted(("Angelic Armaments",2)).
target(("Angelic Armaments",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Angelic Armaments",2),1,slot(1),attach).

card("Angelic Ascension").
legal("Angelic Ascension").
mana_value("Angelic Ascension",2).
cost_symbol("Angelic Ascension",1,w).
identity("Angelic Ascension",w).
printed("Angelic Ascension",type(instant)).
printed("Angelic Ascension",color(w)).
printed("Angelic Ascension",ability(("Angelic Ascension",1))).
ability(("Angelic Ascension",1),spell).
targeted(("Angelic Ascension",1)).
target(("Angelic Ascension",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Angelic Ascension",1),1,slot(1),move(exile)).
instruction(("Angelic Ascension",1),2,game,might(newcomers)).

card("Angelic Benediction").
legal("Angelic Benediction").
mana_value("Angelic Benediction",4).
cost_symbol("Angelic Benediction",1,w).
identity("Angelic Benediction",w).
printed("Angelic Benediction",type(enchantment)).
printed("Angelic Benediction",color(w)).
printed("Angelic Benediction",keyword("exalted")).
printed("Angelic Benediction",ability(("Angelic Benediction",1))).
ability(("Angelic Benediction",1),triggered).
targeted(("Angelic Benediction",1)).

card("Angelic Blessing").
legal("Angelic Blessing").
mana_value("Angelic Blessing",3).
cost_symbol("Angelic Blessing",1,w).
identity("Angelic Blessing",w).
printed("Angelic Blessing",type(sorcery)).
printed("Angelic Blessing",color(w)).
printed("Angelic Blessing",ability(("Angelic Blessing",1))).
ability(("Angelic Blessing",1),spell).
targeted(("Angelic Blessing",1)).
lasting(("Angelic Blessing",1)).
continuous(("Angelic Blessing",1),1,filter(target,anything),always).
change(("Angelic Blessing",1),1,boost(3,3)).
change(("Angelic Blessing",1),1,add(keyword("flying"))).
target(("Angelic Blessing",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Angelic Blessing",1),1,slot(1),boost(3,3)).
instruction(("Angelic Blessing",1),1,slot(1),grant("flying")).

card("Angelic Captain").
legal("Angelic Captain").
printed_size("Angelic Captain",4,3).
mana_value("Angelic Captain",5).
cost_symbol("Angelic Captain",1,r).
cost_symbol("Angelic Captain",2,w).
identity("Angelic Captain",w).
identity("Angelic Captain",r).
printed("Angelic Captain",type(creature)).
printed("Angelic Captain",subtype(creature,"Angel")).
printed("Angelic Captain",subtype(creature,"Ally")).
printed("Angelic Captain",color(w)).
printed("Angelic Captain",color(r)).
printed("Angelic Captain",keyword("flying")).
printed("Angelic Captain",ability(("Angelic Captain",1))).
ability(("Angelic Captain",1),triggered).
lasting(("Angelic Captain",1)).
on_source(("Angelic Captain",1)).
unmodelled(("Angelic Captain",1),size,filter(target,anything)).

card("Angelic Chorus").
legal("Angelic Chorus").
mana_value("Angelic Chorus",5).
cost_symbol("Angelic Chorus",1,w).
cost_symbol("Angelic Chorus",2,w).
identity("Angelic Chorus",w).
printed("Angelic Chorus",type(enchantment)).
printed("Angelic Chorus",color(w)).
printed("Angelic Chorus",ability(("Angelic Chorus",1))).
ability(("Angelic Chorus",1),triggered).
triggers(("Angelic Chorus",1),enters(filter(battlefield(you),type(creature)))).
instruction(("Angelic Chorus",1),1,game,might(life)).

card("Angelic Cub").
legal("Angelic Cub").
printed_size("Angelic Cub",1,1).
mana_value("Angelic Cub",2).
cost_symbol("Angelic Cub",1,w).
identity("Angelic Cub",w).
printed("Angelic Cub",type(creature)).
printed("Angelic Cub",subtype(creature,"Cat")).
printed("Angelic Cub",subtype(creature,"Angel")).
printed("Angelic Cub",color(w)).
printed("Angelic Cub",ability(("Angelic Cub",1))).
ability(("Angelic Cub",1),triggered).
may_trigger(("Angelic Cub",1),targeted(filter(self,anything),everyone)).
instruction(("Angelic Cub",1),1,self,put("+1/+1",1)).
printed("Angelic Cub",ability(("Angelic Cub",2))).
ability(("Angelic Cub",2),static).
continuous(("Angelic Cub",2),1,filter(self,anything),at_least(total(counters("+1/+1"),filter(self,anything)),3)).
change(("Angelic Cub",2),1,add(keyword("flying"))).

card("Angelic Curator").
legal("Angelic Curator").
printed_size("Angelic Curator",1,1).
mana_value("Angelic Curator",2).
cost_symbol("Angelic Curator",1,w).
identity("Angelic Curator",w).
printed("Angelic Curator",type(creature)).
printed("Angelic Curator",subtype(creature,"Angel")).
printed("Angelic Curator",subtype(creature,"Spirit")).
printed("Angelic Curator",color(w)).
printed("Angelic Curator",keyword("flying")).
printed("Angelic Curator",keyword("protection from artifacts")).
shield(keyword("protection from artifacts"),protection,filter(self,type(artifact))).

card("Angelic Destiny").
legal("Angelic Destiny").
mana_value("Angelic Destiny",4).
cost_symbol("Angelic Destiny",1,w).
cost_symbol("Angelic Destiny",2,w).
identity("Angelic Destiny",w).
printed("Angelic Destiny",type(enchantment)).
printed("Angelic Destiny",subtype(enchantment,"Aura")).
printed("Angelic Destiny",color(w)).
printed("Angelic Destiny",keyword("enchant")).
printed("Angelic Destiny",ability(("Angelic Destiny",1))).
ability(("Angelic Destiny",1),static).
enchants(("Angelic Destiny",1)).
target(("Angelic Destiny",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Angelic Destiny",ability(("Angelic Destiny",2))).
ability(("Angelic Destiny",2),static).
continuous(("Angelic Destiny",2),1,filter(attached,anything),always).
change(("Angelic Destiny",2),1,boost(4,4)).
change(("Angelic Destiny",2),1,add(keyword("flying"))).
change(("Angelic Destiny",2),1,add(keyword("first strike"))).
change(("Angelic Destiny",2),1,add(subtype(creature,"Angel"))).
printed("Angelic Destiny",ability(("Angelic Destiny",3))).
ability(("Angelic Destiny",3),triggered).
triggers(("Angelic Destiny",3),dies(filter(attached,anything))).
instruction(("Angelic Destiny",3),1,self,move(bounce)).

card("Angelic Edict").
legal("Angelic Edict").
mana_value("Angelic Edict",5).
cost_symbol("Angelic Edict",1,w).
identity("Angelic Edict",w).
printed("Angelic Edict",type(sorcery)).
printed("Angelic Edict",color(w)).
printed("Angelic Edict",ability(("Angelic Edict",1))).
ability(("Angelic Edict",1),spell).
targeted(("Angelic Edict",1)).
target(("Angelic Edict",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(enchantment))))).
instruction(("Angelic Edict",1),1,slot(1),move(exile)).

card("Angelic Enforcer").
legal("Angelic Enforcer").
printed_size("Angelic Enforcer",0,0).
mana_value("Angelic Enforcer",5).
costless("Angelic Enforcer").
identity("Angelic Enforcer",w).
printed("Angelic Enforcer",type(creature)).
printed("Angelic Enforcer",subtype(creature,"Angel")).
printed("Angelic Enforcer",color(w)).
printed("Angelic Enforcer",keyword("flying")).
printed("Angelic Enforcer",ability(("Angelic Enforcer",1))).
ability(("Angelic Enforcer",1),static).
governs(("Angelic Enforcer",1),hexproof,players(you),always).
printed("Angelic Enforcer",ability(("Angelic Enforcer",2))).
ability(("Angelic Enforcer",2),static).
continuous(("Angelic Enforcer",2),1,filter(self,anything),always).
change(("Angelic Enforcer",2),1,define_size(stat(you,"life"),stat(you,"life"))).
printed("Angelic Enforcer",ability(("Angelic Enforcer",3))).
ability(("Angelic Enforcer",3),triggered).
frail("Angelic Enforcer").
face_of("Angelic Enforcer","Enduring Angel // Angelic Enforcer",2).

card("Angelic Exaltation").
legal("Angelic Exaltation").
mana_value("Angelic Exaltation",4).
cost_symbol("Angelic Exaltation",1,w).
identity("Angelic Exaltation",w).
printed("Angelic Exaltation",type(enchantment)).
printed("Angelic Exaltation",color(w)).
printed("Angelic Exaltation",ability(("Angelic Exaltation",1))).
ability(("Angelic Exaltation",1),triggered).
lasting(("Angelic Exaltation",1)).
unmodelled(("Angelic Exaltation",1),size,filter(target,anything)).

card("Angelic Favor").
legal("Angelic Favor").
mana_value("Angelic Favor",4).
cost_symbol("Angelic Favor",1,w).
identity("Angelic Favor",w).
printed("Angelic Favor",type(instant)).
printed("Angelic Favor",color(w)).
printed("Angelic Favor",ability(("Angelic Favor",1))).
ability(("Angelic Favor",1),spell).
instruction(("Angelic Favor",1),1,game,might(newcomers)).
instruction(("Angelic Favor",1),1,future,might(presence)).
instruction(("Angelic Favor",1),1,game,might(cards)).

card("Angelic Field Marshal").
legal("Angelic Field Marshal").
printed_size("Angelic Field Marshal",3,3).
mana_value("Angelic Field Marshal",4).
cost_symbol("Angelic Field Marshal",1,w).
cost_symbol("Angelic Field Marshal",2,w).
identity("Angelic Field Marshal",w).
printed("Angelic Field Marshal",type(creature)).
printed("Angelic Field Marshal",subtype(creature,"Angel")).
printed("Angelic Field Marshal",color(w)).
printed("Angelic Field Marshal",keyword("flying")).
printed("Angelic Field Marshal",ability(("Angelic Field Marshal",1))).
ability(("Angelic Field Marshal",1),static).
continuous(("Angelic Field Marshal",1),1,filter(self,anything),exists(filter(only(only(battlefield(you),commander),owned),anything))).
change(("Angelic Field Marshal",1),1,boost(2,2)).
continuous(("Angelic Field Marshal",1),2,filter(battlefield(you),type(creature)),exists(filter(only(only(battlefield(you),commander),owned),anything))).
change(("Angelic Field Marshal",1),2,add(keyword("vigilance"))).

card("Angelic Gift").
legal("Angelic Gift").
mana_value("Angelic Gift",2).
cost_symbol("Angelic Gift",1,w).
identity("Angelic Gift",w).
printed("Angelic Gift",type(enchantment)).
printed("Angelic Gift",subtype(enchantment,"Aura")).
printed("Angelic Gift",color(w)).
printed("Angelic Gift",keyword("enchant")).
printed("Angelic Gift",ability(("Angelic Gift",1))).
ability(("Angelic Gift",1),static).
enchants(("Angelic Gift",1)).
target(("Angelic Gift",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Angelic Gift",ability(("Angelic Gift",2))).
ability(("Angelic Gift",2),triggered).
triggers(("Angelic Gift",2),enters(filter(self,anything))).
instruction(("Angelic Gift",2),1,game,draw).
printed("Angelic Gift",ability(("Angelic Gift",3))).
ability(("Angelic Gift",3),static).
continuous(("Angelic Gift",3),1,filter(attached,anything),always).
change(("Angelic Gift",3),1,add(keyword("flying"))).

card("Angelic Guardian").
legal("Angelic Guardian").
printed_size("Angelic Guardian",5,5).
mana_value("Angelic Guardian",6).
cost_symbol("Angelic Guardian",1,w).
cost_symbol("Angelic Guardian",2,w).
identity("Angelic Guardian",w).
printed("Angelic Guardian",type(creature)).
printed("Angelic Guardian",subtype(creature,"Angel")).
printed("Angelic Guardian",color(w)).
printed("Angelic Guardian",keyword("flying")).
printed("Angelic Guardian",ability(("Angelic Guardian",1))).
ability(("Angelic Guardian",1),triggered).
lasting(("Angelic Guardian",1)).
continuous(("Angelic Guardian",1),1,filter(target,anything),always).
change(("Angelic Guardian",1),1,add(keyword("indestructible"))).

card("Angelic Harold").
printed_size("Angelic Harold",2,2).
mana_value("Angelic Harold",3).
cost_symbol("Angelic Harold",1,w).
cost_symbol("Angelic Harold",2,u).
identity("Angelic Harold",w).
identity("Angelic Harold",u).
printed("Angelic Harold",supertype(legendary)).
printed("Angelic Harold",type(creature)).
printed("Angelic Harold",subtype(creature,"Angel")).
printed("Angelic Harold",subtype(creature,"Performer")).
printed("Angelic Harold",color(w)).
printed("Angelic Harold",color(u)).
printed("Angelic Harold",keyword("flying")).
printed("Angelic Harold",ability(("Angelic Harold",1))).
ability(("Angelic Harold",1),triggered).
triggers(("Angelic Harold",1),enters(filter(self,anything))).
instruction(("Angelic Harold",1),1,future,might(anything)).
printed("Angelic Harold",ability(("Angelic Harold",2))).
ability(("Angelic Harold",2),static).
unmodelled(("Angelic Harold",2),size,filter(battlefield(you),type(creature))).

card("Angelic Intervention").
legal("Angelic Intervention").
mana_value("Angelic Intervention",2).
cost_symbol("Angelic Intervention",1,w).
identity("Angelic Intervention",w).
printed("Angelic Intervention",type(instant)).
printed("Angelic Intervention",color(w)).
printed("Angelic Intervention",ability(("Angelic Intervention",1))).
ability(("Angelic Intervention",1),spell).
targeted(("Angelic Intervention",1)).
lasting(("Angelic Intervention",1)).
continuous(("Angelic Intervention",1),1,filter(target,anything),always).
change(("Angelic Intervention",1),1,add(keyword("protection from colorless or"))).
change(("Angelic Intervention",1),1,add(keyword("protection from the color of your choice"))).
target(("Angelic Intervention",1),1,1,1,permanent(filter(battlefield(you),either(type(creature),type(planeswalker))))).
instruction(("Angelic Intervention",1),1,slot(1),might(brief(traits))).
instruction(("Angelic Intervention",1),1,slot(1),might(counters)).
shield(keyword("protection from colorless or"),protection,filter(self,either(non(at_least(color_count,1)),anything))).
shield(keyword("protection from the color of your choice"),protection,unknown).

card("Angelic Observer").
legal("Angelic Observer").
printed_size("Angelic Observer",3,3).
mana_value("Angelic Observer",6).
cost_symbol("Angelic Observer",1,w).
identity("Angelic Observer",w).
printed("Angelic Observer",type(creature)).
printed("Angelic Observer",subtype(creature,"Angel")).
printed("Angelic Observer",subtype(creature,"Advisor")).
printed("Angelic Observer",color(w)).
printed("Angelic Observer",keyword("affinity")).
printed("Angelic Observer",keyword("flying")).

card("Angelic Overseer").
legal("Angelic Overseer").
printed_size("Angelic Overseer",5,3).
mana_value("Angelic Overseer",5).
cost_symbol("Angelic Overseer",1,w).
cost_symbol("Angelic Overseer",2,w).
identity("Angelic Overseer",w).
printed("Angelic Overseer",type(creature)).
printed("Angelic Overseer",subtype(creature,"Angel")).
printed("Angelic Overseer",color(w)).
printed("Angelic Overseer",keyword("flying")).
printed("Angelic Overseer",ability(("Angelic Overseer",1))).
ability(("Angelic Overseer",1),static).
continuous(("Angelic Overseer",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(creature,"Human")))).
change(("Angelic Overseer",1),1,add(keyword("hexproof"))).
change(("Angelic Overseer",1),1,add(keyword("indestructible"))).

card("Angelic Page").
legal("Angelic Page").
printed_size("Angelic Page",1,1).
mana_value("Angelic Page",2).
cost_symbol("Angelic Page",1,w).
identity("Angelic Page",w).
printed("Angelic Page",type(creature)).
printed("Angelic Page",subtype(creature,"Angel")).
printed("Angelic Page",subtype(creature,"Spirit")).
printed("Angelic Page",color(w)).
printed("Angelic Page",keyword("flying")).
printed("Angelic Page",ability(("Angelic Page",1))).
ability(("Angelic Page",1),activated).
tap_cost(("Angelic Page",1)).
targeted(("Angelic Page",1)).
lasting(("Angelic Page",1)).
continuous(("Angelic Page",1),1,filter(target,anything),always).
change(("Angelic Page",1),1,boost(1,1)).
target(("Angelic Page",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Angelic Page",1),1,slot(1),boost(1,1)).

card("Angelic Protector").
legal("Angelic Protector").
printed_size("Angelic Protector",2,2).
mana_value("Angelic Protector",4).
cost_symbol("Angelic Protector",1,w).
identity("Angelic Protector",w).
printed("Angelic Protector",type(creature)).
printed("Angelic Protector",subtype(creature,"Angel")).
printed("Angelic Protector",color(w)).
printed("Angelic Protector",keyword("flying")).
printed("Angelic Protector",ability(("Angelic Protector",1))).
ability(("Angelic Protector",1),triggered).
lasting(("Angelic Protector",1)).
on_source(("Angelic Protector",1)).
continuous(("Angelic Protector",1),1,filter(target,anything),always).
change(("Angelic Protector",1),1,boost(0,3)).
triggers(("Angelic Protector",1),targeted(filter(self,anything),everyone)).
instruction(("Angelic Protector",1),1,self,boost(0,3)).

card("Angelic Purge").
legal("Angelic Purge").
mana_value("Angelic Purge",3).
cost_symbol("Angelic Purge",1,w).
identity("Angelic Purge",w).
printed("Angelic Purge",type(sorcery)).
printed("Angelic Purge",color(w)).
printed("Angelic Purge",ability(("Angelic Purge",1))).
ability(("Angelic Purge",1),spell).
targeted(("Angelic Purge",1)).
on_casting(("Angelic Purge",1)).
cost(("Angelic Purge",1),give(sacrifice,1,filter(battlefield(everyone),anything))).
target(("Angelic Purge",1),1,1,1,permanent(filter(battlefield(everyone),either(either(type(artifact),type(creature)),type(enchantment))))).
instruction(("Angelic Purge",1),1,slot(1),move(exile)).

card("Angelic Quartermaster").
legal("Angelic Quartermaster").
printed_size("Angelic Quartermaster",3,3).
mana_value("Angelic Quartermaster",5).
cost_symbol("Angelic Quartermaster",1,w).
cost_symbol("Angelic Quartermaster",2,w).
identity("Angelic Quartermaster",w).
printed("Angelic Quartermaster",type(creature)).
printed("Angelic Quartermaster",subtype(creature,"Angel")).
printed("Angelic Quartermaster",subtype(creature,"Soldier")).
printed("Angelic Quartermaster",color(w)).
printed("Angelic Quartermaster",keyword("flying")).
printed("Angelic Quartermaster",ability(("Angelic Quartermaster",1))).
ability(("Angelic Quartermaster",1),triggered).
targeted(("Angelic Quartermaster",1)).
triggers(("Angelic Quartermaster",1),enters(filter(self,anything))).
target(("Angelic Quartermaster",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Angelic Quartermaster",1),1,not_source).
instruction(("Angelic Quartermaster",1),1,slot(1),put("+1/+1",1)).

card("Angelic Renewal").
legal("Angelic Renewal").
mana_value("Angelic Renewal",2).
cost_symbol("Angelic Renewal",1,w).
identity("Angelic Renewal",w).
printed("Angelic Renewal",type(enchantment)).
printed("Angelic Renewal",color(w)).
printed("Angelic Renewal",ability(("Angelic Renewal",1))).
ability(("Angelic Renewal",1),triggered).
may_trigger(("Angelic Renewal",1),leaves(filter(battlefield(everyone),type(creature)))).
may_trigger(("Angelic Renewal",1),cards).
instruction(("Angelic Renewal",1),1,future,might(anything)).

card("Angelic Reward").
mana_value("Angelic Reward",5).
cost_symbol("Angelic Reward",1,w).
cost_symbol("Angelic Reward",2,w).
identity("Angelic Reward",w).
printed("Angelic Reward",type(enchantment)).
printed("Angelic Reward",subtype(enchantment,"Aura")).
printed("Angelic Reward",color(w)).
printed("Angelic Reward",keyword("enchant")).
printed("Angelic Reward",ability(("Angelic Reward",1))).
ability(("Angelic Reward",1),static).
enchants(("Angelic Reward",1)).
target(("Angelic Reward",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Angelic Reward",ability(("Angelic Reward",2))).
ability(("Angelic Reward",2),static).
continuous(("Angelic Reward",2),1,filter(attached,anything),always).
change(("Angelic Reward",2),1,boost(3,3)).
change(("Angelic Reward",2),1,add(keyword("flying"))).

card("Angelic Rocket").
printed_size("Angelic Rocket",4,4).
mana_value("Angelic Rocket",8).
printed("Angelic Rocket",type(artifact)).
printed("Angelic Rocket",type(creature)).
printed("Angelic Rocket",subtype(creature,"Angel")).
printed("Angelic Rocket",keyword("flying")).
printed("Angelic Rocket",ability(("Angelic Rocket",1))).
ability(("Angelic Rocket",1),triggered).
targeted(("Angelic Rocket",1)).
triggers(("Angelic Rocket",1),enters(filter(self,anything))).
target(("Angelic Rocket",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Angelic Rocket",1),1,slot(1),might(presence)).
instruction(("Angelic Rocket",1),1,game,might(cards)).

card("Angelic Sell-Sword").
legal("Angelic Sell-Sword").
printed_size("Angelic Sell-Sword",4,4).
mana_value("Angelic Sell-Sword",5).
cost_symbol("Angelic Sell-Sword",1,w).
identity("Angelic Sell-Sword",w).
printed("Angelic Sell-Sword",type(creature)).
printed("Angelic Sell-Sword",subtype(creature,"Angel")).
printed("Angelic Sell-Sword",subtype(creature,"Mercenary")).
printed("Angelic Sell-Sword",color(w)).
printed("Angelic Sell-Sword",keyword("flying")).
printed("Angelic Sell-Sword",keyword("vigilance")).
printed("Angelic Sell-Sword",ability(("Angelic Sell-Sword",1))).
ability(("Angelic Sell-Sword",1),triggered).
triggers(("Angelic Sell-Sword",1),enters(filter(self,anything))).
triggers(("Angelic Sell-Sword",1),enters(filter(except(except(battlefield(you),self),token),type(creature)))).
instruction(("Angelic Sell-Sword",1),1,game,might(newcomers)).
printed("Angelic Sell-Sword",ability(("Angelic Sell-Sword",2))).
ability(("Angelic Sell-Sword",2),triggered).

card("Angelic Shield").
legal("Angelic Shield").
mana_value("Angelic Shield",2).
cost_symbol("Angelic Shield",1,w).
cost_symbol("Angelic Shield",2,u).
identity("Angelic Shield",w).
identity("Angelic Shield",u).
printed("Angelic Shield",type(enchantment)).
printed("Angelic Shield",color(w)).
printed("Angelic Shield",color(u)).
printed("Angelic Shield",ability(("Angelic Shield",1))).
ability(("Angelic Shield",1),static).
continuous(("Angelic Shield",1),1,filter(battlefield(you),type(creature)),always).
change(("Angelic Shield",1),1,boost(0,1)).
printed("Angelic Shield",ability(("Angelic Shield",2))).
ability(("Angelic Shield",2),activated).
targeted(("Angelic Shield",2)).
cost(("Angelic Shield",2),give(sacrifice,1,filter(self,anything))).
target(("Angelic Shield",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Angelic Shield",2),1,slot(1),move(bounce)).

card("Angelic Skirmisher").
legal("Angelic Skirmisher").
printed_size("Angelic Skirmisher",4,4).
mana_value("Angelic Skirmisher",6).
cost_symbol("Angelic Skirmisher",1,w).
cost_symbol("Angelic Skirmisher",2,w).
identity("Angelic Skirmisher",w).
printed("Angelic Skirmisher",type(creature)).
printed("Angelic Skirmisher",subtype(creature,"Angel")).
printed("Angelic Skirmisher",color(w)).
printed("Angelic Skirmisher",keyword("flying")).
printed("Angelic Skirmisher",ability(("Angelic Skirmisher",1))).
ability(("Angelic Skirmisher",1),triggered).
lasting(("Angelic Skirmisher",1)).
unmodelled(("Angelic Skirmisher",1),keywords,filter(battlefield(you),type(creature))).
may_trigger(("Angelic Skirmisher",1),turn_ends(everyone)).
instruction(("Angelic Skirmisher",1),1,all,might(brief(traits))).

card("Angelic Sleuth").
legal("Angelic Sleuth").
printed_size("Angelic Sleuth",2,3).
mana_value("Angelic Sleuth",3).
cost_symbol("Angelic Sleuth",1,w).
identity("Angelic Sleuth",w).
printed("Angelic Sleuth",type(creature)).
printed("Angelic Sleuth",subtype(creature,"Angel")).
printed("Angelic Sleuth",subtype(creature,"Advisor")).
printed("Angelic Sleuth",color(w)).
printed("Angelic Sleuth",keyword("flying")).
printed("Angelic Sleuth",ability(("Angelic Sleuth",1))).
ability(("Angelic Sleuth",1),triggered).
triggers(("Angelic Sleuth",1),leaves(filter(except(battlefield(you),self),anything))).
triggers_if(("Angelic Sleuth",1),unknown).
instruction(("Angelic Sleuth",1),1,game,might(newcomers)).

card("Angelic Voices").
legal("Angelic Voices").
mana_value("Angelic Voices",4).
cost_symbol("Angelic Voices",1,w).
cost_symbol("Angelic Voices",2,w).
identity("Angelic Voices",w).
printed("Angelic Voices",type(enchantment)).
printed("Angelic Voices",color(w)).
printed("Angelic Voices",ability(("Angelic Voices",1))).
ability(("Angelic Voices",1),static).
continuous(("Angelic Voices",1),1,filter(battlefield(you),type(creature)),non(exists(filter(battlefield(you),both(both(non(type(artifact)),non(color(w))),type(creature)))))).
change(("Angelic Voices",1),1,boost(1,1)).

card("Angelic Wall").
legal("Angelic Wall").
printed_size("Angelic Wall",0,4).
mana_value("Angelic Wall",2).
cost_symbol("Angelic Wall",1,w).
identity("Angelic Wall",w).
printed("Angelic Wall",type(creature)).
printed("Angelic Wall",subtype(creature,"Wall")).
printed("Angelic Wall",color(w)).
printed("Angelic Wall",keyword("defender")).
printed("Angelic Wall",keyword("flying")).

card("Angelo").
token_card("Angelo").
printed_size("Angelo",1,1).
printed("Angelo",supertype(legendary)).
printed("Angelo",type(creature)).
printed("Angelo",subtype(creature,"Dog")).
printed("Angelo",color(w)).
printed("Angelo",color(g)).

card("Angel's Feather").
legal("Angel's Feather").
mana_value("Angel's Feather",2).
printed("Angel's Feather",type(artifact)).
printed("Angel's Feather",ability(("Angel's Feather",1))).
ability(("Angel's Feather",1),triggered).
triggers(("Angel's Feather",1),cast(everyone,filter(self,color(w)))).
instruction(("Angel's Feather",1),1,game,might(life)).

card("Angel's Grace").
legal("Angel's Grace").
mana_value("Angel's Grace",1).
cost_symbol("Angel's Grace",1,w).
identity("Angel's Grace",w).
printed("Angel's Grace",type(instant)).
printed("Angel's Grace",color(w)).
printed("Angel's Grace",keyword("split second")).
printed("Angel's Grace",ability(("Angel's Grace",1))).
ability(("Angel's Grace",1),spell).
instruction(("Angel's Grace",1),1,game,might(brief(rules))).
instruction(("Angel's Grace",1),1,future,might(shield)).
instruction(("Angel's Grace",1),1,game,might(life)).

card("Angel's Herald").
legal("Angel's Herald").
printed_size("Angel's Herald",1,1).
mana_value("Angel's Herald",1).
cost_symbol("Angel's Herald",1,w).
identity("Angel's Herald",w).
printed("Angel's Herald",type(creature)).
printed("Angel's Herald",subtype(creature,"Human")).
printed("Angel's Herald",subtype(creature,"Cleric")).
printed("Angel's Herald",color(w)).
printed("Angel's Herald",ability(("Angel's Herald",1))).
ability(("Angel's Herald",1),activated).
tap_cost(("Angel's Herald",1)).
cost(("Angel's Herald",1),unknown).
instruction(("Angel's Herald",1),1,future,might(anything)).

card("Angel's Mercy").
legal("Angel's Mercy").
mana_value("Angel's Mercy",4).
cost_symbol("Angel's Mercy",1,w).
cost_symbol("Angel's Mercy",2,w).
identity("Angel's Mercy",w).
printed("Angel's Mercy",type(instant)).
printed("Angel's Mercy",color(w)).
printed("Angel's Mercy",ability(("Angel's Mercy",1))).
ability(("Angel's Mercy",1),spell).
instruction(("Angel's Mercy",1),1,players(you),gain_life(7)).

card("Angel's Tomb").
legal("Angel's Tomb").
mana_value("Angel's Tomb",3).
printed("Angel's Tomb",type(artifact)).
printed("Angel's Tomb",ability(("Angel's Tomb",1))).
ability(("Angel's Tomb",1),triggered).
lasting(("Angel's Tomb",1)).
on_source(("Angel's Tomb",1)).
continuous(("Angel's Tomb",1),1,filter(target,anything),always).
change(("Angel's Tomb",1),1,clear(colors)).
change(("Angel's Tomb",1),1,clear(subtypes(creature))).
change(("Angel's Tomb",1),1,add(color(w))).
change(("Angel's Tomb",1),1,add(subtype(creature,"Angel"))).
change(("Angel's Tomb",1),1,add(type(artifact))).
change(("Angel's Tomb",1),1,add(type(creature))).
change(("Angel's Tomb",1),1,set_size(3,3)).
change(("Angel's Tomb",1),1,add(keyword("flying"))).
triggers(("Angel's Tomb",1),enters(filter(battlefield(you),type(creature)))).
instruction(("Angel's Tomb",1),1,self,might(brief(traits))).
instruction(("Angel's Tomb",1),1,self,might(brief(size))).
instruction(("Angel's Tomb",1),1,self,might(presence)).
instruction(("Angel's Tomb",1),1,self,might(counters)).

card("Angel's Trumpet").
legal("Angel's Trumpet").
mana_value("Angel's Trumpet",3).
printed("Angel's Trumpet",type(artifact)).
printed("Angel's Trumpet",ability(("Angel's Trumpet",1))).
ability(("Angel's Trumpet",1),static).
continuous(("Angel's Trumpet",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Angel's Trumpet",1),1,add(keyword("vigilance"))).
printed("Angel's Trumpet",ability(("Angel's Trumpet",2))).
ability(("Angel's Trumpet",2),triggered).
may_trigger(("Angel's Trumpet",2),turn_ends(everyone)).
instruction(("Angel's Trumpet",2),1,all,might(tapped)).
instruction(("Angel's Trumpet",2),1,self,might(damage)).
instruction(("Angel's Trumpet",2),1,game,might(life)).

card("Angelsong").
legal("Angelsong").
mana_value("Angelsong",2).
cost_symbol("Angelsong",1,w).
identity("Angelsong",w).
printed("Angelsong",type(instant)).
printed("Angelsong",color(w)).
printed("Angelsong",keyword("cycling")).
printed("Angelsong",ability(("Angelsong",1))).
ability(("Angelsong",1),spell).
instruction(("Angelsong",1),1,future,might(shield)).
printed("Angelsong",ability(("Angelsong",2))).
ability(("Angelsong",2),activated).
cost(("Angelsong",2),give(discard,1,filter(self,anything))).
restriction(("Angelsong",2),elsewhere).

card("Anger").
legal("Anger").
printed_size("Anger",2,2).
mana_value("Anger",4).
cost_symbol("Anger",1,r).
identity("Anger",r).
printed("Anger",type(creature)).
printed("Anger",subtype(creature,"Incarnation")).
printed("Anger",color(r)).
printed("Anger",keyword("haste")).
printed("Anger",ability(("Anger",1))).
ability(("Anger",1),static).
works_from(("Anger",1),graveyard).
continuous(("Anger",1),1,filter(battlefield(you),type(creature)),exists(filter(battlefield(you),subtype(land,"Mountain")))).
change(("Anger",1),1,add(keyword("haste"))).

card("Anger of the Gods").
legal("Anger of the Gods").
mana_value("Anger of the Gods",3).
cost_symbol("Anger of the Gods",1,r).
cost_symbol("Anger of the Gods",2,r).
identity("Anger of the Gods",r).
printed("Anger of the Gods",type(sorcery)).
printed("Anger of the Gods",color(r)).
printed("Anger of the Gods",ability(("Anger of the Gods",1))).
ability(("Anger of the Gods",1),spell).
instruction(("Anger of the Gods",1),1,all,might(damage)).
instruction(("Anger of the Gods",1),1,game,might(life)).
instruction(("Anger of the Gods",1),1,all,might(presence)).
instruction(("Anger of the Gods",1),1,game,might(cards)).

card("Angler Drake").
legal("Angler Drake").
printed_size("Angler Drake",4,4).
mana_value("Angler Drake",6).
cost_symbol("Angler Drake",1,u).
cost_symbol("Angler Drake",2,u).
identity("Angler Drake",u).
printed("Angler Drake",type(creature)).
printed("Angler Drake",subtype(creature,"Drake")).
printed("Angler Drake",color(u)).
printed("Angler Drake",keyword("flying")).
printed("Angler Drake",ability(("Angler Drake",1))).
ability(("Angler Drake",1),triggered).
targeted(("Angler Drake",1)).
triggers(("Angler Drake",1),enters(filter(self,anything))).
target(("Angler Drake",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Angler Drake",1),1,slot(1),might(presence)).
instruction(("Angler Drake",1),1,game,might(cards)).

card("Angler Turtle").
legal("Angler Turtle").
printed_size("Angler Turtle",5,7).
mana_value("Angler Turtle",7).
cost_symbol("Angler Turtle",1,u).
cost_symbol("Angler Turtle",2,u).
identity("Angler Turtle",u).
printed("Angler Turtle",type(creature)).
printed("Angler Turtle",subtype(creature,"Turtle")).
printed("Angler Turtle",color(u)).
printed("Angler Turtle",keyword("hexproof")).
printed("Angler Turtle",ability(("Angler Turtle",1))).
ability(("Angler Turtle",1),static).

card("Angrath, Captain of Chaos").
legal("Angrath, Captain of Chaos").
mana_value("Angrath, Captain of Chaos",4).
cost_symbol("Angrath, Captain of Chaos",1,b).
cost_symbol("Angrath, Captain of Chaos",1,r).
cost_symbol("Angrath, Captain of Chaos",2,b).
cost_symbol("Angrath, Captain of Chaos",2,r).
identity("Angrath, Captain of Chaos",b).
identity("Angrath, Captain of Chaos",r).
printed("Angrath, Captain of Chaos",supertype(legendary)).
printed("Angrath, Captain of Chaos",type(planeswalker)).
printed("Angrath, Captain of Chaos",subtype(planeswalker,"Angrath")).
printed("Angrath, Captain of Chaos",color(b)).
printed("Angrath, Captain of Chaos",color(r)).
printed("Angrath, Captain of Chaos",ability(("Angrath, Captain of Chaos",1))).
ability(("Angrath, Captain of Chaos",1),static).
continuous(("Angrath, Captain of Chaos",1),1,filter(battlefield(you),type(creature)),always).
change(("Angrath, Captain of Chaos",1),1,add(keyword("menace"))).
printed("Angrath, Captain of Chaos",ability(("Angrath, Captain of Chaos",2))).
ability(("Angrath, Captain of Chaos",2),loyalty).
lasting(("Angrath, Captain of Chaos",2)).
continuous(("Angrath, Captain of Chaos",2),1,filter(target,anything),always).
change(("Angrath, Captain of Chaos",2),1,add(subtype(creature,"Zombie"))).
cost(("Angrath, Captain of Chaos",2),remove("loyalty",2)).
instruction(("Angrath, Captain of Chaos",2),1,all,might(counters)).
instruction(("Angrath, Captain of Chaos",2),1,game,might(newcomers)).
starts_with("Angrath, Captain of Chaos","loyalty",5).

card("Angrath, Minotaur Pirate").
legal("Angrath, Minotaur Pirate").
mana_value("Angrath, Minotaur Pirate",6).
cost_symbol("Angrath, Minotaur Pirate",1,b).
cost_symbol("Angrath, Minotaur Pirate",2,r).
identity("Angrath, Minotaur Pirate",b).
identity("Angrath, Minotaur Pirate",r).
printed("Angrath, Minotaur Pirate",supertype(legendary)).
printed("Angrath, Minotaur Pirate",type(planeswalker)).
printed("Angrath, Minotaur Pirate",subtype(planeswalker,"Angrath")).
printed("Angrath, Minotaur Pirate",color(b)).
printed("Angrath, Minotaur Pirate",color(r)).
printed("Angrath, Minotaur Pirate",ability(("Angrath, Minotaur Pirate",1))).
ability(("Angrath, Minotaur Pirate",1),loyalty).
targeted(("Angrath, Minotaur Pirate",1)).
cost(("Angrath, Minotaur Pirate",1),put("loyalty",2)).
target(("Angrath, Minotaur Pirate",1),1,1,1,player(opponents)).
target(("Angrath, Minotaur Pirate",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Angrath, Minotaur Pirate",1),1,all,might(damage)).
instruction(("Angrath, Minotaur Pirate",1),1,game,might(life)).
printed("Angrath, Minotaur Pirate",ability(("Angrath, Minotaur Pirate",2))).
ability(("Angrath, Minotaur Pirate",2),loyalty).
targeted(("Angrath, Minotaur Pirate",2)).
cost(("Angrath, Minotaur Pirate",2),remove("loyalty",3)).
target(("Angrath, Minotaur Pirate",2),1,1,1,card(filter(graveyard(you),subtype(creature,"Pirate")))).
instruction(("Angrath, Minotaur Pirate",2),1,future,might(anything)).
printed("Angrath, Minotaur Pirate",ability(("Angrath, Minotaur Pirate",3))).
ability(("Angrath, Minotaur Pirate",3),loyalty).
targeted(("Angrath, Minotaur Pirate",3)).
cost(("Angrath, Minotaur Pirate",3),remove("loyalty",11)).
target(("Angrath, Minotaur Pirate",3),1,1,1,unknown).
instruction(("Angrath, Minotaur Pirate",3),1,all,might(presence)).
instruction(("Angrath, Minotaur Pirate",3),1,game,might(cards)).
instruction(("Angrath, Minotaur Pirate",3),1,self,might(damage)).
instruction(("Angrath, Minotaur Pirate",3),1,game,might(life)).
starts_with("Angrath, Minotaur Pirate","loyalty",5).

card("Angrath, the Flame-Chained").
legal("Angrath, the Flame-Chained").
mana_value("Angrath, the Flame-Chained",5).
cost_symbol("Angrath, the Flame-Chained",1,b).
cost_symbol("Angrath, the Flame-Chained",2,r).
identity("Angrath, the Flame-Chained",b).
identity("Angrath, the Flame-Chained",r).
printed("Angrath, the Flame-Chained",supertype(legendary)).
printed("Angrath, the Flame-Chained",type(planeswalker)).
printed("Angrath, the Flame-Chained",subtype(planeswalker,"Angrath")).
printed("Angrath, the Flame-Chained",color(b)).
printed("Angrath, the Flame-Chained",color(r)).
printed("Angrath, the Flame-Chained",ability(("Angrath, the Flame-Chained",1))).
ability(("Angrath, the Flame-Chained",1),loyalty).
cost(("Angrath, the Flame-Chained",1),put("loyalty",1)).
instruction(("Angrath, the Flame-Chained",1),1,game,might(life)).
instruction(("Angrath, the Flame-Chained",1),1,game,might(cards)).
printed("Angrath, the Flame-Chained",ability(("Angrath, the Flame-Chained",2))).
ability(("Angrath, the Flame-Chained",2),loyalty).
targeted(("Angrath, the Flame-Chained",2)).
lasting(("Angrath, the Flame-Chained",2)).
continuous(("Angrath, the Flame-Chained",2),1,filter(target,anything),always).
change(("Angrath, the Flame-Chained",2),1,take_control).
change(("Angrath, the Flame-Chained",2),1,add(keyword("haste"))).
cost(("Angrath, the Flame-Chained",2),remove("loyalty",3)).
target(("Angrath, the Flame-Chained",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Angrath, the Flame-Chained",2),1,slot(1),seize(turn)).
instruction(("Angrath, the Flame-Chained",2),2,slot(1),untap).
instruction(("Angrath, the Flame-Chained",2),3,slot(1),grant("haste")).
instruction(("Angrath, the Flame-Chained",2),4,future,might(presence)).
instruction(("Angrath, the Flame-Chained",2),4,game,might(cards)).
instruction(("Angrath, the Flame-Chained",2),4,future,might(traits)).
printed("Angrath, the Flame-Chained",ability(("Angrath, the Flame-Chained",3))).
ability(("Angrath, the Flame-Chained",3),loyalty).
cost(("Angrath, the Flame-Chained",3),remove("loyalty",8)).
instruction(("Angrath, the Flame-Chained",3),1,game,might(life)).
starts_with("Angrath, the Flame-Chained","loyalty",4).

card("Angrath's Ambusher").
legal("Angrath's Ambusher").
printed_size("Angrath's Ambusher",2,3).
mana_value("Angrath's Ambusher",3).
cost_symbol("Angrath's Ambusher",1,b).
identity("Angrath's Ambusher",b).
printed("Angrath's Ambusher",type(creature)).
printed("Angrath's Ambusher",subtype(creature,"Orc")).
printed("Angrath's Ambusher",subtype(creature,"Pirate")).
printed("Angrath's Ambusher",color(b)).
printed("Angrath's Ambusher",ability(("Angrath's Ambusher",1))).
ability(("Angrath's Ambusher",1),static).
continuous(("Angrath's Ambusher",1),1,filter(self,anything),exists(filter(battlefield(you),both(subtype(planeswalker,"Angrath"),type(planeswalker))))).
change(("Angrath's Ambusher",1),1,boost(2,0)).

card("Angrath's Fury").
legal("Angrath's Fury").
mana_value("Angrath's Fury",5).
cost_symbol("Angrath's Fury",1,b).
cost_symbol("Angrath's Fury",2,r).
identity("Angrath's Fury",b).
identity("Angrath's Fury",r).
printed("Angrath's Fury",type(sorcery)).
printed("Angrath's Fury",color(b)).
printed("Angrath's Fury",color(r)).
printed("Angrath's Fury",ability(("Angrath's Fury",1))).
ability(("Angrath's Fury",1),spell).
targeted(("Angrath's Fury",1)).
target(("Angrath's Fury",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Angrath's Fury",1),2,1,1,player(everyone)).
target(("Angrath's Fury",1),2,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Angrath's Fury",1),1,slot(1),move(destroy)).
instruction(("Angrath's Fury",1),2,slot(2),damage(3)).
instruction(("Angrath's Fury",1),3,game,might(cards)).

card("Angrath's Marauders").
legal("Angrath's Marauders").
printed_size("Angrath's Marauders",4,4).
mana_value("Angrath's Marauders",7).
cost_symbol("Angrath's Marauders",1,r).
cost_symbol("Angrath's Marauders",2,r).
identity("Angrath's Marauders",r).
printed("Angrath's Marauders",type(creature)).
printed("Angrath's Marauders",subtype(creature,"Human")).
printed("Angrath's Marauders",subtype(creature,"Pirate")).
printed("Angrath's Marauders",color(r)).
printed("Angrath's Marauders",ability(("Angrath's Marauders",1))).
ability(("Angrath's Marauders",1),static).
governs(("Angrath's Marauders",1),unread(damage),all,always).

card("Angrath's Rampage").
legal("Angrath's Rampage").
mana_value("Angrath's Rampage",2).
cost_symbol("Angrath's Rampage",1,b).
cost_symbol("Angrath's Rampage",2,r).
identity("Angrath's Rampage",b).
identity("Angrath's Rampage",r).
printed("Angrath's Rampage",type(sorcery)).
printed("Angrath's Rampage",color(b)).
printed("Angrath's Rampage",color(r)).
printed("Angrath's Rampage",ability(("Angrath's Rampage",1))).
ability(("Angrath's Rampage",1),spell).
mode_target(("Angrath's Rampage",1),1,player(everyone)).
mode_target(("Angrath's Rampage",1),2,player(everyone)).
mode_target(("Angrath's Rampage",1),3,player(everyone)).
target(("Angrath's Rampage",1),1,1,1,player(everyone)).
target_limit(("Angrath's Rampage",1),1,modal).
instruction(("Angrath's Rampage",1),1,each(filter(battlefield(everyone),type(artifact))),might(presence)).
instruction(("Angrath's Rampage",1),1,game,might(cards)).
instruction(("Angrath's Rampage",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Angrath's Rampage",1),1,all,might(presence)).

card("Angry Mob").
legal("Angry Mob").
printed_size("Angry Mob",2,2).
mana_value("Angry Mob",4).
cost_symbol("Angry Mob",1,w).
cost_symbol("Angry Mob",2,w).
identity("Angry Mob",w).
printed("Angry Mob",type(creature)).
printed("Angry Mob",subtype(creature,"Human")).
printed("Angry Mob",color(w)).
printed("Angry Mob",keyword("trample")).
printed("Angry Mob",ability(("Angry Mob",1))).
ability(("Angry Mob",1),static).
continuous(("Angry Mob",1),1,filter(self,anything),your_turn).
change(("Angry Mob",1),1,set_size(sum(2,count(filter(battlefield(opponents),subtype(land,"Swamp")))),sum(2,count(filter(battlefield(opponents),subtype(land,"Swamp")))))).
unmodelled(("Angry Mob",1),size,filter(self,anything)).
frail("Angry Mob").

card("Angry Rabble").
legal("Angry Rabble").
printed_size("Angry Rabble",2,2).
mana_value("Angry Rabble",2).
cost_symbol("Angry Rabble",1,r).
identity("Angry Rabble",r).
printed("Angry Rabble",type(creature)).
printed("Angry Rabble",subtype(creature,"Human")).
printed("Angry Rabble",subtype(creature,"Citizen")).
printed("Angry Rabble",color(r)).
printed("Angry Rabble",keyword("trample")).
printed("Angry Rabble",ability(("Angry Rabble",1))).
ability(("Angry Rabble",1),triggered).
may_trigger(("Angry Rabble",1),cast(you,filter(self,anything))).
instruction(("Angry Rabble",1),1,players(opponents),damage(1)).
printed("Angry Rabble",ability(("Angry Rabble",2))).
ability(("Angry Rabble",2),activated).
instruction(("Angry Rabble",2),1,self,put("+1/+1",2)).

card("Anguished Recollection").
mana_value("Anguished Recollection",2).
cost_symbol("Anguished Recollection",1,r).
identity("Anguished Recollection",r).
printed("Anguished Recollection",type(sorcery)).
printed("Anguished Recollection",color(r)).
printed("Anguished Recollection",ability(("Anguished Recollection",1))).
ability(("Anguished Recollection",1),spell).
instruction(("Anguished Recollection",1),1,game,might(cards)).

card("Anguished Unmaking").
legal("Anguished Unmaking").
mana_value("Anguished Unmaking",3).
cost_symbol("Anguished Unmaking",1,w).
cost_symbol("Anguished Unmaking",2,b).
identity("Anguished Unmaking",w).
identity("Anguished Unmaking",b).
printed("Anguished Unmaking",type(instant)).
printed("Anguished Unmaking",color(w)).
printed("Anguished Unmaking",color(b)).
printed("Anguished Unmaking",ability(("Anguished Unmaking",1))).
ability(("Anguished Unmaking",1),spell).
targeted(("Anguished Unmaking",1)).
target(("Anguished Unmaking",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Anguished Unmaking",1),1,slot(1),move(exile)).
instruction(("Anguished Unmaking",1),2,players(you),lose_life(3)).

card("Angus Mackenzie").
legal("Angus Mackenzie").
printed_size("Angus Mackenzie",2,2).
mana_value("Angus Mackenzie",3).
cost_symbol("Angus Mackenzie",1,g).
cost_symbol("Angus Mackenzie",2,w).
cost_symbol("Angus Mackenzie",3,u).
identity("Angus Mackenzie",w).
identity("Angus Mackenzie",u).
identity("Angus Mackenzie",g).
printed("Angus Mackenzie",supertype(legendary)).
printed("Angus Mackenzie",type(creature)).
printed("Angus Mackenzie",subtype(creature,"Human")).
printed("Angus Mackenzie",subtype(creature,"Cleric")).
printed("Angus Mackenzie",color(w)).
printed("Angus Mackenzie",color(u)).
printed("Angus Mackenzie",color(g)).
printed("Angus Mackenzie",ability(("Angus Mackenzie",1))).
ability(("Angus Mackenzie",1),activated).
tap_cost(("Angus Mackenzie",1)).
instruction(("Angus Mackenzie",1),1,future,might(shield)).

card("Anhelo, the Painter").
legal("Anhelo, the Painter").
printed_size("Anhelo, the Painter",1,3).
mana_value("Anhelo, the Painter",3).
cost_symbol("Anhelo, the Painter",1,u).
cost_symbol("Anhelo, the Painter",2,b).
cost_symbol("Anhelo, the Painter",3,r).
identity("Anhelo, the Painter",u).
identity("Anhelo, the Painter",b).
identity("Anhelo, the Painter",r).
printed("Anhelo, the Painter",supertype(legendary)).
printed("Anhelo, the Painter",type(creature)).
printed("Anhelo, the Painter",subtype(creature,"Vampire")).
printed("Anhelo, the Painter",subtype(creature,"Assassin")).
printed("Anhelo, the Painter",color(u)).
printed("Anhelo, the Painter",color(b)).
printed("Anhelo, the Painter",color(r)).
printed("Anhelo, the Painter",keyword("deathtouch")).
printed("Anhelo, the Painter",ability(("Anhelo, the Painter",1))).
ability(("Anhelo, the Painter",1),static).

card("Anikthea, Hand of Erebos").
legal("Anikthea, Hand of Erebos").
printed_size("Anikthea, Hand of Erebos",4,4).
mana_value("Anikthea, Hand of Erebos",5).
cost_symbol("Anikthea, Hand of Erebos",1,w).
cost_symbol("Anikthea, Hand of Erebos",2,b).
cost_symbol("Anikthea, Hand of Erebos",3,g).
identity("Anikthea, Hand of Erebos",w).
identity("Anikthea, Hand of Erebos",b).
identity("Anikthea, Hand of Erebos",g).
printed("Anikthea, Hand of Erebos",supertype(legendary)).
printed("Anikthea, Hand of Erebos",type(enchantment)).
printed("Anikthea, Hand of Erebos",type(creature)).
printed("Anikthea, Hand of Erebos",subtype(creature,"Demigod")).
printed("Anikthea, Hand of Erebos",color(w)).
printed("Anikthea, Hand of Erebos",color(b)).
printed("Anikthea, Hand of Erebos",color(g)).
printed("Anikthea, Hand of Erebos",keyword("menace")).
printed("Anikthea, Hand of Erebos",ability(("Anikthea, Hand of Erebos",1))).
ability(("Anikthea, Hand of Erebos",1),static).
continuous(("Anikthea, Hand of Erebos",1),1,filter(except(battlefield(you),self),both(type(enchantment),type(creature))),always).
change(("Anikthea, Hand of Erebos",1),1,add(keyword("menace"))).
printed("Anikthea, Hand of Erebos",ability(("Anikthea, Hand of Erebos",2))).
ability(("Anikthea, Hand of Erebos",2),triggered).
targeted(("Anikthea, Hand of Erebos",2)).
triggers(("Anikthea, Hand of Erebos",2),enters(filter(self,anything))).
target(("Anikthea, Hand of Erebos",2),1,0,1,card(filter(graveyard(you),both(non(subtype(enchantment,"Aura")),type(enchantment))))).
instruction(("Anikthea, Hand of Erebos",2),1,slot(1),move(exile)).
instruction(("Anikthea, Hand of Erebos",2),2,future,might(anything)).

card("Anim Pakal, Thousandth Moon").
legal("Anim Pakal, Thousandth Moon").
printed_size("Anim Pakal, Thousandth Moon",1,2).
mana_value("Anim Pakal, Thousandth Moon",3).
cost_symbol("Anim Pakal, Thousandth Moon",1,r).
cost_symbol("Anim Pakal, Thousandth Moon",2,w).
identity("Anim Pakal, Thousandth Moon",w).
identity("Anim Pakal, Thousandth Moon",r).
printed("Anim Pakal, Thousandth Moon",supertype(legendary)).
printed("Anim Pakal, Thousandth Moon",type(creature)).
printed("Anim Pakal, Thousandth Moon",subtype(creature,"Human")).
printed("Anim Pakal, Thousandth Moon",subtype(creature,"Soldier")).
printed("Anim Pakal, Thousandth Moon",color(w)).
printed("Anim Pakal, Thousandth Moon",color(r)).
printed("Anim Pakal, Thousandth Moon",ability(("Anim Pakal, Thousandth Moon",1))).
ability(("Anim Pakal, Thousandth Moon",1),triggered).

card("Animal Attendant").
printed_size("Animal Attendant",2,2).
mana_value("Animal Attendant",2).
cost_symbol("Animal Attendant",1,g).
identity("Animal Attendant",g).
printed("Animal Attendant",type(creature)).
printed("Animal Attendant",subtype(creature,"Human")).
printed("Animal Attendant",subtype(creature,"Citizen")).
printed("Animal Attendant",color(g)).
printed("Animal Attendant",ability(("Animal Attendant",1))).
ability(("Animal Attendant",1),activated).
tap_cost(("Animal Attendant",1)).
adds(("Animal Attendant",1),mana(any_color,1)).
instruction(("Animal Attendant",1),1,game,might(mana)).
instruction(("Animal Attendant",1),1,future,might(counters)).

card("Animal Boneyard").
legal("Animal Boneyard").
mana_value("Animal Boneyard",3).
cost_symbol("Animal Boneyard",1,w).
identity("Animal Boneyard",w).
printed("Animal Boneyard",type(enchantment)).
printed("Animal Boneyard",subtype(enchantment,"Aura")).
printed("Animal Boneyard",color(w)).
printed("Animal Boneyard",keyword("enchant")).
printed("Animal Boneyard",ability(("Animal Boneyard",1))).
ability(("Animal Boneyard",1),static).
enchants(("Animal Boneyard",1)).
target(("Animal Boneyard",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Animal Boneyard",ability(("Animal Boneyard",2))).
ability(("Animal Boneyard",2),static).
ability(("Animal Boneyard",3),activated).
tap_cost(("Animal Boneyard",3)).
cost(("Animal Boneyard",3),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Animal Boneyard",3),1,game,might(life)).
continuous(("Animal Boneyard",2),1,filter(attached,anything),always).
change(("Animal Boneyard",2),1,add(ability(("Animal Boneyard",3)))).

card("Animal Friend").
legal("Animal Friend").
mana_value("Animal Friend",2).
cost_symbol("Animal Friend",1,g).
identity("Animal Friend",g).
printed("Animal Friend",type(enchantment)).
printed("Animal Friend",subtype(enchantment,"Aura")).
printed("Animal Friend",color(g)).
printed("Animal Friend",keyword("enchant")).
printed("Animal Friend",ability(("Animal Friend",1))).
ability(("Animal Friend",1),static).
enchants(("Animal Friend",1)).
target(("Animal Friend",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Animal Friend",ability(("Animal Friend",2))).
ability(("Animal Friend",2),static).
ability(("Animal Friend",3),triggered).
continuous(("Animal Friend",2),1,filter(attached,anything),always).
change(("Animal Friend",2),1,add(ability(("Animal Friend",3)))).

card("Animal Magnetism").
legal("Animal Magnetism").
mana_value("Animal Magnetism",5).
cost_symbol("Animal Magnetism",1,g).
identity("Animal Magnetism",g).
printed("Animal Magnetism",type(sorcery)).
printed("Animal Magnetism",color(g)).
printed("Animal Magnetism",ability(("Animal Magnetism",1))).
ability(("Animal Magnetism",1),spell).
instruction(("Animal Magnetism",1),1,future,might(anything)).

card("Animal Sanctuary").
legal("Animal Sanctuary").
printed("Animal Sanctuary",type(land)).
printed("Animal Sanctuary",ability(("Animal Sanctuary",1))).
ability(("Animal Sanctuary",1),activated).
tap_cost(("Animal Sanctuary",1)).
adds(("Animal Sanctuary",1),mana(c,1)).
instruction(("Animal Sanctuary",1),1,game,might(mana)).
printed("Animal Sanctuary",ability(("Animal Sanctuary",2))).
ability(("Animal Sanctuary",2),activated).
tap_cost(("Animal Sanctuary",2)).
targeted(("Animal Sanctuary",2)).
target(("Animal Sanctuary",2),1,1,1,permanent(filter(battlefield(everyone),either(either(either(either(either(subtype(creature,"Bird"),subtype(creature,"Cat")),subtype(creature,"Dog")),subtype(creature,"Goat")),subtype(creature,"Ox")),subtype(creature,"Snake"))))).
instruction(("Animal Sanctuary",2),1,slot(1),put("+1/+1",1)).

card("Animar, Soul of Elements").
legal("Animar, Soul of Elements").
printed_size("Animar, Soul of Elements",1,1).
mana_value("Animar, Soul of Elements",3).
cost_symbol("Animar, Soul of Elements",1,g).
cost_symbol("Animar, Soul of Elements",2,u).
cost_symbol("Animar, Soul of Elements",3,r).
identity("Animar, Soul of Elements",u).
identity("Animar, Soul of Elements",r).
identity("Animar, Soul of Elements",g).
printed("Animar, Soul of Elements",supertype(legendary)).
printed("Animar, Soul of Elements",type(creature)).
printed("Animar, Soul of Elements",subtype(creature,"Elemental")).
printed("Animar, Soul of Elements",color(u)).
printed("Animar, Soul of Elements",color(r)).
printed("Animar, Soul of Elements",color(g)).
printed("Animar, Soul of Elements",keyword("protection from white")).
printed("Animar, Soul of Elements",keyword("protection from black")).
printed("Animar, Soul of Elements",ability(("Animar, Soul of Elements",1))).
ability(("Animar, Soul of Elements",1),triggered).
triggers(("Animar, Soul of Elements",1),cast(you,filter(self,type(creature)))).
instruction(("Animar, Soul of Elements",1),1,self,put("+1/+1",1)).
printed("Animar, Soul of Elements",ability(("Animar, Soul of Elements",2))).
ability(("Animar, Soul of Elements",2),static).
shield(keyword("protection from white"),protection,filter(self,color(w))).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Animate Artifact").
legal("Animate Artifact").
mana_value("Animate Artifact",4).
cost_symbol("Animate Artifact",1,u).
identity("Animate Artifact",u).
printed("Animate Artifact",type(enchantment)).
printed("Animate Artifact",subtype(enchantment,"Aura")).
printed("Animate Artifact",color(u)).
printed("Animate Artifact",keyword("enchant")).
printed("Animate Artifact",ability(("Animate Artifact",1))).
ability(("Animate Artifact",1),static).
enchants(("Animate Artifact",1)).
target(("Animate Artifact",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
printed("Animate Artifact",ability(("Animate Artifact",2))).
ability(("Animate Artifact",2),static).
continuous(("Animate Artifact",2),1,filter(attached,anything),non(exists(filter(attached,type(creature))))).
change(("Animate Artifact",2),1,add(type(artifact))).
change(("Animate Artifact",2),1,add(type(creature))).
change(("Animate Artifact",2),1,set_size(own_mana_value,own_mana_value)).

card("Animate Dead").
legal("Animate Dead").
mana_value("Animate Dead",2).
cost_symbol("Animate Dead",1,b).
identity("Animate Dead",b).
printed("Animate Dead",type(enchantment)).
printed("Animate Dead",subtype(enchantment,"Aura")).
printed("Animate Dead",color(b)).
printed("Animate Dead",keyword("enchant")).
printed("Animate Dead",ability(("Animate Dead",1))).
ability(("Animate Dead",1),static).
enchants(("Animate Dead",1)).
target(("Animate Dead",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
printed("Animate Dead",ability(("Animate Dead",2))).
ability(("Animate Dead",2),triggered).
lasting(("Animate Dead",2)).
on_source(("Animate Dead",2)).
ability(("Animate Dead",4),static).
continuous(("Animate Dead",2),1,filter(target,anything),always).
change(("Animate Dead",2),1,add(ability(("Animate Dead",4)))).
unmodelled(("Animate Dead",2),abilities,filter(target,anything)).
triggers(("Animate Dead",2),enters(filter(self,anything))).
triggers_if(("Animate Dead",2),unknown).
instruction(("Animate Dead",2),1,future,might(anything)).
printed("Animate Dead",ability(("Animate Dead",3))).
ability(("Animate Dead",3),static).
continuous(("Animate Dead",3),1,filter(attached,anything),always).
change(("Animate Dead",3),1,boost(-1,0)).
governs(("Animate Dead",3),unread(shrinking),filter(attached,anything),always).

card("Animate Graveyard").
mana_value("Animate Graveyard",5).
cost_symbol("Animate Graveyard",1,b).
cost_symbol("Animate Graveyard",2,b).
identity("Animate Graveyard",b).
printed("Animate Graveyard",type(enchantment)).
printed("Animate Graveyard",subtype(enchantment,"Aura")).
printed("Animate Graveyard",color(b)).
printed("Animate Graveyard",keyword("enchant")).
printed("Animate Graveyard",ability(("Animate Graveyard",1))).
ability(("Animate Graveyard",1),static).
enchants(("Animate Graveyard",1)).
target(("Animate Graveyard",1),1,1,1,unknown).
printed("Animate Graveyard",ability(("Animate Graveyard",2))).
ability(("Animate Graveyard",2),static).
unmodelled(("Animate Graveyard",2),size,filter(battlefield(everyone),anything)).
unmodelled(("Animate Graveyard",2),types,filter(battlefield(everyone),anything)).
unmodelled(("Animate Graveyard",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("Animate Graveyard",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Animate Graveyard",2),name,filter(battlefield(everyone),anything)).
unmodelled(("Animate Graveyard",2),mana,filter(battlefield(everyone),anything)).
governs(("Animate Graveyard",2),unread(shrinking),all,always).
printed("Animate Graveyard",ability(("Animate Graveyard",3))).
ability(("Animate Graveyard",3),static).
governs(("Animate Graveyard",3),unread(leaving),all,always).

card("Animate Land").
legal("Animate Land").
mana_value("Animate Land",1).
cost_symbol("Animate Land",1,g).
identity("Animate Land",g).
printed("Animate Land",type(instant)).
printed("Animate Land",color(g)).
printed("Animate Land",ability(("Animate Land",1))).
ability(("Animate Land",1),spell).
targeted(("Animate Land",1)).
lasting(("Animate Land",1)).
continuous(("Animate Land",1),1,filter(target,anything),always).
change(("Animate Land",1),1,add(type(creature))).
change(("Animate Land",1),1,set_size(3,3)).
target(("Animate Land",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Animate Land",1),1,slot(1),begin(turn)).
instruction(("Animate Land",1),1,slot(1),otherwise(brief(traits))).
instruction(("Animate Land",1),1,slot(1),otherwise(brief(size))).
instruction(("Animate Land",1),1,slot(1),otherwise(presence)).
instruction(("Animate Land",1),1,slot(1),otherwise(counters)).

card("Animate Library").
mana_value("Animate Library",6).
cost_symbol("Animate Library",1,u).
cost_symbol("Animate Library",2,u).
identity("Animate Library",u).
printed("Animate Library",type(enchantment)).
printed("Animate Library",subtype(enchantment,"Aura")).
printed("Animate Library",color(u)).
printed("Animate Library",keyword("enchant")).
printed("Animate Library",ability(("Animate Library",1))).
ability(("Animate Library",1),static).
enchants(("Animate Library",1)).
target(("Animate Library",1),1,1,1,unknown).
printed("Animate Library",ability(("Animate Library",2))).
ability(("Animate Library",2),static).
unmodelled(("Animate Library",2),type(artifact),filter(battlefield(everyone),anything)).
unmodelled(("Animate Library",2),type(creature),filter(battlefield(everyone),anything)).
unmodelled(("Animate Library",2),size,filter(battlefield(everyone),anything)).
printed("Animate Library",ability(("Animate Library",3))).
ability(("Animate Library",3),static).
governs(("Animate Library",3),unread(leaving),all,always).

card("Animate Object").
mana_value("Animate Object",5).
cost_symbol("Animate Object",1,u).
identity("Animate Object",u).
printed("Animate Object",type(sorcery)).
printed("Animate Object",color(u)).
printed("Animate Object",ability(("Animate Object",1))).
ability(("Animate Object",1),spell).
instruction(("Animate Object",1),1,future,might(anything)).

card("Animate Spell").
mana_value("Animate Spell",1).
cost_symbol("Animate Spell",1,u).
identity("Animate Spell",u).
printed("Animate Spell",type(enchantment)).
printed("Animate Spell",subtype(enchantment,"Aura")).
printed("Animate Spell",color(u)).
printed("Animate Spell",keyword("flash")).
printed("Animate Spell",keyword("enchant")).
printed("Animate Spell",ability(("Animate Spell",1))).
ability(("Animate Spell",1),static).
enchants(("Animate Spell",1)).
target(("Animate Spell",1),1,1,1,unknown).
printed("Animate Spell",ability(("Animate Spell",2))).
ability(("Animate Spell",2),triggered).
lasting(("Animate Spell",2)).
unmodelled(("Animate Spell",2),type(creature),filter(target,anything)).
unmodelled(("Animate Spell",2),size,filter(target,anything)).
may_trigger(("Animate Spell",2),effect).
instruction(("Animate Spell",2),1,future,might(anything)).
printed("Animate Spell",ability(("Animate Spell",3))).
ability(("Animate Spell",3),triggered).
triggers(("Animate Spell",3),leaves(filter(self,anything))).
instruction(("Animate Spell",3),1,game,might(cards)).

card("Animate Wall").
legal("Animate Wall").
mana_value("Animate Wall",1).
cost_symbol("Animate Wall",1,w).
identity("Animate Wall",w).
printed("Animate Wall",type(enchantment)).
printed("Animate Wall",subtype(enchantment,"Aura")).
printed("Animate Wall",color(w)).
printed("Animate Wall",keyword("enchant")).
printed("Animate Wall",ability(("Animate Wall",1))).
ability(("Animate Wall",1),static).
enchants(("Animate Wall",1)).
target(("Animate Wall",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Wall")))).
printed("Animate Wall",ability(("Animate Wall",2))).
ability(("Animate Wall",2),static).

card("Animating Faerie").
legal("Animating Faerie").
printed_size("Animating Faerie",2,2).
mana_value("Animating Faerie",3).
cost_symbol("Animating Faerie",1,u).
identity("Animating Faerie",u).
printed("Animating Faerie",type(creature)).
printed("Animating Faerie",subtype(creature,"Faerie")).
printed("Animating Faerie",color(u)).
printed("Animating Faerie",keyword("flying")).
face_of("Animating Faerie","Animating Faerie // Bring to Life",1).

card("Animation Module").
legal("Animation Module").
mana_value("Animation Module",1).
printed("Animation Module",type(artifact)).
printed("Animation Module",ability(("Animation Module",1))).
ability(("Animation Module",1),triggered).
may_trigger(("Animation Module",1),gets_counters(filter(battlefield(you),anything))).
instruction(("Animation Module",1),1,game,might(newcomers)).
printed("Animation Module",ability(("Animation Module",2))).
ability(("Animation Module",2),activated).
tap_cost(("Animation Module",2)).
targeted(("Animation Module",2)).
target(("Animation Module",2),1,1,1,permanent(filter(battlefield(everyone),anything))).
target(("Animation Module",2),1,1,1,player(everyone)).
instruction(("Animation Module",2),1,slot(1),might(counters)).

card("Animist's Awakening").
legal("Animist's Awakening").
mana_value("Animist's Awakening",1).
cost_symbol("Animist's Awakening",1,g).
identity("Animist's Awakening",g).
printed("Animist's Awakening",type(sorcery)).
printed("Animist's Awakening",color(g)).
printed("Animist's Awakening",ability(("Animist's Awakening",1))).
ability(("Animist's Awakening",1),spell).
instruction(("Animist's Awakening",1),1,future,might(anything)).
instruction(("Animist's Awakening",1),2,all,might(tapped)).
guard(("Animist's Awakening",1),2,only_if(at_least(count(filter(graveyard(you),either(type(instant),type(sorcery)))),2))).
x_symbols("Animist's Awakening",1).

card("Animist's Might").
legal("Animist's Might").
mana_value("Animist's Might",3).
cost_symbol("Animist's Might",1,g).
identity("Animist's Might",g).
printed("Animist's Might",type(sorcery)).
printed("Animist's Might",color(g)).
printed("Animist's Might",ability(("Animist's Might",1))).
ability(("Animist's Might",1),spell).
targeted(("Animist's Might",1)).
target(("Animist's Might",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Animist's Might",1),2,1,1,permanent(filter(battlefield(opponents),either(type(creature),type(planeswalker))))).
instruction(("Animist's Might",1),1,slot(1),might(damage)).
instruction(("Animist's Might",1),1,slot(2),might(damage)).
instruction(("Animist's Might",1),1,game,might(life)).

card("Animus of Night's Reach").
legal("Animus of Night's Reach").
printed_size("Animus of Night's Reach",0,4).
mana_value("Animus of Night's Reach",4).
costless("Animus of Night's Reach").
identity("Animus of Night's Reach",b).
printed("Animus of Night's Reach",type(enchantment)).
printed("Animus of Night's Reach",type(creature)).
printed("Animus of Night's Reach",subtype(creature,"Spirit")).
printed("Animus of Night's Reach",color(b)).
printed("Animus of Night's Reach",keyword("menace")).
printed("Animus of Night's Reach",ability(("Animus of Night's Reach",1))).
ability(("Animus of Night's Reach",1),triggered).
lasting(("Animus of Night's Reach",1)).
on_source(("Animus of Night's Reach",1)).
unmodelled(("Animus of Night's Reach",1),size,filter(target,anything)).
face_of("Animus of Night's Reach","The Long Reach of Night // Animus of Night's Reach",2).

card("Animus of Predation").
legal("Animus of Predation").
printed_size("Animus of Predation",4,4).
mana_value("Animus of Predation",5).
cost_symbol("Animus of Predation",1,g).
identity("Animus of Predation",g).
printed("Animus of Predation",type(creature)).
printed("Animus of Predation",subtype(creature,"Avatar")).
printed("Animus of Predation",color(g)).
printed("Animus of Predation",ability(("Animus of Predation",1))).
ability(("Animus of Predation",1),static).
printed("Animus of Predation",ability(("Animus of Predation",2))).
ability(("Animus of Predation",2),static).
printed("Animus of Predation",ability(("Animus of Predation",3))).
ability(("Animus of Predation",3),static).
unmodelled(("Animus of Predation",3),keyword("flying"),filter(self,anything)).
unmodelled(("Animus of Predation",3),keywords,filter(self,anything)).

card("Anina, Natural Parallelist").
printed_size("Anina, Natural Parallelist",1,3).
mana_value("Anina, Natural Parallelist",3).
cost_symbol("Anina, Natural Parallelist",1,g).
cost_symbol("Anina, Natural Parallelist",2,u).
identity("Anina, Natural Parallelist",u).
identity("Anina, Natural Parallelist",g).
printed("Anina, Natural Parallelist",supertype(legendary)).
printed("Anina, Natural Parallelist",type(creature)).
printed("Anina, Natural Parallelist",subtype(creature,"Human")).
printed("Anina, Natural Parallelist",subtype(creature,"Wizard")).
printed("Anina, Natural Parallelist",color(u)).
printed("Anina, Natural Parallelist",color(g)).
printed("Anina, Natural Parallelist",ability(("Anina, Natural Parallelist",1))).
ability(("Anina, Natural Parallelist",1),triggered).
may_trigger(("Anina, Natural Parallelist",1),cast(you,filter(self,anything))).
instruction(("Anina, Natural Parallelist",1),1,future,might(anything)).
printed("Anina, Natural Parallelist",ability(("Anina, Natural Parallelist",2))).
ability(("Anina, Natural Parallelist",2),activated).
tap_cost(("Anina, Natural Parallelist",2)).
adds(("Anina, Natural Parallelist",2),plus(mana(g,1),mana(u,1))).
spending(("Anina, Natural Parallelist",2),only_to(other)).
instruction(("Anina, Natural Parallelist",2),1,game,might(mana)).

card("Anje Falkenrath").
legal("Anje Falkenrath").
printed_size("Anje Falkenrath",1,3).
mana_value("Anje Falkenrath",3).
cost_symbol("Anje Falkenrath",1,b).
cost_symbol("Anje Falkenrath",2,r).
identity("Anje Falkenrath",b).
identity("Anje Falkenrath",r).
printed("Anje Falkenrath",supertype(legendary)).
printed("Anje Falkenrath",type(creature)).
printed("Anje Falkenrath",subtype(creature,"Vampire")).
printed("Anje Falkenrath",color(b)).
printed("Anje Falkenrath",color(r)).
printed("Anje Falkenrath",keyword("haste")).
printed("Anje Falkenrath",ability(("Anje Falkenrath",1))).
ability(("Anje Falkenrath",1),activated).
tap_cost(("Anje Falkenrath",1)).
cost(("Anje Falkenrath",1),give(discard,1,filter(hand(you),anything))).
instruction(("Anje Falkenrath",1),1,game,draw).
printed("Anje Falkenrath",ability(("Anje Falkenrath",2))).
ability(("Anje Falkenrath",2),triggered).
may_trigger(("Anje Falkenrath",2),cards).
triggers_if(("Anje Falkenrath",2),unknown).
instruction(("Anje Falkenrath",2),1,self,untap).

card("Anje, Maid of Dishonor").
legal("Anje, Maid of Dishonor").
printed_size("Anje, Maid of Dishonor",4,5).
mana_value("Anje, Maid of Dishonor",4).
cost_symbol("Anje, Maid of Dishonor",1,b).
cost_symbol("Anje, Maid of Dishonor",2,r).
identity("Anje, Maid of Dishonor",b).
identity("Anje, Maid of Dishonor",r).
printed("Anje, Maid of Dishonor",supertype(legendary)).
printed("Anje, Maid of Dishonor",type(creature)).
printed("Anje, Maid of Dishonor",subtype(creature,"Vampire")).
printed("Anje, Maid of Dishonor",color(b)).
printed("Anje, Maid of Dishonor",color(r)).
printed("Anje, Maid of Dishonor",ability(("Anje, Maid of Dishonor",1))).
ability(("Anje, Maid of Dishonor",1),triggered).
may_trigger(("Anje, Maid of Dishonor",1),enters(filter(battlefield(everyone),anything))).
instruction(("Anje, Maid of Dishonor",1),1,game,might(newcomers)).
printed("Anje, Maid of Dishonor",ability(("Anje, Maid of Dishonor",2))).
ability(("Anje, Maid of Dishonor",2),activated).
cost(("Anje, Maid of Dishonor",2),unknown).
instruction(("Anje, Maid of Dishonor",2),1,players(opponents),lose_life(2)).
instruction(("Anje, Maid of Dishonor",2),2,players(you),gain_life(2)).

card("Anje's Ravager").
legal("Anje's Ravager").
printed_size("Anje's Ravager",3,3).
mana_value("Anje's Ravager",3).
cost_symbol("Anje's Ravager",1,r).
identity("Anje's Ravager",r).
printed("Anje's Ravager",type(creature)).
printed("Anje's Ravager",subtype(creature,"Vampire")).
printed("Anje's Ravager",subtype(creature,"Berserker")).
printed("Anje's Ravager",color(r)).
printed("Anje's Ravager",keyword("madness")).
printed("Anje's Ravager",ability(("Anje's Ravager",1))).
ability(("Anje's Ravager",1),static).
printed("Anje's Ravager",ability(("Anje's Ravager",2))).
ability(("Anje's Ravager",2),triggered).

card("Ankh of Mishra").
legal("Ankh of Mishra").
mana_value("Ankh of Mishra",2).
printed("Ankh of Mishra",type(artifact)).
printed("Ankh of Mishra",ability(("Ankh of Mishra",1))).
ability(("Ankh of Mishra",1),triggered).
triggers(("Ankh of Mishra",1),enters(filter(battlefield(everyone),type(land)))).
instruction(("Ankh of Mishra",1),1,subject,might(damage)).
instruction(("Ankh of Mishra",1),1,game,might(life)).

card("Ankle Biter").
legal("Ankle Biter").
printed_size("Ankle Biter",1,1).
mana_value("Ankle Biter",1).
cost_symbol("Ankle Biter",1,g).
identity("Ankle Biter",g).
printed("Ankle Biter",type(creature)).
printed("Ankle Biter",subtype(creature,"Snake")).
printed("Ankle Biter",color(g)).
printed("Ankle Biter",keyword("deathtouch")).

card("Ankle Shanker").
legal("Ankle Shanker").
printed_size("Ankle Shanker",2,2).
mana_value("Ankle Shanker",5).
cost_symbol("Ankle Shanker",1,r).
cost_symbol("Ankle Shanker",2,w).
cost_symbol("Ankle Shanker",3,b).
identity("Ankle Shanker",w).
identity("Ankle Shanker",b).
identity("Ankle Shanker",r).
printed("Ankle Shanker",type(creature)).
printed("Ankle Shanker",subtype(creature,"Goblin")).
printed("Ankle Shanker",subtype(creature,"Berserker")).
printed("Ankle Shanker",color(w)).
printed("Ankle Shanker",color(b)).
printed("Ankle Shanker",color(r)).
printed("Ankle Shanker",keyword("haste")).
printed("Ankle Shanker",ability(("Ankle Shanker",1))).
ability(("Ankle Shanker",1),triggered).
lasting(("Ankle Shanker",1)).
continuous(("Ankle Shanker",1),1,filter(battlefield(you),type(creature)),always).
change(("Ankle Shanker",1),1,add(keyword("first strike"))).
change(("Ankle Shanker",1),1,add(keyword("deathtouch"))).

card("Annex").
legal("Annex").
mana_value("Annex",4).
cost_symbol("Annex",1,u).
cost_symbol("Annex",2,u).
identity("Annex",u).
printed("Annex",type(enchantment)).
printed("Annex",subtype(enchantment,"Aura")).
printed("Annex",color(u)).
printed("Annex",keyword("enchant")).
printed("Annex",ability(("Annex",1))).
ability(("Annex",1),static).
enchants(("Annex",1)).
target(("Annex",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Annex",ability(("Annex",2))).
ability(("Annex",2),static).
continuous(("Annex",2),1,filter(attached,anything),always).
change(("Annex",2),1,take_control).

card("Annex Sentry").
legal("Annex Sentry").
printed_size("Annex Sentry",1,4).
mana_value("Annex Sentry",3).
cost_symbol("Annex Sentry",1,w).
identity("Annex Sentry",w).
printed("Annex Sentry",type(artifact)).
printed("Annex Sentry",type(creature)).
printed("Annex Sentry",subtype(creature,"Phyrexian")).
printed("Annex Sentry",subtype(creature,"Cleric")).
printed("Annex Sentry",color(w)).
printed("Annex Sentry",keyword("toxic")).
printed("Annex Sentry",ability(("Annex Sentry",1))).
ability(("Annex Sentry",1),triggered).
targeted(("Annex Sentry",1)).
triggers(("Annex Sentry",1),enters(filter(self,anything))).
target(("Annex Sentry",1),1,1,1,permanent(filter(battlefield(opponents),either(both(type(artifact),non(at_least(mana_value,4))),both(type(creature),non(at_least(mana_value,4))))))).
instruction(("Annex Sentry",1),1,slot(1),might(presence)).
instruction(("Annex Sentry",1),1,game,might(cards)).
returns_exiled("Annex Sentry").

card("Annie Flash, the Veteran").
legal("Annie Flash, the Veteran").
printed_size("Annie Flash, the Veteran",4,5).
mana_value("Annie Flash, the Veteran",6).
cost_symbol("Annie Flash, the Veteran",1,r).
cost_symbol("Annie Flash, the Veteran",2,g).
cost_symbol("Annie Flash, the Veteran",3,w).
identity("Annie Flash, the Veteran",w).
identity("Annie Flash, the Veteran",r).
identity("Annie Flash, the Veteran",g).
printed("Annie Flash, the Veteran",supertype(legendary)).
printed("Annie Flash, the Veteran",type(creature)).
printed("Annie Flash, the Veteran",subtype(creature,"Human")).
printed("Annie Flash, the Veteran",subtype(creature,"Rogue")).
printed("Annie Flash, the Veteran",color(w)).
printed("Annie Flash, the Veteran",color(r)).
printed("Annie Flash, the Veteran",color(g)).
printed("Annie Flash, the Veteran",keyword("flash")).
printed("Annie Flash, the Veteran",ability(("Annie Flash, the Veteran",1))).
ability(("Annie Flash, the Veteran",1),triggered).
targeted(("Annie Flash, the Veteran",1)).
triggers(("Annie Flash, the Veteran",1),enters(filter(self,anything))).
triggers_if(("Annie Flash, the Veteran",1),exists(filter(only(self,mark("cast")),anything))).
target(("Annie Flash, the Veteran",1),1,1,1,card(filter(graveyard(you),both(non(at_least(mana_value,4)),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Annie Flash, the Veteran",1),1,future,might(anything)).
printed("Annie Flash, the Veteran",ability(("Annie Flash, the Veteran",2))).
ability(("Annie Flash, the Veteran",2),triggered).
triggers(("Annie Flash, the Veteran",2),taps(filter(self,anything))).
instruction(("Annie Flash, the Veteran",2),1,game,might(cards)).
other_trigger(("Annie Flash, the Veteran",2),filter(self,anything),always,becomes_tapped).
trigger_effect(("Annie Flash, the Veteran",2),1,other).

card("Annie Joins Up").
legal("Annie Joins Up").
mana_value("Annie Joins Up",4).
cost_symbol("Annie Joins Up",1,r).
cost_symbol("Annie Joins Up",2,g).
cost_symbol("Annie Joins Up",3,w).
identity("Annie Joins Up",w).
identity("Annie Joins Up",r).
identity("Annie Joins Up",g).
printed("Annie Joins Up",supertype(legendary)).
printed("Annie Joins Up",type(enchantment)).
printed("Annie Joins Up",color(w)).
printed("Annie Joins Up",color(r)).
printed("Annie Joins Up",color(g)).
printed("Annie Joins Up",ability(("Annie Joins Up",1))).
ability(("Annie Joins Up",1),triggered).
targeted(("Annie Joins Up",1)).
triggers(("Annie Joins Up",1),enters(filter(self,anything))).
target(("Annie Joins Up",1),1,1,1,permanent(filter(battlefield(opponents),either(type(creature),type(planeswalker))))).
instruction(("Annie Joins Up",1),1,slot(1),damage(5)).
printed("Annie Joins Up",ability(("Annie Joins Up",2))).
ability(("Annie Joins Up",2),static).
governs(("Annie Joins Up",2),unread(triggering),all,always).
triggers_again(("Annie Joins Up",2),filter(battlefield(you),both(supertype(legendary),type(creature))),always).

card("Annihilate").
legal("Annihilate").
mana_value("Annihilate",5).
cost_symbol("Annihilate",1,b).
cost_symbol("Annihilate",2,b).
identity("Annihilate",b).
printed("Annihilate",type(instant)).
printed("Annihilate",color(b)).
printed("Annihilate",ability(("Annihilate",1))).
ability(("Annihilate",1),spell).
targeted(("Annihilate",1)).
target(("Annihilate",1),1,1,1,permanent(filter(battlefield(everyone),both(non(color(b)),type(creature))))).
instruction(("Annihilate",1),1,slot(1),move(destroy)).
instruction(("Annihilate",1),2,game,draw).

card("Annihilating Fire").
legal("Annihilating Fire").
mana_value("Annihilating Fire",3).
cost_symbol("Annihilating Fire",1,r).
cost_symbol("Annihilating Fire",2,r).
identity("Annihilating Fire",r).
printed("Annihilating Fire",type(instant)).
printed("Annihilating Fire",color(r)).
printed("Annihilating Fire",ability(("Annihilating Fire",1))).
ability(("Annihilating Fire",1),spell).
targeted(("Annihilating Fire",1)).
target(("Annihilating Fire",1),1,1,1,any).
instruction(("Annihilating Fire",1),1,slot(1),might(damage)).
instruction(("Annihilating Fire",1),1,game,might(life)).
instruction(("Annihilating Fire",1),1,slot(1),might(presence)).
instruction(("Annihilating Fire",1),1,self,might(presence)).
instruction(("Annihilating Fire",1),1,game,might(cards)).

card("Annihilating Glare").
legal("Annihilating Glare").
mana_value("Annihilating Glare",1).
cost_symbol("Annihilating Glare",1,b).
identity("Annihilating Glare",b).
printed("Annihilating Glare",type(sorcery)).
printed("Annihilating Glare",color(b)).
printed("Annihilating Glare",ability(("Annihilating Glare",1))).
ability(("Annihilating Glare",1),spell).
targeted(("Annihilating Glare",1)).
on_casting(("Annihilating Glare",1)).
cost(("Annihilating Glare",1),unknown).
target(("Annihilating Glare",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Annihilating Glare",1),1,slot(1),move(destroy)).

card("Annoyed Altisaur").
legal("Annoyed Altisaur").
printed_size("Annoyed Altisaur",6,5).
mana_value("Annoyed Altisaur",7).
cost_symbol("Annoyed Altisaur",1,g).
cost_symbol("Annoyed Altisaur",2,g).
identity("Annoyed Altisaur",g).
printed("Annoyed Altisaur",type(creature)).
printed("Annoyed Altisaur",subtype(creature,"Dinosaur")).
printed("Annoyed Altisaur",color(g)).
printed("Annoyed Altisaur",keyword("reach")).
printed("Annoyed Altisaur",keyword("trample")).
printed("Annoyed Altisaur",keyword("cascade")).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Annul").
legal("Annul").
mana_value("Annul",1).
cost_symbol("Annul",1,u).
identity("Annul",u).
printed("Annul",type(instant)).
printed("Annul",color(u)).
printed("Annul",ability(("Annul",1))).
ability(("Annul",1),spell).
targeted(("Annul",1)).
target(("Annul",1),1,1,1,spell(everyone,filter(self,either(type(artifact),type(enchantment))))).
instruction(("Annul",1),1,slot(1),cancel).

card("Anodet Lurker").
legal("Anodet Lurker").
printed_size("Anodet Lurker",3,3).
mana_value("Anodet Lurker",5).
printed("Anodet Lurker",type(artifact)).
printed("Anodet Lurker",type(creature)).
printed("Anodet Lurker",subtype(creature,"Construct")).
printed("Anodet Lurker",ability(("Anodet Lurker",1))).
ability(("Anodet Lurker",1),triggered).
triggers(("Anodet Lurker",1),dies(filter(self,anything))).
instruction(("Anodet Lurker",1),1,players(you),gain_life(3)).

card("Anoint").
legal("Anoint").
mana_value("Anoint",1).
cost_symbol("Anoint",1,w).
identity("Anoint",w).
printed("Anoint",type(instant)).
printed("Anoint",color(w)).
printed("Anoint",keyword("buyback")).
printed("Anoint",ability(("Anoint",1))).
ability(("Anoint",1),spell).
targeted(("Anoint",1)).
target(("Anoint",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Anoint",1),1,future,might(shield)).

card("Anoint with Affliction").
legal("Anoint with Affliction").
mana_value("Anoint with Affliction",2).
cost_symbol("Anoint with Affliction",1,b).
identity("Anoint with Affliction",b).
printed("Anoint with Affliction",type(instant)).
printed("Anoint with Affliction",color(b)).
printed("Anoint with Affliction",ability(("Anoint with Affliction",1))).
ability(("Anoint with Affliction",1),spell).
targeted(("Anoint with Affliction",1)).
target(("Anoint with Affliction",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Anoint with Affliction",1),1,slot(1),might(presence)).
instruction(("Anoint with Affliction",1),1,game,might(cards)).
instruction(("Anoint with Affliction",1),1,slot(1),might(traits)).
instruction(("Anoint with Affliction",1),1,slot(1),might(counters)).
instruction(("Anoint with Affliction",1),1,game,might(life)).

card("Anointed Chorister").
legal("Anointed Chorister").
printed_size("Anointed Chorister",1,1).
mana_value("Anointed Chorister",1).
cost_symbol("Anointed Chorister",1,w).
identity("Anointed Chorister",w).
printed("Anointed Chorister",type(creature)).
printed("Anointed Chorister",subtype(creature,"Human")).
printed("Anointed Chorister",subtype(creature,"Cleric")).
printed("Anointed Chorister",color(w)).
printed("Anointed Chorister",keyword("lifelink")).
printed("Anointed Chorister",ability(("Anointed Chorister",1))).
ability(("Anointed Chorister",1),activated).
lasting(("Anointed Chorister",1)).
on_source(("Anointed Chorister",1)).
continuous(("Anointed Chorister",1),1,filter(target,anything),always).
change(("Anointed Chorister",1),1,boost(3,3)).
instruction(("Anointed Chorister",1),1,self,boost(3,3)).

card("Anointed Deacon").
legal("Anointed Deacon").
printed_size("Anointed Deacon",3,3).
mana_value("Anointed Deacon",5).
cost_symbol("Anointed Deacon",1,b).
identity("Anointed Deacon",b).
printed("Anointed Deacon",type(creature)).
printed("Anointed Deacon",subtype(creature,"Vampire")).
printed("Anointed Deacon",subtype(creature,"Cleric")).
printed("Anointed Deacon",color(b)).
printed("Anointed Deacon",ability(("Anointed Deacon",1))).
ability(("Anointed Deacon",1),triggered).
targeted(("Anointed Deacon",1)).
lasting(("Anointed Deacon",1)).
continuous(("Anointed Deacon",1),1,filter(target,anything),always).
change(("Anointed Deacon",1),1,boost(2,0)).
may_trigger(("Anointed Deacon",1),turn_ends(you)).
target(("Anointed Deacon",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Vampire")))).
instruction(("Anointed Deacon",1),1,slot(1),might(brief(size))).

card("Anointed Peacekeeper").
legal("Anointed Peacekeeper").
printed_size("Anointed Peacekeeper",3,3).
mana_value("Anointed Peacekeeper",3).
cost_symbol("Anointed Peacekeeper",1,w).
identity("Anointed Peacekeeper",w).
printed("Anointed Peacekeeper",type(creature)).
printed("Anointed Peacekeeper",subtype(creature,"Human")).
printed("Anointed Peacekeeper",subtype(creature,"Cleric")).
printed("Anointed Peacekeeper",color(w)).
printed("Anointed Peacekeeper",keyword("vigilance")).
choice("Anointed Peacekeeper",name,names).
printed("Anointed Peacekeeper",ability(("Anointed Peacekeeper",1))).
ability(("Anointed Peacekeeper",1),static).
printed("Anointed Peacekeeper",ability(("Anointed Peacekeeper",2))).
ability(("Anointed Peacekeeper",2),static).
printed("Anointed Peacekeeper",ability(("Anointed Peacekeeper",3))).
ability(("Anointed Peacekeeper",3),static).

card("Anointed Procession").
legal("Anointed Procession").
mana_value("Anointed Procession",4).
cost_symbol("Anointed Procession",1,w).
identity("Anointed Procession",w).
printed("Anointed Procession",type(enchantment)).
printed("Anointed Procession",color(w)).
printed("Anointed Procession",ability(("Anointed Procession",1))).
ability(("Anointed Procession",1),static).

card("Anointer of Champions").
legal("Anointer of Champions").
printed_size("Anointer of Champions",1,1).
mana_value("Anointer of Champions",1).
cost_symbol("Anointer of Champions",1,w).
identity("Anointer of Champions",w).
printed("Anointer of Champions",type(creature)).
printed("Anointer of Champions",subtype(creature,"Human")).
printed("Anointer of Champions",subtype(creature,"Cleric")).
printed("Anointer of Champions",color(w)).
printed("Anointer of Champions",ability(("Anointer of Champions",1))).
ability(("Anointer of Champions",1),activated).
tap_cost(("Anointer of Champions",1)).
targeted(("Anointer of Champions",1)).
lasting(("Anointer of Champions",1)).
continuous(("Anointer of Champions",1),1,filter(target,anything),always).
change(("Anointer of Champions",1),1,boost(1,1)).
target(("Anointer of Champions",1),1,1,1,permanent(filter(only(battlefield(everyone),attacking),type(creature)))).
instruction(("Anointer of Champions",1),1,slot(1),boost(1,1)).

card("Anointer of Valor").
legal("Anointer of Valor").
printed_size("Anointer of Valor",3,5).
mana_value("Anointer of Valor",6).
cost_symbol("Anointer of Valor",1,w).
identity("Anointer of Valor",w).
printed("Anointer of Valor",type(creature)).
printed("Anointer of Valor",subtype(creature,"Angel")).
printed("Anointer of Valor",color(w)).
printed("Anointer of Valor",keyword("flying")).
printed("Anointer of Valor",ability(("Anointer of Valor",1))).
ability(("Anointer of Valor",1),triggered).

card("Anointer Priest").
legal("Anointer Priest").
printed_size("Anointer Priest",1,3).
mana_value("Anointer Priest",2).
cost_symbol("Anointer Priest",1,w).
identity("Anointer Priest",w).
printed("Anointer Priest",type(creature)).
printed("Anointer Priest",subtype(creature,"Human")).
printed("Anointer Priest",subtype(creature,"Cleric")).
printed("Anointer Priest",color(w)).
printed("Anointer Priest",keyword("embalm")).
printed("Anointer Priest",ability(("Anointer Priest",1))).
ability(("Anointer Priest",1),triggered).
triggers(("Anointer Priest",1),enters(filter(only(battlefield(you),token),type(creature)))).
instruction(("Anointer Priest",1),1,players(you),gain_life(1)).

card("Anointer Priest Token").
true_name("Anointer Priest Token","Anointer Priest").
token_card("Anointer Priest Token").
printed_size("Anointer Priest Token",1,3).
printed("Anointer Priest Token",type(creature)).
printed("Anointer Priest Token",subtype(creature,"Zombie")).
printed("Anointer Priest Token",subtype(creature,"Human")).
printed("Anointer Priest Token",subtype(creature,"Cleric")).
printed("Anointer Priest Token",color(w)).
printed("Anointer Priest Token",ability(("Anointer Priest Token",1))).
ability(("Anointer Priest Token",1),triggered).
may_trigger(("Anointer Priest Token",1),enters(filter(only(battlefield(everyone),token),type(creature)))).
instruction(("Anointer Priest Token",1),1,players(you),gain_life(1)).

card("Another Chance").
legal("Another Chance").
mana_value("Another Chance",3).
cost_symbol("Another Chance",1,b).
identity("Another Chance",b).
printed("Another Chance",type(instant)).
printed("Another Chance",color(b)).
printed("Another Chance",ability(("Another Chance",1))).
ability(("Another Chance",1),spell).
instruction(("Another Chance",1),1,game,might(cards)).

card("Another Night in Vegas").
mana_value("Another Night in Vegas",4).
cost_symbol("Another Night in Vegas",1,b).
cost_symbol("Another Night in Vegas",2,b).
identity("Another Night in Vegas",b).
printed("Another Night in Vegas",type(enchantment)).
printed("Another Night in Vegas",color(b)).
printed("Another Night in Vegas",ability(("Another Night in Vegas",1))).
ability(("Another Night in Vegas",1),triggered).
targeted(("Another Night in Vegas",1)).
may_trigger(("Another Night in Vegas",1),turn_begins(you)).
target(("Another Night in Vegas",1),1,0,many,card(filter(graveyard(everyone),type(creature)))).
target_limit(("Another Night in Vegas",1),1,uncounted).
instruction(("Another Night in Vegas",1),1,slot(1),might(presence)).
instruction(("Another Night in Vegas",1),1,game,might(cards)).
instruction(("Another Night in Vegas",1),1,game,might(life)).
instruction(("Another Night in Vegas",1),1,game,might(newcomers)).
instruction(("Another Night in Vegas",1),1,self,might(presence)).

card("Another Round").
legal("Another Round").
mana_value("Another Round",3).
cost_symbol("Another Round",1,w).
identity("Another Round",w).
printed("Another Round",type(sorcery)).
printed("Another Round",color(w)).
printed("Another Round",ability(("Another Round",1))).
ability(("Another Round",1),spell).
instruction(("Another Round",1),1,future,might(anything)).
x_symbols("Another Round",2).

card("Ano'thr, Equipment Commander").
printed_size("Ano'thr, Equipment Commander",2,2).
mana_value("Ano'thr, Equipment Commander",2).
cost_symbol("Ano'thr, Equipment Commander",1,r).
cost_symbol("Ano'thr, Equipment Commander",2,w).
identity("Ano'thr, Equipment Commander",w).
identity("Ano'thr, Equipment Commander",r).
printed("Ano'thr, Equipment Commander",supertype(legendary)).
printed("Ano'thr, Equipment Commander",type(creature)).
printed("Ano'thr, Equipment Commander",subtype(creature,"Kor")).
printed("Ano'thr, Equipment Commander",subtype(creature,"Warrior")).
printed("Ano'thr, Equipment Commander",color(w)).
printed("Ano'thr, Equipment Commander",color(r)).
printed("Ano'thr, Equipment Commander",ability(("Ano'thr, Equipment Commander",1))).
ability(("Ano'thr, Equipment Commander",1),static).
unmodelled(("Ano'thr, Equipment Commander",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Ano'thr, Equipment Commander",1),keyword("haste"),filter(battlefield(everyone),anything)).

card("Anowon, the Ruin Sage").
legal("Anowon, the Ruin Sage").
printed_size("Anowon, the Ruin Sage",4,3).
mana_value("Anowon, the Ruin Sage",5).
cost_symbol("Anowon, the Ruin Sage",1,b).
cost_symbol("Anowon, the Ruin Sage",2,b).
identity("Anowon, the Ruin Sage",b).
printed("Anowon, the Ruin Sage",supertype(legendary)).
printed("Anowon, the Ruin Sage",type(creature)).
printed("Anowon, the Ruin Sage",subtype(creature,"Vampire")).
printed("Anowon, the Ruin Sage",subtype(creature,"Shaman")).
printed("Anowon, the Ruin Sage",color(b)).
printed("Anowon, the Ruin Sage",ability(("Anowon, the Ruin Sage",1))).
ability(("Anowon, the Ruin Sage",1),triggered).
may_trigger(("Anowon, the Ruin Sage",1),turn_begins(you)).
instruction(("Anowon, the Ruin Sage",1),1,all,might(presence)).
instruction(("Anowon, the Ruin Sage",1),1,game,might(cards)).

card("Anowon, the Ruin Thief").
legal("Anowon, the Ruin Thief").
printed_size("Anowon, the Ruin Thief",2,4).
mana_value("Anowon, the Ruin Thief",4).
cost_symbol("Anowon, the Ruin Thief",1,u).
cost_symbol("Anowon, the Ruin Thief",2,b).
identity("Anowon, the Ruin Thief",u).
identity("Anowon, the Ruin Thief",b).
printed("Anowon, the Ruin Thief",supertype(legendary)).
printed("Anowon, the Ruin Thief",type(creature)).
printed("Anowon, the Ruin Thief",subtype(creature,"Vampire")).
printed("Anowon, the Ruin Thief",subtype(creature,"Rogue")).
printed("Anowon, the Ruin Thief",color(u)).
printed("Anowon, the Ruin Thief",color(b)).
printed("Anowon, the Ruin Thief",ability(("Anowon, the Ruin Thief",1))).
ability(("Anowon, the Ruin Thief",1),static).
continuous(("Anowon, the Ruin Thief",1),1,filter(except(battlefield(you),self),subtype(creature,"Rogue")),always).
change(("Anowon, the Ruin Thief",1),1,boost(1,1)).
printed("Anowon, the Ruin Thief",ability(("Anowon, the Ruin Thief",2))).
ability(("Anowon, the Ruin Thief",2),triggered).

card("Anrakyr the Traveller").
legal("Anrakyr the Traveller").
printed_size("Anrakyr the Traveller",4,4).
mana_value("Anrakyr the Traveller",5).
cost_symbol("Anrakyr the Traveller",1,b).
identity("Anrakyr the Traveller",b).
printed("Anrakyr the Traveller",supertype(legendary)).
printed("Anrakyr the Traveller",type(artifact)).
printed("Anrakyr the Traveller",type(creature)).
printed("Anrakyr the Traveller",subtype(creature,"Necron")).
printed("Anrakyr the Traveller",color(b)).
printed("Anrakyr the Traveller",ability(("Anrakyr the Traveller",1))).
ability(("Anrakyr the Traveller",1),triggered).

card("Answered Prayers").
legal("Answered Prayers").
mana_value("Answered Prayers",3).
cost_symbol("Answered Prayers",1,w).
cost_symbol("Answered Prayers",2,w).
identity("Answered Prayers",w).
printed("Answered Prayers",type(enchantment)).
printed("Answered Prayers",color(w)).
printed("Answered Prayers",ability(("Answered Prayers",1))).
ability(("Answered Prayers",1),triggered).
lasting(("Answered Prayers",1)).
continuous(("Answered Prayers",1),1,filter(target,anything),always).
change(("Answered Prayers",1),1,add(subtype(creature,"Angel"))).
change(("Answered Prayers",1),1,add(type(creature))).
change(("Answered Prayers",1),1,set_size(3,3)).
change(("Answered Prayers",1),1,add(keyword("flying"))).
triggers(("Answered Prayers",1),enters(filter(battlefield(you),type(creature)))).
instruction(("Answered Prayers",1),1,players(you),gain_life(1)).
instruction(("Answered Prayers",1),2,subject,might(brief(traits))).
instruction(("Answered Prayers",1),2,subject,might(brief(size))).
instruction(("Answered Prayers",1),2,subject,might(presence)).
instruction(("Answered Prayers",1),2,subject,might(counters)).
guard(("Answered Prayers",1),2,only_if(non(exists(filter(self,type(creature)))))).

card("Ant-Man, Colony Commander").
printed_size("Ant-Man, Colony Commander",2,2).
mana_value("Ant-Man, Colony Commander",3).
cost_symbol("Ant-Man, Colony Commander",1,g).
cost_symbol("Ant-Man, Colony Commander",2,u).
identity("Ant-Man, Colony Commander",u).
identity("Ant-Man, Colony Commander",g).
printed("Ant-Man, Colony Commander",supertype(legendary)).
printed("Ant-Man, Colony Commander",type(creature)).
printed("Ant-Man, Colony Commander",subtype(creature,"Human")).
printed("Ant-Man, Colony Commander",subtype(creature,"Rogue")).
printed("Ant-Man, Colony Commander",subtype(creature,"Hero")).
printed("Ant-Man, Colony Commander",color(u)).
printed("Ant-Man, Colony Commander",color(g)).
printed("Ant-Man, Colony Commander",ability(("Ant-Man, Colony Commander",1))).
ability(("Ant-Man, Colony Commander",1),triggered).
printed("Ant-Man, Colony Commander",ability(("Ant-Man, Colony Commander",2))).
ability(("Ant-Man, Colony Commander",2),triggered).
may_trigger(("Ant-Man, Colony Commander",2),gets_counters(filter(battlefield(everyone),type(creature)))).
instruction(("Ant-Man, Colony Commander",2),1,game,might(newcomers)).

card("Ant-Man, Elusive Avenger").
printed_size("Ant-Man, Elusive Avenger",1,2).
mana_value("Ant-Man, Elusive Avenger",3).
cost_symbol("Ant-Man, Elusive Avenger",1,u).
cost_symbol("Ant-Man, Elusive Avenger",2,r).
identity("Ant-Man, Elusive Avenger",u).
identity("Ant-Man, Elusive Avenger",r).
printed("Ant-Man, Elusive Avenger",supertype(legendary)).
printed("Ant-Man, Elusive Avenger",type(creature)).
printed("Ant-Man, Elusive Avenger",subtype(creature,"Human")).
printed("Ant-Man, Elusive Avenger",subtype(creature,"Rogue")).
printed("Ant-Man, Elusive Avenger",subtype(creature,"Hero")).
printed("Ant-Man, Elusive Avenger",color(u)).
printed("Ant-Man, Elusive Avenger",color(r)).
printed("Ant-Man, Elusive Avenger",ability(("Ant-Man, Elusive Avenger",1))).
ability(("Ant-Man, Elusive Avenger",1),static).
printed("Ant-Man, Elusive Avenger",ability(("Ant-Man, Elusive Avenger",2))).
ability(("Ant-Man, Elusive Avenger",2),triggered).

card("Ant-Man, Reformed Rogue").
printed_size("Ant-Man, Reformed Rogue",2,3).
mana_value("Ant-Man, Reformed Rogue",3).
cost_symbol("Ant-Man, Reformed Rogue",1,g).
cost_symbol("Ant-Man, Reformed Rogue",1,u).
identity("Ant-Man, Reformed Rogue",u).
identity("Ant-Man, Reformed Rogue",g).
printed("Ant-Man, Reformed Rogue",supertype(legendary)).
printed("Ant-Man, Reformed Rogue",type(creature)).
printed("Ant-Man, Reformed Rogue",subtype(creature,"Human")).
printed("Ant-Man, Reformed Rogue",subtype(creature,"Rogue")).
printed("Ant-Man, Reformed Rogue",subtype(creature,"Hero")).
printed("Ant-Man, Reformed Rogue",color(u)).
printed("Ant-Man, Reformed Rogue",color(g)).
printed("Ant-Man, Reformed Rogue",ability(("Ant-Man, Reformed Rogue",1))).
ability(("Ant-Man, Reformed Rogue",1),triggered).
lasting(("Ant-Man, Reformed Rogue",1)).
on_source(("Ant-Man, Reformed Rogue",1)).
continuous(("Ant-Man, Reformed Rogue",1),1,filter(target,anything),always).
change(("Ant-Man, Reformed Rogue",1),1,boost(1,0)).
change(("Ant-Man, Reformed Rogue",1),1,add(keyword("trample"))).
triggers(("Ant-Man, Reformed Rogue",1),cast(you,filter(self,color(g)))).
instruction(("Ant-Man, Reformed Rogue",1),1,self,boost(1,0)).
instruction(("Ant-Man, Reformed Rogue",1),1,self,grant("trample")).
printed("Ant-Man, Reformed Rogue",ability(("Ant-Man, Reformed Rogue",2))).
ability(("Ant-Man, Reformed Rogue",2),triggered).
lasting(("Ant-Man, Reformed Rogue",2)).
on_source(("Ant-Man, Reformed Rogue",2)).
continuous(("Ant-Man, Reformed Rogue",2),1,filter(target,anything),always).
change(("Ant-Man, Reformed Rogue",2),1,boost(-1,0)).
triggers(("Ant-Man, Reformed Rogue",2),cast(you,filter(self,color(u)))).
instruction(("Ant-Man, Reformed Rogue",2),1,self,might(brief(size))).
instruction(("Ant-Man, Reformed Rogue",2),1,self,might(presence)).
printed("Ant-Man, Reformed Rogue",ability(("Ant-Man, Reformed Rogue",3))).
ability(("Ant-Man, Reformed Rogue",3),triggered).

card("Ant-Man, Scott Lang").
printed_size("Ant-Man, Scott Lang",2,2).
mana_value("Ant-Man, Scott Lang",2).
cost_symbol("Ant-Man, Scott Lang",1,w).
identity("Ant-Man, Scott Lang",w).
printed("Ant-Man, Scott Lang",supertype(legendary)).
printed("Ant-Man, Scott Lang",type(creature)).
printed("Ant-Man, Scott Lang",subtype(creature,"Human")).
printed("Ant-Man, Scott Lang",subtype(creature,"Hero")).
printed("Ant-Man, Scott Lang",color(w)).
printed("Ant-Man, Scott Lang",ability(("Ant-Man, Scott Lang",1))).
ability(("Ant-Man, Scott Lang",1),activated).
instruction(("Ant-Man, Scott Lang",1),1,self,put("+1/+1",1)).

card("Ant-Man's Air Force").
printed_size("Ant-Man's Air Force",2,1).
mana_value("Ant-Man's Air Force",2).
cost_symbol("Ant-Man's Air Force",1,u).
identity("Ant-Man's Air Force",u).
printed("Ant-Man's Air Force",type(creature)).
printed("Ant-Man's Air Force",subtype(creature,"Insect")).
printed("Ant-Man's Air Force",color(u)).
printed("Ant-Man's Air Force",keyword("flying")).
printed("Ant-Man's Air Force",ability(("Ant-Man's Air Force",1))).
ability(("Ant-Man's Air Force",1),triggered).
targeted(("Ant-Man's Air Force",1)).
lasting(("Ant-Man's Air Force",1)).
continuous(("Ant-Man's Air Force",1),1,filter(target,anything),always).
change(("Ant-Man's Air Force",1),1,boost(-1,0)).

card("Ant-Man's Army").
printed_size("Ant-Man's Army",3,2).
mana_value("Ant-Man's Army",3).
cost_symbol("Ant-Man's Army",1,g).
identity("Ant-Man's Army",g).
printed("Ant-Man's Army",type(creature)).
printed("Ant-Man's Army",subtype(creature,"Insect")).
printed("Ant-Man's Army",color(g)).
printed("Ant-Man's Army",ability(("Ant-Man's Army",1))).
ability(("Ant-Man's Army",1),triggered).
triggers(("Ant-Man's Army",1),enters(filter(self,anything))).
instruction(("Ant-Man's Army",1),1,game,might(newcomers)).

card("Ant Queen").
legal("Ant Queen").
printed_size("Ant Queen",5,5).
mana_value("Ant Queen",5).
cost_symbol("Ant Queen",1,g).
cost_symbol("Ant Queen",2,g).
identity("Ant Queen",g).
printed("Ant Queen",type(creature)).
printed("Ant Queen",subtype(creature,"Insect")).
printed("Ant Queen",color(g)).
printed("Ant Queen",ability(("Ant Queen",1))).
ability(("Ant Queen",1),activated).
instruction(("Ant Queen",1),1,game,might(newcomers)).

card("Antagonism").
legal("Antagonism").
mana_value("Antagonism",4).
cost_symbol("Antagonism",1,r).
identity("Antagonism",r).
printed("Antagonism",type(enchantment)).
printed("Antagonism",color(r)).
printed("Antagonism",ability(("Antagonism",1))).
ability(("Antagonism",1),triggered).
may_trigger(("Antagonism",1),turn_ends(everyone)).
instruction(("Antagonism",1),1,self,might(damage)).
instruction(("Antagonism",1),1,game,might(life)).

card("Antagonize").
legal("Antagonize").
mana_value("Antagonize",2).
cost_symbol("Antagonize",1,r).
identity("Antagonize",r).
printed("Antagonize",type(instant)).
printed("Antagonize",color(r)).
printed("Antagonize",ability(("Antagonize",1))).
ability(("Antagonize",1),spell).
targeted(("Antagonize",1)).
lasting(("Antagonize",1)).
continuous(("Antagonize",1),1,filter(target,anything),always).
change(("Antagonize",1),1,boost(4,3)).
target(("Antagonize",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Antagonize",1),1,slot(1),boost(4,3)).

card("Antarctic Research Base").
printed("Antarctic Research Base",type(plane)).
printed("Antarctic Research Base",subtype(plane,"Earth")).
printed("Antarctic Research Base",ability(("Antarctic Research Base",1))).
ability(("Antarctic Research Base",1),triggered).
may_trigger(("Antarctic Research Base",1),turn_begins(you)).
instruction(("Antarctic Research Base",1),1,game,might(newcomers)).
printed("Antarctic Research Base",ability(("Antarctic Research Base",2))).
ability(("Antarctic Research Base",2),triggered).
targeted(("Antarctic Research Base",2)).
lasting(("Antarctic Research Base",2)).
continuous(("Antarctic Research Base",2),1,filter(target,anything),always).
change(("Antarctic Research Base",2),1,add(subtype(creature,"Plant"))).

card("Anthem of Champions").
legal("Anthem of Champions").
mana_value("Anthem of Champions",2).
cost_symbol("Anthem of Champions",1,g).
cost_symbol("Anthem of Champions",2,w).
identity("Anthem of Champions",w).
identity("Anthem of Champions",g).
printed("Anthem of Champions",type(enchantment)).
printed("Anthem of Champions",color(w)).
printed("Anthem of Champions",color(g)).
printed("Anthem of Champions",ability(("Anthem of Champions",1))).
ability(("Anthem of Champions",1),static).
continuous(("Anthem of Champions",1),1,filter(battlefield(you),type(creature)),always).
change(("Anthem of Champions",1),1,boost(1,1)).

card("Anthem of Rakdos").
legal("Anthem of Rakdos").
mana_value("Anthem of Rakdos",5).
cost_symbol("Anthem of Rakdos",1,b).
cost_symbol("Anthem of Rakdos",2,r).
cost_symbol("Anthem of Rakdos",3,r).
identity("Anthem of Rakdos",b).
identity("Anthem of Rakdos",r).
printed("Anthem of Rakdos",type(enchantment)).
printed("Anthem of Rakdos",color(b)).
printed("Anthem of Rakdos",color(r)).
printed("Anthem of Rakdos",ability(("Anthem of Rakdos",1))).
ability(("Anthem of Rakdos",1),triggered).
lasting(("Anthem of Rakdos",1)).
unmodelled(("Anthem of Rakdos",1),size,filter(target,anything)).
printed("Anthem of Rakdos",ability(("Anthem of Rakdos",2))).
ability(("Anthem of Rakdos",2),static).
governs(("Anthem of Rakdos",2),unread(damage),all,always).

card("Anthousa, Setessan Hero").
legal("Anthousa, Setessan Hero").
printed_size("Anthousa, Setessan Hero",4,5).
mana_value("Anthousa, Setessan Hero",5).
cost_symbol("Anthousa, Setessan Hero",1,g).
cost_symbol("Anthousa, Setessan Hero",2,g).
identity("Anthousa, Setessan Hero",g).
printed("Anthousa, Setessan Hero",supertype(legendary)).
printed("Anthousa, Setessan Hero",type(creature)).
printed("Anthousa, Setessan Hero",subtype(creature,"Human")).
printed("Anthousa, Setessan Hero",subtype(creature,"Warrior")).
printed("Anthousa, Setessan Hero",color(g)).
printed("Anthousa, Setessan Hero",ability(("Anthousa, Setessan Hero",1))).
ability(("Anthousa, Setessan Hero",1),triggered).
targeted(("Anthousa, Setessan Hero",1)).
lasting(("Anthousa, Setessan Hero",1)).
continuous(("Anthousa, Setessan Hero",1),1,filter(target,anything),always).
change(("Anthousa, Setessan Hero",1),1,add(subtype(creature,"Warrior"))).
change(("Anthousa, Setessan Hero",1),1,add(type(creature))).
change(("Anthousa, Setessan Hero",1),1,set_size(2,2)).
may_trigger(("Anthousa, Setessan Hero",1),cast(you,filter(self,anything))).
target(("Anthousa, Setessan Hero",1),1,0,3,permanent(filter(battlefield(you),type(land)))).
instruction(("Anthousa, Setessan Hero",1),1,all,might(brief(traits))).
instruction(("Anthousa, Setessan Hero",1),1,all,might(brief(size))).
instruction(("Anthousa, Setessan Hero",1),1,all,might(presence)).
instruction(("Anthousa, Setessan Hero",1),1,all,might(counters)).
instruction(("Anthousa, Setessan Hero",1),1,all,might(traits)).
instruction(("Anthousa, Setessan Hero",1),1,all,might(size)).

card("Anthropede").
legal("Anthropede").
printed_size("Anthropede",3,4).
mana_value("Anthropede",4).
cost_symbol("Anthropede",1,g).
identity("Anthropede",g).
printed("Anthropede",type(creature)).
printed("Anthropede",subtype(creature,"Insect")).
printed("Anthropede",color(g)).
printed("Anthropede",keyword("reach")).
printed("Anthropede",ability(("Anthropede",1))).
ability(("Anthropede",1),triggered).
triggers(("Anthropede",1),enters(filter(self,anything))).
instruction(("Anthropede",1),1,game,might(cards)).
instruction(("Anthropede",1),1,all,might(presence)).

card("Anthroplasm").
legal("Anthroplasm").
printed_size("Anthroplasm",0,0).
mana_value("Anthroplasm",4).
cost_symbol("Anthroplasm",1,u).
cost_symbol("Anthroplasm",2,u).
identity("Anthroplasm",u).
printed("Anthroplasm",type(creature)).
printed("Anthroplasm",subtype(creature,"Shapeshifter")).
printed("Anthroplasm",color(u)).
printed("Anthroplasm",ability(("Anthroplasm",1))).
ability(("Anthroplasm",1),static).
on_entering(("Anthroplasm",1)).
instruction(("Anthroplasm",1),1,self,put("+1/+1",2)).
printed("Anthroplasm",ability(("Anthroplasm",2))).
ability(("Anthroplasm",2),activated).
tap_cost(("Anthroplasm",2)).
cost(("Anthroplasm",2),x).
instruction(("Anthroplasm",2),1,self,might(counters)).
instruction(("Anthroplasm",2),1,self,might(presence)).
instruction(("Anthroplasm",2),2,self,put("+1/+1",x)).
frail("Anthroplasm").

card("Anti-Magic Aura").
legal("Anti-Magic Aura").
mana_value("Anti-Magic Aura",3).
cost_symbol("Anti-Magic Aura",1,u).
identity("Anti-Magic Aura",u).
printed("Anti-Magic Aura",type(enchantment)).
printed("Anti-Magic Aura",subtype(enchantment,"Aura")).
printed("Anti-Magic Aura",color(u)).
printed("Anti-Magic Aura",keyword("enchant")).
printed("Anti-Magic Aura",ability(("Anti-Magic Aura",1))).
ability(("Anti-Magic Aura",1),static).
enchants(("Anti-Magic Aura",1)).
target(("Anti-Magic Aura",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Anti-Magic Aura",ability(("Anti-Magic Aura",2))).
ability(("Anti-Magic Aura",2),static).
governs(("Anti-Magic Aura",2),unread(targeting),filter(attached,anything),always).

card("Anti-Venom, Horrifying Healer").
legal("Anti-Venom, Horrifying Healer").
printed_size("Anti-Venom, Horrifying Healer",5,5).
mana_value("Anti-Venom, Horrifying Healer",5).
cost_symbol("Anti-Venom, Horrifying Healer",1,w).
cost_symbol("Anti-Venom, Horrifying Healer",2,w).
cost_symbol("Anti-Venom, Horrifying Healer",3,w).
cost_symbol("Anti-Venom, Horrifying Healer",4,w).
cost_symbol("Anti-Venom, Horrifying Healer",5,w).
identity("Anti-Venom, Horrifying Healer",w).
printed("Anti-Venom, Horrifying Healer",supertype(legendary)).
printed("Anti-Venom, Horrifying Healer",type(creature)).
printed("Anti-Venom, Horrifying Healer",subtype(creature,"Symbiote")).
printed("Anti-Venom, Horrifying Healer",subtype(creature,"Hero")).
printed("Anti-Venom, Horrifying Healer",color(w)).
printed("Anti-Venom, Horrifying Healer",ability(("Anti-Venom, Horrifying Healer",1))).
ability(("Anti-Venom, Horrifying Healer",1),triggered).
targeted(("Anti-Venom, Horrifying Healer",1)).
triggers(("Anti-Venom, Horrifying Healer",1),enters(filter(self,anything))).
triggers_if(("Anti-Venom, Horrifying Healer",1),unknown).
target(("Anti-Venom, Horrifying Healer",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Anti-Venom, Horrifying Healer",1),1,future,might(anything)).
printed("Anti-Venom, Horrifying Healer",ability(("Anti-Venom, Horrifying Healer",2))).
ability(("Anti-Venom, Horrifying Healer",2),static).
governs(("Anti-Venom, Horrifying Healer",2),unread(damage),filter(self,anything),always).

card("Anticausal Vestige").
legal("Anticausal Vestige").
printed_size("Anticausal Vestige",7,5).
mana_value("Anticausal Vestige",6).
printed("Anticausal Vestige",type(creature)).
printed("Anticausal Vestige",subtype(creature,"Eldrazi")).
printed("Anticausal Vestige",keyword("warp")).
printed("Anticausal Vestige",ability(("Anticausal Vestige",1))).
ability(("Anticausal Vestige",1),triggered).
triggers(("Anticausal Vestige",1),leaves(filter(self,anything))).
instruction(("Anticausal Vestige",1),1,future,might(anything)).

card("Anticipate").
legal("Anticipate").
mana_value("Anticipate",2).
cost_symbol("Anticipate",1,u).
identity("Anticipate",u).
printed("Anticipate",type(instant)).
printed("Anticipate",color(u)).
printed("Anticipate",ability(("Anticipate",1))).
ability(("Anticipate",1),spell).
instruction(("Anticipate",1),1,game,might(cards)).

card("Anticognition").
legal("Anticognition").
mana_value("Anticognition",2).
cost_symbol("Anticognition",1,u).
identity("Anticognition",u).
printed("Anticognition",type(instant)).
printed("Anticognition",color(u)).
printed("Anticognition",ability(("Anticognition",1))).
ability(("Anticognition",1),spell).
targeted(("Anticognition",1)).
target(("Anticognition",1),1,1,1,spell(everyone,filter(self,either(type(creature),type(planeswalker))))).
instruction(("Anticognition",1),1,slot(1),might(stack)).

card("Antique Collector").
printed_size("Antique Collector",2,2).
mana_value("Antique Collector",2).
cost_symbol("Antique Collector",1,g).
identity("Antique Collector",g).
printed("Antique Collector",type(creature)).
printed("Antique Collector",subtype(creature,"Human")).
printed("Antique Collector",subtype(creature,"Rogue")).
printed("Antique Collector",color(g)).
printed("Antique Collector",ability(("Antique Collector",1))).
ability(("Antique Collector",1),static).
printed("Antique Collector",ability(("Antique Collector",2))).
ability(("Antique Collector",2),triggered).
lasting(("Antique Collector",2)).
unmodelled(("Antique Collector",2),nonmana_abilities,filter(battlefield(everyone),type(creature))).
triggers(("Antique Collector",2),enters(filter(self,anything))).
instruction(("Antique Collector",2),1,all,might(traits)).

card("Antiquities on the Loose").
mana_value("Antiquities on the Loose",3).
cost_symbol("Antiquities on the Loose",1,w).
cost_symbol("Antiquities on the Loose",2,w).
identity("Antiquities on the Loose",w).
printed("Antiquities on the Loose",type(sorcery)).
printed("Antiquities on the Loose",color(w)).
printed("Antiquities on the Loose",keyword("flashback")).
printed("Antiquities on the Loose",ability(("Antiquities on the Loose",1))).
ability(("Antiquities on the Loose",1),spell).
instruction(("Antiquities on the Loose",1),1,game,might(newcomers)).
instruction(("Antiquities on the Loose",1),1,all,might(counters)).

card("Antler Skulkin").
legal("Antler Skulkin").
printed_size("Antler Skulkin",3,3).
mana_value("Antler Skulkin",5).
printed("Antler Skulkin",type(artifact)).
printed("Antler Skulkin",type(creature)).
printed("Antler Skulkin",subtype(creature,"Scarecrow")).
printed("Antler Skulkin",ability(("Antler Skulkin",1))).
ability(("Antler Skulkin",1),activated).
targeted(("Antler Skulkin",1)).
lasting(("Antler Skulkin",1)).
continuous(("Antler Skulkin",1),1,filter(target,anything),always).
change(("Antler Skulkin",1),1,add(keyword("persist"))).
target(("Antler Skulkin",1),1,1,1,permanent(filter(battlefield(everyone),both(color(w),type(creature))))).
instruction(("Antler Skulkin",1),1,slot(1),grant("persist")).
triggers(keyword("persist"),dies(filter(self,anything))).
instruction(keyword("persist"),1,future,might(anything)).

card("Anurid Barkripper").
legal("Anurid Barkripper").
printed_size("Anurid Barkripper",2,2).
mana_value("Anurid Barkripper",3).
cost_symbol("Anurid Barkripper",1,g).
cost_symbol("Anurid Barkripper",2,g).
identity("Anurid Barkripper",g).
printed("Anurid Barkripper",type(creature)).
printed("Anurid Barkripper",subtype(creature,"Frog")).
printed("Anurid Barkripper",subtype(creature,"Beast")).
printed("Anurid Barkripper",color(g)).
printed("Anurid Barkripper",ability(("Anurid Barkripper",1))).
ability(("Anurid Barkripper",1),static).
continuous(("Anurid Barkripper",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Anurid Barkripper",1),1,boost(2,2)).

card("Anurid Brushhopper").
legal("Anurid Brushhopper").
printed_size("Anurid Brushhopper",3,4).
mana_value("Anurid Brushhopper",3).
cost_symbol("Anurid Brushhopper",1,g).
cost_symbol("Anurid Brushhopper",2,w).
identity("Anurid Brushhopper",w).
identity("Anurid Brushhopper",g).
printed("Anurid Brushhopper",type(creature)).
printed("Anurid Brushhopper",subtype(creature,"Frog")).
printed("Anurid Brushhopper",subtype(creature,"Beast")).
printed("Anurid Brushhopper",color(w)).
printed("Anurid Brushhopper",color(g)).
printed("Anurid Brushhopper",ability(("Anurid Brushhopper",1))).
ability(("Anurid Brushhopper",1),activated).
cost(("Anurid Brushhopper",1),give(discard,2,filter(hand(you),anything))).
instruction(("Anurid Brushhopper",1),1,self,move(exile)).
instruction(("Anurid Brushhopper",1),2,future,might(anything)).

card("Anurid Murkdiver").
legal("Anurid Murkdiver").
printed_size("Anurid Murkdiver",4,3).
mana_value("Anurid Murkdiver",6).
cost_symbol("Anurid Murkdiver",1,b).
cost_symbol("Anurid Murkdiver",2,b).
identity("Anurid Murkdiver",b).
printed("Anurid Murkdiver",type(creature)).
printed("Anurid Murkdiver",subtype(creature,"Zombie")).
printed("Anurid Murkdiver",subtype(creature,"Frog")).
printed("Anurid Murkdiver",subtype(creature,"Beast")).
printed("Anurid Murkdiver",color(b)).
printed("Anurid Murkdiver",keyword("swampwalk")).

card("Anurid Scavenger").
legal("Anurid Scavenger").
printed_size("Anurid Scavenger",3,3).
mana_value("Anurid Scavenger",3).
cost_symbol("Anurid Scavenger",1,g).
identity("Anurid Scavenger",g).
printed("Anurid Scavenger",type(creature)).
printed("Anurid Scavenger",subtype(creature,"Frog")).
printed("Anurid Scavenger",subtype(creature,"Beast")).
printed("Anurid Scavenger",color(g)).
printed("Anurid Scavenger",keyword("protection from black")).
printed("Anurid Scavenger",ability(("Anurid Scavenger",1))).
ability(("Anurid Scavenger",1),triggered).
may_trigger(("Anurid Scavenger",1),turn_begins(you)).
instruction(("Anurid Scavenger",1),1,self,might(presence)).
instruction(("Anurid Scavenger",1),1,game,might(cards)).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Anurid Swarmsnapper").
legal("Anurid Swarmsnapper").
printed_size("Anurid Swarmsnapper",1,4).
mana_value("Anurid Swarmsnapper",3).
cost_symbol("Anurid Swarmsnapper",1,g).
identity("Anurid Swarmsnapper",g).
printed("Anurid Swarmsnapper",type(creature)).
printed("Anurid Swarmsnapper",subtype(creature,"Frog")).
printed("Anurid Swarmsnapper",subtype(creature,"Beast")).
printed("Anurid Swarmsnapper",color(g)).
printed("Anurid Swarmsnapper",keyword("reach")).
printed("Anurid Swarmsnapper",ability(("Anurid Swarmsnapper",1))).
ability(("Anurid Swarmsnapper",1),activated).

card("Anvil of Bogardan").
legal("Anvil of Bogardan").
mana_value("Anvil of Bogardan",2).
printed("Anvil of Bogardan",type(artifact)).
printed("Anvil of Bogardan",ability(("Anvil of Bogardan",1))).
ability(("Anvil of Bogardan",1),static).
printed("Anvil of Bogardan",ability(("Anvil of Bogardan",2))).
ability(("Anvil of Bogardan",2),triggered).
may_trigger(("Anvil of Bogardan",2),turn_begins(everyone)).
instruction(("Anvil of Bogardan",2),1,game,might(cards)).

card("Anvilwrought Raptor").
legal("Anvilwrought Raptor").
printed_size("Anvilwrought Raptor",2,1).
mana_value("Anvilwrought Raptor",4).
printed("Anvilwrought Raptor",type(artifact)).
printed("Anvilwrought Raptor",type(creature)).
printed("Anvilwrought Raptor",subtype(creature,"Bird")).
printed("Anvilwrought Raptor",keyword("flying")).
printed("Anvilwrought Raptor",keyword("first strike")).

card("Anya, Merciless Angel").
legal("Anya, Merciless Angel").
printed_size("Anya, Merciless Angel",4,4).
mana_value("Anya, Merciless Angel",5).
cost_symbol("Anya, Merciless Angel",1,r).
cost_symbol("Anya, Merciless Angel",2,w).
identity("Anya, Merciless Angel",w).
identity("Anya, Merciless Angel",r).
printed("Anya, Merciless Angel",supertype(legendary)).
printed("Anya, Merciless Angel",type(creature)).
printed("Anya, Merciless Angel",subtype(creature,"Angel")).
printed("Anya, Merciless Angel",color(w)).
printed("Anya, Merciless Angel",color(r)).
printed("Anya, Merciless Angel",keyword("flying")).
printed("Anya, Merciless Angel",ability(("Anya, Merciless Angel",1))).
ability(("Anya, Merciless Angel",1),static).
unmodelled(("Anya, Merciless Angel",1),size,filter(self,anything)).
printed("Anya, Merciless Angel",ability(("Anya, Merciless Angel",2))).
ability(("Anya, Merciless Angel",2),static).
unmodelled(("Anya, Merciless Angel",2),keyword("indestructible"),filter(self,anything)).

card("Anzrag, the Quake-Mole").
legal("Anzrag, the Quake-Mole").
printed_size("Anzrag, the Quake-Mole",8,4).
mana_value("Anzrag, the Quake-Mole",4).
cost_symbol("Anzrag, the Quake-Mole",1,r).
cost_symbol("Anzrag, the Quake-Mole",2,g).
identity("Anzrag, the Quake-Mole",r).
identity("Anzrag, the Quake-Mole",g).
printed("Anzrag, the Quake-Mole",supertype(legendary)).
printed("Anzrag, the Quake-Mole",type(creature)).
printed("Anzrag, the Quake-Mole",subtype(creature,"Mole")).
printed("Anzrag, the Quake-Mole",subtype(creature,"God")).
printed("Anzrag, the Quake-Mole",color(r)).
printed("Anzrag, the Quake-Mole",color(g)).
printed("Anzrag, the Quake-Mole",ability(("Anzrag, the Quake-Mole",1))).
ability(("Anzrag, the Quake-Mole",1),triggered).
printed("Anzrag, the Quake-Mole",ability(("Anzrag, the Quake-Mole",2))).
ability(("Anzrag, the Quake-Mole",2),activated).

card("Anzrag's Rampage").
legal("Anzrag's Rampage").
mana_value("Anzrag's Rampage",5).
cost_symbol("Anzrag's Rampage",1,r).
cost_symbol("Anzrag's Rampage",2,r).
identity("Anzrag's Rampage",r).
printed("Anzrag's Rampage",type(sorcery)).
printed("Anzrag's Rampage",color(r)).
printed("Anzrag's Rampage",ability(("Anzrag's Rampage",1))).
ability(("Anzrag's Rampage",1),spell).
lasting(("Anzrag's Rampage",1)).
continuous(("Anzrag's Rampage",1),1,filter(target,anything),always).
change(("Anzrag's Rampage",1),1,add(keyword("haste"))).
instruction(("Anzrag's Rampage",1),1,future,might(anything)).

