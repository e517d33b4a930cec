% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("We Hope You Like Squirrels").
printed("We Hope You Like Squirrels",type(plane)).
printed("We Hope You Like Squirrels",subtype(plane,"Secret")).
printed("We Hope You Like Squirrels",subtype(plane,"Lair")).
printed("We Hope You Like Squirrels",ability(("We Hope You Like Squirrels",1))).
ability(("We Hope You Like Squirrels",1),triggered).
may_trigger(("We Hope You Like Squirrels",1),turn_begins(everyone)).
triggers(("We Hope You Like Squirrels",1),cast(everyone,filter(self,anything))).
instruction(("We Hope You Like Squirrels",1),1,game,might(newcomers)).
printed("We Hope You Like Squirrels",ability(("We Hope You Like Squirrels",2))).
ability(("We Hope You Like Squirrels",2),triggered).

card("We Ride at Dawn").
legal("We Ride at Dawn").
mana_value("We Ride at Dawn",3).
cost_symbol("We Ride at Dawn",1,w).
identity("We Ride at Dawn",w).
printed("We Ride at Dawn",type(enchantment)).
printed("We Ride at Dawn",color(w)).
printed("We Ride at Dawn",ability(("We Ride at Dawn",1))).
ability(("We Ride at Dawn",1),static).
printed("We Ride at Dawn",ability(("We Ride at Dawn",2))).
ability(("We Ride at Dawn",2),triggered).

card("We Say Thee Nay!").
mana_value("We Say Thee Nay!",2).
cost_symbol("We Say Thee Nay!",1,u).
identity("We Say Thee Nay!",u).
printed("We Say Thee Nay!",type(instant)).
printed("We Say Thee Nay!",subtype(instant,"Arcane")).
printed("We Say Thee Nay!",color(u)).
printed("We Say Thee Nay!",keyword("teamwork")).
printed("We Say Thee Nay!",ability(("We Say Thee Nay!",1))).
ability(("We Say Thee Nay!",1),spell).
targeted(("We Say Thee Nay!",1)).
target(("We Say Thee Nay!",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("We Say Thee Nay!",1),1,slot(1),might(stack)).
instruction(("We Say Thee Nay!",1),1,self,might(stack)).

card("Weakness").
legal("Weakness").
mana_value("Weakness",1).
cost_symbol("Weakness",1,b).
identity("Weakness",b).
printed("Weakness",type(enchantment)).
printed("Weakness",subtype(enchantment,"Aura")).
printed("Weakness",color(b)).
printed("Weakness",keyword("enchant")).
printed("Weakness",ability(("Weakness",1))).
ability(("Weakness",1),static).
enchants(("Weakness",1)).
target(("Weakness",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Weakness",ability(("Weakness",2))).
ability(("Weakness",2),static).
continuous(("Weakness",2),1,filter(attached,anything),always).
change(("Weakness",2),1,boost(-2,-1)).
governs(("Weakness",2),unread(shrinking),filter(attached,anything),always).

card("Weakstone").
legal("Weakstone").
mana_value("Weakstone",4).
printed("Weakstone",type(artifact)).
printed("Weakstone",ability(("Weakstone",1))).
ability(("Weakstone",1),static).
continuous(("Weakstone",1),1,filter(only(battlefield(everyone),attacking),type(creature)),always).
change(("Weakstone",1),1,boost(-1,0)).
governs(("Weakstone",1),unread(shrinking),all,always).

card("Weakstone's Subjugation").
legal("Weakstone's Subjugation").
mana_value("Weakstone's Subjugation",1).
cost_symbol("Weakstone's Subjugation",1,u).
identity("Weakstone's Subjugation",u).
printed("Weakstone's Subjugation",type(enchantment)).
printed("Weakstone's Subjugation",subtype(enchantment,"Aura")).
printed("Weakstone's Subjugation",color(u)).
printed("Weakstone's Subjugation",keyword("enchant")).
printed("Weakstone's Subjugation",ability(("Weakstone's Subjugation",1))).
ability(("Weakstone's Subjugation",1),static).
enchants(("Weakstone's Subjugation",1)).
target(("Weakstone's Subjugation",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
printed("Weakstone's Subjugation",ability(("Weakstone's Subjugation",2))).
ability(("Weakstone's Subjugation",2),triggered).
triggers(("Weakstone's Subjugation",2),enters(filter(self,anything))).
instruction(("Weakstone's Subjugation",2),1,all,might(tapped)).
printed("Weakstone's Subjugation",ability(("Weakstone's Subjugation",3))).
ability(("Weakstone's Subjugation",3),static).
governs(("Weakstone's Subjugation",3),stays_tapped,filter(attached,anything),always).

card("Weapon Rack").
legal("Weapon Rack").
mana_value("Weapon Rack",4).
printed("Weapon Rack",type(artifact)).
printed("Weapon Rack",ability(("Weapon Rack",1))).
ability(("Weapon Rack",1),static).
on_entering(("Weapon Rack",1)).
instruction(("Weapon Rack",1),1,self,put("+1/+1",3)).
printed("Weapon Rack",ability(("Weapon Rack",2))).
ability(("Weapon Rack",2),activated).
tap_cost(("Weapon Rack",2)).
targeted(("Weapon Rack",2)).
target(("Weapon Rack",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Weapon Rack",2),1,slot(1),might(counters)).
instruction(("Weapon Rack",2),1,self,might(counters)).
instruction(("Weapon Rack",2),1,slot(1),might(presence)).
instruction(("Weapon Rack",2),1,self,might(presence)).

card("Weapon Surge").
legal("Weapon Surge").
mana_value("Weapon Surge",1).
cost_symbol("Weapon Surge",1,r).
identity("Weapon Surge",r).
printed("Weapon Surge",type(instant)).
printed("Weapon Surge",color(r)).
printed("Weapon Surge",keyword("overload")).
printed("Weapon Surge",ability(("Weapon Surge",1))).
ability(("Weapon Surge",1),spell).
targeted(("Weapon Surge",1)).
lasting(("Weapon Surge",1)).
continuous(("Weapon Surge",1),1,filter(target,anything),always).
change(("Weapon Surge",1),1,boost(1,0)).
change(("Weapon Surge",1),1,add(keyword("first strike"))).
target(("Weapon Surge",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Weapon Surge",1),1,slot(1),boost(1,0)).
instruction(("Weapon Surge",1),1,slot(1),grant("first strike")).

card("Weaponcraft Enthusiast").
legal("Weaponcraft Enthusiast").
printed_size("Weaponcraft Enthusiast",0,1).
mana_value("Weaponcraft Enthusiast",3).
cost_symbol("Weaponcraft Enthusiast",1,b).
identity("Weaponcraft Enthusiast",b).
printed("Weaponcraft Enthusiast",type(creature)).
printed("Weaponcraft Enthusiast",subtype(creature,"Aetherborn")).
printed("Weaponcraft Enthusiast",subtype(creature,"Artificer")).
printed("Weaponcraft Enthusiast",color(b)).
printed("Weaponcraft Enthusiast",keyword("fabricate")).
triggers(keyword("fabricate"),enters(filter(self,anything))).
instruction(keyword("fabricate"),1,self,might(counters)).
instruction(keyword("fabricate"),1,game,might(newcomers)).

card("Weaponize the Monsters").
legal("Weaponize the Monsters").
mana_value("Weaponize the Monsters",1).
cost_symbol("Weaponize the Monsters",1,r).
identity("Weaponize the Monsters",r).
printed("Weaponize the Monsters",type(enchantment)).
printed("Weaponize the Monsters",color(r)).
printed("Weaponize the Monsters",ability(("Weaponize the Monsters",1))).
ability(("Weaponize the Monsters",1),activated).
targeted(("Weaponize the Monsters",1)).
cost(("Weaponize the Monsters",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Weaponize the Monsters",1),1,1,1,any).
instruction(("Weaponize the Monsters",1),1,slot(1),damage(2)).

card("Weaponized Scrap").
printed_size("Weaponized Scrap",6,6).
mana_value("Weaponized Scrap",4).
printed("Weaponized Scrap",type(artifact)).
printed("Weaponized Scrap",type(creature)).
printed("Weaponized Scrap",subtype(creature,"Construct")).
printed("Weaponized Scrap",ability(("Weaponized Scrap",1))).
ability(("Weaponized Scrap",1),static).
unmodelled(("Weaponized Scrap",1),keyword("haste"),filter(battlefield(everyone),anything)).
on_entering(("Weaponized Scrap",1)).
instruction(("Weaponized Scrap",1),2,self,might(presence)).
instruction(("Weaponized Scrap",1),2,game,might(cards)).
guard(("Weaponized Scrap",1),2,only_if(unknown)).
instruction(("Weaponized Scrap",1),5,self,might(traits)).

card("Weapons Manufacturing").
legal("Weapons Manufacturing").
mana_value("Weapons Manufacturing",2).
cost_symbol("Weapons Manufacturing",1,r).
identity("Weapons Manufacturing",r).
printed("Weapons Manufacturing",type(enchantment)).
printed("Weapons Manufacturing",color(r)).
printed("Weapons Manufacturing",ability(("Weapons Manufacturing",1))).
ability(("Weapons Manufacturing",1),triggered).
triggers(("Weapons Manufacturing",1),enters(filter(except(battlefield(you),token),type(artifact)))).
instruction(("Weapons Manufacturing",1),1,future,might(anything)).

card("Weapons Trainer").
legal("Weapons Trainer").
printed_size("Weapons Trainer",3,2).
mana_value("Weapons Trainer",2).
cost_symbol("Weapons Trainer",1,r).
cost_symbol("Weapons Trainer",2,w).
identity("Weapons Trainer",w).
identity("Weapons Trainer",r).
printed("Weapons Trainer",type(creature)).
printed("Weapons Trainer",subtype(creature,"Human")).
printed("Weapons Trainer",subtype(creature,"Soldier")).
printed("Weapons Trainer",subtype(creature,"Ally")).
printed("Weapons Trainer",color(w)).
printed("Weapons Trainer",color(r)).
printed("Weapons Trainer",ability(("Weapons Trainer",1))).
ability(("Weapons Trainer",1),static).
continuous(("Weapons Trainer",1),1,filter(except(battlefield(you),self),type(creature)),exists(filter(battlefield(you),subtype(artifact,"Equipment")))).
change(("Weapons Trainer",1),1,boost(1,0)).

card("Weapons Vendor").
legal("Weapons Vendor").
printed_size("Weapons Vendor",2,2).
mana_value("Weapons Vendor",4).
cost_symbol("Weapons Vendor",1,w).
identity("Weapons Vendor",w).
printed("Weapons Vendor",type(creature)).
printed("Weapons Vendor",subtype(creature,"Human")).
printed("Weapons Vendor",subtype(creature,"Artificer")).
printed("Weapons Vendor",color(w)).
printed("Weapons Vendor",ability(("Weapons Vendor",1))).
ability(("Weapons Vendor",1),triggered).
triggers(("Weapons Vendor",1),enters(filter(self,anything))).
instruction(("Weapons Vendor",1),1,game,draw).
printed("Weapons Vendor",ability(("Weapons Vendor",2))).
ability(("Weapons Vendor",2),triggered).
may_trigger(("Weapons Vendor",2),turn_ends(you)).
triggers_if(("Weapons Vendor",2),exists(filter(battlefield(you),subtype(artifact,"Equipment")))).
instruction(("Weapons Vendor",2),1,all,might(traits)).
instruction(("Weapons Vendor",2),1,all,might(size)).
instruction(("Weapons Vendor",2),1,all,might(presence)).

card("Wear").
legal("Wear").
mana_value("Wear",2).
cost_symbol("Wear",1,r).
identity("Wear",w).
identity("Wear",r).
printed("Wear",type(instant)).
printed("Wear",color(r)).
printed("Wear",keyword("fuse")).
printed("Wear",ability(("Wear",1))).
ability(("Wear",1),spell).
targeted(("Wear",1)).
target(("Wear",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Wear",1),1,slot(1),move(destroy)).
face_of("Wear","Wear // Tear",1).

card("Wear Away").
legal("Wear Away").
mana_value("Wear Away",2).
cost_symbol("Wear Away",1,g).
cost_symbol("Wear Away",2,g).
identity("Wear Away",g).
printed("Wear Away",type(instant)).
printed("Wear Away",subtype(instant,"Arcane")).
printed("Wear Away",color(g)).
printed("Wear Away",keyword("splice")).
printed("Wear Away",ability(("Wear Away",1))).
ability(("Wear Away",1),spell).
targeted(("Wear Away",1)).
target(("Wear Away",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Wear Away",1),1,slot(1),move(destroy)).

card("Wear Down").
legal("Wear Down").
mana_value("Wear Down",2).
cost_symbol("Wear Down",1,g).
identity("Wear Down",g).
printed("Wear Down",type(sorcery)).
printed("Wear Down",color(g)).
printed("Wear Down",keyword("gift")).
printed("Wear Down",ability(("Wear Down",1))).
ability(("Wear Down",1),spell).
targeted(("Wear Down",1)).
target(("Wear Down",1),1,0,many,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
target(("Wear Down",1),1,0,many,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Wear Down",1),1,uncounted).
instruction(("Wear Down",1),1,slot(1),might(presence)).
instruction(("Wear Down",1),1,game,might(cards)).
instruction(("Wear Down",1),1,all,might(presence)).

card("Wear // Tear").
legal("Wear // Tear").
mana_value("Wear // Tear",3).
cost_symbol("Wear // Tear",1,r).
cost_symbol("Wear // Tear",2,w).
identity("Wear // Tear",w).
identity("Wear // Tear",r).
printed("Wear // Tear",type(instant)).
printed("Wear // Tear",color(w)).
printed("Wear // Tear",color(r)).

card("Weary Prisoner").
legal("Weary Prisoner").
printed_size("Weary Prisoner",2,6).
mana_value("Weary Prisoner",4).
cost_symbol("Weary Prisoner",1,r).
identity("Weary Prisoner",r).
printed("Weary Prisoner",type(creature)).
printed("Weary Prisoner",subtype(creature,"Human")).
printed("Weary Prisoner",subtype(creature,"Werewolf")).
printed("Weary Prisoner",color(r)).
printed("Weary Prisoner",keyword("defender")).
printed("Weary Prisoner",keyword("daybound")).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Weary Prisoner","Weary Prisoner // Wrathful Jailbreaker",1).

card("Weaselback Redcap").
legal("Weaselback Redcap").
printed_size("Weaselback Redcap",1,1).
mana_value("Weaselback Redcap",1).
cost_symbol("Weaselback Redcap",1,r).
identity("Weaselback Redcap",r).
printed("Weaselback Redcap",type(creature)).
printed("Weaselback Redcap",subtype(creature,"Goblin")).
printed("Weaselback Redcap",subtype(creature,"Knight")).
printed("Weaselback Redcap",color(r)).
printed("Weaselback Redcap",ability(("Weaselback Redcap",1))).
ability(("Weaselback Redcap",1),activated).
lasting(("Weaselback Redcap",1)).
on_source(("Weaselback Redcap",1)).
continuous(("Weaselback Redcap",1),1,filter(target,anything),always).
change(("Weaselback Redcap",1),1,boost(2,0)).
instruction(("Weaselback Redcap",1),1,self,boost(2,0)).

card("Weather Maker").
mana_value("Weather Maker",3).
printed("Weather Maker",type(artifact)).
printed("Weather Maker",ability(("Weather Maker",1))).
ability(("Weather Maker",1),triggered).
triggers(("Weather Maker",1),enters(filter(battlefield(you),type(land)))).
instruction(("Weather Maker",1),1,self,put("charge",1)).
printed("Weather Maker",ability(("Weather Maker",2))).
ability(("Weather Maker",2),activated).
tap_cost(("Weather Maker",2)).
adds(("Weather Maker",2),mana(any_color,1)).
instruction(("Weather Maker",2),1,game,might(mana)).
printed("Weather Maker",ability(("Weather Maker",3))).
ability(("Weather Maker",3),activated).
tap_cost(("Weather Maker",3)).
adds(("Weather Maker",3),mana(c,2)).
cost(("Weather Maker",3),remove("charge",2)).
instruction(("Weather Maker",3),1,game,might(mana)).
printed("Weather Maker",ability(("Weather Maker",4))).
ability(("Weather Maker",4),activated).
tap_cost(("Weather Maker",4)).
targeted(("Weather Maker",4)).
cost(("Weather Maker",4),remove("charge",3)).
target(("Weather Maker",4),1,1,1,any).
instruction(("Weather Maker",4),1,slot(1),damage(3)).

card("Weather the Storm").
legal("Weather the Storm").
mana_value("Weather the Storm",2).
cost_symbol("Weather the Storm",1,g).
identity("Weather the Storm",g).
printed("Weather the Storm",type(instant)).
printed("Weather the Storm",color(g)).
printed("Weather the Storm",keyword("storm")).
printed("Weather the Storm",ability(("Weather the Storm",1))).
ability(("Weather the Storm",1),spell).
instruction(("Weather the Storm",1),1,players(you),gain_life(3)).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Weathered Bodyguards").
legal("Weathered Bodyguards").
printed_size("Weathered Bodyguards",2,5).
mana_value("Weathered Bodyguards",6).
cost_symbol("Weathered Bodyguards",1,w).
identity("Weathered Bodyguards",w).
printed("Weathered Bodyguards",type(creature)).
printed("Weathered Bodyguards",subtype(creature,"Human")).
printed("Weathered Bodyguards",subtype(creature,"Soldier")).
printed("Weathered Bodyguards",color(w)).
printed("Weathered Bodyguards",keyword("morph")).
printed("Weathered Bodyguards",ability(("Weathered Bodyguards",1))).
ability(("Weathered Bodyguards",1),static).
governs(("Weathered Bodyguards",1),unread(damage),all,always).
governs(("Weathered Bodyguards",1),unread(redirecting),filter(self,anything),always).

card("Weathered Runestone").
legal("Weathered Runestone").
mana_value("Weathered Runestone",2).
printed("Weathered Runestone",type(artifact)).
printed("Weathered Runestone",ability(("Weathered Runestone",1))).
ability(("Weathered Runestone",1),static).
printed("Weathered Runestone",ability(("Weathered Runestone",2))).
ability(("Weathered Runestone",2),static).

card("Weathered Sentinels").
legal("Weathered Sentinels").
printed_size("Weathered Sentinels",2,5).
mana_value("Weathered Sentinels",3).
printed("Weathered Sentinels",type(artifact)).
printed("Weathered Sentinels",type(creature)).
printed("Weathered Sentinels",subtype(creature,"Wall")).
printed("Weathered Sentinels",keyword("defender")).
printed("Weathered Sentinels",keyword("vigilance")).
printed("Weathered Sentinels",keyword("reach")).
printed("Weathered Sentinels",keyword("trample")).
printed("Weathered Sentinels",ability(("Weathered Sentinels",1))).
ability(("Weathered Sentinels",1),static).
printed("Weathered Sentinels",ability(("Weathered Sentinels",2))).
ability(("Weathered Sentinels",2),triggered).
lasting(("Weathered Sentinels",2)).
on_source(("Weathered Sentinels",2)).
continuous(("Weathered Sentinels",2),1,filter(target,anything),always).
change(("Weathered Sentinels",2),1,boost(3,3)).
change(("Weathered Sentinels",2),1,add(keyword("indestructible"))).

card("Weathered Wayfarer").
legal("Weathered Wayfarer").
printed_size("Weathered Wayfarer",1,1).
mana_value("Weathered Wayfarer",1).
cost_symbol("Weathered Wayfarer",1,w).
identity("Weathered Wayfarer",w).
printed("Weathered Wayfarer",type(creature)).
printed("Weathered Wayfarer",subtype(creature,"Human")).
printed("Weathered Wayfarer",subtype(creature,"Nomad")).
printed("Weathered Wayfarer",subtype(creature,"Cleric")).
printed("Weathered Wayfarer",color(w)).
printed("Weathered Wayfarer",ability(("Weathered Wayfarer",1))).
ability(("Weathered Wayfarer",1),activated).
tap_cost(("Weathered Wayfarer",1)).
restriction(("Weathered Wayfarer",1),only_if(unknown)).
instruction(("Weathered Wayfarer",1),1,game,might(cards)).

card("Weatherlight").
legal("Weatherlight").
printed_size("Weatherlight",4,5).
mana_value("Weatherlight",4).
printed("Weatherlight",supertype(legendary)).
printed("Weatherlight",type(artifact)).
printed("Weatherlight",subtype(artifact,"Vehicle")).
printed("Weatherlight",keyword("flying")).
printed("Weatherlight",keyword("crew")).
printed("Weatherlight",ability(("Weatherlight",1))).
ability(("Weatherlight",1),triggered).
printed("Weatherlight",ability(("Weatherlight",2))).
ability(("Weatherlight",2),activated).
lasting(("Weatherlight",2)).
on_source(("Weatherlight",2)).
continuous(("Weatherlight",2),1,filter(target,anything),always).
change(("Weatherlight",2),1,add(type(artifact))).
change(("Weatherlight",2),1,add(type(creature))).
cost(("Weatherlight",2),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Weatherlight",2),1,self,begin(turn)).
instruction(("Weatherlight",2),1,self,otherwise(brief(traits))).
instruction(("Weatherlight",2),1,self,otherwise(brief(size))).
instruction(("Weatherlight",2),1,self,otherwise(presence)).
instruction(("Weatherlight",2),1,self,otherwise(counters)).

card("Weatherlight Compleated").
legal("Weatherlight Compleated").
printed_size("Weatherlight Compleated",5,5).
mana_value("Weatherlight Compleated",2).
printed("Weatherlight Compleated",supertype(legendary)).
printed("Weatherlight Compleated",type(artifact)).
printed("Weatherlight Compleated",subtype(artifact,"Vehicle")).
printed("Weatherlight Compleated",keyword("flying")).
printed("Weatherlight Compleated",ability(("Weatherlight Compleated",1))).
ability(("Weatherlight Compleated",1),static).
continuous(("Weatherlight Compleated",1),1,filter(self,anything),at_least(total(counters("phyresis"),filter(self,anything)),4)).
change(("Weatherlight Compleated",1),1,add(subtype(creature,"Phyrexian"))).
change(("Weatherlight Compleated",1),1,add(type(creature))).
printed("Weatherlight Compleated",ability(("Weatherlight Compleated",2))).
ability(("Weatherlight Compleated",2),triggered).
triggers(("Weatherlight Compleated",2),dies(filter(battlefield(you),type(creature)))).
instruction(("Weatherlight Compleated",2),1,self,put("phyresis",1)).
instruction(("Weatherlight Compleated",2),2,all,might(counters)).
instruction(("Weatherlight Compleated",2),2,self,might(counters)).
instruction(("Weatherlight Compleated",2),2,all,might(traits)).
instruction(("Weatherlight Compleated",2),2,self,might(traits)).
instruction(("Weatherlight Compleated",2),2,game,might(cards)).

card("Weatherseed Elf").
legal("Weatherseed Elf").
printed_size("Weatherseed Elf",1,1).
mana_value("Weatherseed Elf",1).
cost_symbol("Weatherseed Elf",1,g).
identity("Weatherseed Elf",g).
printed("Weatherseed Elf",type(creature)).
printed("Weatherseed Elf",subtype(creature,"Elf")).
printed("Weatherseed Elf",color(g)).
printed("Weatherseed Elf",ability(("Weatherseed Elf",1))).
ability(("Weatherseed Elf",1),activated).
tap_cost(("Weatherseed Elf",1)).
targeted(("Weatherseed Elf",1)).
lasting(("Weatherseed Elf",1)).
continuous(("Weatherseed Elf",1),1,filter(target,anything),always).
change(("Weatherseed Elf",1),1,add(keyword("forestwalk"))).
target(("Weatherseed Elf",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Weatherseed Elf",1),1,slot(1),might(brief(traits))).

card("Weatherseed Faeries").
legal("Weatherseed Faeries").
printed_size("Weatherseed Faeries",2,1).
mana_value("Weatherseed Faeries",3).
cost_symbol("Weatherseed Faeries",1,u).
identity("Weatherseed Faeries",u).
printed("Weatherseed Faeries",type(creature)).
printed("Weatherseed Faeries",subtype(creature,"Faerie")).
printed("Weatherseed Faeries",color(u)).
printed("Weatherseed Faeries",keyword("flying")).
printed("Weatherseed Faeries",keyword("protection from red")).
shield(keyword("protection from red"),protection,filter(self,color(r))).

card("Weatherseed Totem").
legal("Weatherseed Totem").
mana_value("Weatherseed Totem",3).
identity("Weatherseed Totem",g).
printed("Weatherseed Totem",type(artifact)).
printed("Weatherseed Totem",ability(("Weatherseed Totem",1))).
ability(("Weatherseed Totem",1),activated).
tap_cost(("Weatherseed Totem",1)).
adds(("Weatherseed Totem",1),mana(g,1)).
instruction(("Weatherseed Totem",1),1,game,might(mana)).
printed("Weatherseed Totem",ability(("Weatherseed Totem",2))).
ability(("Weatherseed Totem",2),activated).
lasting(("Weatherseed Totem",2)).
on_source(("Weatherseed Totem",2)).
continuous(("Weatherseed Totem",2),1,filter(target,anything),always).
change(("Weatherseed Totem",2),1,clear(colors)).
change(("Weatherseed Totem",2),1,clear(subtypes(creature))).
change(("Weatherseed Totem",2),1,add(color(g))).
change(("Weatherseed Totem",2),1,add(subtype(creature,"Treefolk"))).
change(("Weatherseed Totem",2),1,add(type(artifact))).
change(("Weatherseed Totem",2),1,add(type(creature))).
change(("Weatherseed Totem",2),1,set_size(5,3)).
change(("Weatherseed Totem",2),1,add(keyword("trample"))).
instruction(("Weatherseed Totem",2),1,self,begin(turn)).
instruction(("Weatherseed Totem",2),1,self,otherwise(brief(traits))).
instruction(("Weatherseed Totem",2),1,self,otherwise(brief(size))).
instruction(("Weatherseed Totem",2),1,self,otherwise(presence)).
instruction(("Weatherseed Totem",2),1,self,otherwise(counters)).
printed("Weatherseed Totem",ability(("Weatherseed Totem",3))).
ability(("Weatherseed Totem",3),triggered).
triggers(("Weatherseed Totem",3),dies(filter(self,anything))).
triggers_if(("Weatherseed Totem",3),unknown).
instruction(("Weatherseed Totem",3),1,self,move(bounce)).

card("Weatherseed Treefolk").
legal("Weatherseed Treefolk").
printed_size("Weatherseed Treefolk",5,3).
mana_value("Weatherseed Treefolk",5).
cost_symbol("Weatherseed Treefolk",1,g).
cost_symbol("Weatherseed Treefolk",2,g).
cost_symbol("Weatherseed Treefolk",3,g).
identity("Weatherseed Treefolk",g).
printed("Weatherseed Treefolk",type(creature)).
printed("Weatherseed Treefolk",subtype(creature,"Treefolk")).
printed("Weatherseed Treefolk",color(g)).
printed("Weatherseed Treefolk",keyword("trample")).
printed("Weatherseed Treefolk",ability(("Weatherseed Treefolk",1))).
ability(("Weatherseed Treefolk",1),triggered).
triggers(("Weatherseed Treefolk",1),dies(filter(self,anything))).
instruction(("Weatherseed Treefolk",1),1,self,move(bounce)).

card("Weave Fate").
legal("Weave Fate").
mana_value("Weave Fate",4).
cost_symbol("Weave Fate",1,u).
identity("Weave Fate",u).
printed("Weave Fate",type(instant)).
printed("Weave Fate",color(u)).
printed("Weave Fate",ability(("Weave Fate",1))).
ability(("Weave Fate",1),spell).
instruction(("Weave Fate",1),1,game,draw).

card("Weave the Nightmare").
mana_value("Weave the Nightmare",3).
cost_symbol("Weave the Nightmare",1,u).
cost_symbol("Weave the Nightmare",2,b).
identity("Weave the Nightmare",u).
identity("Weave the Nightmare",b).
printed("Weave the Nightmare",type(instant)).
printed("Weave the Nightmare",color(u)).
printed("Weave the Nightmare",color(b)).
printed("Weave the Nightmare",ability(("Weave the Nightmare",1))).
ability(("Weave the Nightmare",1),spell).
targeted(("Weave the Nightmare",1)).
lasting(("Weave the Nightmare",1)).
continuous(("Weave the Nightmare",1),1,filter(target,anything),always).
change(("Weave the Nightmare",1),1,boost(-5,-5)).
target(("Weave the Nightmare",1),1,0,many,player(opponents)).
target(("Weave the Nightmare",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Weave the Nightmare",1),1,0,many,spell(everyone,filter(self,non(type(creature))))).
target_limit(("Weave the Nightmare",1),1,uncounted).
instruction(("Weave the Nightmare",1),1,future,might(anything)).

card("Weaver of Blossoms").
legal("Weaver of Blossoms").
printed_size("Weaver of Blossoms",2,3).
mana_value("Weaver of Blossoms",3).
cost_symbol("Weaver of Blossoms",1,g).
identity("Weaver of Blossoms",g).
printed("Weaver of Blossoms",type(creature)).
printed("Weaver of Blossoms",subtype(creature,"Human")).
printed("Weaver of Blossoms",subtype(creature,"Werewolf")).
printed("Weaver of Blossoms",color(g)).
printed("Weaver of Blossoms",keyword("daybound")).
printed("Weaver of Blossoms",ability(("Weaver of Blossoms",1))).
ability(("Weaver of Blossoms",1),activated).
tap_cost(("Weaver of Blossoms",1)).
adds(("Weaver of Blossoms",1),mana(any_color,1)).
instruction(("Weaver of Blossoms",1),1,game,might(mana)).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
face_of("Weaver of Blossoms","Weaver of Blossoms // Blossom-Clad Werewolf",1).

card("Weaver of Currents").
legal("Weaver of Currents").
printed_size("Weaver of Currents",2,2).
mana_value("Weaver of Currents",3).
cost_symbol("Weaver of Currents",1,g).
cost_symbol("Weaver of Currents",2,u).
identity("Weaver of Currents",u).
identity("Weaver of Currents",g).
printed("Weaver of Currents",type(creature)).
printed("Weaver of Currents",subtype(creature,"Snake")).
printed("Weaver of Currents",subtype(creature,"Druid")).
printed("Weaver of Currents",color(u)).
printed("Weaver of Currents",color(g)).
printed("Weaver of Currents",ability(("Weaver of Currents",1))).
ability(("Weaver of Currents",1),activated).
tap_cost(("Weaver of Currents",1)).
adds(("Weaver of Currents",1),mana(c,2)).
instruction(("Weaver of Currents",1),1,game,might(mana)).

card("Weaver of Harmony").
legal("Weaver of Harmony").
printed_size("Weaver of Harmony",2,2).
mana_value("Weaver of Harmony",2).
cost_symbol("Weaver of Harmony",1,g).
identity("Weaver of Harmony",g).
printed("Weaver of Harmony",type(enchantment)).
printed("Weaver of Harmony",type(creature)).
printed("Weaver of Harmony",subtype(creature,"Snake")).
printed("Weaver of Harmony",subtype(creature,"Druid")).
printed("Weaver of Harmony",color(g)).
printed("Weaver of Harmony",ability(("Weaver of Harmony",1))).
ability(("Weaver of Harmony",1),static).
continuous(("Weaver of Harmony",1),1,filter(except(battlefield(you),self),both(type(enchantment),type(creature))),always).
change(("Weaver of Harmony",1),1,boost(1,1)).
printed("Weaver of Harmony",ability(("Weaver of Harmony",2))).
ability(("Weaver of Harmony",2),activated).
tap_cost(("Weaver of Harmony",2)).
targeted(("Weaver of Harmony",2)).
target(("Weaver of Harmony",2),1,1,1,roughly(ability(you,activated))).
target(("Weaver of Harmony",2),1,1,1,roughly(ability(you,triggered))).
instruction(("Weaver of Harmony",2),1,future,might(anything)).

card("Weaver of Lies").
legal("Weaver of Lies").
printed_size("Weaver of Lies",4,4).
mana_value("Weaver of Lies",7).
cost_symbol("Weaver of Lies",1,u).
cost_symbol("Weaver of Lies",2,u).
identity("Weaver of Lies",u).
printed("Weaver of Lies",type(creature)).
printed("Weaver of Lies",subtype(creature,"Beast")).
printed("Weaver of Lies",color(u)).
printed("Weaver of Lies",keyword("morph")).
printed("Weaver of Lies",ability(("Weaver of Lies",1))).
ability(("Weaver of Lies",1),triggered).
targeted(("Weaver of Lies",1)).

card("Weaver of Lightning").
legal("Weaver of Lightning").
printed_size("Weaver of Lightning",1,4).
mana_value("Weaver of Lightning",3).
cost_symbol("Weaver of Lightning",1,r).
identity("Weaver of Lightning",r).
printed("Weaver of Lightning",type(creature)).
printed("Weaver of Lightning",subtype(creature,"Human")).
printed("Weaver of Lightning",subtype(creature,"Shaman")).
printed("Weaver of Lightning",color(r)).
printed("Weaver of Lightning",keyword("reach")).
printed("Weaver of Lightning",ability(("Weaver of Lightning",1))).
ability(("Weaver of Lightning",1),triggered).
targeted(("Weaver of Lightning",1)).
triggers(("Weaver of Lightning",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
target(("Weaver of Lightning",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Weaver of Lightning",1),1,slot(1),damage(1)).

card("Web").
legal("Web").
mana_value("Web",1).
cost_symbol("Web",1,g).
identity("Web",g).
printed("Web",type(enchantment)).
printed("Web",subtype(enchantment,"Aura")).
printed("Web",color(g)).
printed("Web",keyword("enchant")).
printed("Web",ability(("Web",1))).
ability(("Web",1),static).
enchants(("Web",1)).
target(("Web",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Web",ability(("Web",2))).
ability(("Web",2),static).
continuous(("Web",2),1,filter(attached,anything),always).
change(("Web",2),1,boost(0,2)).
change(("Web",2),1,add(keyword("reach"))).

card("Web of Inertia").
legal("Web of Inertia").
mana_value("Web of Inertia",3).
cost_symbol("Web of Inertia",1,u).
identity("Web of Inertia",u).
printed("Web of Inertia",type(enchantment)).
printed("Web of Inertia",color(u)).
printed("Web of Inertia",ability(("Web of Inertia",1))).
ability(("Web of Inertia",1),triggered).
may_trigger(("Web of Inertia",1),turn_ends(opponents)).
instruction(("Web of Inertia",1),1,game,might(cards)).

card("Web of Life and Destiny").
legal("Web of Life and Destiny").
mana_value("Web of Life and Destiny",8).
cost_symbol("Web of Life and Destiny",1,g).
cost_symbol("Web of Life and Destiny",2,g).
identity("Web of Life and Destiny",g).
printed("Web of Life and Destiny",type(enchantment)).
printed("Web of Life and Destiny",color(g)).
printed("Web of Life and Destiny",keyword("convoke")).
printed("Web of Life and Destiny",ability(("Web of Life and Destiny",1))).
ability(("Web of Life and Destiny",1),triggered).
may_trigger(("Web of Life and Destiny",1),turn_ends(you)).
instruction(("Web of Life and Destiny",1),1,future,might(anything)).

card("Web-Shooters").
legal("Web-Shooters").
mana_value("Web-Shooters",2).
cost_symbol("Web-Shooters",1,w).
identity("Web-Shooters",w).
printed("Web-Shooters",type(artifact)).
printed("Web-Shooters",subtype(artifact,"Equipment")).
printed("Web-Shooters",color(w)).
printed("Web-Shooters",keyword("equip")).
printed("Web-Shooters",ability(("Web-Shooters",1))).
ability(("Web-Shooters",1),static).
ability(("Web-Shooters",3),triggered).
targeted(("Web-Shooters",3)).
continuous(("Web-Shooters",1),1,filter(attached,anything),always).
change(("Web-Shooters",1),1,boost(1,1)).
change(("Web-Shooters",1),1,add(keyword("reach"))).
change(("Web-Shooters",1),1,add(ability(("Web-Shooters",3)))).
printed("Web-Shooters",ability(("Web-Shooters",2))).
ability(("Web-Shooters",2),activated).
targeted(("Web-Shooters",2)).
target(("Web-Shooters",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Web-Shooters",2),1,slot(1),attach).

card("Web Shot").
legal("Web Shot").
mana_value("Web Shot",3).
cost_symbol("Web Shot",1,g).
identity("Web Shot",g).
printed("Web Shot",type(instant)).
printed("Web Shot",subtype(instant,"Adventure")).
printed("Web Shot",color(g)).
printed("Web Shot",ability(("Web Shot",1))).
ability(("Web Shot",1),spell).
targeted(("Web Shot",1)).
target(("Web Shot",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
instruction(("Web Shot",1),1,slot(1),move(destroy)).
face_of("Web Shot","Ettercap // Web Shot",2).

card("Web Up").
legal("Web Up").
mana_value("Web Up",3).
cost_symbol("Web Up",1,w).
identity("Web Up",w).
printed("Web Up",type(enchantment)).
printed("Web Up",color(w)).
printed("Web Up",ability(("Web Up",1))).
ability(("Web Up",1),triggered).
targeted(("Web Up",1)).
triggers(("Web Up",1),enters(filter(self,anything))).
target(("Web Up",1),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("Web Up",1),1,slot(1),might(presence)).
instruction(("Web Up",1),1,game,might(cards)).
returns_exiled("Web Up").

card("Web-Warriors").
legal("Web-Warriors").
printed_size("Web-Warriors",4,3).
mana_value("Web-Warriors",5).
cost_symbol("Web-Warriors",1,g).
cost_symbol("Web-Warriors",1,w).
identity("Web-Warriors",w).
identity("Web-Warriors",g).
printed("Web-Warriors",type(creature)).
printed("Web-Warriors",subtype(creature,"Spider")).
printed("Web-Warriors",subtype(creature,"Hero")).
printed("Web-Warriors",color(w)).
printed("Web-Warriors",color(g)).
printed("Web-Warriors",ability(("Web-Warriors",1))).
ability(("Web-Warriors",1),triggered).
triggers(("Web-Warriors",1),enters(filter(self,anything))).
instruction(("Web-Warriors",1),1,each(filter(except(battlefield(you),self),type(creature))),put("+1/+1",1)).

card("Webspinner Cuff").
legal("Webspinner Cuff").
printed_size("Webspinner Cuff",1,4).
mana_value("Webspinner Cuff",3).
cost_symbol("Webspinner Cuff",1,g).
identity("Webspinner Cuff",g).
printed("Webspinner Cuff",type(artifact)).
printed("Webspinner Cuff",type(creature)).
printed("Webspinner Cuff",subtype(artifact,"Equipment")).
printed("Webspinner Cuff",subtype(creature,"Spider")).
printed("Webspinner Cuff",color(g)).
printed("Webspinner Cuff",keyword("reach")).
printed("Webspinner Cuff",keyword("reconfigure")).
printed("Webspinner Cuff",ability(("Webspinner Cuff",1))).
ability(("Webspinner Cuff",1),static).
continuous(("Webspinner Cuff",1),1,filter(attached,anything),always).
change(("Webspinner Cuff",1),1,boost(1,4)).
change(("Webspinner Cuff",1),1,add(keyword("reach"))).
printed("Webspinner Cuff",ability(("Webspinner Cuff",2))).
ability(("Webspinner Cuff",2),activated).
targeted(("Webspinner Cuff",2)).
target(("Webspinner Cuff",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Webspinner Cuff",2),1,not_source).
instruction(("Webspinner Cuff",2),1,slot(1),attach).
printed("Webspinner Cuff",ability(("Webspinner Cuff",3))).
ability(("Webspinner Cuff",3),activated).
restriction(("Webspinner Cuff",3),only_if(exists(filter(attached,type(creature))))).
instruction(("Webspinner Cuff",3),1,all,might(traits)).
instruction(("Webspinner Cuff",3),1,all,might(size)).
instruction(("Webspinner Cuff",3),1,all,might(presence)).
printed("Webspinner Cuff",ability(("Webspinner Cuff",4))).
ability(("Webspinner Cuff",4),static).
continuous(("Webspinner Cuff",4),1,filter(self,anything),exists(filter(attached,type(creature)))).
change(("Webspinner Cuff",4),1,remove(type(creature))).

card("Webstrike Elite").
legal("Webstrike Elite").
printed_size("Webstrike Elite",3,3).
mana_value("Webstrike Elite",2).
cost_symbol("Webstrike Elite",1,g).
cost_symbol("Webstrike Elite",2,g).
identity("Webstrike Elite",g).
printed("Webstrike Elite",type(creature)).
printed("Webstrike Elite",subtype(creature,"Insect")).
printed("Webstrike Elite",subtype(creature,"Archer")).
printed("Webstrike Elite",color(g)).
printed("Webstrike Elite",keyword("reach")).
printed("Webstrike Elite",keyword("cycling")).
printed("Webstrike Elite",ability(("Webstrike Elite",1))).
ability(("Webstrike Elite",1),activated).
cost(("Webstrike Elite",1),x).
cost(("Webstrike Elite",1),give(discard,1,filter(self,anything))).
restriction(("Webstrike Elite",1),elsewhere).
printed("Webstrike Elite",ability(("Webstrike Elite",2))).
ability(("Webstrike Elite",2),triggered).
targeted(("Webstrike Elite",2)).

card("Webweaver Changeling").
legal("Webweaver Changeling").
printed_size("Webweaver Changeling",3,5).
mana_value("Webweaver Changeling",5).
cost_symbol("Webweaver Changeling",1,g).
cost_symbol("Webweaver Changeling",2,g).
identity("Webweaver Changeling",g).
printed("Webweaver Changeling",type(creature)).
printed("Webweaver Changeling",subtype(creature,"Shapeshifter")).
printed("Webweaver Changeling",color(g)).
printed("Webweaver Changeling",keyword("changeling")).
printed("Webweaver Changeling",every(creature)).
printed("Webweaver Changeling",keyword("reach")).
printed("Webweaver Changeling",ability(("Webweaver Changeling",1))).
ability(("Webweaver Changeling",1),triggered).
triggers(("Webweaver Changeling",1),enters(filter(self,anything))).
triggers_if(("Webweaver Changeling",1),at_least(count(filter(graveyard(you),type(creature))),3)).
instruction(("Webweaver Changeling",1),1,players(you),gain_life(5)).

card("Wedding Announcement").
legal("Wedding Announcement").
mana_value("Wedding Announcement",3).
cost_symbol("Wedding Announcement",1,w).
identity("Wedding Announcement",w).
printed("Wedding Announcement",type(enchantment)).
printed("Wedding Announcement",color(w)).
printed("Wedding Announcement",ability(("Wedding Announcement",1))).
ability(("Wedding Announcement",1),triggered).
may_trigger(("Wedding Announcement",1),turn_ends(you)).
instruction(("Wedding Announcement",1),1,self,might(counters)).
instruction(("Wedding Announcement",1),1,game,might(cards)).
instruction(("Wedding Announcement",1),1,game,might(newcomers)).
instruction(("Wedding Announcement",1),1,self,might(traits)).
instruction(("Wedding Announcement",1),1,all,might(traits)).
instruction(("Wedding Announcement",1),1,self,might(size)).
instruction(("Wedding Announcement",1),1,all,might(size)).
instruction(("Wedding Announcement",1),1,self,might(presence)).
instruction(("Wedding Announcement",1),1,all,might(presence)).
instruction(("Wedding Announcement",1),1,all,might(counters)).
face_of("Wedding Announcement","Wedding Announcement // Wedding Festivity",1).

card("Wedding Crasher").
legal("Wedding Crasher").
printed_size("Wedding Crasher",6,5).
mana_value("Wedding Crasher",6).
costless("Wedding Crasher").
identity("Wedding Crasher",g).
printed("Wedding Crasher",type(creature)).
printed("Wedding Crasher",subtype(creature,"Werewolf")).
printed("Wedding Crasher",color(g)).
printed("Wedding Crasher",keyword("nightbound")).
printed("Wedding Crasher",ability(("Wedding Crasher",1))).
ability(("Wedding Crasher",1),triggered).
triggers(("Wedding Crasher",1),dies(filter(self,anything))).
triggers(("Wedding Crasher",1),dies(filter(except(battlefield(you),self),either(subtype(creature,"Wolf"),subtype(creature,"Werewolf"))))).
instruction(("Wedding Crasher",1),1,game,draw).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
face_of("Wedding Crasher","Wolfkin Outcast // Wedding Crasher",2).

card("Wedding Festivity").
legal("Wedding Festivity").
mana_value("Wedding Festivity",3).
costless("Wedding Festivity").
identity("Wedding Festivity",w).
printed("Wedding Festivity",type(enchantment)).
printed("Wedding Festivity",color(w)).
printed("Wedding Festivity",ability(("Wedding Festivity",1))).
ability(("Wedding Festivity",1),static).
continuous(("Wedding Festivity",1),1,filter(battlefield(you),type(creature)),always).
change(("Wedding Festivity",1),1,boost(1,1)).
face_of("Wedding Festivity","Wedding Announcement // Wedding Festivity",2).

card("Wedding Invitation").
legal("Wedding Invitation").
mana_value("Wedding Invitation",2).
printed("Wedding Invitation",type(artifact)).
printed("Wedding Invitation",ability(("Wedding Invitation",1))).
ability(("Wedding Invitation",1),triggered).
triggers(("Wedding Invitation",1),enters(filter(self,anything))).
instruction(("Wedding Invitation",1),1,game,draw).
printed("Wedding Invitation",ability(("Wedding Invitation",2))).
ability(("Wedding Invitation",2),activated).
tap_cost(("Wedding Invitation",2)).
targeted(("Wedding Invitation",2)).
lasting(("Wedding Invitation",2)).
continuous(("Wedding Invitation",2),1,filter(target,anything),always).
change(("Wedding Invitation",2),1,add(keyword("lifelink"))).
cost(("Wedding Invitation",2),give(sacrifice,1,filter(self,anything))).
target(("Wedding Invitation",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Wedding Invitation",2),1,future,might(anything)).

card("Wedding Ring").
legal("Wedding Ring").
mana_value("Wedding Ring",4).
cost_symbol("Wedding Ring",1,w).
cost_symbol("Wedding Ring",2,w).
identity("Wedding Ring",w).
printed("Wedding Ring",type(artifact)).
printed("Wedding Ring",color(w)).
printed("Wedding Ring",ability(("Wedding Ring",1))).
ability(("Wedding Ring",1),triggered).
targeted(("Wedding Ring",1)).
triggers(("Wedding Ring",1),enters(filter(self,anything))).
triggers_if(("Wedding Ring",1),unknown).
target(("Wedding Ring",1),1,1,1,player(opponents)).
instruction(("Wedding Ring",1),1,future,might(anything)).
printed("Wedding Ring",ability(("Wedding Ring",2))).
ability(("Wedding Ring",2),triggered).
may_trigger(("Wedding Ring",2),drawing).
may_trigger(("Wedding Ring",2),turn_begins(opponents)).
instruction(("Wedding Ring",2),1,game,draw).
printed("Wedding Ring",ability(("Wedding Ring",3))).
ability(("Wedding Ring",3),triggered).
may_trigger(("Wedding Ring",3),life).
instruction(("Wedding Ring",3),1,game,might(life)).

card("Wedding Security").
legal("Wedding Security").
printed_size("Wedding Security",4,4).
mana_value("Wedding Security",5).
cost_symbol("Wedding Security",1,b).
cost_symbol("Wedding Security",2,b).
identity("Wedding Security",b).
printed("Wedding Security",type(creature)).
printed("Wedding Security",subtype(creature,"Vampire")).
printed("Wedding Security",subtype(creature,"Soldier")).
printed("Wedding Security",color(b)).
printed("Wedding Security",ability(("Wedding Security",1))).
ability(("Wedding Security",1),triggered).

card("Wedgelight Rammer").
legal("Wedgelight Rammer").
printed_size("Wedgelight Rammer",3,4).
mana_value("Wedgelight Rammer",4).
cost_symbol("Wedgelight Rammer",1,w).
identity("Wedgelight Rammer",w).
printed("Wedgelight Rammer",type(artifact)).
printed("Wedgelight Rammer",subtype(artifact,"Spacecraft")).
printed("Wedgelight Rammer",color(w)).
printed("Wedgelight Rammer",keyword("station")).
printed("Wedgelight Rammer",ability(("Wedgelight Rammer",1))).
ability(("Wedgelight Rammer",1),triggered).
triggers(("Wedgelight Rammer",1),enters(filter(self,anything))).
instruction(("Wedgelight Rammer",1),1,game,might(newcomers)).
printed("Wedgelight Rammer",ability(("Wedgelight Rammer",2))).
ability(("Wedgelight Rammer",2),activated).
cost(("Wedgelight Rammer",2),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Wedgelight Rammer",2),1,self,might(counters)).
printed("Wedgelight Rammer",ability(("Wedgelight Rammer",3))).
ability(("Wedgelight Rammer",3),static).
continuous(("Wedgelight Rammer",3),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),9)).
change(("Wedgelight Rammer",3),1,add(type(creature))).
printed("Wedgelight Rammer",ability(("Wedgelight Rammer",4))).
ability(("Wedgelight Rammer",4),static).
continuous(("Wedgelight Rammer",4),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),9)).
change(("Wedgelight Rammer",4),1,add(keyword("flying"))).
change(("Wedgelight Rammer",4),1,add(keyword("first strike"))).

card("Wee Champion").
legal("Wee Champion").
printed_size("Wee Champion",0,1).
mana_value("Wee Champion",1).
cost_symbol("Wee Champion",1,r).
identity("Wee Champion",r).
printed("Wee Champion",type(creature)).
printed("Wee Champion",subtype(creature,"Minotaur")).
printed("Wee Champion",subtype(creature,"Child")).
printed("Wee Champion",subtype(creature,"Guest")).
printed("Wee Champion",color(r)).
printed("Wee Champion",ability(("Wee Champion",1))).
ability(("Wee Champion",1),triggered).
lasting(("Wee Champion",1)).
on_source(("Wee Champion",1)).
continuous(("Wee Champion",1),1,filter(target,anything),always).
change(("Wee Champion",1),1,boost(1,1)).
may_trigger(("Wee Champion",1),state(unknown)).
instruction(("Wee Champion",1),1,self,might(brief(size))).
instruction(("Wee Champion",1),1,self,might(counters)).

card("Wee Dragonauts").
legal("Wee Dragonauts").
printed_size("Wee Dragonauts",1,3).
mana_value("Wee Dragonauts",3).
cost_symbol("Wee Dragonauts",1,u).
cost_symbol("Wee Dragonauts",2,r).
identity("Wee Dragonauts",u).
identity("Wee Dragonauts",r).
printed("Wee Dragonauts",type(creature)).
printed("Wee Dragonauts",subtype(creature,"Faerie")).
printed("Wee Dragonauts",subtype(creature,"Wizard")).
printed("Wee Dragonauts",color(u)).
printed("Wee Dragonauts",color(r)).
printed("Wee Dragonauts",keyword("flying")).
printed("Wee Dragonauts",ability(("Wee Dragonauts",1))).
ability(("Wee Dragonauts",1),triggered).
lasting(("Wee Dragonauts",1)).
on_source(("Wee Dragonauts",1)).
continuous(("Wee Dragonauts",1),1,filter(target,anything),always).
change(("Wee Dragonauts",1),1,boost(2,0)).
triggers(("Wee Dragonauts",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Wee Dragonauts",1),1,self,boost(2,0)).

card("Weed-Pruner Poplar").
legal("Weed-Pruner Poplar").
printed_size("Weed-Pruner Poplar",3,3).
mana_value("Weed-Pruner Poplar",5).
cost_symbol("Weed-Pruner Poplar",1,b).
identity("Weed-Pruner Poplar",b).
printed("Weed-Pruner Poplar",type(creature)).
printed("Weed-Pruner Poplar",subtype(creature,"Treefolk")).
printed("Weed-Pruner Poplar",subtype(creature,"Assassin")).
printed("Weed-Pruner Poplar",color(b)).
printed("Weed-Pruner Poplar",ability(("Weed-Pruner Poplar",1))).
ability(("Weed-Pruner Poplar",1),triggered).
targeted(("Weed-Pruner Poplar",1)).
lasting(("Weed-Pruner Poplar",1)).
continuous(("Weed-Pruner Poplar",1),1,filter(target,anything),always).
change(("Weed-Pruner Poplar",1),1,boost(-1,-1)).
may_trigger(("Weed-Pruner Poplar",1),turn_begins(you)).
target(("Weed-Pruner Poplar",1),1,1,1,permanent(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Weed-Pruner Poplar",1),1,slot(1),boost(-1,-1)).

card("Weed Strangle").
legal("Weed Strangle").
mana_value("Weed Strangle",5).
cost_symbol("Weed Strangle",1,b).
cost_symbol("Weed Strangle",2,b).
identity("Weed Strangle",b).
printed("Weed Strangle",type(sorcery)).
printed("Weed Strangle",color(b)).
printed("Weed Strangle",ability(("Weed Strangle",1))).
ability(("Weed Strangle",1),spell).
targeted(("Weed Strangle",1)).
target(("Weed Strangle",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Weed Strangle",1),1,slot(1),move(destroy)).
instruction(("Weed Strangle",1),2,game,might(life)).

card("Weeping Angel").
legal("Weeping Angel").
printed_size("Weeping Angel",2,2).
mana_value("Weeping Angel",3).
cost_symbol("Weeping Angel",1,u).
cost_symbol("Weeping Angel",2,b).
identity("Weeping Angel",u).
identity("Weeping Angel",b).
printed("Weeping Angel",type(artifact)).
printed("Weeping Angel",type(creature)).
printed("Weeping Angel",subtype(creature,"Alien")).
printed("Weeping Angel",subtype(creature,"Angel")).
printed("Weeping Angel",color(u)).
printed("Weeping Angel",color(b)).
printed("Weeping Angel",keyword("flash")).
printed("Weeping Angel",keyword("first strike")).
printed("Weeping Angel",keyword("vigilance")).
printed("Weeping Angel",ability(("Weeping Angel",1))).
ability(("Weeping Angel",1),triggered).
lasting(("Weeping Angel",1)).
on_source(("Weeping Angel",1)).
continuous(("Weeping Angel",1),1,filter(target,anything),always).
change(("Weeping Angel",1),1,remove(type(creature))).
triggers(("Weeping Angel",1),cast(opponents,filter(self,type(creature)))).
instruction(("Weeping Angel",1),1,future,might(anything)).
printed("Weeping Angel",ability(("Weeping Angel",2))).
ability(("Weeping Angel",2),static).

card("Weftblade Enhancer").
legal("Weftblade Enhancer").
printed_size("Weftblade Enhancer",3,4).
mana_value("Weftblade Enhancer",6).
cost_symbol("Weftblade Enhancer",1,w).
identity("Weftblade Enhancer",w).
printed("Weftblade Enhancer",type(creature)).
printed("Weftblade Enhancer",subtype(creature,"Drix")).
printed("Weftblade Enhancer",subtype(creature,"Artificer")).
printed("Weftblade Enhancer",color(w)).
printed("Weftblade Enhancer",keyword("warp")).
printed("Weftblade Enhancer",ability(("Weftblade Enhancer",1))).
ability(("Weftblade Enhancer",1),triggered).
targeted(("Weftblade Enhancer",1)).
triggers(("Weftblade Enhancer",1),enters(filter(self,anything))).
target(("Weftblade Enhancer",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Weftblade Enhancer",1),1,slot(1),put("+1/+1",1)).

card("Weftstalker Ardent").
legal("Weftstalker Ardent").
printed_size("Weftstalker Ardent",2,3).
mana_value("Weftstalker Ardent",3).
cost_symbol("Weftstalker Ardent",1,r).
identity("Weftstalker Ardent",r).
printed("Weftstalker Ardent",type(creature)).
printed("Weftstalker Ardent",subtype(creature,"Drix")).
printed("Weftstalker Ardent",subtype(creature,"Artificer")).
printed("Weftstalker Ardent",color(r)).
printed("Weftstalker Ardent",keyword("warp")).
printed("Weftstalker Ardent",ability(("Weftstalker Ardent",1))).
ability(("Weftstalker Ardent",1),triggered).
triggers(("Weftstalker Ardent",1),enters(filter(except(battlefield(you),self),either(type(creature),type(artifact))))).
instruction(("Weftstalker Ardent",1),1,players(opponents),damage(1)).

card("Weftwalking").
legal("Weftwalking").
mana_value("Weftwalking",6).
cost_symbol("Weftwalking",1,u).
cost_symbol("Weftwalking",2,u).
identity("Weftwalking",u).
printed("Weftwalking",type(enchantment)).
printed("Weftwalking",color(u)).
printed("Weftwalking",ability(("Weftwalking",1))).
ability(("Weftwalking",1),triggered).
triggers(("Weftwalking",1),enters(filter(self,anything))).
triggers_if(("Weftwalking",1),exists(filter(only(self,mark("cast")),anything))).
instruction(("Weftwalking",1),1,game,might(cards)).
instruction(("Weftwalking",1),2,game,draw).
printed("Weftwalking",ability(("Weftwalking",2))).
ability(("Weftwalking",2),static).

card("Wei Ambush Force").
legal("Wei Ambush Force").
printed_size("Wei Ambush Force",1,1).
mana_value("Wei Ambush Force",2).
cost_symbol("Wei Ambush Force",1,b).
identity("Wei Ambush Force",b).
printed("Wei Ambush Force",type(creature)).
printed("Wei Ambush Force",subtype(creature,"Human")).
printed("Wei Ambush Force",subtype(creature,"Soldier")).
printed("Wei Ambush Force",color(b)).
printed("Wei Ambush Force",ability(("Wei Ambush Force",1))).
ability(("Wei Ambush Force",1),triggered).
lasting(("Wei Ambush Force",1)).
on_source(("Wei Ambush Force",1)).
continuous(("Wei Ambush Force",1),1,filter(target,anything),always).
change(("Wei Ambush Force",1),1,boost(2,0)).

card("Wei Assassins").
legal("Wei Assassins").
printed_size("Wei Assassins",3,2).
mana_value("Wei Assassins",5).
cost_symbol("Wei Assassins",1,b).
cost_symbol("Wei Assassins",2,b).
identity("Wei Assassins",b).
printed("Wei Assassins",type(creature)).
printed("Wei Assassins",subtype(creature,"Human")).
printed("Wei Assassins",subtype(creature,"Soldier")).
printed("Wei Assassins",subtype(creature,"Assassin")).
printed("Wei Assassins",color(b)).
printed("Wei Assassins",ability(("Wei Assassins",1))).
ability(("Wei Assassins",1),triggered).
targeted(("Wei Assassins",1)).
triggers(("Wei Assassins",1),enters(filter(self,anything))).
target(("Wei Assassins",1),1,1,1,player(opponents)).
instruction(("Wei Assassins",1),1,all,might(presence)).
instruction(("Wei Assassins",1),1,game,might(cards)).

card("Wei Elite Companions").
legal("Wei Elite Companions").
printed_size("Wei Elite Companions",3,3).
mana_value("Wei Elite Companions",5).
cost_symbol("Wei Elite Companions",1,b).
identity("Wei Elite Companions",b).
printed("Wei Elite Companions",type(creature)).
printed("Wei Elite Companions",subtype(creature,"Human")).
printed("Wei Elite Companions",subtype(creature,"Soldier")).
printed("Wei Elite Companions",color(b)).
printed("Wei Elite Companions",keyword("horsemanship")).

card("Wei Infantry").
legal("Wei Infantry").
printed_size("Wei Infantry",2,1).
mana_value("Wei Infantry",2).
cost_symbol("Wei Infantry",1,b).
identity("Wei Infantry",b).
printed("Wei Infantry",type(creature)).
printed("Wei Infantry",subtype(creature,"Human")).
printed("Wei Infantry",subtype(creature,"Soldier")).
printed("Wei Infantry",color(b)).

card("Wei Night Raiders").
legal("Wei Night Raiders").
printed_size("Wei Night Raiders",2,2).
mana_value("Wei Night Raiders",4).
cost_symbol("Wei Night Raiders",1,b).
cost_symbol("Wei Night Raiders",2,b).
identity("Wei Night Raiders",b).
printed("Wei Night Raiders",type(creature)).
printed("Wei Night Raiders",subtype(creature,"Human")).
printed("Wei Night Raiders",subtype(creature,"Soldier")).
printed("Wei Night Raiders",color(b)).
printed("Wei Night Raiders",keyword("horsemanship")).
printed("Wei Night Raiders",ability(("Wei Night Raiders",1))).
ability(("Wei Night Raiders",1),triggered).
may_trigger(("Wei Night Raiders",1),damage).
instruction(("Wei Night Raiders",1),1,game,might(cards)).

card("Wei Scout").
legal("Wei Scout").
printed_size("Wei Scout",1,1).
mana_value("Wei Scout",2).
cost_symbol("Wei Scout",1,b).
identity("Wei Scout",b).
printed("Wei Scout",type(creature)).
printed("Wei Scout",subtype(creature,"Human")).
printed("Wei Scout",subtype(creature,"Soldier")).
printed("Wei Scout",subtype(creature,"Scout")).
printed("Wei Scout",color(b)).
printed("Wei Scout",keyword("horsemanship")).

card("Wei Strike Force").
legal("Wei Strike Force").
printed_size("Wei Strike Force",2,1).
mana_value("Wei Strike Force",3).
cost_symbol("Wei Strike Force",1,b).
identity("Wei Strike Force",b).
printed("Wei Strike Force",type(creature)).
printed("Wei Strike Force",subtype(creature,"Human")).
printed("Wei Strike Force",subtype(creature,"Soldier")).
printed("Wei Strike Force",color(b)).
printed("Wei Strike Force",keyword("horsemanship")).

card("Weigh Down").
legal("Weigh Down").
mana_value("Weigh Down",1).
cost_symbol("Weigh Down",1,b).
identity("Weigh Down",b).
printed("Weigh Down",type(sorcery)).
printed("Weigh Down",color(b)).
printed("Weigh Down",ability(("Weigh Down",1))).
ability(("Weigh Down",1),spell).
targeted(("Weigh Down",1)).
lasting(("Weigh Down",1)).
continuous(("Weigh Down",1),1,filter(target,anything),always).
change(("Weigh Down",1),1,boost(-3,-3)).
on_casting(("Weigh Down",1)).
cost(("Weigh Down",1),give(exile,1,filter(graveyard(you),type(creature)))).
target(("Weigh Down",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Weigh Down",1),1,slot(1),boost(-3,-3)).

card("Weight Advantage").
legal("Weight Advantage").
printed("Weight Advantage",type(conspiracy)).
printed("Weight Advantage",ability(("Weight Advantage",1))).
ability(("Weight Advantage",1),static).

card("Weight of Conscience").
legal("Weight of Conscience").
mana_value("Weight of Conscience",2).
cost_symbol("Weight of Conscience",1,w).
identity("Weight of Conscience",w).
printed("Weight of Conscience",type(enchantment)).
printed("Weight of Conscience",subtype(enchantment,"Aura")).
printed("Weight of Conscience",color(w)).
printed("Weight of Conscience",keyword("enchant")).
printed("Weight of Conscience",ability(("Weight of Conscience",1))).
ability(("Weight of Conscience",1),static).
enchants(("Weight of Conscience",1)).
target(("Weight of Conscience",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Weight of Conscience",ability(("Weight of Conscience",2))).
ability(("Weight of Conscience",2),static).
printed("Weight of Conscience",ability(("Weight of Conscience",3))).
ability(("Weight of Conscience",3),activated).
cost(("Weight of Conscience",3),unknown).
instruction(("Weight of Conscience",3),1,each(filter(attached,anything)),move(exile)).

card("Weight of Memory").
legal("Weight of Memory").
mana_value("Weight of Memory",5).
cost_symbol("Weight of Memory",1,u).
cost_symbol("Weight of Memory",2,u).
identity("Weight of Memory",u).
printed("Weight of Memory",type(sorcery)).
printed("Weight of Memory",color(u)).
printed("Weight of Memory",ability(("Weight of Memory",1))).
ability(("Weight of Memory",1),spell).
targeted(("Weight of Memory",1)).
target(("Weight of Memory",1),1,1,1,player(everyone)).
instruction(("Weight of Memory",1),1,game,draw).
instruction(("Weight of Memory",1),2,game,might(cards)).

card("Weight of Spires").
legal("Weight of Spires").
mana_value("Weight of Spires",1).
cost_symbol("Weight of Spires",1,r).
identity("Weight of Spires",r).
printed("Weight of Spires",type(instant)).
printed("Weight of Spires",color(r)).
printed("Weight of Spires",ability(("Weight of Spires",1))).
ability(("Weight of Spires",1),spell).
targeted(("Weight of Spires",1)).
target(("Weight of Spires",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Weight of Spires",1),1,slot(1),might(damage)).
instruction(("Weight of Spires",1),1,game,might(life)).

card("Weight of the Underworld").
legal("Weight of the Underworld").
mana_value("Weight of the Underworld",4).
cost_symbol("Weight of the Underworld",1,b).
identity("Weight of the Underworld",b).
printed("Weight of the Underworld",type(enchantment)).
printed("Weight of the Underworld",subtype(enchantment,"Aura")).
printed("Weight of the Underworld",color(b)).
printed("Weight of the Underworld",keyword("enchant")).
printed("Weight of the Underworld",ability(("Weight of the Underworld",1))).
ability(("Weight of the Underworld",1),static).
enchants(("Weight of the Underworld",1)).
target(("Weight of the Underworld",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Weight of the Underworld",ability(("Weight of the Underworld",2))).
ability(("Weight of the Underworld",2),static).
continuous(("Weight of the Underworld",2),1,filter(attached,anything),always).
change(("Weight of the Underworld",2),1,boost(-3,-2)).
governs(("Weight of the Underworld",2),unread(shrinking),filter(attached,anything),always).

card("Weight Room").
legal("Weight Room").
mana_value("Weight Room",6).
cost_symbol("Weight Room",1,g).
identity("Weight Room",g).
printed("Weight Room",type(enchantment)).
printed("Weight Room",subtype(enchantment,"Room")).
printed("Weight Room",color(g)).
printed("Weight Room",ability(("Weight Room",1))).
ability(("Weight Room",1),triggered).
triggers(("Weight Room",1),enters(filter(self,anything))).
instruction(("Weight Room",1),1,game,might(newcomers)).
instruction(("Weight Room",1),1,game,might(cards)).
instruction(("Weight Room",1),1,self,might(counters)).
face_of("Weight Room","Moldering Gym // Weight Room",2).

card("Weird").
token_card("Weird").
printed("Weird",type(creature)).
printed("Weird",subtype(creature,"Weird")).
printed("Weird",color(u)).
variant("Weird","Weird (3/3 blue)").
variant("Weird","Weird (0/0 blue red)").
printed("Weird",ability(("Weird",0))).
ability(("Weird",0),static).
unmodelled(("Weird",0),colors,filter(self,anything)).
unmodelled(("Weird",0),keyword("defender"),filter(self,anything)).
unmodelled(("Weird",0),keyword("flying"),filter(self,anything)).
unmodelled(("Weird",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Weird",0),size,filter(self,anything)).

card("Weird (0/0 blue red)").
true_name("Weird (0/0 blue red)","Weird").
token_card("Weird (0/0 blue red)").
printed_size("Weird (0/0 blue red)",0,0).
printed("Weird (0/0 blue red)",type(creature)).
printed("Weird (0/0 blue red)",subtype(creature,"Weird")).
printed("Weird (0/0 blue red)",color(u)).
printed("Weird (0/0 blue red)",color(r)).
frail("Weird (0/0 blue red)").
printed("Weird (0/0 blue red)",ability(("Weird (0/0 blue red)",1))).
ability(("Weird (0/0 blue red)",1),static).
unmodelled(("Weird (0/0 blue red)",1),size,filter(self,anything)).

card("Weird (3/3 blue)").
true_name("Weird (3/3 blue)","Weird").
token_card("Weird (3/3 blue)").
printed_size("Weird (3/3 blue)",3,3).
printed("Weird (3/3 blue)",type(creature)).
printed("Weird (3/3 blue)",subtype(creature,"Weird")).
printed("Weird (3/3 blue)",color(u)).
printed("Weird (3/3 blue)",keyword("defender")).
printed("Weird (3/3 blue)",keyword("flying")).

card("Weird Angel Flame").
printed("Weird Angel Flame",keyword("protection from even mana values")).
printed("Weird Angel Flame",ability(("Weird Angel Flame",1))).
ability(("Weird Angel Flame",1),triggered).
may_trigger(("Weird Angel Flame",1),cast(you,filter(self,anything))).
instruction(("Weird Angel Flame",1),1,all,might(counters)).
printed("Weird Angel Flame",ability(("Weird Angel Flame",2))).
ability(("Weird Angel Flame",2),static).
unmodelled(("Weird Angel Flame",2),size,filter(battlefield(everyone),anything)).
printed("Weird Angel Flame",ability(("Weird Angel Flame",3))).
ability(("Weird Angel Flame",3),static).
unmodelled(("Weird Angel Flame",3),size,filter(battlefield(everyone),anything)).
shield(keyword("protection from even mana values"),protection,unknown).

card("Weird Harvest").
legal("Weird Harvest").
mana_value("Weird Harvest",2).
cost_symbol("Weird Harvest",1,g).
cost_symbol("Weird Harvest",2,g).
identity("Weird Harvest",g).
printed("Weird Harvest",type(sorcery)).
printed("Weird Harvest",color(g)).
printed("Weird Harvest",ability(("Weird Harvest",1))).
ability(("Weird Harvest",1),spell).
instruction(("Weird Harvest",1),1,game,might(cards)).
x_symbols("Weird Harvest",1).

card("Weirded Vampire").
legal("Weirded Vampire").
printed_size("Weirded Vampire",3,3).
mana_value("Weirded Vampire",4).
cost_symbol("Weirded Vampire",1,b).
identity("Weirded Vampire",b).
printed("Weirded Vampire",type(creature)).
printed("Weirded Vampire",subtype(creature,"Vampire")).
printed("Weirded Vampire",subtype(creature,"Horror")).
printed("Weirded Vampire",color(b)).
printed("Weirded Vampire",keyword("madness")).

card("Weirding Shaman").
legal("Weirding Shaman").
printed_size("Weirding Shaman",2,1).
mana_value("Weirding Shaman",2).
cost_symbol("Weirding Shaman",1,b).
identity("Weirding Shaman",b).
printed("Weirding Shaman",type(creature)).
printed("Weirding Shaman",subtype(creature,"Goblin")).
printed("Weirding Shaman",subtype(creature,"Shaman")).
printed("Weirding Shaman",color(b)).
printed("Weirding Shaman",ability(("Weirding Shaman",1))).
ability(("Weirding Shaman",1),activated).
cost(("Weirding Shaman",1),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Goblin")))).
instruction(("Weirding Shaman",1),1,game,might(newcomers)).

card("Weirding Wood").
legal("Weirding Wood").
mana_value("Weirding Wood",3).
cost_symbol("Weirding Wood",1,g).
identity("Weirding Wood",g).
printed("Weirding Wood",type(enchantment)).
printed("Weirding Wood",subtype(enchantment,"Aura")).
printed("Weirding Wood",color(g)).
printed("Weirding Wood",keyword("enchant")).
printed("Weirding Wood",ability(("Weirding Wood",1))).
ability(("Weirding Wood",1),static).
enchants(("Weirding Wood",1)).
target(("Weirding Wood",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Weirding Wood",ability(("Weirding Wood",2))).
ability(("Weirding Wood",2),triggered).
triggers(("Weirding Wood",2),enters(filter(self,anything))).
instruction(("Weirding Wood",2),1,game,might(newcomers)).
printed("Weirding Wood",ability(("Weirding Wood",3))).
ability(("Weirding Wood",3),static).
ability(("Weirding Wood",4),activated).
tap_cost(("Weirding Wood",4)).
adds(("Weirding Wood",4),mana(any_color,2)).
instruction(("Weirding Wood",4),1,game,might(mana)).
continuous(("Weirding Wood",3),1,filter(attached,anything),always).
change(("Weirding Wood",3),1,add(ability(("Weirding Wood",4)))).

card("Welcome Home").
legal("Welcome Home").
mana_value("Welcome Home",7).
cost_symbol("Welcome Home",1,g).
cost_symbol("Welcome Home",2,g).
identity("Welcome Home",g).
printed("Welcome Home",type(sorcery)).
printed("Welcome Home",subtype(instant,"Adventure")).
printed("Welcome Home",color(g)).
printed("Welcome Home",ability(("Welcome Home",1))).
ability(("Welcome Home",1),spell).
instruction(("Welcome Home",1),1,game,might(newcomers)).
face_of("Welcome Home","Flaxen Intruder // Welcome Home",2).

card("Welcome the Darkness").
mana_value("Welcome the Darkness",1).
cost_symbol("Welcome the Darkness",1,b).
identity("Welcome the Darkness",b).
printed("Welcome the Darkness",type(instant)).
printed("Welcome the Darkness",color(b)).
printed("Welcome the Darkness",ability(("Welcome the Darkness",1))).
ability(("Welcome the Darkness",1),spell).
on_casting(("Welcome the Darkness",1)).
restriction(("Welcome the Darkness",1),positive_x).
instruction(("Welcome the Darkness",1),1,game,draw).
instruction(("Welcome the Darkness",1),2,game,might(newcomers)).
instruction(("Welcome the Darkness",1),2,self,might(traits)).
instruction(("Welcome the Darkness",1),2,self,might(size)).
instruction(("Welcome the Darkness",1),2,self,might(presence)).
instruction(("Welcome the Darkness",1),2,self,might(counters)).
instruction(("Welcome the Darkness",1),2,game,might(life)).
instruction(("Welcome the Darkness",1),2,game,might(rules)).
x_symbols("Welcome the Darkness",1).

card("Welcome the Dead").
legal("Welcome the Dead").
mana_value("Welcome the Dead",4).
cost_symbol("Welcome the Dead",1,b).
identity("Welcome the Dead",b).
printed("Welcome the Dead",type(sorcery)).
printed("Welcome the Dead",color(b)).
printed("Welcome the Dead",keyword("flashback")).
printed("Welcome the Dead",ability(("Welcome the Dead",1))).
ability(("Welcome the Dead",1),spell).
instruction(("Welcome the Dead",1),1,game,draw).
instruction(("Welcome the Dead",1),2,game,might(cards)).
instruction(("Welcome the Dead",1),3,players(you),lose_life(2)).
instruction(("Welcome the Dead",1),4,game,might(newcomers)).

card("Welcome to . . .").
legal("Welcome to . . .").
mana_value("Welcome to . . .",3).
cost_symbol("Welcome to . . .",1,g).
cost_symbol("Welcome to . . .",2,g).
identity("Welcome to . . .",g).
printed("Welcome to . . .",type(enchantment)).
printed("Welcome to . . .",subtype(enchantment,"Saga")).
printed("Welcome to . . .",color(g)).
printed("Welcome to . . .",ability(("Welcome to . . .",1))).
ability(("Welcome to . . .",1),triggered).
targeted(("Welcome to . . .",1)).
lasting(("Welcome to . . .",1)).
continuous(("Welcome to . . .",1),1,filter(target,anything),always).
change(("Welcome to . . .",1),1,clear(subtypes(creature))).
change(("Welcome to . . .",1),1,add(subtype(creature,"Wall"))).
change(("Welcome to . . .",1),1,add(type(artifact))).
change(("Welcome to . . .",1),1,add(type(creature))).
change(("Welcome to . . .",1),1,add(keyword("defender"))).
unmodelled(("Welcome to . . .",1),size,filter(target,anything)).
triggers(("Welcome to . . .",1),enters(filter(self,anything))).
target(("Welcome to . . .",1),1,0,many,unknown).
target_limit(("Welcome to . . .",1),1,uncounted).
instruction(("Welcome to . . .",1),1,slot(1),might(traits)).
instruction(("Welcome to . . .",1),1,self,might(traits)).
instruction(("Welcome to . . .",1),1,slot(1),might(size)).
instruction(("Welcome to . . .",1),1,self,might(size)).
instruction(("Welcome to . . .",1),1,slot(1),might(presence)).
instruction(("Welcome to . . .",1),1,self,might(presence)).
instruction(("Welcome to . . .",1),1,slot(1),might(counters)).
instruction(("Welcome to . . .",1),1,self,might(counters)).
printed("Welcome to . . .",ability(("Welcome to . . .",2))).
ability(("Welcome to . . .",2),triggered).
lasting(("Welcome to . . .",2)).
continuous(("Welcome to . . .",2),1,filter(target,anything),always).
change(("Welcome to . . .",2),1,add(keyword("haste"))).
may_trigger(("Welcome to . . .",2),turn_begins(you)).
may_trigger(("Welcome to . . .",2),more_lore).
instruction(("Welcome to . . .",2),1,game,might(newcomers)).
instruction(("Welcome to . . .",2),1,all,might(brief(traits))).
printed("Welcome to . . .",ability(("Welcome to . . .",3))).
ability(("Welcome to . . .",3),triggered).
may_trigger(("Welcome to . . .",3),turn_begins(you)).
may_trigger(("Welcome to . . .",3),more_lore).
instruction(("Welcome to . . .",3),1,each(filter(battlefield(everyone),subtype(creature,"Wall"))),move(destroy)).
instruction(("Welcome to . . .",3),2,future,might(anything)).
starts_with("Welcome to . . .","lore",1).
face_of("Welcome to . . .","Welcome to . . . // Jurassic Park",1).

card("Welcome to Australia").
mana_value("Welcome to Australia",4).
cost_symbol("Welcome to Australia",1,r).
cost_symbol("Welcome to Australia",2,g).
identity("Welcome to Australia",r).
identity("Welcome to Australia",g).
printed("Welcome to Australia",supertype(world)).
printed("Welcome to Australia",type(enchantment)).
printed("Welcome to Australia",color(r)).
printed("Welcome to Australia",color(g)).
printed("Welcome to Australia",ability(("Welcome to Australia",1))).
ability(("Welcome to Australia",1),static).
printed("Welcome to Australia",ability(("Welcome to Australia",2))).
ability(("Welcome to Australia",2),static).
continuous(("Welcome to Australia",2),1,filter(battlefield(everyone),both(non(subtype(creature,"Human")),type(creature))),always).
change(("Welcome to Australia",2),1,add(keyword("deathtouch"))).
printed("Welcome to Australia",ability(("Welcome to Australia",3))).
ability(("Welcome to Australia",3),static).
printed("Welcome to Australia",ability(("Welcome to Australia",4))).
ability(("Welcome to Australia",4),static).

card("Welcome to Mini-apolis").
mana_value("Welcome to Mini-apolis",5).
cost_symbol("Welcome to Mini-apolis",1,u).
cost_symbol("Welcome to Mini-apolis",2,u).
identity("Welcome to Mini-apolis",u).
printed("Welcome to Mini-apolis",type(enchantment)).
printed("Welcome to Mini-apolis",color(u)).
printed("Welcome to Mini-apolis",ability(("Welcome to Mini-apolis",1))).
ability(("Welcome to Mini-apolis",1),triggered).
triggers(("Welcome to Mini-apolis",1),cast(opponents,filter(self,type(creature)))).
instruction(("Welcome to Mini-apolis",1),1,future,might(anything)).

card("Welcome to Sweettooth").
legal("Welcome to Sweettooth").
mana_value("Welcome to Sweettooth",2).
cost_symbol("Welcome to Sweettooth",1,g).
identity("Welcome to Sweettooth",g).
printed("Welcome to Sweettooth",type(enchantment)).
printed("Welcome to Sweettooth",subtype(enchantment,"Saga")).
printed("Welcome to Sweettooth",color(g)).
printed("Welcome to Sweettooth",ability(("Welcome to Sweettooth",1))).
ability(("Welcome to Sweettooth",1),triggered).
triggers(("Welcome to Sweettooth",1),enters(filter(self,anything))).
instruction(("Welcome to Sweettooth",1),1,game,might(newcomers)).
printed("Welcome to Sweettooth",ability(("Welcome to Sweettooth",2))).
ability(("Welcome to Sweettooth",2),triggered).
may_trigger(("Welcome to Sweettooth",2),turn_begins(you)).
may_trigger(("Welcome to Sweettooth",2),more_lore).
instruction(("Welcome to Sweettooth",2),1,game,might(newcomers)).
printed("Welcome to Sweettooth",ability(("Welcome to Sweettooth",3))).
ability(("Welcome to Sweettooth",3),triggered).
targeted(("Welcome to Sweettooth",3)).
may_trigger(("Welcome to Sweettooth",3),turn_begins(you)).
may_trigger(("Welcome to Sweettooth",3),more_lore).
target(("Welcome to Sweettooth",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Welcome to Sweettooth",3),1,slot(1),might(counters)).
starts_with("Welcome to Sweettooth","lore",1).

card("Welcome to the Fold").
legal("Welcome to the Fold").
mana_value("Welcome to the Fold",4).
cost_symbol("Welcome to the Fold",1,u).
cost_symbol("Welcome to the Fold",2,u).
identity("Welcome to the Fold",u).
printed("Welcome to the Fold",type(sorcery)).
printed("Welcome to the Fold",color(u)).
printed("Welcome to the Fold",keyword("madness")).
printed("Welcome to the Fold",ability(("Welcome to the Fold",1))).
ability(("Welcome to the Fold",1),spell).
targeted(("Welcome to the Fold",1)).
lasting(("Welcome to the Fold",1)).
unmodelled(("Welcome to the Fold",1),control,filter(target,anything)).
unmodelled(("Welcome to the Fold",1),control,filter(battlefield(everyone),anything)).
target(("Welcome to the Fold",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Welcome to the Fold",1),1,slot(1),might(control)).
instruction(("Welcome to the Fold",1),1,self,might(control)).

card("Welcome to Valley").
printed("Welcome to Valley",type(plane)).
printed("Welcome to Valley",subtype(plane,"Bloomburrow")).
printed("Welcome to Valley",ability(("Welcome to Valley",1))).
ability(("Welcome to Valley",1),triggered).
may_trigger(("Welcome to Valley",1),cast(you,filter(self,anything))).
instruction(("Welcome to Valley",1),1,game,draw).
printed("Welcome to Valley",ability(("Welcome to Valley",2))).
ability(("Welcome to Valley",2),triggered).
targeted(("Welcome to Valley",2)).
may_trigger(("Welcome to Valley",2),state(unknown)).
target(("Welcome to Valley",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Welcome to Valley",2),1,future,might(anything)).

card("Welcoming Vampire").
legal("Welcoming Vampire").
printed_size("Welcoming Vampire",2,3).
mana_value("Welcoming Vampire",3).
cost_symbol("Welcoming Vampire",1,w).
identity("Welcoming Vampire",w).
printed("Welcoming Vampire",type(creature)).
printed("Welcoming Vampire",subtype(creature,"Vampire")).
printed("Welcoming Vampire",color(w)).
printed("Welcoming Vampire",keyword("flying")).
printed("Welcoming Vampire",ability(("Welcoming Vampire",1))).
ability(("Welcoming Vampire",1),triggered).
may_trigger(("Welcoming Vampire",1),enters(filter(battlefield(everyone),anything))).
instruction(("Welcoming Vampire",1),1,game,draw).

card("Welder Automaton").
legal("Welder Automaton").
printed_size("Welder Automaton",2,1).
mana_value("Welder Automaton",2).
identity("Welder Automaton",r).
printed("Welder Automaton",type(artifact)).
printed("Welder Automaton",type(creature)).
printed("Welder Automaton",subtype(creature,"Construct")).
printed("Welder Automaton",ability(("Welder Automaton",1))).
ability(("Welder Automaton",1),activated).
instruction(("Welder Automaton",1),1,players(opponents),damage(1)).

card("Weldfast Engineer").
legal("Weldfast Engineer").
printed_size("Weldfast Engineer",3,3).
mana_value("Weldfast Engineer",3).
cost_symbol("Weldfast Engineer",1,b).
cost_symbol("Weldfast Engineer",2,r).
identity("Weldfast Engineer",b).
identity("Weldfast Engineer",r).
printed("Weldfast Engineer",type(creature)).
printed("Weldfast Engineer",subtype(creature,"Human")).
printed("Weldfast Engineer",subtype(creature,"Artificer")).
printed("Weldfast Engineer",color(b)).
printed("Weldfast Engineer",color(r)).
printed("Weldfast Engineer",ability(("Weldfast Engineer",1))).
ability(("Weldfast Engineer",1),triggered).
targeted(("Weldfast Engineer",1)).
lasting(("Weldfast Engineer",1)).
continuous(("Weldfast Engineer",1),1,filter(target,anything),always).
change(("Weldfast Engineer",1),1,boost(2,0)).
may_trigger(("Weldfast Engineer",1),turn_ends(you)).
target(("Weldfast Engineer",1),1,1,1,permanent(filter(battlefield(you),both(type(artifact),type(creature))))).
instruction(("Weldfast Engineer",1),1,slot(1),boost(2,0)).

card("Weldfast Monitor").
legal("Weldfast Monitor").
printed_size("Weldfast Monitor",3,2).
mana_value("Weldfast Monitor",3).
identity("Weldfast Monitor",r).
printed("Weldfast Monitor",type(artifact)).
printed("Weldfast Monitor",type(creature)).
printed("Weldfast Monitor",subtype(creature,"Lizard")).
printed("Weldfast Monitor",ability(("Weldfast Monitor",1))).
ability(("Weldfast Monitor",1),activated).
lasting(("Weldfast Monitor",1)).
on_source(("Weldfast Monitor",1)).
continuous(("Weldfast Monitor",1),1,filter(target,anything),always).
change(("Weldfast Monitor",1),1,add(keyword("menace"))).
instruction(("Weldfast Monitor",1),1,self,grant("menace")).

card("Weldfast Wingsmith").
legal("Weldfast Wingsmith").
printed_size("Weldfast Wingsmith",3,3).
mana_value("Weldfast Wingsmith",4).
cost_symbol("Weldfast Wingsmith",1,u).
identity("Weldfast Wingsmith",u).
printed("Weldfast Wingsmith",type(creature)).
printed("Weldfast Wingsmith",subtype(creature,"Human")).
printed("Weldfast Wingsmith",subtype(creature,"Artificer")).
printed("Weldfast Wingsmith",color(u)).
printed("Weldfast Wingsmith",ability(("Weldfast Wingsmith",1))).
ability(("Weldfast Wingsmith",1),triggered).
lasting(("Weldfast Wingsmith",1)).
on_source(("Weldfast Wingsmith",1)).
continuous(("Weldfast Wingsmith",1),1,filter(target,anything),always).
change(("Weldfast Wingsmith",1),1,add(keyword("flying"))).
triggers(("Weldfast Wingsmith",1),enters(filter(battlefield(you),type(artifact)))).
instruction(("Weldfast Wingsmith",1),1,self,grant("flying")).

card("Welding Jar").
legal("Welding Jar").
printed("Welding Jar",type(artifact)).
printed("Welding Jar",ability(("Welding Jar",1))).
ability(("Welding Jar",1),activated).
targeted(("Welding Jar",1)).
cost(("Welding Jar",1),give(sacrifice,1,filter(self,anything))).
target(("Welding Jar",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Welding Jar",1),1,slot(1),might(shield)).

card("Welding Sparks").
legal("Welding Sparks").
mana_value("Welding Sparks",3).
cost_symbol("Welding Sparks",1,r).
identity("Welding Sparks",r).
printed("Welding Sparks",type(instant)).
printed("Welding Sparks",color(r)).
printed("Welding Sparks",ability(("Welding Sparks",1))).
ability(("Welding Sparks",1),spell).
targeted(("Welding Sparks",1)).
target(("Welding Sparks",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Welding Sparks",1),1,slot(1),might(damage)).
instruction(("Welding Sparks",1),1,game,might(life)).

card("Welkin Guide").
legal("Welkin Guide").
printed_size("Welkin Guide",2,2).
mana_value("Welkin Guide",5).
cost_symbol("Welkin Guide",1,w).
identity("Welkin Guide",w).
printed("Welkin Guide",type(creature)).
printed("Welkin Guide",subtype(creature,"Bird")).
printed("Welkin Guide",subtype(creature,"Cleric")).
printed("Welkin Guide",color(w)).
printed("Welkin Guide",keyword("flying")).
printed("Welkin Guide",ability(("Welkin Guide",1))).
ability(("Welkin Guide",1),triggered).
targeted(("Welkin Guide",1)).
lasting(("Welkin Guide",1)).
continuous(("Welkin Guide",1),1,filter(target,anything),always).
change(("Welkin Guide",1),1,boost(2,2)).
change(("Welkin Guide",1),1,add(keyword("flying"))).
triggers(("Welkin Guide",1),enters(filter(self,anything))).
target(("Welkin Guide",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Welkin Guide",1),1,slot(1),boost(2,2)).
instruction(("Welkin Guide",1),1,slot(1),grant("flying")).

card("Welkin Hawk").
legal("Welkin Hawk").
printed_size("Welkin Hawk",1,1).
mana_value("Welkin Hawk",2).
cost_symbol("Welkin Hawk",1,w).
identity("Welkin Hawk",w).
printed("Welkin Hawk",type(creature)).
printed("Welkin Hawk",subtype(creature,"Bird")).
printed("Welkin Hawk",color(w)).
printed("Welkin Hawk",keyword("flying")).
printed("Welkin Hawk",ability(("Welkin Hawk",1))).
ability(("Welkin Hawk",1),triggered).
triggers(("Welkin Hawk",1),dies(filter(self,anything))).
instruction(("Welkin Hawk",1),1,self,might(presence)).
instruction(("Welkin Hawk",1),1,game,might(cards)).

card("Welkin Tern").
legal("Welkin Tern").
printed_size("Welkin Tern",2,1).
mana_value("Welkin Tern",2).
cost_symbol("Welkin Tern",1,u).
identity("Welkin Tern",u).
printed("Welkin Tern",type(creature)).
printed("Welkin Tern",subtype(creature,"Bird")).
printed("Welkin Tern",color(u)).
printed("Welkin Tern",keyword("flying")).
printed("Welkin Tern",ability(("Welkin Tern",1))).
ability(("Welkin Tern",1),static).

card("Well").
legal("Well").
mana_value("Well",1).
cost_symbol("Well",1,w).
identity("Well",w).
identity("Well",g).
printed("Well",type(sorcery)).
printed("Well",color(w)).
printed("Well",keyword("fuse")).
printed("Well",ability(("Well",1))).
ability(("Well",1),spell).
instruction(("Well",1),1,game,might(life)).
face_of("Well","Alive // Well",2).

card("Well Done").
mana_value("Well Done",4).
cost_symbol("Well Done",1,r).
cost_symbol("Well Done",2,r).
identity("Well Done",r).
printed("Well Done",type(sorcery)).
printed("Well Done",color(r)).
printed("Well Done",ability(("Well Done",1))).
ability(("Well Done",1),spell).
targeted(("Well Done",1)).
target(("Well Done",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Well Done",1),1,slot(1),damage(5)).
instruction(("Well Done",1),2,slot(1),might(damage)).
instruction(("Well Done",1),2,game,might(life)).

card("Well-Laid Plans").
legal("Well-Laid Plans").
mana_value("Well-Laid Plans",3).
cost_symbol("Well-Laid Plans",1,u).
identity("Well-Laid Plans",u).
printed("Well-Laid Plans",type(enchantment)).
printed("Well-Laid Plans",color(u)).
printed("Well-Laid Plans",ability(("Well-Laid Plans",1))).
ability(("Well-Laid Plans",1),static).
governs(("Well-Laid Plans",1),unread(damage),all,always).

card("Well of Discovery").
legal("Well of Discovery").
mana_value("Well of Discovery",6).
printed("Well of Discovery",type(artifact)).
printed("Well of Discovery",ability(("Well of Discovery",1))).
ability(("Well of Discovery",1),triggered).
may_trigger(("Well of Discovery",1),turn_ends(you)).
triggers_if(("Well of Discovery",1),non(exists(filter(except(battlefield(you),tapped),type(land))))).
instruction(("Well of Discovery",1),1,game,draw).

card("Well of Ideas").
legal("Well of Ideas").
mana_value("Well of Ideas",6).
cost_symbol("Well of Ideas",1,u).
identity("Well of Ideas",u).
printed("Well of Ideas",type(enchantment)).
printed("Well of Ideas",color(u)).
printed("Well of Ideas",ability(("Well of Ideas",1))).
ability(("Well of Ideas",1),triggered).
triggers(("Well of Ideas",1),enters(filter(self,anything))).
instruction(("Well of Ideas",1),1,game,draw).
printed("Well of Ideas",ability(("Well of Ideas",2))).
ability(("Well of Ideas",2),triggered).
may_trigger(("Well of Ideas",2),turn_begins(everyone)).
instruction(("Well of Ideas",2),1,game,might(cards)).
printed("Well of Ideas",ability(("Well of Ideas",3))).
ability(("Well of Ideas",3),triggered).
may_trigger(("Well of Ideas",3),turn_begins(you)).
instruction(("Well of Ideas",3),1,game,might(cards)).

card("Well of Knowledge").
legal("Well of Knowledge").
mana_value("Well of Knowledge",3).
printed("Well of Knowledge",type(artifact)).
printed("Well of Knowledge",ability(("Well of Knowledge",1))).
ability(("Well of Knowledge",1),activated).
restriction(("Well of Knowledge",1),activator(everyone)).
restriction(("Well of Knowledge",1),only_if(your_turn)).
instruction(("Well of Knowledge",1),1,game,draw).

card("Well of Life").
legal("Well of Life").
mana_value("Well of Life",4).
printed("Well of Life",type(artifact)).
printed("Well of Life",ability(("Well of Life",1))).
ability(("Well of Life",1),triggered).
may_trigger(("Well of Life",1),turn_ends(you)).
triggers_if(("Well of Life",1),non(exists(filter(except(battlefield(you),tapped),type(land))))).
instruction(("Well of Life",1),1,players(you),gain_life(2)).

card("Well of Lost Dreams").
legal("Well of Lost Dreams").
mana_value("Well of Lost Dreams",4).
printed("Well of Lost Dreams",type(artifact)).
printed("Well of Lost Dreams",ability(("Well of Lost Dreams",1))).
ability(("Well of Lost Dreams",1),triggered).
may_trigger(("Well of Lost Dreams",1),life).
instruction(("Well of Lost Dreams",1),1,game,might(life)).
instruction(("Well of Lost Dreams",1),1,game,might(cards)).

card("Well Rested").
legal("Well Rested").
mana_value("Well Rested",2).
cost_symbol("Well Rested",1,g).
identity("Well Rested",g).
printed("Well Rested",type(enchantment)).
printed("Well Rested",subtype(enchantment,"Aura")).
printed("Well Rested",color(g)).
printed("Well Rested",keyword("enchant")).
printed("Well Rested",ability(("Well Rested",1))).
ability(("Well Rested",1),static).
enchants(("Well Rested",1)).
target(("Well Rested",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Well Rested",ability(("Well Rested",2))).
ability(("Well Rested",2),static).
ability(("Well Rested",3),triggered).
may_trigger(("Well Rested",3),untaps(filter(self,anything))).
instruction(("Well Rested",3),1,self,put("+1/+1",2)).
instruction(("Well Rested",3),2,players(you),gain_life(2)).
instruction(("Well Rested",3),3,game,draw).
continuous(("Well Rested",2),1,filter(attached,anything),always).
change(("Well Rested",2),1,add(ability(("Well Rested",3)))).

card("Wellgabber Apothecary").
legal("Wellgabber Apothecary").
printed_size("Wellgabber Apothecary",2,3).
mana_value("Wellgabber Apothecary",5).
cost_symbol("Wellgabber Apothecary",1,w).
identity("Wellgabber Apothecary",w).
printed("Wellgabber Apothecary",type(creature)).
printed("Wellgabber Apothecary",subtype(creature,"Merfolk")).
printed("Wellgabber Apothecary",subtype(creature,"Cleric")).
printed("Wellgabber Apothecary",color(w)).
printed("Wellgabber Apothecary",ability(("Wellgabber Apothecary",1))).
ability(("Wellgabber Apothecary",1),activated).
targeted(("Wellgabber Apothecary",1)).
target(("Wellgabber Apothecary",1),1,1,1,permanent(filter(only(battlefield(everyone),tapped),either(both(subtype(creature,"Merfolk"),type(creature)),both(subtype(creature,"Kithkin"),type(creature)))))).
instruction(("Wellgabber Apothecary",1),1,future,might(shield)).

card("Wellspring").
legal("Wellspring").
mana_value("Wellspring",3).
cost_symbol("Wellspring",1,g).
cost_symbol("Wellspring",2,w).
identity("Wellspring",w).
identity("Wellspring",g).
printed("Wellspring",type(enchantment)).
printed("Wellspring",subtype(enchantment,"Aura")).
printed("Wellspring",color(w)).
printed("Wellspring",color(g)).
printed("Wellspring",keyword("enchant")).
printed("Wellspring",ability(("Wellspring",1))).
ability(("Wellspring",1),static).
enchants(("Wellspring",1)).
target(("Wellspring",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Wellspring",ability(("Wellspring",2))).
ability(("Wellspring",2),triggered).
lasting(("Wellspring",2)).
continuous(("Wellspring",2),1,filter(target,anything),always).
change(("Wellspring",2),1,take_control).
triggers(("Wellspring",2),enters(filter(self,anything))).
instruction(("Wellspring",2),1,each(filter(attached,anything)),seize(turn)).
printed("Wellspring",ability(("Wellspring",3))).
ability(("Wellspring",3),triggered).
lasting(("Wellspring",3)).
continuous(("Wellspring",3),1,filter(target,anything),always).
change(("Wellspring",3),1,take_control).
may_trigger(("Wellspring",3),turn_begins(you)).
instruction(("Wellspring",3),1,each(filter(attached,anything)),untap).
instruction(("Wellspring",3),2,all,might(control)).

card("Wellwisher").
legal("Wellwisher").
printed_size("Wellwisher",1,1).
mana_value("Wellwisher",2).
cost_symbol("Wellwisher",1,g).
identity("Wellwisher",g).
printed("Wellwisher",type(creature)).
printed("Wellwisher",subtype(creature,"Elf")).
printed("Wellwisher",color(g)).
printed("Wellwisher",ability(("Wellwisher",1))).
ability(("Wellwisher",1),activated).
tap_cost(("Wellwisher",1)).
instruction(("Wellwisher",1),1,game,might(life)).

card("Werebear").
legal("Werebear").
printed_size("Werebear",1,1).
mana_value("Werebear",2).
cost_symbol("Werebear",1,g).
identity("Werebear",g).
printed("Werebear",type(creature)).
printed("Werebear",subtype(creature,"Human")).
printed("Werebear",subtype(creature,"Bear")).
printed("Werebear",subtype(creature,"Druid")).
printed("Werebear",color(g)).
printed("Werebear",ability(("Werebear",1))).
ability(("Werebear",1),activated).
tap_cost(("Werebear",1)).
adds(("Werebear",1),mana(g,1)).
instruction(("Werebear",1),1,game,might(mana)).
printed("Werebear",ability(("Werebear",2))).
ability(("Werebear",2),static).
continuous(("Werebear",2),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Werebear",2),1,boost(3,3)).

card("Werefox Bodyguard").
legal("Werefox Bodyguard").
printed_size("Werefox Bodyguard",2,2).
mana_value("Werefox Bodyguard",3).
cost_symbol("Werefox Bodyguard",1,w).
cost_symbol("Werefox Bodyguard",2,w).
identity("Werefox Bodyguard",w).
printed("Werefox Bodyguard",type(creature)).
printed("Werefox Bodyguard",subtype(creature,"Elf")).
printed("Werefox Bodyguard",subtype(creature,"Fox")).
printed("Werefox Bodyguard",subtype(creature,"Knight")).
printed("Werefox Bodyguard",color(w)).
printed("Werefox Bodyguard",keyword("flash")).
printed("Werefox Bodyguard",ability(("Werefox Bodyguard",1))).
ability(("Werefox Bodyguard",1),triggered).
targeted(("Werefox Bodyguard",1)).
triggers(("Werefox Bodyguard",1),enters(filter(self,anything))).
target(("Werefox Bodyguard",1),1,0,1,permanent(filter(battlefield(everyone),both(non(subtype(creature,"Fox")),type(creature))))).
target_limit(("Werefox Bodyguard",1),1,not_source).
instruction(("Werefox Bodyguard",1),1,slot(1),might(presence)).
instruction(("Werefox Bodyguard",1),1,game,might(cards)).
printed("Werefox Bodyguard",ability(("Werefox Bodyguard",2))).
ability(("Werefox Bodyguard",2),activated).
cost(("Werefox Bodyguard",2),give(sacrifice,1,filter(self,anything))).
instruction(("Werefox Bodyguard",2),1,players(you),gain_life(2)).
returns_exiled("Werefox Bodyguard").

card("Werewhat").
printed_size("Werewhat",4,3).
mana_value("Werewhat",4).
cost_symbol("Werewhat",1,g).
identity("Werewhat",g).
printed("Werewhat",type(creature)).
printed("Werewhat",subtype(creature,"Werewolf")).
printed("Werewhat",color(g)).
printed("Werewhat",keyword("daybound")).
printed("Werewhat",ability(("Werewhat",1))).
ability(("Werewhat",1),static).
ability(("Werewhat",2),static).
lasting(("Werewhat",2)).
unmodelled(("Werewhat",2),keyword("nightbound"),filter(target,anything)).
on_entering(("Werewhat",1)).
instruction(("Werewhat",1),1,self,might(presence)).
instruction(("Werewhat",1),1,all,might(presence)).
instruction(("Werewhat",1),1,game,might(cards)).
instruction(("Werewhat",1),2,self,might(traits)).
instruction(("Werewhat",1),2,self,might(size)).
guard(("Werewhat",1),2,only_if(unknown)).
guard(("Werewhat",1),3,only_if(unknown)).
may_trigger(keyword("daybound"),turn_begins(everyone)).
instruction(keyword("daybound"),1,self,might(traits)).
instruction(keyword("daybound"),1,self,might(size)).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).

card("Werewolf Lightning Mage").
printed("Werewolf Lightning Mage",ability(("Werewolf Lightning Mage",1))).
ability(("Werewolf Lightning Mage",1),triggered).
may_trigger(("Werewolf Lightning Mage",1),enters(filter(battlefield(everyone),type(land)))).
instruction(("Werewolf Lightning Mage",1),1,self,put("+1/+1",1)).
printed("Werewolf Lightning Mage",ability(("Werewolf Lightning Mage",2))).
ability(("Werewolf Lightning Mage",2),triggered).
lasting(("Werewolf Lightning Mage",2)).
continuous(("Werewolf Lightning Mage",2),1,filter(target,anything),always).
change(("Werewolf Lightning Mage",2),1,boost(-4,-4)).
printed("Werewolf Lightning Mage",ability(("Werewolf Lightning Mage",3))).
ability(("Werewolf Lightning Mage",3),static).
unmodelled(("Werewolf Lightning Mage",3),size,filter(battlefield(everyone),anything)).
printed("Werewolf Lightning Mage",ability(("Werewolf Lightning Mage",4))).
ability(("Werewolf Lightning Mage",4),static).
unmodelled(("Werewolf Lightning Mage",4),size,filter(battlefield(everyone),anything)).

card("Werewolf of Ancient Hunger").
legal("Werewolf of Ancient Hunger").
printed_size("Werewolf of Ancient Hunger",0,0).
mana_value("Werewolf of Ancient Hunger",5).
costless("Werewolf of Ancient Hunger").
identity("Werewolf of Ancient Hunger",g).
printed("Werewolf of Ancient Hunger",type(creature)).
printed("Werewolf of Ancient Hunger",subtype(creature,"Werewolf")).
printed("Werewolf of Ancient Hunger",color(g)).
printed("Werewolf of Ancient Hunger",keyword("vigilance")).
printed("Werewolf of Ancient Hunger",keyword("trample")).
printed("Werewolf of Ancient Hunger",ability(("Werewolf of Ancient Hunger",1))).
ability(("Werewolf of Ancient Hunger",1),static).
continuous(("Werewolf of Ancient Hunger",1),1,filter(self,anything),always).
change(("Werewolf of Ancient Hunger",1),1,define_size(count(filter(hand(everyone),anything)),count(filter(hand(everyone),anything)))).
printed("Werewolf of Ancient Hunger",ability(("Werewolf of Ancient Hunger",2))).
ability(("Werewolf of Ancient Hunger",2),triggered).
may_trigger(("Werewolf of Ancient Hunger",2),turn_begins(everyone)).
triggers_if(("Werewolf of Ancient Hunger",2),unknown).
instruction(("Werewolf of Ancient Hunger",2),1,self,might(traits)).
instruction(("Werewolf of Ancient Hunger",2),1,self,might(size)).
instruction(("Werewolf of Ancient Hunger",2),1,self,might(presence)).
instruction(("Werewolf of Ancient Hunger",2),1,self,might(counters)).
frail("Werewolf of Ancient Hunger").
face_of("Werewolf of Ancient Hunger","Sage of Ancient Lore // Werewolf of Ancient Hunger",2).

card("Werewolf Pack Leader").
legal("Werewolf Pack Leader").
printed_size("Werewolf Pack Leader",3,3).
mana_value("Werewolf Pack Leader",2).
cost_symbol("Werewolf Pack Leader",1,g).
cost_symbol("Werewolf Pack Leader",2,g).
identity("Werewolf Pack Leader",g).
printed("Werewolf Pack Leader",type(creature)).
printed("Werewolf Pack Leader",subtype(creature,"Human")).
printed("Werewolf Pack Leader",subtype(creature,"Werewolf")).
printed("Werewolf Pack Leader",color(g)).
printed("Werewolf Pack Leader",ability(("Werewolf Pack Leader",1))).
ability(("Werewolf Pack Leader",1),triggered).
printed("Werewolf Pack Leader",ability(("Werewolf Pack Leader",2))).
ability(("Werewolf Pack Leader",2),activated).
lasting(("Werewolf Pack Leader",2)).
on_source(("Werewolf Pack Leader",2)).
continuous(("Werewolf Pack Leader",2),1,filter(target,anything),always).
change(("Werewolf Pack Leader",2),1,set_size(5,3)).
change(("Werewolf Pack Leader",2),1,add(keyword("trample"))).
change(("Werewolf Pack Leader",2),1,remove(subtype(creature,"Human"))).
instruction(("Werewolf Pack Leader",2),1,all,might(brief(size))).
instruction(("Werewolf Pack Leader",2),1,all,might(presence)).
instruction(("Werewolf Pack Leader",2),1,all,might(brief(traits))).

card("Werewolf Ransacker").
legal("Werewolf Ransacker").
printed_size("Werewolf Ransacker",5,4).
mana_value("Werewolf Ransacker",4).
costless("Werewolf Ransacker").
identity("Werewolf Ransacker",r).
printed("Werewolf Ransacker",type(creature)).
printed("Werewolf Ransacker",subtype(creature,"Werewolf")).
printed("Werewolf Ransacker",color(r)).
printed("Werewolf Ransacker",ability(("Werewolf Ransacker",1))).
ability(("Werewolf Ransacker",1),triggered).
targeted(("Werewolf Ransacker",1)).
printed("Werewolf Ransacker",ability(("Werewolf Ransacker",2))).
ability(("Werewolf Ransacker",2),triggered).
may_trigger(("Werewolf Ransacker",2),turn_begins(everyone)).
triggers_if(("Werewolf Ransacker",2),unknown).
instruction(("Werewolf Ransacker",2),1,self,might(traits)).
instruction(("Werewolf Ransacker",2),1,self,might(size)).
instruction(("Werewolf Ransacker",2),1,self,might(presence)).
instruction(("Werewolf Ransacker",2),1,self,might(counters)).
face_of("Werewolf Ransacker","Afflicted Deserter // Werewolf Ransacker",2).

card("Wernog, Rider's Chaplain").
legal("Wernog, Rider's Chaplain").
printed_size("Wernog, Rider's Chaplain",1,2).
mana_value("Wernog, Rider's Chaplain",2).
cost_symbol("Wernog, Rider's Chaplain",1,w).
cost_symbol("Wernog, Rider's Chaplain",2,b).
identity("Wernog, Rider's Chaplain",w).
identity("Wernog, Rider's Chaplain",b).
printed("Wernog, Rider's Chaplain",supertype(legendary)).
printed("Wernog, Rider's Chaplain",type(creature)).
printed("Wernog, Rider's Chaplain",subtype(creature,"Human")).
printed("Wernog, Rider's Chaplain",color(w)).
printed("Wernog, Rider's Chaplain",color(b)).
printed("Wernog, Rider's Chaplain",keyword("partner")).
printed("Wernog, Rider's Chaplain",ability(("Wernog, Rider's Chaplain",1))).
ability(("Wernog, Rider's Chaplain",1),triggered).
triggers(("Wernog, Rider's Chaplain",1),enters(filter(self,anything))).
triggers(("Wernog, Rider's Chaplain",1),leaves(filter(self,anything))).
instruction(("Wernog, Rider's Chaplain",1),1,game,might(newcomers)).
instruction(("Wernog, Rider's Chaplain",1),1,game,might(life)).

card("West Coast Expansion").
mana_value("West Coast Expansion",2).
cost_symbol("West Coast Expansion",1,u).
cost_symbol("West Coast Expansion",2,u).
identity("West Coast Expansion",u).
printed("West Coast Expansion",type(sorcery)).
printed("West Coast Expansion",color(u)).
printed("West Coast Expansion",ability(("West Coast Expansion",1))).
ability(("West Coast Expansion",1),spell).
instruction(("West Coast Expansion",1),1,game,draw).
instruction(("West Coast Expansion",1),2,future,might(anything)).
guard(("West Coast Expansion",1),2,only_if(at_least(x,5))).
x_symbols("West Coast Expansion",1).

card("West Wind Avatar").
printed_size("West Wind Avatar",7,7).
mana_value("West Wind Avatar",7).
cost_symbol("West Wind Avatar",1,g).
cost_symbol("West Wind Avatar",2,g).
identity("West Wind Avatar",g).
printed("West Wind Avatar",type(creature)).
printed("West Wind Avatar",subtype(creature,"Cat")).
printed("West Wind Avatar",subtype(creature,"Spirit")).
printed("West Wind Avatar",subtype(creature,"Avatar")).
printed("West Wind Avatar",color(g)).
printed("West Wind Avatar",keyword("trample")).
printed("West Wind Avatar",ability(("West Wind Avatar",1))).
ability(("West Wind Avatar",1),triggered).
triggers(("West Wind Avatar",1),enters(filter(self,anything))).
instruction(("West Wind Avatar",1),1,all,might(presence)).
instruction(("West Wind Avatar",1),1,game,might(cards)).
instruction(("West Wind Avatar",1),1,game,might(life)).
printed("West Wind Avatar",ability(("West Wind Avatar",2))).
ability(("West Wind Avatar",2),triggered).
may_trigger(("West Wind Avatar",2),turn_ends(you)).
triggers_if(("West Wind Avatar",2),at_least(stat(you,"permanents_left"),1)).
instruction(("West Wind Avatar",2),1,game,draw).

card("Western Paladin").
legal("Western Paladin").
printed_size("Western Paladin",3,3).
mana_value("Western Paladin",4).
cost_symbol("Western Paladin",1,b).
cost_symbol("Western Paladin",2,b).
identity("Western Paladin",b).
printed("Western Paladin",type(creature)).
printed("Western Paladin",subtype(creature,"Phyrexian")).
printed("Western Paladin",subtype(creature,"Zombie")).
printed("Western Paladin",subtype(creature,"Knight")).
printed("Western Paladin",color(b)).
printed("Western Paladin",ability(("Western Paladin",1))).
ability(("Western Paladin",1),activated).
tap_cost(("Western Paladin",1)).
targeted(("Western Paladin",1)).
target(("Western Paladin",1),1,1,1,permanent(filter(battlefield(everyone),both(color(w),type(creature))))).
instruction(("Western Paladin",1),1,slot(1),move(destroy)).

card("Westfold Rider").
legal("Westfold Rider").
printed_size("Westfold Rider",3,1).
mana_value("Westfold Rider",2).
cost_symbol("Westfold Rider",1,w).
identity("Westfold Rider",w).
printed("Westfold Rider",type(creature)).
printed("Westfold Rider",subtype(creature,"Human")).
printed("Westfold Rider",subtype(creature,"Knight")).
printed("Westfold Rider",color(w)).
printed("Westfold Rider",ability(("Westfold Rider",1))).
ability(("Westfold Rider",1),activated).
targeted(("Westfold Rider",1)).
cost(("Westfold Rider",1),give(sacrifice,1,filter(self,anything))).
target(("Westfold Rider",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Westfold Rider",1),1,slot(1),move(destroy)).

card("Westgate Regent").
legal("Westgate Regent").
printed_size("Westgate Regent",4,4).
mana_value("Westgate Regent",5).
cost_symbol("Westgate Regent",1,b).
cost_symbol("Westgate Regent",2,b).
identity("Westgate Regent",b).
printed("Westgate Regent",type(creature)).
printed("Westgate Regent",subtype(creature,"Vampire")).
printed("Westgate Regent",color(b)).
printed("Westgate Regent",keyword("flying")).
printed("Westgate Regent",keyword("ward")).
printed("Westgate Regent",ability(("Westgate Regent",1))).
ability(("Westgate Regent",1),triggered).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Westvale Abbey").
legal("Westvale Abbey").
identity("Westvale Abbey",b).
printed("Westvale Abbey",type(land)).
printed("Westvale Abbey",ability(("Westvale Abbey",1))).
ability(("Westvale Abbey",1),activated).
tap_cost(("Westvale Abbey",1)).
adds(("Westvale Abbey",1),mana(c,1)).
instruction(("Westvale Abbey",1),1,game,might(mana)).
printed("Westvale Abbey",ability(("Westvale Abbey",2))).
ability(("Westvale Abbey",2),activated).
tap_cost(("Westvale Abbey",2)).
cost(("Westvale Abbey",2),pay("life",1)).
instruction(("Westvale Abbey",2),1,game,might(newcomers)).
printed("Westvale Abbey",ability(("Westvale Abbey",3))).
ability(("Westvale Abbey",3),activated).
tap_cost(("Westvale Abbey",3)).
cost(("Westvale Abbey",3),give(sacrifice,5,filter(battlefield(everyone),type(creature)))).
instruction(("Westvale Abbey",3),1,self,might(traits)).
instruction(("Westvale Abbey",3),1,self,might(size)).
instruction(("Westvale Abbey",3),1,self,might(presence)).
instruction(("Westvale Abbey",3),1,self,might(counters)).
instruction(("Westvale Abbey",3),1,all,might(tapped)).
instruction(("Westvale Abbey",3),1,self,might(tapped)).
face_of("Westvale Abbey","Westvale Abbey // Ormendahl, Profane Prince",1).

card("Westvale Cult Leader").
legal("Westvale Cult Leader").
printed_size("Westvale Cult Leader",0,0).
mana_value("Westvale Cult Leader",2).
costless("Westvale Cult Leader").
identity("Westvale Cult Leader",w).
printed("Westvale Cult Leader",type(creature)).
printed("Westvale Cult Leader",subtype(creature,"Human")).
printed("Westvale Cult Leader",subtype(creature,"Cleric")).
printed("Westvale Cult Leader",color(w)).
printed("Westvale Cult Leader",ability(("Westvale Cult Leader",1))).
ability(("Westvale Cult Leader",1),static).
continuous(("Westvale Cult Leader",1),1,filter(self,anything),always).
change(("Westvale Cult Leader",1),1,define_size(count(filter(battlefield(you),type(creature))),count(filter(battlefield(you),type(creature))))).
printed("Westvale Cult Leader",ability(("Westvale Cult Leader",2))).
ability(("Westvale Cult Leader",2),triggered).
may_trigger(("Westvale Cult Leader",2),turn_ends(you)).
instruction(("Westvale Cult Leader",2),1,game,might(newcomers)).
frail("Westvale Cult Leader").
face_of("Westvale Cult Leader","Hanweir Militia Captain // Westvale Cult Leader",2).

card("Wet Willie of the Damned").
mana_value("Wet Willie of the Damned",4).
cost_symbol("Wet Willie of the Damned",1,b).
cost_symbol("Wet Willie of the Damned",2,b).
identity("Wet Willie of the Damned",b).
printed("Wet Willie of the Damned",type(sorcery)).
printed("Wet Willie of the Damned",color(b)).
printed("Wet Willie of the Damned",ability(("Wet Willie of the Damned",1))).
ability(("Wet Willie of the Damned",1),spell).
targeted(("Wet Willie of the Damned",1)).
target(("Wet Willie of the Damned",1),1,1,1,any).
instruction(("Wet Willie of the Damned",1),1,slot(1),might(damage)).
instruction(("Wet Willie of the Damned",1),1,game,might(life)).

card("Wetland Sambar").
legal("Wetland Sambar").
printed_size("Wetland Sambar",2,1).
mana_value("Wetland Sambar",2).
cost_symbol("Wetland Sambar",1,u).
identity("Wetland Sambar",u).
printed("Wetland Sambar",type(creature)).
printed("Wetland Sambar",subtype(creature,"Elk")).
printed("Wetland Sambar",color(u)).

card("Whack").
legal("Whack").
mana_value("Whack",4).
cost_symbol("Whack",1,b).
identity("Whack",b).
printed("Whack",type(sorcery)).
printed("Whack",color(b)).
printed("Whack",ability(("Whack",1))).
ability(("Whack",1),spell).
targeted(("Whack",1)).
lasting(("Whack",1)).
unmodelled(("Whack",1),size,filter(target,anything)).
target(("Whack",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Whack",1),1,slot(1),boost(-4,-4)).

card("Whale").
token_card("Whale").
printed_size("Whale",6,6).
printed("Whale",type(creature)).
printed("Whale",subtype(creature,"Whale")).
printed("Whale",color(u)).
printed("Whale",ability(("Whale",1))).
ability(("Whale",1),triggered).
triggers(("Whale",1),dies(filter(self,anything))).
instruction(("Whale",1),1,game,might(newcomers)).

card("Whalebone Glider").
legal("Whalebone Glider").
mana_value("Whalebone Glider",2).
printed("Whalebone Glider",type(artifact)).
printed("Whalebone Glider",ability(("Whalebone Glider",1))).
ability(("Whalebone Glider",1),activated).
tap_cost(("Whalebone Glider",1)).
targeted(("Whalebone Glider",1)).
lasting(("Whalebone Glider",1)).
continuous(("Whalebone Glider",1),1,filter(target,anything),always).
change(("Whalebone Glider",1),1,add(keyword("flying"))).
target(("Whalebone Glider",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(power,4)))))).
instruction(("Whalebone Glider",1),1,slot(1),grant("flying")).

card("Whammy Burn").
mana_value("Whammy Burn",1).
cost_symbol("Whammy Burn",1,r).
identity("Whammy Burn",r).
printed("Whammy Burn",type(instant)).
printed("Whammy Burn",color(r)).
printed("Whammy Burn",ability(("Whammy Burn",1))).
ability(("Whammy Burn",1),spell).
targeted(("Whammy Burn",1)).
target(("Whammy Burn",1),1,1,1,any).
instruction(("Whammy Burn",1),1,all,might(damage)).
instruction(("Whammy Burn",1),1,game,might(life)).

card("Wharf Infiltrator").
legal("Wharf Infiltrator").
printed_size("Wharf Infiltrator",1,1).
mana_value("Wharf Infiltrator",2).
cost_symbol("Wharf Infiltrator",1,u).
identity("Wharf Infiltrator",u).
printed("Wharf Infiltrator",type(creature)).
printed("Wharf Infiltrator",subtype(creature,"Human")).
printed("Wharf Infiltrator",subtype(creature,"Horror")).
printed("Wharf Infiltrator",color(u)).
printed("Wharf Infiltrator",keyword("skulk")).
printed("Wharf Infiltrator",ability(("Wharf Infiltrator",1))).
ability(("Wharf Infiltrator",1),triggered).
printed("Wharf Infiltrator",ability(("Wharf Infiltrator",2))).
ability(("Wharf Infiltrator",2),triggered).
may_trigger(("Wharf Infiltrator",2),cards).
instruction(("Wharf Infiltrator",2),1,game,might(newcomers)).

card("What").
mana_value("What",3).
cost_symbol("What",1,r).
identity("What",w).
identity("What",u).
identity("What",b).
identity("What",r).
identity("What",g).
printed("What",type(instant)).
printed("What",color(r)).
printed("What",ability(("What",1))).
ability(("What",1),spell).
targeted(("What",1)).
target(("What",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("What",1),1,slot(1),move(destroy)).
face_of("What","Who // What // When // Where // Why",2).

card("What Must Be Done").
legal("What Must Be Done").
mana_value("What Must Be Done",5).
cost_symbol("What Must Be Done",1,w).
cost_symbol("What Must Be Done",2,w).
identity("What Must Be Done",w).
printed("What Must Be Done",type(sorcery)).
printed("What Must Be Done",color(w)).
printed("What Must Be Done",ability(("What Must Be Done",1))).
ability(("What Must Be Done",1),spell).
targeted(("What Must Be Done",1)).
mode_target(("What Must Be Done",1),1,card(filter(graveyard(you),both(either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga"))),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
target(("What Must Be Done",1),1,0,1,card(filter(graveyard(you),both(either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga"))),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
target_limit(("What Must Be Done",1),1,modal).
instruction(("What Must Be Done",1),1,future,might(anything)).

card("What's Yours Is Now Mine").
printed("What's Yours Is Now Mine",type(scheme)).
printed("What's Yours Is Now Mine",ability(("What's Yours Is Now Mine",1))).
ability(("What's Yours Is Now Mine",1),triggered).
targeted(("What's Yours Is Now Mine",1)).
lasting(("What's Yours Is Now Mine",1)).
continuous(("What's Yours Is Now Mine",1),1,filter(target,anything),always).
change(("What's Yours Is Now Mine",1),1,take_control).

card("Wheel and Deal").
legal("Wheel and Deal").
mana_value("Wheel and Deal",4).
cost_symbol("Wheel and Deal",1,u).
identity("Wheel and Deal",u).
printed("Wheel and Deal",type(instant)).
printed("Wheel and Deal",color(u)).
printed("Wheel and Deal",ability(("Wheel and Deal",1))).
ability(("Wheel and Deal",1),spell).
targeted(("Wheel and Deal",1)).
target(("Wheel and Deal",1),1,0,many,player(opponents)).
instruction(("Wheel and Deal",1),1,game,might(cards)).
instruction(("Wheel and Deal",1),2,game,draw).
instruction(("Wheel and Deal",1),3,game,draw).

card("Wheel of Fate").
legal("Wheel of Fate").
identity("Wheel of Fate",r).
printed("Wheel of Fate",type(sorcery)).
printed("Wheel of Fate",color(r)).
printed("Wheel of Fate",keyword("suspend")).
printed("Wheel of Fate",ability(("Wheel of Fate",1))).
ability(("Wheel of Fate",1),spell).
instruction(("Wheel of Fate",1),1,game,might(cards)).

card("Wheel of Fortune").
legal("Wheel of Fortune").
mana_value("Wheel of Fortune",3).
cost_symbol("Wheel of Fortune",1,r).
identity("Wheel of Fortune",r).
printed("Wheel of Fortune",type(sorcery)).
printed("Wheel of Fortune",color(r)).
printed("Wheel of Fortune",ability(("Wheel of Fortune",1))).
ability(("Wheel of Fortune",1),spell).
instruction(("Wheel of Fortune",1),1,game,might(cards)).

card("Wheel of Fortune (Naktamun Lorespinner)").
true_name("Wheel of Fortune (Naktamun Lorespinner)","Wheel of Fortune").
mana_value("Wheel of Fortune (Naktamun Lorespinner)",3).
cost_symbol("Wheel of Fortune (Naktamun Lorespinner)",1,r).
identity("Wheel of Fortune (Naktamun Lorespinner)",r).
printed("Wheel of Fortune (Naktamun Lorespinner)",type(sorcery)).
printed("Wheel of Fortune (Naktamun Lorespinner)",color(r)).
unreadable("Wheel of Fortune (Naktamun Lorespinner)").
printed("Wheel of Fortune (Naktamun Lorespinner)",ability(("Wheel of Fortune (Naktamun Lorespinner)",1))).
ability(("Wheel of Fortune (Naktamun Lorespinner)",1),static).
unmodelled(("Wheel of Fortune (Naktamun Lorespinner)",1),mana,filter(self,anything)).
unmodelled(("Wheel of Fortune (Naktamun Lorespinner)",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Wheel of Fortune (Naktamun Lorespinner)",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Wheel of Fortune (Naktamun Lorespinner)",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Wheel of Fortune (Naktamun Lorespinner)",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Wheel of Fortune (Naktamun Lorespinner)",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Wheel of Fortune (Naktamun Lorespinner)",1),control,filter(battlefield(everyone),anything)).
unmodelled(("Wheel of Fortune (Naktamun Lorespinner)",1),mana_of_others,filter(battlefield(everyone),anything)).
lasting(("Wheel of Fortune (Naktamun Lorespinner)",1)).
face_of("Wheel of Fortune (Naktamun Lorespinner)","Naktamun Lorespinner // Wheel of Fortune",2).

card("Wheel of Misfortune").
legal("Wheel of Misfortune").
mana_value("Wheel of Misfortune",3).
cost_symbol("Wheel of Misfortune",1,r).
identity("Wheel of Misfortune",r).
printed("Wheel of Misfortune",type(sorcery)).
printed("Wheel of Misfortune",color(r)).
printed("Wheel of Misfortune",ability(("Wheel of Misfortune",1))).
ability(("Wheel of Misfortune",1),spell).
instruction(("Wheel of Misfortune",1),1,self,might(damage)).
instruction(("Wheel of Misfortune",1),1,game,might(life)).
instruction(("Wheel of Misfortune",1),1,game,might(cards)).

card("Wheel of Potential").
legal("Wheel of Potential").
mana_value("Wheel of Potential",3).
cost_symbol("Wheel of Potential",1,r).
identity("Wheel of Potential",r).
printed("Wheel of Potential",type(sorcery)).
printed("Wheel of Potential",color(r)).
printed("Wheel of Potential",ability(("Wheel of Potential",1))).
ability(("Wheel of Potential",1),spell).
instruction(("Wheel of Potential",1),1,game,might(life)).
instruction(("Wheel of Potential",1),1,game,might(cards)).

card("Wheel of Sun and Moon").
legal("Wheel of Sun and Moon").
mana_value("Wheel of Sun and Moon",2).
cost_symbol("Wheel of Sun and Moon",1,g).
cost_symbol("Wheel of Sun and Moon",1,w).
cost_symbol("Wheel of Sun and Moon",2,g).
cost_symbol("Wheel of Sun and Moon",2,w).
identity("Wheel of Sun and Moon",w).
identity("Wheel of Sun and Moon",g).
printed("Wheel of Sun and Moon",type(enchantment)).
printed("Wheel of Sun and Moon",subtype(enchantment,"Aura")).
printed("Wheel of Sun and Moon",color(w)).
printed("Wheel of Sun and Moon",color(g)).
printed("Wheel of Sun and Moon",keyword("enchant")).
printed("Wheel of Sun and Moon",ability(("Wheel of Sun and Moon",1))).
ability(("Wheel of Sun and Moon",1),static).
enchants(("Wheel of Sun and Moon",1)).
target(("Wheel of Sun and Moon",1),1,1,1,player(everyone)).
printed("Wheel of Sun and Moon",ability(("Wheel of Sun and Moon",2))).
ability(("Wheel of Sun and Moon",2),static).
governs(("Wheel of Sun and Moon",2),unread(leaving),all,always).

card("Wheel of Torture").
legal("Wheel of Torture").
mana_value("Wheel of Torture",3).
printed("Wheel of Torture",type(artifact)).
printed("Wheel of Torture",ability(("Wheel of Torture",1))).
ability(("Wheel of Torture",1),triggered).
may_trigger(("Wheel of Torture",1),turn_begins(opponents)).
instruction(("Wheel of Torture",1),1,self,might(damage)).
instruction(("Wheel of Torture",1),1,game,might(life)).

card("Whelming Wave").
legal("Whelming Wave").
mana_value("Whelming Wave",4).
cost_symbol("Whelming Wave",1,u).
cost_symbol("Whelming Wave",2,u).
identity("Whelming Wave",u).
printed("Whelming Wave",type(sorcery)).
printed("Whelming Wave",color(u)).
printed("Whelming Wave",ability(("Whelming Wave",1))).
ability(("Whelming Wave",1),spell).
instruction(("Whelming Wave",1),1,all,might(presence)).
instruction(("Whelming Wave",1),1,game,might(cards)).

card("When").
mana_value("When",3).
cost_symbol("When",1,u).
identity("When",w).
identity("When",u).
identity("When",b).
identity("When",r).
identity("When",g).
printed("When",type(instant)).
printed("When",color(u)).
printed("When",ability(("When",1))).
ability(("When",1),spell).
targeted(("When",1)).
target(("When",1),1,1,1,spell(everyone,filter(self,type(creature)))).
instruction(("When",1),1,slot(1),cancel).
face_of("When","Who // What // When // Where // Why",3).

card("When Fluffy Bunnies Attack").
mana_value("When Fluffy Bunnies Attack",4).
cost_symbol("When Fluffy Bunnies Attack",1,b).
identity("When Fluffy Bunnies Attack",b).
printed("When Fluffy Bunnies Attack",type(instant)).
printed("When Fluffy Bunnies Attack",color(b)).
printed("When Fluffy Bunnies Attack",ability(("When Fluffy Bunnies Attack",1))).
ability(("When Fluffy Bunnies Attack",1),spell).
targeted(("When Fluffy Bunnies Attack",1)).
lasting(("When Fluffy Bunnies Attack",1)).
unmodelled(("When Fluffy Bunnies Attack",1),size,filter(target,anything)).
target(("When Fluffy Bunnies Attack",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("When Fluffy Bunnies Attack",1),1,slot(1),might(brief(size))).
instruction(("When Fluffy Bunnies Attack",1),1,slot(1),might(presence)).

card("When We Were Young").
legal("When We Were Young").
mana_value("When We Were Young",4).
cost_symbol("When We Were Young",1,w).
identity("When We Were Young",w).
printed("When We Were Young",type(instant)).
printed("When We Were Young",color(w)).
printed("When We Were Young",ability(("When We Were Young",1))).
ability(("When We Were Young",1),spell).
targeted(("When We Were Young",1)).
lasting(("When We Were Young",1)).
unmodelled(("When We Were Young",1),size,filter(target,anything)).
unmodelled(("When We Were Young",1),keyword("lifelink"),filter(target,anything)).
target(("When We Were Young",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("When We Were Young",1),1,slot(1),boost(2,2)).
instruction(("When We Were Young",1),2,future,might(anything)).
guard(("When We Were Young",1),2,only_if(both(exists(filter(battlefield(you),type(artifact))),exists(filter(battlefield(you),type(enchantment)))))).

card("When Will You Learn?").
printed("When Will You Learn?",type(scheme)).
printed("When Will You Learn?",ability(("When Will You Learn?",1))).
ability(("When Will You Learn?",1),triggered).

card("Where").
mana_value("Where",4).
cost_symbol("Where",1,b).
identity("Where",w).
identity("Where",u).
identity("Where",b).
identity("Where",r).
identity("Where",g).
printed("Where",type(instant)).
printed("Where",color(b)).
printed("Where",ability(("Where",1))).
ability(("Where",1),spell).
targeted(("Where",1)).
target(("Where",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Where",1),1,slot(1),move(destroy)).
face_of("Where","Who // What // When // Where // Why",4).

card("Where Ancients Tread").
legal("Where Ancients Tread").
mana_value("Where Ancients Tread",5).
cost_symbol("Where Ancients Tread",1,r).
identity("Where Ancients Tread",r).
printed("Where Ancients Tread",type(enchantment)).
printed("Where Ancients Tread",color(r)).
printed("Where Ancients Tread",ability(("Where Ancients Tread",1))).
ability(("Where Ancients Tread",1),triggered).
targeted(("Where Ancients Tread",1)).
triggers(("Where Ancients Tread",1),enters(filter(battlefield(you),both(type(creature),at_least(power,5))))).
target(("Where Ancients Tread",1),1,1,1,any).
instruction(("Where Ancients Tread",1),1,slot(1),might(damage)).
instruction(("Where Ancients Tread",1),1,self,might(damage)).
instruction(("Where Ancients Tread",1),1,game,might(life)).

card("Where We're Going...").
mana_value("Where We're Going...",1).
cost_symbol("Where We're Going...",1,u).
identity("Where We're Going...",u).
printed("Where We're Going...",type(instant)).
printed("Where We're Going...",color(u)).
printed("Where We're Going...",ability(("Where We're Going...",1))).
ability(("Where We're Going...",1),spell).
targeted(("Where We're Going...",1)).
target(("Where We're Going...",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),subtype(artifact,"Vehicle"))))).
instruction(("Where We're Going...",1),1,slot(1),put("flying",1)).
instruction(("Where We're Going...",1),2,game,draw).

card("Whetstone").
legal("Whetstone").
mana_value("Whetstone",3).
printed("Whetstone",type(artifact)).
printed("Whetstone",ability(("Whetstone",1))).
ability(("Whetstone",1),activated).
instruction(("Whetstone",1),1,game,might(cards)).

card("Whetwheel").
legal("Whetwheel").
mana_value("Whetwheel",4).
printed("Whetwheel",type(artifact)).
printed("Whetwheel",keyword("morph")).
printed("Whetwheel",ability(("Whetwheel",1))).
ability(("Whetwheel",1),activated).
tap_cost(("Whetwheel",1)).
targeted(("Whetwheel",1)).
cost(("Whetwheel",1),x).
target(("Whetwheel",1),1,1,1,player(everyone)).
instruction(("Whetwheel",1),1,game,might(cards)).

card("Which of You Burns Brightest?").
printed("Which of You Burns Brightest?",type(scheme)).
printed("Which of You Burns Brightest?",ability(("Which of You Burns Brightest?",1))).
ability(("Which of You Burns Brightest?",1),triggered).
targeted(("Which of You Burns Brightest?",1)).

card("Whim of Volrath").
legal("Whim of Volrath").
mana_value("Whim of Volrath",1).
cost_symbol("Whim of Volrath",1,u).
identity("Whim of Volrath",u).
printed("Whim of Volrath",type(instant)).
printed("Whim of Volrath",color(u)).
printed("Whim of Volrath",keyword("buyback")).
printed("Whim of Volrath",ability(("Whim of Volrath",1))).
ability(("Whim of Volrath",1),spell).
targeted(("Whim of Volrath",1)).
lasting(("Whim of Volrath",1)).
unmodelled(("Whim of Volrath",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Whim of Volrath",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Whim of Volrath",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Whim of Volrath",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Whim of Volrath",1),name,filter(battlefield(everyone),anything)).
unmodelled(("Whim of Volrath",1),mana,filter(battlefield(everyone),anything)).
target(("Whim of Volrath",1),1,1,1,unknown).
instruction(("Whim of Volrath",1),1,future,might(anything)).

card("Whims of the Fates").
legal("Whims of the Fates").
mana_value("Whims of the Fates",6).
cost_symbol("Whims of the Fates",1,r).
identity("Whims of the Fates",r).
printed("Whims of the Fates",type(sorcery)).
printed("Whims of the Fates",color(r)).
printed("Whims of the Fates",ability(("Whims of the Fates",1))).
ability(("Whims of the Fates",1),spell).
instruction(("Whims of the Fates",1),1,all,might(presence)).
instruction(("Whims of the Fates",1),1,game,might(cards)).

card("Whimsy").
mana_value("Whimsy",2).
cost_symbol("Whimsy",1,u).
cost_symbol("Whimsy",2,u).
identity("Whimsy",u).
printed("Whimsy",type(sorcery)).
printed("Whimsy",color(u)).
printed("Whimsy",ability(("Whimsy",1))).
ability(("Whimsy",1),spell).
instruction(("Whimsy",1),1,future,might(anything)).
x_symbols("Whimsy",1).

card("Whimwader").
legal("Whimwader").
printed_size("Whimwader",6,4).
mana_value("Whimwader",5).
cost_symbol("Whimwader",1,u).
identity("Whimwader",u).
printed("Whimwader",type(creature)).
printed("Whimwader",subtype(creature,"Elemental")).
printed("Whimwader",color(u)).
printed("Whimwader",ability(("Whimwader",1))).
ability(("Whimwader",1),static).

card("Whip of Erebos").
legal("Whip of Erebos").
mana_value("Whip of Erebos",4).
cost_symbol("Whip of Erebos",1,b).
cost_symbol("Whip of Erebos",2,b).
identity("Whip of Erebos",b).
printed("Whip of Erebos",supertype(legendary)).
printed("Whip of Erebos",type(enchantment)).
printed("Whip of Erebos",type(artifact)).
printed("Whip of Erebos",color(b)).
printed("Whip of Erebos",ability(("Whip of Erebos",1))).
ability(("Whip of Erebos",1),static).
continuous(("Whip of Erebos",1),1,filter(battlefield(you),type(creature)),always).
change(("Whip of Erebos",1),1,add(keyword("lifelink"))).
printed("Whip of Erebos",ability(("Whip of Erebos",2))).
ability(("Whip of Erebos",2),activated).
tap_cost(("Whip of Erebos",2)).
targeted(("Whip of Erebos",2)).
lasting(("Whip of Erebos",2)).
continuous(("Whip of Erebos",2),1,filter(target,anything),always).
change(("Whip of Erebos",2),1,add(keyword("haste"))).
target(("Whip of Erebos",2),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Whip of Erebos",2),1,future,might(anything)).

card("Whip Sergeant").
legal("Whip Sergeant").
printed_size("Whip Sergeant",2,1).
mana_value("Whip Sergeant",3).
cost_symbol("Whip Sergeant",1,r).
identity("Whip Sergeant",r).
printed("Whip Sergeant",type(creature)).
printed("Whip Sergeant",subtype(creature,"Human")).
printed("Whip Sergeant",subtype(creature,"Soldier")).
printed("Whip Sergeant",color(r)).
printed("Whip Sergeant",ability(("Whip Sergeant",1))).
ability(("Whip Sergeant",1),activated).
targeted(("Whip Sergeant",1)).
lasting(("Whip Sergeant",1)).
continuous(("Whip Sergeant",1),1,filter(target,anything),always).
change(("Whip Sergeant",1),1,add(keyword("haste"))).
target(("Whip Sergeant",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Whip Sergeant",1),1,slot(1),grant("haste")).

card("Whip Silk").
legal("Whip Silk").
mana_value("Whip Silk",1).
cost_symbol("Whip Silk",1,g).
identity("Whip Silk",g).
printed("Whip Silk",type(enchantment)).
printed("Whip Silk",subtype(enchantment,"Aura")).
printed("Whip Silk",color(g)).
printed("Whip Silk",keyword("enchant")).
printed("Whip Silk",ability(("Whip Silk",1))).
ability(("Whip Silk",1),static).
enchants(("Whip Silk",1)).
target(("Whip Silk",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Whip Silk",ability(("Whip Silk",2))).
ability(("Whip Silk",2),static).
continuous(("Whip Silk",2),1,filter(attached,anything),always).
change(("Whip Silk",2),1,add(keyword("reach"))).
printed("Whip Silk",ability(("Whip Silk",3))).
ability(("Whip Silk",3),activated).
instruction(("Whip Silk",3),1,self,move(bounce)).

card("Whip-Spine Drake").
legal("Whip-Spine Drake").
printed_size("Whip-Spine Drake",3,3).
mana_value("Whip-Spine Drake",5).
cost_symbol("Whip-Spine Drake",1,u).
cost_symbol("Whip-Spine Drake",2,u).
identity("Whip-Spine Drake",w).
identity("Whip-Spine Drake",u).
printed("Whip-Spine Drake",type(creature)).
printed("Whip-Spine Drake",subtype(creature,"Drake")).
printed("Whip-Spine Drake",color(u)).
printed("Whip-Spine Drake",keyword("flying")).
printed("Whip-Spine Drake",keyword("morph")).

card("Whip Vine").
legal("Whip Vine").
printed_size("Whip Vine",1,4).
mana_value("Whip Vine",3).
cost_symbol("Whip Vine",1,g).
identity("Whip Vine",g).
printed("Whip Vine",type(creature)).
printed("Whip Vine",subtype(creature,"Plant")).
printed("Whip Vine",subtype(creature,"Wall")).
printed("Whip Vine",color(g)).
printed("Whip Vine",keyword("defender")).
printed("Whip Vine",keyword("reach")).
printed("Whip Vine",ability(("Whip Vine",1))).
ability(("Whip Vine",1),static).
governs(("Whip Vine",1),unread(untapping),filter(self,anything),always).
printed("Whip Vine",ability(("Whip Vine",2))).
ability(("Whip Vine",2),activated).
tap_cost(("Whip Vine",2)).
targeted(("Whip Vine",2)).
target(("Whip Vine",2),1,1,1,roughly(permanent(filter(battlefield(everyone),both(type(creature),keyword("flying")))))).
instruction(("Whip Vine",2),1,slot(1),tap).
instruction(("Whip Vine",2),2,self,might(tapped)).
instruction(("Whip Vine",2),2,slot(1),might(tapped)).
instruction(("Whip Vine",2),2,self,might(untapping)).
instruction(("Whip Vine",2),2,slot(1),might(untapping)).

card("Whipcorder").
legal("Whipcorder").
printed_size("Whipcorder",2,2).
mana_value("Whipcorder",2).
cost_symbol("Whipcorder",1,w).
cost_symbol("Whipcorder",2,w).
identity("Whipcorder",w).
printed("Whipcorder",type(creature)).
printed("Whipcorder",subtype(creature,"Human")).
printed("Whipcorder",subtype(creature,"Soldier")).
printed("Whipcorder",subtype(creature,"Rebel")).
printed("Whipcorder",color(w)).
printed("Whipcorder",keyword("morph")).
printed("Whipcorder",ability(("Whipcorder",1))).
ability(("Whipcorder",1),activated).
tap_cost(("Whipcorder",1)).
targeted(("Whipcorder",1)).
target(("Whipcorder",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Whipcorder",1),1,slot(1),tap).

card("Whipflare").
legal("Whipflare").
mana_value("Whipflare",2).
cost_symbol("Whipflare",1,r).
identity("Whipflare",r).
printed("Whipflare",type(sorcery)).
printed("Whipflare",color(r)).
printed("Whipflare",ability(("Whipflare",1))).
ability(("Whipflare",1),spell).
instruction(("Whipflare",1),1,each(filter(battlefield(everyone),both(non(type(artifact)),type(creature)))),damage(2)).

card("Whipgrass Entangler").
legal("Whipgrass Entangler").
printed_size("Whipgrass Entangler",1,3).
mana_value("Whipgrass Entangler",3).
cost_symbol("Whipgrass Entangler",1,w).
identity("Whipgrass Entangler",w).
printed("Whipgrass Entangler",type(creature)).
printed("Whipgrass Entangler",subtype(creature,"Human")).
printed("Whipgrass Entangler",subtype(creature,"Cleric")).
printed("Whipgrass Entangler",color(w)).
printed("Whipgrass Entangler",ability(("Whipgrass Entangler",1))).
ability(("Whipgrass Entangler",1),activated).
targeted(("Whipgrass Entangler",1)).
lasting(("Whipgrass Entangler",1)).
ability(("Whipgrass Entangler",2),static).
continuous(("Whipgrass Entangler",1),1,filter(target,anything),always).
change(("Whipgrass Entangler",1),1,add(ability(("Whipgrass Entangler",2)))).
target(("Whipgrass Entangler",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Whipgrass Entangler",1),1,slot(1),begin(turn)).
instruction(("Whipgrass Entangler",1),1,slot(1),otherwise(brief(traits))).

card("Whipkeeper").
legal("Whipkeeper").
printed_size("Whipkeeper",1,1).
mana_value("Whipkeeper",4).
cost_symbol("Whipkeeper",1,r).
cost_symbol("Whipkeeper",2,r).
identity("Whipkeeper",r).
printed("Whipkeeper",type(creature)).
printed("Whipkeeper",subtype(creature,"Dwarf")).
printed("Whipkeeper",color(r)).
printed("Whipkeeper",ability(("Whipkeeper",1))).
ability(("Whipkeeper",1),activated).
tap_cost(("Whipkeeper",1)).
targeted(("Whipkeeper",1)).
target(("Whipkeeper",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Whipkeeper",1),1,slot(1),might(damage)).
instruction(("Whipkeeper",1),1,game,might(life)).

card("Whiplash Trap").
legal("Whiplash Trap").
mana_value("Whiplash Trap",5).
cost_symbol("Whiplash Trap",1,u).
cost_symbol("Whiplash Trap",2,u).
identity("Whiplash Trap",u).
printed("Whiplash Trap",type(instant)).
printed("Whiplash Trap",subtype(instant,"Trap")).
printed("Whiplash Trap",color(u)).
printed("Whiplash Trap",ability(("Whiplash Trap",1))).
ability(("Whiplash Trap",1),spell).
targeted(("Whiplash Trap",1)).
target(("Whiplash Trap",1),1,2,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Whiplash Trap",1),1,slot(1),move(bounce)).

card("Whiplash, Vengeful Engineer").
printed_size("Whiplash, Vengeful Engineer",2,2).
mana_value("Whiplash, Vengeful Engineer",1).
cost_symbol("Whiplash, Vengeful Engineer",1,b).
identity("Whiplash, Vengeful Engineer",b).
printed("Whiplash, Vengeful Engineer",supertype(legendary)).
printed("Whiplash, Vengeful Engineer",type(creature)).
printed("Whiplash, Vengeful Engineer",subtype(creature,"Human")).
printed("Whiplash, Vengeful Engineer",subtype(creature,"Artificer")).
printed("Whiplash, Vengeful Engineer",subtype(creature,"Villain")).
printed("Whiplash, Vengeful Engineer",color(b)).
printed("Whiplash, Vengeful Engineer",ability(("Whiplash, Vengeful Engineer",1))).
ability(("Whiplash, Vengeful Engineer",1),static).
on_entering(("Whiplash, Vengeful Engineer",1)).
instruction(("Whiplash, Vengeful Engineer",1),1,self,tap).
printed("Whiplash, Vengeful Engineer",ability(("Whiplash, Vengeful Engineer",2))).
ability(("Whiplash, Vengeful Engineer",2),triggered).

card("Whippoorwill").
legal("Whippoorwill").
printed_size("Whippoorwill",1,1).
mana_value("Whippoorwill",1).
cost_symbol("Whippoorwill",1,g).
identity("Whippoorwill",g).
printed("Whippoorwill",type(creature)).
printed("Whippoorwill",subtype(creature,"Bird")).
printed("Whippoorwill",color(g)).
printed("Whippoorwill",ability(("Whippoorwill",1))).
ability(("Whippoorwill",1),activated).
tap_cost(("Whippoorwill",1)).
targeted(("Whippoorwill",1)).
target(("Whippoorwill",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Whippoorwill",1),1,future,might(shield)).
instruction(("Whippoorwill",1),1,future,might(presence)).
instruction(("Whippoorwill",1),1,game,might(cards)).

card("Whipstitched Zombie").
legal("Whipstitched Zombie").
printed_size("Whipstitched Zombie",2,2).
mana_value("Whipstitched Zombie",2).
cost_symbol("Whipstitched Zombie",1,b).
identity("Whipstitched Zombie",b).
printed("Whipstitched Zombie",type(creature)).
printed("Whipstitched Zombie",subtype(creature,"Zombie")).
printed("Whipstitched Zombie",color(b)).
printed("Whipstitched Zombie",ability(("Whipstitched Zombie",1))).
ability(("Whipstitched Zombie",1),triggered).
may_trigger(("Whipstitched Zombie",1),turn_begins(you)).
instruction(("Whipstitched Zombie",1),1,self,might(presence)).
instruction(("Whipstitched Zombie",1),1,game,might(cards)).

card("Whiptail Moloch").
legal("Whiptail Moloch").
printed_size("Whiptail Moloch",6,3).
mana_value("Whiptail Moloch",5).
cost_symbol("Whiptail Moloch",1,r).
identity("Whiptail Moloch",r).
printed("Whiptail Moloch",type(creature)).
printed("Whiptail Moloch",subtype(creature,"Lizard")).
printed("Whiptail Moloch",color(r)).
printed("Whiptail Moloch",ability(("Whiptail Moloch",1))).
ability(("Whiptail Moloch",1),triggered).
targeted(("Whiptail Moloch",1)).
triggers(("Whiptail Moloch",1),enters(filter(self,anything))).
target(("Whiptail Moloch",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Whiptail Moloch",1),1,slot(1),damage(3)).

card("Whiptail Wurm").
legal("Whiptail Wurm").
printed_size("Whiptail Wurm",8,5).
mana_value("Whiptail Wurm",7).
cost_symbol("Whiptail Wurm",1,g).
identity("Whiptail Wurm",g).
printed("Whiptail Wurm",type(creature)).
printed("Whiptail Wurm",subtype(creature,"Wurm")).
printed("Whiptail Wurm",color(g)).

card("Whiptongue Frog").
legal("Whiptongue Frog").
printed_size("Whiptongue Frog",1,3).
mana_value("Whiptongue Frog",3).
cost_symbol("Whiptongue Frog",1,u).
identity("Whiptongue Frog",u).
printed("Whiptongue Frog",type(creature)).
printed("Whiptongue Frog",subtype(creature,"Frog")).
printed("Whiptongue Frog",color(u)).
printed("Whiptongue Frog",ability(("Whiptongue Frog",1))).
ability(("Whiptongue Frog",1),activated).
lasting(("Whiptongue Frog",1)).
on_source(("Whiptongue Frog",1)).
continuous(("Whiptongue Frog",1),1,filter(target,anything),always).
change(("Whiptongue Frog",1),1,add(keyword("flying"))).
instruction(("Whiptongue Frog",1),1,self,grant("flying")).

card("Whiptongue Hydra").
legal("Whiptongue Hydra").
printed_size("Whiptongue Hydra",4,4).
mana_value("Whiptongue Hydra",6).
cost_symbol("Whiptongue Hydra",1,g).
identity("Whiptongue Hydra",g).
printed("Whiptongue Hydra",type(creature)).
printed("Whiptongue Hydra",subtype(creature,"Lizard")).
printed("Whiptongue Hydra",subtype(creature,"Hydra")).
printed("Whiptongue Hydra",color(g)).
printed("Whiptongue Hydra",keyword("reach")).
printed("Whiptongue Hydra",ability(("Whiptongue Hydra",1))).
ability(("Whiptongue Hydra",1),triggered).
triggers(("Whiptongue Hydra",1),enters(filter(self,anything))).
instruction(("Whiptongue Hydra",1),1,each(filter(battlefield(everyone),both(type(creature),keyword("flying")))),move(destroy)).
instruction(("Whiptongue Hydra",1),2,self,might(counters)).

card("Whir of Invention").
legal("Whir of Invention").
mana_value("Whir of Invention",3).
cost_symbol("Whir of Invention",1,u).
cost_symbol("Whir of Invention",2,u).
cost_symbol("Whir of Invention",3,u).
identity("Whir of Invention",u).
printed("Whir of Invention",type(instant)).
printed("Whir of Invention",color(u)).
printed("Whir of Invention",keyword("improvise")).
printed("Whir of Invention",ability(("Whir of Invention",1))).
ability(("Whir of Invention",1),spell).
instruction(("Whir of Invention",1),1,future,might(anything)).
x_symbols("Whir of Invention",1).

card("Whirler Rogue").
legal("Whirler Rogue").
printed_size("Whirler Rogue",2,2).
mana_value("Whirler Rogue",4).
cost_symbol("Whirler Rogue",1,u).
cost_symbol("Whirler Rogue",2,u).
identity("Whirler Rogue",u).
printed("Whirler Rogue",type(creature)).
printed("Whirler Rogue",subtype(creature,"Human")).
printed("Whirler Rogue",subtype(creature,"Rogue")).
printed("Whirler Rogue",subtype(creature,"Artificer")).
printed("Whirler Rogue",color(u)).
printed("Whirler Rogue",ability(("Whirler Rogue",1))).
ability(("Whirler Rogue",1),triggered).
triggers(("Whirler Rogue",1),enters(filter(self,anything))).
instruction(("Whirler Rogue",1),1,game,might(newcomers)).
printed("Whirler Rogue",ability(("Whirler Rogue",2))).
ability(("Whirler Rogue",2),activated).
targeted(("Whirler Rogue",2)).
cost(("Whirler Rogue",2),give(tap,2,filter(battlefield(you),type(artifact)))).
target(("Whirler Rogue",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Whirler Virtuoso").
legal("Whirler Virtuoso").
printed_size("Whirler Virtuoso",2,3).
mana_value("Whirler Virtuoso",3).
cost_symbol("Whirler Virtuoso",1,u).
cost_symbol("Whirler Virtuoso",2,r).
identity("Whirler Virtuoso",u).
identity("Whirler Virtuoso",r).
printed("Whirler Virtuoso",type(creature)).
printed("Whirler Virtuoso",subtype(creature,"Vedalken")).
printed("Whirler Virtuoso",subtype(creature,"Artificer")).
printed("Whirler Virtuoso",color(u)).
printed("Whirler Virtuoso",color(r)).
printed("Whirler Virtuoso",ability(("Whirler Virtuoso",1))).
ability(("Whirler Virtuoso",1),triggered).
triggers(("Whirler Virtuoso",1),enters(filter(self,anything))).
instruction(("Whirler Virtuoso",1),1,game,might(life)).
printed("Whirler Virtuoso",ability(("Whirler Virtuoso",2))).
ability(("Whirler Virtuoso",2),activated).
cost(("Whirler Virtuoso",2),pay("energy",3)).
instruction(("Whirler Virtuoso",2),1,game,might(newcomers)).

card("Whirlermaker").
legal("Whirlermaker").
mana_value("Whirlermaker",3).
printed("Whirlermaker",type(artifact)).
printed("Whirlermaker",ability(("Whirlermaker",1))).
ability(("Whirlermaker",1),activated).
tap_cost(("Whirlermaker",1)).
instruction(("Whirlermaker",1),1,game,might(newcomers)).

card("Whirling Catapult").
legal("Whirling Catapult").
mana_value("Whirling Catapult",4).
printed("Whirling Catapult",type(artifact)).
printed("Whirling Catapult",ability(("Whirling Catapult",1))).
ability(("Whirling Catapult",1),activated).
cost(("Whirling Catapult",1),mill).
instruction(("Whirling Catapult",1),1,each(filter(battlefield(everyone),both(type(creature),keyword("flying")))),damage(1)).
instruction(("Whirling Catapult",1),1,players(everyone),damage(1)).

card("Whirling Dervish").
legal("Whirling Dervish").
printed_size("Whirling Dervish",1,1).
mana_value("Whirling Dervish",2).
cost_symbol("Whirling Dervish",1,g).
cost_symbol("Whirling Dervish",2,g).
identity("Whirling Dervish",g).
printed("Whirling Dervish",type(creature)).
printed("Whirling Dervish",subtype(creature,"Human")).
printed("Whirling Dervish",subtype(creature,"Monk")).
printed("Whirling Dervish",color(g)).
printed("Whirling Dervish",keyword("protection from black")).
printed("Whirling Dervish",ability(("Whirling Dervish",1))).
ability(("Whirling Dervish",1),triggered).
may_trigger(("Whirling Dervish",1),turn_ends(everyone)).
triggers_if(("Whirling Dervish",1),unknown).
instruction(("Whirling Dervish",1),1,self,put("+1/+1",1)).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("Whirling Strike").
legal("Whirling Strike").
mana_value("Whirling Strike",2).
cost_symbol("Whirling Strike",1,r).
identity("Whirling Strike",r).
printed("Whirling Strike",type(instant)).
printed("Whirling Strike",color(r)).
printed("Whirling Strike",ability(("Whirling Strike",1))).
ability(("Whirling Strike",1),spell).
targeted(("Whirling Strike",1)).
lasting(("Whirling Strike",1)).
continuous(("Whirling Strike",1),1,filter(target,anything),always).
change(("Whirling Strike",1),1,boost(2,0)).
change(("Whirling Strike",1),1,add(keyword("first strike"))).
change(("Whirling Strike",1),1,add(keyword("trample"))).
target(("Whirling Strike",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Whirling Strike",1),1,slot(1),boost(2,0)).
instruction(("Whirling Strike",1),1,slot(1),grant("first strike")).
instruction(("Whirling Strike",1),1,slot(1),grant("trample")).

card("Whirlpool Drake").
legal("Whirlpool Drake").
printed_size("Whirlpool Drake",2,2).
mana_value("Whirlpool Drake",4).
cost_symbol("Whirlpool Drake",1,u).
identity("Whirlpool Drake",u).
printed("Whirlpool Drake",type(creature)).
printed("Whirlpool Drake",subtype(creature,"Drake")).
printed("Whirlpool Drake",color(u)).
printed("Whirlpool Drake",keyword("flying")).
printed("Whirlpool Drake",ability(("Whirlpool Drake",1))).
ability(("Whirlpool Drake",1),triggered).
triggers(("Whirlpool Drake",1),enters(filter(self,anything))).
instruction(("Whirlpool Drake",1),1,game,might(cards)).
printed("Whirlpool Drake",ability(("Whirlpool Drake",2))).
ability(("Whirlpool Drake",2),triggered).
triggers(("Whirlpool Drake",2),dies(filter(self,anything))).
instruction(("Whirlpool Drake",2),1,game,might(cards)).

card("Whirlpool Rider").
legal("Whirlpool Rider").
printed_size("Whirlpool Rider",1,1).
mana_value("Whirlpool Rider",2).
cost_symbol("Whirlpool Rider",1,u).
identity("Whirlpool Rider",u).
printed("Whirlpool Rider",type(creature)).
printed("Whirlpool Rider",subtype(creature,"Merfolk")).
printed("Whirlpool Rider",color(u)).
printed("Whirlpool Rider",ability(("Whirlpool Rider",1))).
ability(("Whirlpool Rider",1),triggered).
triggers(("Whirlpool Rider",1),enters(filter(self,anything))).
instruction(("Whirlpool Rider",1),1,game,might(cards)).

card("Whirlpool Warrior").
legal("Whirlpool Warrior").
printed_size("Whirlpool Warrior",2,2).
mana_value("Whirlpool Warrior",3).
cost_symbol("Whirlpool Warrior",1,u).
identity("Whirlpool Warrior",u).
identity("Whirlpool Warrior",r).
printed("Whirlpool Warrior",type(creature)).
printed("Whirlpool Warrior",subtype(creature,"Merfolk")).
printed("Whirlpool Warrior",subtype(creature,"Warrior")).
printed("Whirlpool Warrior",color(u)).
printed("Whirlpool Warrior",ability(("Whirlpool Warrior",1))).
ability(("Whirlpool Warrior",1),triggered).
triggers(("Whirlpool Warrior",1),enters(filter(self,anything))).
instruction(("Whirlpool Warrior",1),1,game,might(cards)).
printed("Whirlpool Warrior",ability(("Whirlpool Warrior",2))).
ability(("Whirlpool Warrior",2),activated).
cost(("Whirlpool Warrior",2),give(sacrifice,1,filter(self,anything))).
instruction(("Whirlpool Warrior",2),1,game,might(cards)).

card("Whirlpool Whelm").
legal("Whirlpool Whelm").
mana_value("Whirlpool Whelm",2).
cost_symbol("Whirlpool Whelm",1,u).
identity("Whirlpool Whelm",u).
printed("Whirlpool Whelm",type(instant)).
printed("Whirlpool Whelm",color(u)).
printed("Whirlpool Whelm",ability(("Whirlpool Whelm",1))).
ability(("Whirlpool Whelm",1),spell).
targeted(("Whirlpool Whelm",1)).
target(("Whirlpool Whelm",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Whirlpool Whelm",1),1,slot(1),might(presence)).
instruction(("Whirlpool Whelm",1),1,game,might(cards)).

card("Whirlwind").
legal("Whirlwind").
mana_value("Whirlwind",4).
cost_symbol("Whirlwind",1,g).
cost_symbol("Whirlwind",2,g).
identity("Whirlwind",g).
printed("Whirlwind",type(sorcery)).
printed("Whirlwind",color(g)).
printed("Whirlwind",ability(("Whirlwind",1))).
ability(("Whirlwind",1),spell).
instruction(("Whirlwind",1),1,each(filter(battlefield(everyone),both(type(creature),keyword("flying")))),move(destroy)).

card("Whirlwind Adept").
legal("Whirlwind Adept").
printed_size("Whirlwind Adept",4,2).
mana_value("Whirlwind Adept",5).
cost_symbol("Whirlwind Adept",1,u).
identity("Whirlwind Adept",u).
printed("Whirlwind Adept",type(creature)).
printed("Whirlwind Adept",subtype(creature,"Djinn")).
printed("Whirlwind Adept",subtype(creature,"Monk")).
printed("Whirlwind Adept",color(u)).
printed("Whirlwind Adept",keyword("hexproof")).
printed("Whirlwind Adept",keyword("prowess")).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Whirlwind Denial").
legal("Whirlwind Denial").
mana_value("Whirlwind Denial",3).
cost_symbol("Whirlwind Denial",1,u).
identity("Whirlwind Denial",u).
printed("Whirlwind Denial",type(instant)).
printed("Whirlwind Denial",color(u)).
printed("Whirlwind Denial",ability(("Whirlwind Denial",1))).
ability(("Whirlwind Denial",1),spell).
instruction(("Whirlwind Denial",1),1,all,might(stack)).

card("Whirlwind, Killer Cyclone").
printed_size("Whirlwind, Killer Cyclone",2,3).
mana_value("Whirlwind, Killer Cyclone",3).
cost_symbol("Whirlwind, Killer Cyclone",1,r).
identity("Whirlwind, Killer Cyclone",r).
printed("Whirlwind, Killer Cyclone",supertype(legendary)).
printed("Whirlwind, Killer Cyclone",type(creature)).
printed("Whirlwind, Killer Cyclone",subtype(creature,"Mutant")).
printed("Whirlwind, Killer Cyclone",subtype(creature,"Villain")).
printed("Whirlwind, Killer Cyclone",color(r)).
printed("Whirlwind, Killer Cyclone",keyword("haste")).
printed("Whirlwind, Killer Cyclone",ability(("Whirlwind, Killer Cyclone",1))).
ability(("Whirlwind, Killer Cyclone",1),triggered).
targeted(("Whirlwind, Killer Cyclone",1)).

card("Whirlwind of Thought").
legal("Whirlwind of Thought").
mana_value("Whirlwind of Thought",4).
cost_symbol("Whirlwind of Thought",1,u).
cost_symbol("Whirlwind of Thought",2,r).
cost_symbol("Whirlwind of Thought",3,w).
identity("Whirlwind of Thought",w).
identity("Whirlwind of Thought",u).
identity("Whirlwind of Thought",r).
printed("Whirlwind of Thought",type(enchantment)).
printed("Whirlwind of Thought",color(w)).
printed("Whirlwind of Thought",color(u)).
printed("Whirlwind of Thought",color(r)).
printed("Whirlwind of Thought",ability(("Whirlwind of Thought",1))).
ability(("Whirlwind of Thought",1),triggered).
triggers(("Whirlwind of Thought",1),cast(you,filter(self,non(type(creature))))).
instruction(("Whirlwind of Thought",1),1,game,draw).

card("Whirlwind Technique").
mana_value("Whirlwind Technique",6).
cost_symbol("Whirlwind Technique",1,u).
cost_symbol("Whirlwind Technique",2,u).
identity("Whirlwind Technique",u).
printed("Whirlwind Technique",type(instant)).
printed("Whirlwind Technique",subtype(instant,"Lesson")).
printed("Whirlwind Technique",color(u)).
printed("Whirlwind Technique",ability(("Whirlwind Technique",1))).
ability(("Whirlwind Technique",1),spell).
targeted(("Whirlwind Technique",1)).
target(("Whirlwind Technique",1),1,1,1,player(everyone)).
target(("Whirlwind Technique",1),2,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Whirlwind Technique",1),1,game,might(cards)).
instruction(("Whirlwind Technique",1),1,slot(2),might(presence)).

card("Whirlwing Stormbrood").
legal("Whirlwing Stormbrood").
printed_size("Whirlwing Stormbrood",4,3).
mana_value("Whirlwing Stormbrood",5).
cost_symbol("Whirlwing Stormbrood",1,u).
identity("Whirlwing Stormbrood",u).
identity("Whirlwing Stormbrood",g).
printed("Whirlwing Stormbrood",type(creature)).
printed("Whirlwing Stormbrood",subtype(creature,"Dragon")).
printed("Whirlwing Stormbrood",color(u)).
printed("Whirlwing Stormbrood",keyword("flash")).
printed("Whirlwing Stormbrood",keyword("flying")).
printed("Whirlwing Stormbrood",ability(("Whirlwing Stormbrood",1))).
ability(("Whirlwing Stormbrood",1),static).
face_of("Whirlwing Stormbrood","Whirlwing Stormbrood // Dynamic Soar",1).

card("Whisk Away").
legal("Whisk Away").
mana_value("Whisk Away",3).
cost_symbol("Whisk Away",1,u).
identity("Whisk Away",u).
printed("Whisk Away",type(instant)).
printed("Whisk Away",color(u)).
printed("Whisk Away",ability(("Whisk Away",1))).
ability(("Whisk Away",1),spell).
targeted(("Whisk Away",1)).
target(("Whisk Away",1),1,1,1,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Whisk Away",1),1,slot(1),might(presence)).
instruction(("Whisk Away",1),1,game,might(cards)).

card("Whiskerquill Scribe").
legal("Whiskerquill Scribe").
printed_size("Whiskerquill Scribe",2,2).
mana_value("Whiskerquill Scribe",2).
cost_symbol("Whiskerquill Scribe",1,r).
identity("Whiskerquill Scribe",r).
printed("Whiskerquill Scribe",type(creature)).
printed("Whiskerquill Scribe",subtype(creature,"Mouse")).
printed("Whiskerquill Scribe",subtype(creature,"Citizen")).
printed("Whiskerquill Scribe",color(r)).
printed("Whiskerquill Scribe",ability(("Whiskerquill Scribe",1))).
ability(("Whiskerquill Scribe",1),triggered).
may_trigger(("Whiskerquill Scribe",1),targeted(filter(self,anything),everyone)).
instruction(("Whiskerquill Scribe",1),1,game,might(cards)).

card("Whiskervale Forerunner").
legal("Whiskervale Forerunner").
printed_size("Whiskervale Forerunner",3,4).
mana_value("Whiskervale Forerunner",4).
cost_symbol("Whiskervale Forerunner",1,w).
identity("Whiskervale Forerunner",w).
printed("Whiskervale Forerunner",type(creature)).
printed("Whiskervale Forerunner",subtype(creature,"Mouse")).
printed("Whiskervale Forerunner",subtype(creature,"Bard")).
printed("Whiskervale Forerunner",color(w)).
printed("Whiskervale Forerunner",ability(("Whiskervale Forerunner",1))).
ability(("Whiskervale Forerunner",1),triggered).
may_trigger(("Whiskervale Forerunner",1),targeted(filter(self,anything),everyone)).
instruction(("Whiskervale Forerunner",1),1,future,might(anything)).

card("Whisper Agent").
legal("Whisper Agent").
printed_size("Whisper Agent",3,2).
mana_value("Whisper Agent",3).
cost_symbol("Whisper Agent",1,u).
cost_symbol("Whisper Agent",1,b).
cost_symbol("Whisper Agent",2,u).
cost_symbol("Whisper Agent",2,b).
identity("Whisper Agent",u).
identity("Whisper Agent",b).
printed("Whisper Agent",type(creature)).
printed("Whisper Agent",subtype(creature,"Human")).
printed("Whisper Agent",subtype(creature,"Rogue")).
printed("Whisper Agent",color(u)).
printed("Whisper Agent",color(b)).
printed("Whisper Agent",keyword("flash")).
printed("Whisper Agent",ability(("Whisper Agent",1))).
ability(("Whisper Agent",1),triggered).
triggers(("Whisper Agent",1),enters(filter(self,anything))).
instruction(("Whisper Agent",1),1,game,might(cards)).

card("Whisper, Blood Liturgist").
legal("Whisper, Blood Liturgist").
printed_size("Whisper, Blood Liturgist",2,2).
mana_value("Whisper, Blood Liturgist",4).
cost_symbol("Whisper, Blood Liturgist",1,b).
identity("Whisper, Blood Liturgist",b).
printed("Whisper, Blood Liturgist",supertype(legendary)).
printed("Whisper, Blood Liturgist",type(creature)).
printed("Whisper, Blood Liturgist",subtype(creature,"Human")).
printed("Whisper, Blood Liturgist",subtype(creature,"Cleric")).
printed("Whisper, Blood Liturgist",color(b)).
printed("Whisper, Blood Liturgist",ability(("Whisper, Blood Liturgist",1))).
ability(("Whisper, Blood Liturgist",1),activated).
tap_cost(("Whisper, Blood Liturgist",1)).
targeted(("Whisper, Blood Liturgist",1)).
cost(("Whisper, Blood Liturgist",1),give(sacrifice,2,filter(battlefield(everyone),type(creature)))).
target(("Whisper, Blood Liturgist",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Whisper, Blood Liturgist",1),1,future,might(anything)).

card("Whisper of the Dross").
legal("Whisper of the Dross").
mana_value("Whisper of the Dross",1).
cost_symbol("Whisper of the Dross",1,b).
identity("Whisper of the Dross",b).
printed("Whisper of the Dross",type(instant)).
printed("Whisper of the Dross",color(b)).
printed("Whisper of the Dross",ability(("Whisper of the Dross",1))).
ability(("Whisper of the Dross",1),spell).
targeted(("Whisper of the Dross",1)).
lasting(("Whisper of the Dross",1)).
continuous(("Whisper of the Dross",1),1,filter(target,anything),always).
change(("Whisper of the Dross",1),1,boost(-1,-1)).
target(("Whisper of the Dross",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Whisper of the Dross",1),1,slot(1),boost(-1,-1)).
instruction(("Whisper of the Dross",1),2,all,might(counters)).
instruction(("Whisper of the Dross",1),2,all,might(presence)).
instruction(("Whisper of the Dross",1),2,game,might(life)).

card("Whisper Squad").
legal("Whisper Squad").
printed_size("Whisper Squad",1,1).
mana_value("Whisper Squad",1).
cost_symbol("Whisper Squad",1,b).
identity("Whisper Squad",b).
printed("Whisper Squad",type(creature)).
printed("Whisper Squad",subtype(creature,"Human")).
printed("Whisper Squad",subtype(creature,"Soldier")).
printed("Whisper Squad",color(b)).
printed("Whisper Squad",ability(("Whisper Squad",1))).
ability(("Whisper Squad",1),activated).
instruction(("Whisper Squad",1),1,future,might(anything)).

card("Whisperer of the Wilds").
legal("Whisperer of the Wilds").
printed_size("Whisperer of the Wilds",0,2).
mana_value("Whisperer of the Wilds",2).
cost_symbol("Whisperer of the Wilds",1,g).
identity("Whisperer of the Wilds",g).
printed("Whisperer of the Wilds",type(creature)).
printed("Whisperer of the Wilds",subtype(creature,"Human")).
printed("Whisperer of the Wilds",subtype(creature,"Shaman")).
printed("Whisperer of the Wilds",color(g)).
printed("Whisperer of the Wilds",ability(("Whisperer of the Wilds",1))).
ability(("Whisperer of the Wilds",1),activated).
tap_cost(("Whisperer of the Wilds",1)).
adds(("Whisperer of the Wilds",1),mana(g,1)).
instruction(("Whisperer of the Wilds",1),1,game,might(mana)).
printed("Whisperer of the Wilds",ability(("Whisperer of the Wilds",2))).
ability(("Whisperer of the Wilds",2),activated).
tap_cost(("Whisperer of the Wilds",2)).
adds(("Whisperer of the Wilds",2),mana(g,2)).
restriction(("Whisperer of the Wilds",2),only_if(exists(filter(battlefield(you),both(type(creature),at_least(power,4)))))).
instruction(("Whisperer of the Wilds",2),1,game,might(mana)).

card("Whispergear Sneak").
legal("Whispergear Sneak").
printed_size("Whispergear Sneak",1,1).
mana_value("Whispergear Sneak",1).
printed("Whispergear Sneak",type(artifact)).
printed("Whispergear Sneak",type(creature)).
printed("Whispergear Sneak",subtype(creature,"Construct")).
printed("Whispergear Sneak",ability(("Whispergear Sneak",1))).
ability(("Whispergear Sneak",1),static).
printed("Whispergear Sneak",ability(("Whispergear Sneak",2))).
ability(("Whispergear Sneak",2),static).

card("Whispering Madness").
legal("Whispering Madness").
mana_value("Whispering Madness",4).
cost_symbol("Whispering Madness",1,u).
cost_symbol("Whispering Madness",2,b).
identity("Whispering Madness",u).
identity("Whispering Madness",b).
printed("Whispering Madness",type(sorcery)).
printed("Whispering Madness",color(u)).
printed("Whispering Madness",color(b)).
printed("Whispering Madness",keyword("cipher")).
printed("Whispering Madness",ability(("Whispering Madness",1))).
ability(("Whispering Madness",1),spell).
instruction(("Whispering Madness",1),1,game,might(cards)).

card("Whispering Shade").
legal("Whispering Shade").
printed_size("Whispering Shade",1,1).
mana_value("Whispering Shade",4).
cost_symbol("Whispering Shade",1,b).
identity("Whispering Shade",b).
printed("Whispering Shade",type(creature)).
printed("Whispering Shade",subtype(creature,"Shade")).
printed("Whispering Shade",color(b)).
printed("Whispering Shade",keyword("swampwalk")).
printed("Whispering Shade",ability(("Whispering Shade",1))).
ability(("Whispering Shade",1),activated).
lasting(("Whispering Shade",1)).
on_source(("Whispering Shade",1)).
continuous(("Whispering Shade",1),1,filter(target,anything),always).
change(("Whispering Shade",1),1,boost(1,1)).
instruction(("Whispering Shade",1),1,self,boost(1,1)).

card("Whispering Snitch").
legal("Whispering Snitch").
printed_size("Whispering Snitch",1,3).
mana_value("Whispering Snitch",2).
cost_symbol("Whispering Snitch",1,b).
identity("Whispering Snitch",b).
printed("Whispering Snitch",type(creature)).
printed("Whispering Snitch",subtype(creature,"Vampire")).
printed("Whispering Snitch",subtype(creature,"Rogue")).
printed("Whispering Snitch",color(b)).
printed("Whispering Snitch",ability(("Whispering Snitch",1))).
ability(("Whispering Snitch",1),triggered).
may_trigger(("Whispering Snitch",1),cards).
instruction(("Whispering Snitch",1),1,players(opponents),damage(1)).
instruction(("Whispering Snitch",1),2,players(you),gain_life(1)).

card("Whispering Specter").
legal("Whispering Specter").
printed_size("Whispering Specter",1,1).
mana_value("Whispering Specter",3).
cost_symbol("Whispering Specter",1,b).
cost_symbol("Whispering Specter",2,b).
identity("Whispering Specter",b).
printed("Whispering Specter",type(creature)).
printed("Whispering Specter",subtype(creature,"Phyrexian")).
printed("Whispering Specter",subtype(creature,"Specter")).
printed("Whispering Specter",color(b)).
printed("Whispering Specter",keyword("flying")).
printed("Whispering Specter",keyword("infect")).
printed("Whispering Specter",ability(("Whispering Specter",1))).
ability(("Whispering Specter",1),triggered).

card("Whispering Wizard").
legal("Whispering Wizard").
printed_size("Whispering Wizard",3,2).
mana_value("Whispering Wizard",4).
cost_symbol("Whispering Wizard",1,u).
identity("Whispering Wizard",u).
printed("Whispering Wizard",type(creature)).
printed("Whispering Wizard",subtype(creature,"Human")).
printed("Whispering Wizard",subtype(creature,"Wizard")).
printed("Whispering Wizard",color(u)).
printed("Whispering Wizard",ability(("Whispering Wizard",1))).
ability(("Whispering Wizard",1),triggered).
may_trigger(("Whispering Wizard",1),cast(you,filter(self,non(type(creature))))).
instruction(("Whispering Wizard",1),1,game,might(newcomers)).

card("Whispers of Emrakul").
legal("Whispers of Emrakul").
mana_value("Whispers of Emrakul",2).
cost_symbol("Whispers of Emrakul",1,b).
identity("Whispers of Emrakul",b).
printed("Whispers of Emrakul",type(sorcery)).
printed("Whispers of Emrakul",color(b)).
printed("Whispers of Emrakul",ability(("Whispers of Emrakul",1))).
ability(("Whispers of Emrakul",1),spell).
targeted(("Whispers of Emrakul",1)).
target(("Whispers of Emrakul",1),1,1,1,player(opponents)).
instruction(("Whispers of Emrakul",1),1,game,might(cards)).

card("Whispers of the Muse").
legal("Whispers of the Muse").
mana_value("Whispers of the Muse",1).
cost_symbol("Whispers of the Muse",1,u).
identity("Whispers of the Muse",u).
printed("Whispers of the Muse",type(instant)).
printed("Whispers of the Muse",color(u)).
printed("Whispers of the Muse",keyword("buyback")).
printed("Whispers of the Muse",ability(("Whispers of the Muse",1))).
ability(("Whispers of the Muse",1),spell).
instruction(("Whispers of the Muse",1),1,game,draw).

card("Whispersilk Cloak").
legal("Whispersilk Cloak").
mana_value("Whispersilk Cloak",3).
printed("Whispersilk Cloak",type(artifact)).
printed("Whispersilk Cloak",subtype(artifact,"Equipment")).
printed("Whispersilk Cloak",keyword("equip")).
printed("Whispersilk Cloak",ability(("Whispersilk Cloak",1))).
ability(("Whispersilk Cloak",1),static).
continuous(("Whispersilk Cloak",1),1,filter(attached,anything),always).
change(("Whispersilk Cloak",1),1,add(keyword("shroud"))).
printed("Whispersilk Cloak",ability(("Whispersilk Cloak",2))).
ability(("Whispersilk Cloak",2),activated).
targeted(("Whispersilk Cloak",2)).
target(("Whispersilk Cloak",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Whispersilk Cloak",2),1,slot(1),attach).

card("Whispersteel Dagger").
legal("Whispersteel Dagger").
mana_value("Whispersteel Dagger",3).
cost_symbol("Whispersteel Dagger",1,b).
identity("Whispersteel Dagger",b).
printed("Whispersteel Dagger",type(artifact)).
printed("Whispersteel Dagger",subtype(artifact,"Equipment")).
printed("Whispersteel Dagger",color(b)).
printed("Whispersteel Dagger",keyword("equip")).
printed("Whispersteel Dagger",ability(("Whispersteel Dagger",1))).
ability(("Whispersteel Dagger",1),static).
continuous(("Whispersteel Dagger",1),1,filter(attached,anything),always).
change(("Whispersteel Dagger",1),1,boost(2,0)).
printed("Whispersteel Dagger",ability(("Whispersteel Dagger",2))).
ability(("Whispersteel Dagger",2),triggered).
printed("Whispersteel Dagger",ability(("Whispersteel Dagger",3))).
ability(("Whispersteel Dagger",3),activated).
targeted(("Whispersteel Dagger",3)).
target(("Whispersteel Dagger",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Whispersteel Dagger",3),1,slot(1),attach).

card("Whisperwood Elemental").
legal("Whisperwood Elemental").
printed_size("Whisperwood Elemental",4,4).
mana_value("Whisperwood Elemental",5).
cost_symbol("Whisperwood Elemental",1,g).
cost_symbol("Whisperwood Elemental",2,g).
identity("Whisperwood Elemental",g).
printed("Whisperwood Elemental",type(creature)).
printed("Whisperwood Elemental",subtype(creature,"Elemental")).
printed("Whisperwood Elemental",color(g)).
printed("Whisperwood Elemental",ability(("Whisperwood Elemental",1))).
ability(("Whisperwood Elemental",1),triggered).
may_trigger(("Whisperwood Elemental",1),turn_ends(you)).
instruction(("Whisperwood Elemental",1),1,game,might(newcomers)).
instruction(("Whisperwood Elemental",1),1,game,might(cards)).
printed("Whisperwood Elemental",ability(("Whisperwood Elemental",2))).
ability(("Whisperwood Elemental",2),activated).
lasting(("Whisperwood Elemental",2)).
unmodelled(("Whisperwood Elemental",2),nonmana_abilities,filter(battlefield(everyone),anything)).
cost(("Whisperwood Elemental",2),give(sacrifice,1,filter(self,anything))).
instruction(("Whisperwood Elemental",2),1,future,might(anything)).

card("White Auracite").
legal("White Auracite").
mana_value("White Auracite",4).
cost_symbol("White Auracite",1,w).
cost_symbol("White Auracite",2,w).
identity("White Auracite",w).
printed("White Auracite",type(artifact)).
printed("White Auracite",color(w)).
printed("White Auracite",ability(("White Auracite",1))).
ability(("White Auracite",1),triggered).
targeted(("White Auracite",1)).
triggers(("White Auracite",1),enters(filter(self,anything))).
target(("White Auracite",1),1,1,1,permanent(filter(battlefield(opponents),non(type(land))))).
instruction(("White Auracite",1),1,slot(1),might(presence)).
instruction(("White Auracite",1),1,game,might(cards)).
printed("White Auracite",ability(("White Auracite",2))).
ability(("White Auracite",2),activated).
tap_cost(("White Auracite",2)).
adds(("White Auracite",2),mana(w,1)).
instruction(("White Auracite",2),1,game,might(mana)).
returns_exiled("White Auracite").

card("White Dragon").
legal("White Dragon").
printed_size("White Dragon",4,4).
mana_value("White Dragon",6).
cost_symbol("White Dragon",1,w).
cost_symbol("White Dragon",2,w).
identity("White Dragon",w).
printed("White Dragon",type(creature)).
printed("White Dragon",subtype(creature,"Dragon")).
printed("White Dragon",color(w)).
printed("White Dragon",keyword("flying")).
printed("White Dragon",ability(("White Dragon",1))).
ability(("White Dragon",1),triggered).
targeted(("White Dragon",1)).
triggers(("White Dragon",1),enters(filter(self,anything))).
target(("White Dragon",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("White Dragon",1),1,slot(1),tap).
instruction(("White Dragon",1),2,slot(1),hold).

card("White Glove Gourmand").
legal("White Glove Gourmand").
printed_size("White Glove Gourmand",2,2).
mana_value("White Glove Gourmand",4).
cost_symbol("White Glove Gourmand",1,w).
cost_symbol("White Glove Gourmand",2,b).
identity("White Glove Gourmand",w).
identity("White Glove Gourmand",b).
printed("White Glove Gourmand",type(creature)).
printed("White Glove Gourmand",subtype(creature,"Human")).
printed("White Glove Gourmand",subtype(creature,"Noble")).
printed("White Glove Gourmand",color(w)).
printed("White Glove Gourmand",color(b)).
printed("White Glove Gourmand",ability(("White Glove Gourmand",1))).
ability(("White Glove Gourmand",1),triggered).
triggers(("White Glove Gourmand",1),enters(filter(self,anything))).
instruction(("White Glove Gourmand",1),1,game,might(newcomers)).
printed("White Glove Gourmand",ability(("White Glove Gourmand",2))).
ability(("White Glove Gourmand",2),triggered).
may_trigger(("White Glove Gourmand",2),turn_ends(you)).
triggers_if(("White Glove Gourmand",2),unknown).
instruction(("White Glove Gourmand",2),1,game,might(newcomers)).

card("White Knight").
legal("White Knight").
printed_size("White Knight",2,2).
mana_value("White Knight",2).
cost_symbol("White Knight",1,w).
cost_symbol("White Knight",2,w).
identity("White Knight",w).
printed("White Knight",type(creature)).
printed("White Knight",subtype(creature,"Human")).
printed("White Knight",subtype(creature,"Knight")).
printed("White Knight",color(w)).
printed("White Knight",keyword("first strike")).
printed("White Knight",keyword("protection from black")).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("White Lotus Hideout").
printed("White Lotus Hideout",type(land)).
printed("White Lotus Hideout",ability(("White Lotus Hideout",1))).
ability(("White Lotus Hideout",1),activated).
tap_cost(("White Lotus Hideout",1)).
adds(("White Lotus Hideout",1),mana(c,1)).
instruction(("White Lotus Hideout",1),1,game,might(mana)).
printed("White Lotus Hideout",ability(("White Lotus Hideout",2))).
ability(("White Lotus Hideout",2),activated).
tap_cost(("White Lotus Hideout",2)).
adds(("White Lotus Hideout",2),mana(any_color,1)).
spending(("White Lotus Hideout",2),only_to(cast(either(subtype(instant,"Lesson"),subtype(enchantment,"Shrine"))))).
instruction(("White Lotus Hideout",2),1,game,might(mana)).
printed("White Lotus Hideout",ability(("White Lotus Hideout",3))).
ability(("White Lotus Hideout",3),activated).
tap_cost(("White Lotus Hideout",3)).
adds(("White Lotus Hideout",3),mana(any_color,1)).
instruction(("White Lotus Hideout",3),1,game,might(mana)).

card("White Lotus Reinforcements").
printed_size("White Lotus Reinforcements",2,3).
mana_value("White Lotus Reinforcements",3).
cost_symbol("White Lotus Reinforcements",1,g).
cost_symbol("White Lotus Reinforcements",2,w).
identity("White Lotus Reinforcements",w).
identity("White Lotus Reinforcements",g).
printed("White Lotus Reinforcements",type(creature)).
printed("White Lotus Reinforcements",subtype(creature,"Human")).
printed("White Lotus Reinforcements",subtype(creature,"Soldier")).
printed("White Lotus Reinforcements",subtype(creature,"Ally")).
printed("White Lotus Reinforcements",color(w)).
printed("White Lotus Reinforcements",color(g)).
printed("White Lotus Reinforcements",keyword("vigilance")).
printed("White Lotus Reinforcements",ability(("White Lotus Reinforcements",1))).
ability(("White Lotus Reinforcements",1),static).
continuous(("White Lotus Reinforcements",1),1,filter(except(battlefield(you),self),subtype(creature,"Ally")),always).
change(("White Lotus Reinforcements",1),1,boost(1,1)).

card("White Lotus Tile").
mana_value("White Lotus Tile",4).
printed("White Lotus Tile",type(artifact)).
printed("White Lotus Tile",ability(("White Lotus Tile",1))).
ability(("White Lotus Tile",1),static).
on_entering(("White Lotus Tile",1)).
instruction(("White Lotus Tile",1),1,self,tap).
printed("White Lotus Tile",ability(("White Lotus Tile",2))).
ability(("White Lotus Tile",2),activated).
tap_cost(("White Lotus Tile",2)).
unmodelled(("White Lotus Tile",2),mana,filter(self,anything)).
instruction(("White Lotus Tile",2),1,game,might(mana)).

card("White Mage's Staff").
legal("White Mage's Staff").
mana_value("White Mage's Staff",2).
cost_symbol("White Mage's Staff",1,w).
identity("White Mage's Staff",w).
printed("White Mage's Staff",type(artifact)).
printed("White Mage's Staff",subtype(artifact,"Equipment")).
printed("White Mage's Staff",color(w)).
printed("White Mage's Staff",keyword("job select")).
printed("White Mage's Staff",keyword("equip")).
printed("White Mage's Staff",ability(("White Mage's Staff",1))).
ability(("White Mage's Staff",1),static).
ability(("White Mage's Staff",3),triggered).
continuous(("White Mage's Staff",1),1,filter(attached,anything),always).
change(("White Mage's Staff",1),1,boost(1,1)).
change(("White Mage's Staff",1),1,add(ability(("White Mage's Staff",3)))).
change(("White Mage's Staff",1),1,add(subtype(creature,"Cleric"))).
printed("White Mage's Staff",ability(("White Mage's Staff",2))).
ability(("White Mage's Staff",2),activated).
targeted(("White Mage's Staff",2)).
target(("White Mage's Staff",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("White Mage's Staff",2),1,slot(1),attach).
triggers(keyword("job select"),enters(filter(self,anything))).
instruction(keyword("job select"),1,game,might(newcomers)).

card("White Mana Battery").
legal("White Mana Battery").
mana_value("White Mana Battery",4).
identity("White Mana Battery",w).
printed("White Mana Battery",type(artifact)).
printed("White Mana Battery",ability(("White Mana Battery",1))).
ability(("White Mana Battery",1),activated).
tap_cost(("White Mana Battery",1)).
instruction(("White Mana Battery",1),1,self,put("charge",1)).
printed("White Mana Battery",ability(("White Mana Battery",2))).
ability(("White Mana Battery",2),activated).
tap_cost(("White Mana Battery",2)).
adds(("White Mana Battery",2),plus(mana(w,1),mana(w,paid(up_to(total(counters("charge"),filter(self,anything))))))).
cost(("White Mana Battery",2),x).
cost(("White Mana Battery",2),remove("charge",x)).
instruction(("White Mana Battery",2),1,game,might(mana)).

card("White Orchid Phantom").
legal("White Orchid Phantom").
printed_size("White Orchid Phantom",2,2).
mana_value("White Orchid Phantom",2).
cost_symbol("White Orchid Phantom",1,w).
cost_symbol("White Orchid Phantom",2,w).
identity("White Orchid Phantom",w).
printed("White Orchid Phantom",type(creature)).
printed("White Orchid Phantom",subtype(creature,"Spirit")).
printed("White Orchid Phantom",subtype(creature,"Knight")).
printed("White Orchid Phantom",color(w)).
printed("White Orchid Phantom",keyword("flying")).
printed("White Orchid Phantom",keyword("first strike")).
printed("White Orchid Phantom",ability(("White Orchid Phantom",1))).
ability(("White Orchid Phantom",1),triggered).
targeted(("White Orchid Phantom",1)).
triggers(("White Orchid Phantom",1),enters(filter(self,anything))).
target(("White Orchid Phantom",1),1,0,1,permanent(filter(battlefield(everyone),both(non(supertype(basic)),type(land))))).
instruction(("White Orchid Phantom",1),1,slot(1),move(destroy)).
instruction(("White Orchid Phantom",1),2,game,might(newcomers)).
instruction(("White Orchid Phantom",1),2,game,might(cards)).

card("White Plume Adventurer").
legal("White Plume Adventurer").
printed_size("White Plume Adventurer",3,3).
mana_value("White Plume Adventurer",3).
cost_symbol("White Plume Adventurer",1,w).
identity("White Plume Adventurer",w).
printed("White Plume Adventurer",type(creature)).
printed("White Plume Adventurer",subtype(creature,"Orc")).
printed("White Plume Adventurer",subtype(creature,"Cleric")).
printed("White Plume Adventurer",color(w)).
printed("White Plume Adventurer",ability(("White Plume Adventurer",1))).
ability(("White Plume Adventurer",1),triggered).
triggers(("White Plume Adventurer",1),enters(filter(self,anything))).
instruction(("White Plume Adventurer",1),1,future,might(anything)).
printed("White Plume Adventurer",ability(("White Plume Adventurer",2))).
ability(("White Plume Adventurer",2),triggered).
may_trigger(("White Plume Adventurer",2),turn_begins(opponents)).
instruction(("White Plume Adventurer",2),1,all,might(tapped)).

card("White Rhystic Study").
mana_value("White Rhystic Study",3).
cost_symbol("White Rhystic Study",1,w).
identity("White Rhystic Study",w).
printed("White Rhystic Study",type(enchantment)).
printed("White Rhystic Study",color(w)).
printed("White Rhystic Study",ability(("White Rhystic Study",1))).
ability(("White Rhystic Study",1),triggered).
triggers(("White Rhystic Study",1),cast(opponents,filter(self,anything))).
instruction(("White Rhystic Study",1),1,game,might(cards)).

card("White Scarab").
legal("White Scarab").
mana_value("White Scarab",1).
cost_symbol("White Scarab",1,w).
identity("White Scarab",w).
printed("White Scarab",type(enchantment)).
printed("White Scarab",subtype(enchantment,"Aura")).
printed("White Scarab",color(w)).
printed("White Scarab",keyword("enchant")).
printed("White Scarab",ability(("White Scarab",1))).
ability(("White Scarab",1),static).
enchants(("White Scarab",1)).
target(("White Scarab",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("White Scarab",ability(("White Scarab",2))).
ability(("White Scarab",2),static).
printed("White Scarab",ability(("White Scarab",3))).
ability(("White Scarab",3),static).
continuous(("White Scarab",3),1,filter(attached,anything),exists(filter(battlefield(opponents),color(w)))).
change(("White Scarab",3),1,boost(2,2)).

card("White Shield Crusader").
legal("White Shield Crusader").
printed_size("White Shield Crusader",2,1).
mana_value("White Shield Crusader",2).
cost_symbol("White Shield Crusader",1,w).
cost_symbol("White Shield Crusader",2,w).
identity("White Shield Crusader",w).
printed("White Shield Crusader",type(creature)).
printed("White Shield Crusader",subtype(creature,"Human")).
printed("White Shield Crusader",subtype(creature,"Knight")).
printed("White Shield Crusader",color(w)).
printed("White Shield Crusader",keyword("protection from black")).
printed("White Shield Crusader",ability(("White Shield Crusader",1))).
ability(("White Shield Crusader",1),activated).
lasting(("White Shield Crusader",1)).
on_source(("White Shield Crusader",1)).
continuous(("White Shield Crusader",1),1,filter(target,anything),always).
change(("White Shield Crusader",1),1,add(keyword("flying"))).
instruction(("White Shield Crusader",1),1,self,grant("flying")).
printed("White Shield Crusader",ability(("White Shield Crusader",2))).
ability(("White Shield Crusader",2),activated).
lasting(("White Shield Crusader",2)).
on_source(("White Shield Crusader",2)).
continuous(("White Shield Crusader",2),1,filter(target,anything),always).
change(("White Shield Crusader",2),1,boost(1,0)).
instruction(("White Shield Crusader",2),1,self,boost(1,0)).
shield(keyword("protection from black"),protection,filter(self,color(b))).

card("White Sun's Twilight").
legal("White Sun's Twilight").
mana_value("White Sun's Twilight",2).
cost_symbol("White Sun's Twilight",1,w).
cost_symbol("White Sun's Twilight",2,w).
identity("White Sun's Twilight",w).
printed("White Sun's Twilight",type(sorcery)).
printed("White Sun's Twilight",color(w)).
printed("White Sun's Twilight",ability(("White Sun's Twilight",1))).
ability(("White Sun's Twilight",1),spell).
instruction(("White Sun's Twilight",1),1,players(you),gain_life(x)).
instruction(("White Sun's Twilight",1),2,game,might(newcomers)).
instruction(("White Sun's Twilight",1),3,each(filter(except(battlefield(everyone),self),type(creature))),move(destroy)).
guard(("White Sun's Twilight",1),3,only_if(at_least(x,5))).
x_symbols("White Sun's Twilight",1).

card("White Sun's Zenith").
legal("White Sun's Zenith").
mana_value("White Sun's Zenith",3).
cost_symbol("White Sun's Zenith",1,w).
cost_symbol("White Sun's Zenith",2,w).
cost_symbol("White Sun's Zenith",3,w).
identity("White Sun's Zenith",w).
printed("White Sun's Zenith",type(instant)).
printed("White Sun's Zenith",color(w)).
printed("White Sun's Zenith",ability(("White Sun's Zenith",1))).
ability(("White Sun's Zenith",1),spell).
instruction(("White Sun's Zenith",1),1,game,might(newcomers)).
instruction(("White Sun's Zenith",1),1,self,might(presence)).
instruction(("White Sun's Zenith",1),1,game,might(cards)).
x_symbols("White Sun's Zenith",1).

card("White Tiger, Amulet Keeper").
printed_size("White Tiger, Amulet Keeper",3,1).
mana_value("White Tiger, Amulet Keeper",2).
cost_symbol("White Tiger, Amulet Keeper",1,g).
identity("White Tiger, Amulet Keeper",g).
printed("White Tiger, Amulet Keeper",supertype(legendary)).
printed("White Tiger, Amulet Keeper",type(creature)).
printed("White Tiger, Amulet Keeper",subtype(creature,"Human")).
printed("White Tiger, Amulet Keeper",subtype(creature,"Hero")).
printed("White Tiger, Amulet Keeper",color(g)).
printed("White Tiger, Amulet Keeper",ability(("White Tiger, Amulet Keeper",1))).
ability(("White Tiger, Amulet Keeper",1),activated).
cost(("White Tiger, Amulet Keeper",1),give(exile,1,filter(self,anything))).
restriction(("White Tiger, Amulet Keeper",1),elsewhere).

card("White Tiger, Ava Ayala").
printed_size("White Tiger, Ava Ayala",2,2).
mana_value("White Tiger, Ava Ayala",2).
cost_symbol("White Tiger, Ava Ayala",1,g).
identity("White Tiger, Ava Ayala",g).
printed("White Tiger, Ava Ayala",supertype(legendary)).
printed("White Tiger, Ava Ayala",type(creature)).
printed("White Tiger, Ava Ayala",subtype(creature,"Human")).
printed("White Tiger, Ava Ayala",subtype(creature,"Hero")).
printed("White Tiger, Ava Ayala",color(g)).
printed("White Tiger, Ava Ayala",ability(("White Tiger, Ava Ayala",1))).
ability(("White Tiger, Ava Ayala",1),activated).
restriction(("White Tiger, Ava Ayala",1),once).
instruction(("White Tiger, Ava Ayala",1),1,self,put("+1/+1",1)).
instruction(("White Tiger, Ava Ayala",1),2,game,might(newcomers)).

card("White Ward").
legal("White Ward").
mana_value("White Ward",1).
cost_symbol("White Ward",1,w).
identity("White Ward",w).
printed("White Ward",type(enchantment)).
printed("White Ward",subtype(enchantment,"Aura")).
printed("White Ward",color(w)).
printed("White Ward",keyword("enchant")).
printed("White Ward",ability(("White Ward",1))).
ability(("White Ward",1),static).
enchants(("White Ward",1)).
target(("White Ward",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("White Ward",ability(("White Ward",2))).
ability(("White Ward",2),static).
continuous(("White Ward",2),1,filter(attached,anything),always).
change(("White Ward",2),1,add(keyword("protection from white"))).
governs(("White Ward",2),unread(detaching),filter(self,anything),always).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("White Widow, Free Agent").
printed_size("White Widow, Free Agent",2,3).
mana_value("White Widow, Free Agent",4).
cost_symbol("White Widow, Free Agent",1,w).
identity("White Widow, Free Agent",w).
printed("White Widow, Free Agent",supertype(legendary)).
printed("White Widow, Free Agent",type(creature)).
printed("White Widow, Free Agent",subtype(creature,"Human")).
printed("White Widow, Free Agent",subtype(creature,"Hero")).
printed("White Widow, Free Agent",subtype(creature,"Villain")).
printed("White Widow, Free Agent",color(w)).
printed("White Widow, Free Agent",ability(("White Widow, Free Agent",1))).
ability(("White Widow, Free Agent",1),triggered).
targeted(("White Widow, Free Agent",1)).
triggers(("White Widow, Free Agent",1),enters(filter(self,anything))).
target(("White Widow, Free Agent",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("White Widow, Free Agent",1),1,0,many,card(filter(graveyard(you),either(type(artifact),type(enchantment))))).
target_limit(("White Widow, Free Agent",1),1,uncounted).
instruction(("White Widow, Free Agent",1),1,slot(1),might(counters)).
instruction(("White Widow, Free Agent",1),1,slot(1),might(presence)).
instruction(("White Widow, Free Agent",1),1,game,might(cards)).

card("White Widow, Yelena Belova").
printed_size("White Widow, Yelena Belova",1,2).
mana_value("White Widow, Yelena Belova",2).
cost_symbol("White Widow, Yelena Belova",1,b).
identity("White Widow, Yelena Belova",b).
printed("White Widow, Yelena Belova",supertype(legendary)).
printed("White Widow, Yelena Belova",type(creature)).
printed("White Widow, Yelena Belova",subtype(creature,"Human")).
printed("White Widow, Yelena Belova",subtype(creature,"Assassin")).
printed("White Widow, Yelena Belova",subtype(creature,"Villain")).
printed("White Widow, Yelena Belova",color(b)).
printed("White Widow, Yelena Belova",keyword("deathtouch")).
printed("White Widow, Yelena Belova",ability(("White Widow, Yelena Belova",1))).
ability(("White Widow, Yelena Belova",1),triggered).

card("Whitemane Lion").
legal("Whitemane Lion").
printed_size("Whitemane Lion",2,2).
mana_value("Whitemane Lion",2).
cost_symbol("Whitemane Lion",1,w).
identity("Whitemane Lion",w).
printed("Whitemane Lion",type(creature)).
printed("Whitemane Lion",subtype(creature,"Cat")).
printed("Whitemane Lion",color(w)).
printed("Whitemane Lion",keyword("flash")).
printed("Whitemane Lion",ability(("Whitemane Lion",1))).
ability(("Whitemane Lion",1),triggered).
triggers(("Whitemane Lion",1),enters(filter(self,anything))).
instruction(("Whitemane Lion",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Whitemane Lion",1),1,game,might(cards)).

card("Whiteout").
legal("Whiteout").
mana_value("Whiteout",2).
cost_symbol("Whiteout",1,g).
identity("Whiteout",g).
printed("Whiteout",type(instant)).
printed("Whiteout",color(g)).
printed("Whiteout",ability(("Whiteout",1))).
ability(("Whiteout",1),spell).
lasting(("Whiteout",1)).
continuous(("Whiteout",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Whiteout",1),1,remove(keyword("flying"))).
instruction(("Whiteout",1),1,game,begin(turn)).
instruction(("Whiteout",1),1,all,otherwise(brief(traits))).
printed("Whiteout",ability(("Whiteout",2))).
ability(("Whiteout",2),activated).
cost(("Whiteout",2),give(sacrifice,1,filter(battlefield(everyone),both(supertype(snow),type(land))))).
restriction(("Whiteout",2),elsewhere).

card("Whitesun's Passage").
legal("Whitesun's Passage").
mana_value("Whitesun's Passage",2).
cost_symbol("Whitesun's Passage",1,w).
identity("Whitesun's Passage",w).
printed("Whitesun's Passage",type(instant)).
printed("Whitesun's Passage",color(w)).
printed("Whitesun's Passage",ability(("Whitesun's Passage",1))).
ability(("Whitesun's Passage",1),spell).
instruction(("Whitesun's Passage",1),1,players(you),gain_life(5)).

card("Whitewater Naiads").
legal("Whitewater Naiads").
printed_size("Whitewater Naiads",4,4).
mana_value("Whitewater Naiads",5).
cost_symbol("Whitewater Naiads",1,u).
cost_symbol("Whitewater Naiads",2,u).
identity("Whitewater Naiads",u).
printed("Whitewater Naiads",type(enchantment)).
printed("Whitewater Naiads",type(creature)).
printed("Whitewater Naiads",subtype(creature,"Nymph")).
printed("Whitewater Naiads",color(u)).
printed("Whitewater Naiads",ability(("Whitewater Naiads",1))).
ability(("Whitewater Naiads",1),triggered).
targeted(("Whitewater Naiads",1)).
triggers(("Whitewater Naiads",1),enters(filter(self,anything))).
triggers(("Whitewater Naiads",1),enters(filter(except(battlefield(you),self),type(enchantment)))).
target(("Whitewater Naiads",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Who").
mana_value("Who",1).
cost_symbol("Who",1,w).
identity("Who",w).
identity("Who",u).
identity("Who",b).
identity("Who",r).
identity("Who",g).
printed("Who",type(instant)).
printed("Who",color(w)).
printed("Who",ability(("Who",1))).
ability(("Who",1),spell).
targeted(("Who",1)).
target(("Who",1),1,1,1,player(everyone)).
instruction(("Who",1),1,slot(1),gain_life(x)).
x_symbols("Who",1).
face_of("Who","Who // What // When // Where // Why",1).

card("Who // What // When // Where // Why").
mana_value("Who // What // When // Where // Why",13).
cost_symbol("Who // What // When // Where // Why",1,w).
cost_symbol("Who // What // When // Where // Why",2,r).
cost_symbol("Who // What // When // Where // Why",3,u).
cost_symbol("Who // What // When // Where // Why",4,b).
cost_symbol("Who // What // When // Where // Why",5,g).
identity("Who // What // When // Where // Why",w).
identity("Who // What // When // Where // Why",u).
identity("Who // What // When // Where // Why",b).
identity("Who // What // When // Where // Why",r).
identity("Who // What // When // Where // Why",g).
printed("Who // What // When // Where // Why",type(instant)).
printed("Who // What // When // Where // Why",color(w)).
printed("Who // What // When // Where // Why",color(u)).
printed("Who // What // When // Where // Why",color(b)).
printed("Who // What // When // Where // Why",color(r)).
printed("Who // What // When // Where // Why",color(g)).
x_symbols("Who // What // When // Where // Why",1).

card("Whoosh!").
legal("Whoosh!").
mana_value("Whoosh!",2).
cost_symbol("Whoosh!",1,u).
identity("Whoosh!",u).
printed("Whoosh!",type(instant)).
printed("Whoosh!",color(u)).
printed("Whoosh!",keyword("kicker")).
printed("Whoosh!",ability(("Whoosh!",1))).
ability(("Whoosh!",1),spell).
targeted(("Whoosh!",1)).
target(("Whoosh!",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Whoosh!",1),1,slot(1),move(bounce)).
instruction(("Whoosh!",1),2,game,draw).
guard(("Whoosh!",1),2,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Who's That Praetor?").
mana_value("Who's That Praetor?",6).
printed("Who's That Praetor?",type(sorcery)).
printed("Who's That Praetor?",ability(("Who's That Praetor?",1))).
ability(("Who's That Praetor?",1),spell).
instruction(("Who's That Praetor?",1),1,future,might(anything)).

card("Why").
mana_value("Why",2).
cost_symbol("Why",1,g).
identity("Why",w).
identity("Why",u).
identity("Why",b).
identity("Why",r).
identity("Why",g).
printed("Why",type(instant)).
printed("Why",color(g)).
printed("Why",ability(("Why",1))).
ability(("Why",1),spell).
targeted(("Why",1)).
target(("Why",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Why",1),1,slot(1),move(destroy)).
face_of("Why","Who // What // When // Where // Why",5).

