% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Yahenni, Undying Partisan").
legal("Yahenni, Undying Partisan").
printed_size("Yahenni, Undying Partisan",2,2).
mana_value("Yahenni, Undying Partisan",3).
cost_symbol("Yahenni, Undying Partisan",1,b).
identity("Yahenni, Undying Partisan",b).
printed("Yahenni, Undying Partisan",supertype(legendary)).
printed("Yahenni, Undying Partisan",type(creature)).
printed("Yahenni, Undying Partisan",subtype(creature,"Aetherborn")).
printed("Yahenni, Undying Partisan",subtype(creature,"Vampire")).
printed("Yahenni, Undying Partisan",color(b)).
printed("Yahenni, Undying Partisan",keyword("haste")).
printed("Yahenni, Undying Partisan",ability(("Yahenni, Undying Partisan",1))).
ability(("Yahenni, Undying Partisan",1),triggered).
triggers(("Yahenni, Undying Partisan",1),dies(filter(battlefield(opponents),type(creature)))).
instruction(("Yahenni, Undying Partisan",1),1,self,put("+1/+1",1)).
printed("Yahenni, Undying Partisan",ability(("Yahenni, Undying Partisan",2))).
ability(("Yahenni, Undying Partisan",2),activated).
lasting(("Yahenni, Undying Partisan",2)).
on_source(("Yahenni, Undying Partisan",2)).
continuous(("Yahenni, Undying Partisan",2),1,filter(target,anything),always).
change(("Yahenni, Undying Partisan",2),1,add(keyword("indestructible"))).
cost(("Yahenni, Undying Partisan",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Yahenni, Undying Partisan",2),1,self,grant("indestructible")).

card("Yahenni's Expertise").
legal("Yahenni's Expertise").
mana_value("Yahenni's Expertise",4).
cost_symbol("Yahenni's Expertise",1,b).
cost_symbol("Yahenni's Expertise",2,b).
identity("Yahenni's Expertise",b).
printed("Yahenni's Expertise",type(sorcery)).
printed("Yahenni's Expertise",color(b)).
printed("Yahenni's Expertise",ability(("Yahenni's Expertise",1))).
ability(("Yahenni's Expertise",1),spell).
lasting(("Yahenni's Expertise",1)).
continuous(("Yahenni's Expertise",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Yahenni's Expertise",1),1,boost(-3,-3)).
instruction(("Yahenni's Expertise",1),1,each(filter(battlefield(everyone),type(creature))),boost(-3,-3)).
instruction(("Yahenni's Expertise",1),2,future,might(anything)).

card("Yamabushi's Flame").
legal("Yamabushi's Flame").
mana_value("Yamabushi's Flame",3).
cost_symbol("Yamabushi's Flame",1,r).
identity("Yamabushi's Flame",r).
printed("Yamabushi's Flame",type(instant)).
printed("Yamabushi's Flame",color(r)).
printed("Yamabushi's Flame",ability(("Yamabushi's Flame",1))).
ability(("Yamabushi's Flame",1),spell).
targeted(("Yamabushi's Flame",1)).
target(("Yamabushi's Flame",1),1,1,1,any).
instruction(("Yamabushi's Flame",1),1,slot(1),might(damage)).
instruction(("Yamabushi's Flame",1),1,game,might(life)).
instruction(("Yamabushi's Flame",1),1,slot(1),might(presence)).
instruction(("Yamabushi's Flame",1),1,self,might(presence)).
instruction(("Yamabushi's Flame",1),1,game,might(cards)).

card("Yamabushi's Storm").
legal("Yamabushi's Storm").
mana_value("Yamabushi's Storm",2).
cost_symbol("Yamabushi's Storm",1,r).
identity("Yamabushi's Storm",r).
printed("Yamabushi's Storm",type(sorcery)).
printed("Yamabushi's Storm",color(r)).
printed("Yamabushi's Storm",ability(("Yamabushi's Storm",1))).
ability(("Yamabushi's Storm",1),spell).
instruction(("Yamabushi's Storm",1),1,all,might(damage)).
instruction(("Yamabushi's Storm",1),1,game,might(life)).
instruction(("Yamabushi's Storm",1),1,all,might(presence)).
instruction(("Yamabushi's Storm",1),1,game,might(cards)).

card("Yanling's Harbinger").
legal("Yanling's Harbinger").
printed_size("Yanling's Harbinger",2,4).
mana_value("Yanling's Harbinger",5).
cost_symbol("Yanling's Harbinger",1,u).
cost_symbol("Yanling's Harbinger",2,u).
identity("Yanling's Harbinger",u).
printed("Yanling's Harbinger",type(creature)).
printed("Yanling's Harbinger",subtype(creature,"Bird")).
printed("Yanling's Harbinger",color(u)).
printed("Yanling's Harbinger",keyword("flying")).
printed("Yanling's Harbinger",ability(("Yanling's Harbinger",1))).
ability(("Yanling's Harbinger",1),triggered).
triggers(("Yanling's Harbinger",1),enters(filter(self,anything))).
instruction(("Yanling's Harbinger",1),1,game,might(cards)).

card("Yannik, Scavenging Sentinel").
legal("Yannik, Scavenging Sentinel").
printed_size("Yannik, Scavenging Sentinel",3,3).
mana_value("Yannik, Scavenging Sentinel",4).
cost_symbol("Yannik, Scavenging Sentinel",1,g).
cost_symbol("Yannik, Scavenging Sentinel",2,w).
identity("Yannik, Scavenging Sentinel",w).
identity("Yannik, Scavenging Sentinel",g).
printed("Yannik, Scavenging Sentinel",supertype(legendary)).
printed("Yannik, Scavenging Sentinel",type(creature)).
printed("Yannik, Scavenging Sentinel",subtype(creature,"Hyena")).
printed("Yannik, Scavenging Sentinel",subtype(creature,"Beast")).
printed("Yannik, Scavenging Sentinel",color(w)).
printed("Yannik, Scavenging Sentinel",color(g)).
printed("Yannik, Scavenging Sentinel",keyword("partner")).
printed("Yannik, Scavenging Sentinel",keyword("vigilance")).
printed("Yannik, Scavenging Sentinel",ability(("Yannik, Scavenging Sentinel",1))).
ability(("Yannik, Scavenging Sentinel",1),triggered).
triggers(("Yannik, Scavenging Sentinel",1),enters(filter(self,anything))).
instruction(("Yannik, Scavenging Sentinel",1),1,all,might(presence)).
instruction(("Yannik, Scavenging Sentinel",1),1,game,might(cards)).
instruction(("Yannik, Scavenging Sentinel",1),1,all,might(counters)).
returns_exiled("Yannik, Scavenging Sentinel").

card("Yare").
legal("Yare").
mana_value("Yare",3).
cost_symbol("Yare",1,w).
identity("Yare",w).
printed("Yare",type(instant)).
printed("Yare",color(w)).
printed("Yare",ability(("Yare",1))).
ability(("Yare",1),spell).
targeted(("Yare",1)).
lasting(("Yare",1)).
continuous(("Yare",1),1,filter(target,anything),always).
change(("Yare",1),1,boost(3,0)).
target(("Yare",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Yare",1),1,slot(1),boost(3,0)).

card("Yargle and Multani").
legal("Yargle and Multani").
printed_size("Yargle and Multani",18,6).
mana_value("Yargle and Multani",6).
cost_symbol("Yargle and Multani",1,b).
cost_symbol("Yargle and Multani",2,b).
cost_symbol("Yargle and Multani",3,g).
identity("Yargle and Multani",b).
identity("Yargle and Multani",g).
printed("Yargle and Multani",supertype(legendary)).
printed("Yargle and Multani",type(creature)).
printed("Yargle and Multani",subtype(creature,"Frog")).
printed("Yargle and Multani",subtype(creature,"Spirit")).
printed("Yargle and Multani",subtype(creature,"Elemental")).
printed("Yargle and Multani",color(b)).
printed("Yargle and Multani",color(g)).

card("Yargle, Glutton of Urborg").
legal("Yargle, Glutton of Urborg").
printed_size("Yargle, Glutton of Urborg",9,3).
mana_value("Yargle, Glutton of Urborg",5).
cost_symbol("Yargle, Glutton of Urborg",1,b).
identity("Yargle, Glutton of Urborg",b).
printed("Yargle, Glutton of Urborg",supertype(legendary)).
printed("Yargle, Glutton of Urborg",type(creature)).
printed("Yargle, Glutton of Urborg",subtype(creature,"Frog")).
printed("Yargle, Glutton of Urborg",subtype(creature,"Spirit")).
printed("Yargle, Glutton of Urborg",color(b)).

card("Yarok, the Desecrated").
legal("Yarok, the Desecrated").
printed_size("Yarok, the Desecrated",3,5).
mana_value("Yarok, the Desecrated",5).
cost_symbol("Yarok, the Desecrated",1,b).
cost_symbol("Yarok, the Desecrated",2,g).
cost_symbol("Yarok, the Desecrated",3,u).
identity("Yarok, the Desecrated",u).
identity("Yarok, the Desecrated",b).
identity("Yarok, the Desecrated",g).
printed("Yarok, the Desecrated",supertype(legendary)).
printed("Yarok, the Desecrated",type(creature)).
printed("Yarok, the Desecrated",subtype(creature,"Elemental")).
printed("Yarok, the Desecrated",subtype(creature,"Horror")).
printed("Yarok, the Desecrated",color(u)).
printed("Yarok, the Desecrated",color(b)).
printed("Yarok, the Desecrated",color(g)).
printed("Yarok, the Desecrated",keyword("deathtouch")).
printed("Yarok, the Desecrated",keyword("lifelink")).
printed("Yarok, the Desecrated",ability(("Yarok, the Desecrated",1))).
ability(("Yarok, the Desecrated",1),static).
governs(("Yarok, the Desecrated",1),unread(triggering),all,always).

card("Yarok's Fenlurker").
legal("Yarok's Fenlurker").
printed_size("Yarok's Fenlurker",1,1).
mana_value("Yarok's Fenlurker",2).
cost_symbol("Yarok's Fenlurker",1,b).
cost_symbol("Yarok's Fenlurker",2,b).
identity("Yarok's Fenlurker",b).
printed("Yarok's Fenlurker",type(creature)).
printed("Yarok's Fenlurker",subtype(creature,"Horror")).
printed("Yarok's Fenlurker",color(b)).
printed("Yarok's Fenlurker",ability(("Yarok's Fenlurker",1))).
ability(("Yarok's Fenlurker",1),triggered).
triggers(("Yarok's Fenlurker",1),enters(filter(self,anything))).
instruction(("Yarok's Fenlurker",1),1,game,might(cards)).
printed("Yarok's Fenlurker",ability(("Yarok's Fenlurker",2))).
ability(("Yarok's Fenlurker",2),activated).
lasting(("Yarok's Fenlurker",2)).
on_source(("Yarok's Fenlurker",2)).
continuous(("Yarok's Fenlurker",2),1,filter(target,anything),always).
change(("Yarok's Fenlurker",2),1,boost(1,1)).
instruction(("Yarok's Fenlurker",2),1,self,boost(1,1)).

card("Yarok's Wavecrasher").
legal("Yarok's Wavecrasher").
printed_size("Yarok's Wavecrasher",4,4).
mana_value("Yarok's Wavecrasher",4).
cost_symbol("Yarok's Wavecrasher",1,u).
identity("Yarok's Wavecrasher",u).
printed("Yarok's Wavecrasher",type(creature)).
printed("Yarok's Wavecrasher",subtype(creature,"Elemental")).
printed("Yarok's Wavecrasher",color(u)).
printed("Yarok's Wavecrasher",ability(("Yarok's Wavecrasher",1))).
ability(("Yarok's Wavecrasher",1),triggered).
triggers(("Yarok's Wavecrasher",1),enters(filter(self,anything))).
instruction(("Yarok's Wavecrasher",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Yarok's Wavecrasher",1),1,game,might(cards)).

card("Yarus, Roar of the Old Gods").
legal("Yarus, Roar of the Old Gods").
printed_size("Yarus, Roar of the Old Gods",4,4).
mana_value("Yarus, Roar of the Old Gods",4).
cost_symbol("Yarus, Roar of the Old Gods",1,r).
cost_symbol("Yarus, Roar of the Old Gods",2,g).
identity("Yarus, Roar of the Old Gods",r).
identity("Yarus, Roar of the Old Gods",g).
printed("Yarus, Roar of the Old Gods",supertype(legendary)).
printed("Yarus, Roar of the Old Gods",type(creature)).
printed("Yarus, Roar of the Old Gods",subtype(creature,"Centaur")).
printed("Yarus, Roar of the Old Gods",subtype(creature,"Druid")).
printed("Yarus, Roar of the Old Gods",color(r)).
printed("Yarus, Roar of the Old Gods",color(g)).
printed("Yarus, Roar of the Old Gods",ability(("Yarus, Roar of the Old Gods",1))).
ability(("Yarus, Roar of the Old Gods",1),static).
continuous(("Yarus, Roar of the Old Gods",1),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Yarus, Roar of the Old Gods",1),1,add(keyword("haste"))).
printed("Yarus, Roar of the Old Gods",ability(("Yarus, Roar of the Old Gods",2))).
ability(("Yarus, Roar of the Old Gods",2),triggered).
printed("Yarus, Roar of the Old Gods",ability(("Yarus, Roar of the Old Gods",3))).
ability(("Yarus, Roar of the Old Gods",3),triggered).
triggers(("Yarus, Roar of the Old Gods",3),dies(filter(only(battlefield(you),face_down),type(creature)))).
instruction(("Yarus, Roar of the Old Gods",3),1,future,might(anything)).

card("Yasharn, Implacable Earth").
legal("Yasharn, Implacable Earth").
printed_size("Yasharn, Implacable Earth",4,4).
mana_value("Yasharn, Implacable Earth",4).
cost_symbol("Yasharn, Implacable Earth",1,g).
cost_symbol("Yasharn, Implacable Earth",2,w).
identity("Yasharn, Implacable Earth",w).
identity("Yasharn, Implacable Earth",g).
printed("Yasharn, Implacable Earth",supertype(legendary)).
printed("Yasharn, Implacable Earth",type(creature)).
printed("Yasharn, Implacable Earth",subtype(creature,"Elemental")).
printed("Yasharn, Implacable Earth",subtype(creature,"Boar")).
printed("Yasharn, Implacable Earth",color(w)).
printed("Yasharn, Implacable Earth",color(g)).
printed("Yasharn, Implacable Earth",ability(("Yasharn, Implacable Earth",1))).
ability(("Yasharn, Implacable Earth",1),triggered).
triggers(("Yasharn, Implacable Earth",1),enters(filter(self,anything))).
instruction(("Yasharn, Implacable Earth",1),1,game,might(cards)).
printed("Yasharn, Implacable Earth",ability(("Yasharn, Implacable Earth",2))).
ability(("Yasharn, Implacable Earth",2),static).
governs(("Yasharn, Implacable Earth",2),unread(paying),all,always).

card("Yasmin Khan").
legal("Yasmin Khan").
printed_size("Yasmin Khan",3,3).
mana_value("Yasmin Khan",4).
cost_symbol("Yasmin Khan",1,r).
identity("Yasmin Khan",r).
printed("Yasmin Khan",supertype(legendary)).
printed("Yasmin Khan",type(creature)).
printed("Yasmin Khan",subtype(creature,"Human")).
printed("Yasmin Khan",subtype(creature,"Detective")).
printed("Yasmin Khan",color(r)).
printed("Yasmin Khan",keyword("doctor's companion")).
printed("Yasmin Khan",ability(("Yasmin Khan",1))).
ability(("Yasmin Khan",1),activated).
tap_cost(("Yasmin Khan",1)).
instruction(("Yasmin Khan",1),1,game,might(cards)).

card("Yasova Dragonclaw").
legal("Yasova Dragonclaw").
printed_size("Yasova Dragonclaw",4,2).
mana_value("Yasova Dragonclaw",3).
cost_symbol("Yasova Dragonclaw",1,g).
identity("Yasova Dragonclaw",u).
identity("Yasova Dragonclaw",r).
identity("Yasova Dragonclaw",g).
printed("Yasova Dragonclaw",supertype(legendary)).
printed("Yasova Dragonclaw",type(creature)).
printed("Yasova Dragonclaw",subtype(creature,"Human")).
printed("Yasova Dragonclaw",subtype(creature,"Warrior")).
printed("Yasova Dragonclaw",color(g)).
printed("Yasova Dragonclaw",keyword("trample")).
printed("Yasova Dragonclaw",ability(("Yasova Dragonclaw",1))).
ability(("Yasova Dragonclaw",1),triggered).
targeted(("Yasova Dragonclaw",1)).
lasting(("Yasova Dragonclaw",1)).
continuous(("Yasova Dragonclaw",1),1,filter(target,anything),always).
change(("Yasova Dragonclaw",1),1,take_control).
change(("Yasova Dragonclaw",1),1,add(keyword("haste"))).
may_trigger(("Yasova Dragonclaw",1),turn_ends(you)).
target(("Yasova Dragonclaw",1),1,1,1,roughly(permanent(filter(battlefield(opponents),type(creature))))).
instruction(("Yasova Dragonclaw",1),1,slot(1),might(tapped)).
instruction(("Yasova Dragonclaw",1),1,slot(1),might(brief(traits))).
instruction(("Yasova Dragonclaw",1),1,slot(1),might(control)).

card("Yathan Roadwatcher").
legal("Yathan Roadwatcher").
printed_size("Yathan Roadwatcher",3,3).
mana_value("Yathan Roadwatcher",4).
cost_symbol("Yathan Roadwatcher",1,w).
cost_symbol("Yathan Roadwatcher",2,b).
cost_symbol("Yathan Roadwatcher",3,g).
identity("Yathan Roadwatcher",w).
identity("Yathan Roadwatcher",b).
identity("Yathan Roadwatcher",g).
printed("Yathan Roadwatcher",type(creature)).
printed("Yathan Roadwatcher",subtype(creature,"Human")).
printed("Yathan Roadwatcher",subtype(creature,"Scout")).
printed("Yathan Roadwatcher",color(w)).
printed("Yathan Roadwatcher",color(b)).
printed("Yathan Roadwatcher",color(g)).
printed("Yathan Roadwatcher",ability(("Yathan Roadwatcher",1))).
ability(("Yathan Roadwatcher",1),triggered).
triggers(("Yathan Roadwatcher",1),enters(filter(self,anything))).
triggers_if(("Yathan Roadwatcher",1),exists(filter(only(self,mark("cast")),anything))).
instruction(("Yathan Roadwatcher",1),1,future,might(anything)).

card("Yathan Tombguard").
legal("Yathan Tombguard").
printed_size("Yathan Tombguard",2,3).
mana_value("Yathan Tombguard",3).
cost_symbol("Yathan Tombguard",1,b).
identity("Yathan Tombguard",b).
printed("Yathan Tombguard",type(creature)).
printed("Yathan Tombguard",subtype(creature,"Human")).
printed("Yathan Tombguard",subtype(creature,"Warrior")).
printed("Yathan Tombguard",color(b)).
printed("Yathan Tombguard",keyword("menace")).
printed("Yathan Tombguard",ability(("Yathan Tombguard",1))).
ability(("Yathan Tombguard",1),triggered).

card("Yavimaya Ancients").
legal("Yavimaya Ancients").
printed_size("Yavimaya Ancients",2,7).
mana_value("Yavimaya Ancients",5).
cost_symbol("Yavimaya Ancients",1,g).
cost_symbol("Yavimaya Ancients",2,g).
identity("Yavimaya Ancients",g).
printed("Yavimaya Ancients",type(creature)).
printed("Yavimaya Ancients",subtype(creature,"Treefolk")).
printed("Yavimaya Ancients",color(g)).
printed("Yavimaya Ancients",ability(("Yavimaya Ancients",1))).
ability(("Yavimaya Ancients",1),activated).
lasting(("Yavimaya Ancients",1)).
on_source(("Yavimaya Ancients",1)).
continuous(("Yavimaya Ancients",1),1,filter(target,anything),always).
change(("Yavimaya Ancients",1),1,boost(1,-2)).
instruction(("Yavimaya Ancients",1),1,self,boost(1,-2)).

card("Yavimaya Ants").
legal("Yavimaya Ants").
printed_size("Yavimaya Ants",5,1).
mana_value("Yavimaya Ants",4).
cost_symbol("Yavimaya Ants",1,g).
cost_symbol("Yavimaya Ants",2,g).
identity("Yavimaya Ants",g).
printed("Yavimaya Ants",type(creature)).
printed("Yavimaya Ants",subtype(creature,"Insect")).
printed("Yavimaya Ants",color(g)).
printed("Yavimaya Ants",keyword("trample")).
printed("Yavimaya Ants",keyword("haste")).
printed("Yavimaya Ants",keyword("cumulative upkeep")).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Yavimaya Barbarian").
legal("Yavimaya Barbarian").
printed_size("Yavimaya Barbarian",2,2).
mana_value("Yavimaya Barbarian",2).
cost_symbol("Yavimaya Barbarian",1,r).
cost_symbol("Yavimaya Barbarian",2,g).
identity("Yavimaya Barbarian",r).
identity("Yavimaya Barbarian",g).
printed("Yavimaya Barbarian",type(creature)).
printed("Yavimaya Barbarian",subtype(creature,"Elf")).
printed("Yavimaya Barbarian",subtype(creature,"Barbarian")).
printed("Yavimaya Barbarian",color(r)).
printed("Yavimaya Barbarian",color(g)).
printed("Yavimaya Barbarian",keyword("protection from blue")).
shield(keyword("protection from blue"),protection,filter(self,color(u))).

card("Yavimaya Bloomsage").
printed_size("Yavimaya Bloomsage",2,2).
mana_value("Yavimaya Bloomsage",3).
cost_symbol("Yavimaya Bloomsage",1,g).
identity("Yavimaya Bloomsage",g).
printed("Yavimaya Bloomsage",type(creature)).
printed("Yavimaya Bloomsage",subtype(creature,"Dryad")).
printed("Yavimaya Bloomsage",subtype(creature,"Druid")).
printed("Yavimaya Bloomsage",color(g)).
printed("Yavimaya Bloomsage",ability(("Yavimaya Bloomsage",1))).
ability(("Yavimaya Bloomsage",1),triggered).
targeted(("Yavimaya Bloomsage",1)).
may_trigger(("Yavimaya Bloomsage",1),turn_ends(you)).
target(("Yavimaya Bloomsage",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Yavimaya Bloomsage",1),1,slot(1),put("+1/+1",1)).
instruction(("Yavimaya Bloomsage",1),2,self,might(traits)).
instruction(("Yavimaya Bloomsage",1),2,self,might(size)).
instruction(("Yavimaya Bloomsage",1),2,self,might(presence)).
instruction(("Yavimaya Bloomsage",1),2,self,might(counters)).
face_of("Yavimaya Bloomsage","Yavimaya Bloomsage // Channel",1).

card("Yavimaya Coast").
legal("Yavimaya Coast").
identity("Yavimaya Coast",u).
identity("Yavimaya Coast",g).
printed("Yavimaya Coast",type(land)).
printed("Yavimaya Coast",ability(("Yavimaya Coast",1))).
ability(("Yavimaya Coast",1),activated).
tap_cost(("Yavimaya Coast",1)).
adds(("Yavimaya Coast",1),mana(c,1)).
instruction(("Yavimaya Coast",1),1,game,might(mana)).
printed("Yavimaya Coast",ability(("Yavimaya Coast",2))).
ability(("Yavimaya Coast",2),activated).
tap_cost(("Yavimaya Coast",2)).
adds(("Yavimaya Coast",2),mana(or(g,u),1)).
instruction(("Yavimaya Coast",2),1,game,might(mana)).
instruction(("Yavimaya Coast",2),2,players(you),damage(1)).

card("Yavimaya, Cradle of Growth").
legal("Yavimaya, Cradle of Growth").
printed("Yavimaya, Cradle of Growth",supertype(legendary)).
printed("Yavimaya, Cradle of Growth",type(land)).
printed("Yavimaya, Cradle of Growth",ability(("Yavimaya, Cradle of Growth",1))).
ability(("Yavimaya, Cradle of Growth",1),static).
continuous(("Yavimaya, Cradle of Growth",1),1,filter(battlefield(everyone),type(land)),always).
change(("Yavimaya, Cradle of Growth",1),1,add(subtype(land,"Forest"))).

card("Yavimaya Dryad").
legal("Yavimaya Dryad").
printed_size("Yavimaya Dryad",2,1).
mana_value("Yavimaya Dryad",3).
cost_symbol("Yavimaya Dryad",1,g).
cost_symbol("Yavimaya Dryad",2,g).
identity("Yavimaya Dryad",g).
printed("Yavimaya Dryad",type(creature)).
printed("Yavimaya Dryad",subtype(creature,"Dryad")).
printed("Yavimaya Dryad",color(g)).
printed("Yavimaya Dryad",keyword("forestwalk")).
printed("Yavimaya Dryad",ability(("Yavimaya Dryad",1))).
ability(("Yavimaya Dryad",1),triggered).
targeted(("Yavimaya Dryad",1)).
triggers(("Yavimaya Dryad",1),enters(filter(self,anything))).
target(("Yavimaya Dryad",1),1,1,1,player(everyone)).
instruction(("Yavimaya Dryad",1),1,future,might(anything)).

card("Yavimaya Elder").
legal("Yavimaya Elder").
printed_size("Yavimaya Elder",2,1).
mana_value("Yavimaya Elder",3).
cost_symbol("Yavimaya Elder",1,g).
cost_symbol("Yavimaya Elder",2,g).
identity("Yavimaya Elder",g).
printed("Yavimaya Elder",type(creature)).
printed("Yavimaya Elder",subtype(creature,"Human")).
printed("Yavimaya Elder",subtype(creature,"Druid")).
printed("Yavimaya Elder",color(g)).
printed("Yavimaya Elder",ability(("Yavimaya Elder",1))).
ability(("Yavimaya Elder",1),triggered).
triggers(("Yavimaya Elder",1),dies(filter(self,anything))).
instruction(("Yavimaya Elder",1),1,game,might(cards)).
printed("Yavimaya Elder",ability(("Yavimaya Elder",2))).
ability(("Yavimaya Elder",2),activated).
cost(("Yavimaya Elder",2),give(sacrifice,1,filter(self,anything))).
instruction(("Yavimaya Elder",2),1,game,draw).

card("Yavimaya Enchantress").
legal("Yavimaya Enchantress").
printed_size("Yavimaya Enchantress",2,2).
mana_value("Yavimaya Enchantress",3).
cost_symbol("Yavimaya Enchantress",1,g).
identity("Yavimaya Enchantress",g).
printed("Yavimaya Enchantress",type(creature)).
printed("Yavimaya Enchantress",subtype(creature,"Human")).
printed("Yavimaya Enchantress",subtype(creature,"Druid")).
printed("Yavimaya Enchantress",color(g)).
printed("Yavimaya Enchantress",ability(("Yavimaya Enchantress",1))).
ability(("Yavimaya Enchantress",1),static).
continuous(("Yavimaya Enchantress",1),1,filter(self,anything),always).
change(("Yavimaya Enchantress",1),1,boost(count(filter(battlefield(everyone),type(enchantment))),count(filter(battlefield(everyone),type(enchantment))))).

card("Yavimaya Gnats").
legal("Yavimaya Gnats").
printed_size("Yavimaya Gnats",0,1).
mana_value("Yavimaya Gnats",3).
cost_symbol("Yavimaya Gnats",1,g).
identity("Yavimaya Gnats",g).
printed("Yavimaya Gnats",type(creature)).
printed("Yavimaya Gnats",subtype(creature,"Insect")).
printed("Yavimaya Gnats",color(g)).
printed("Yavimaya Gnats",keyword("flying")).
printed("Yavimaya Gnats",ability(("Yavimaya Gnats",1))).
ability(("Yavimaya Gnats",1),activated).
instruction(("Yavimaya Gnats",1),1,self,might(shield)).

card("Yavimaya Granger").
legal("Yavimaya Granger").
printed_size("Yavimaya Granger",2,2).
mana_value("Yavimaya Granger",3).
cost_symbol("Yavimaya Granger",1,g).
identity("Yavimaya Granger",g).
printed("Yavimaya Granger",type(creature)).
printed("Yavimaya Granger",subtype(creature,"Elf")).
printed("Yavimaya Granger",color(g)).
printed("Yavimaya Granger",keyword("echo")).
printed("Yavimaya Granger",ability(("Yavimaya Granger",1))).
ability(("Yavimaya Granger",1),triggered).
triggers(("Yavimaya Granger",1),enters(filter(self,anything))).
instruction(("Yavimaya Granger",1),1,game,might(newcomers)).
instruction(("Yavimaya Granger",1),1,game,might(cards)).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Yavimaya Hollow").
legal("Yavimaya Hollow").
identity("Yavimaya Hollow",g).
printed("Yavimaya Hollow",supertype(legendary)).
printed("Yavimaya Hollow",type(land)).
printed("Yavimaya Hollow",ability(("Yavimaya Hollow",1))).
ability(("Yavimaya Hollow",1),activated).
tap_cost(("Yavimaya Hollow",1)).
adds(("Yavimaya Hollow",1),mana(c,1)).
instruction(("Yavimaya Hollow",1),1,game,might(mana)).
printed("Yavimaya Hollow",ability(("Yavimaya Hollow",2))).
ability(("Yavimaya Hollow",2),activated).
tap_cost(("Yavimaya Hollow",2)).
targeted(("Yavimaya Hollow",2)).
target(("Yavimaya Hollow",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Yavimaya Hollow",2),1,slot(1),might(shield)).

card("Yavimaya Iconoclast").
legal("Yavimaya Iconoclast").
printed_size("Yavimaya Iconoclast",3,2).
mana_value("Yavimaya Iconoclast",2).
cost_symbol("Yavimaya Iconoclast",1,g).
identity("Yavimaya Iconoclast",r).
identity("Yavimaya Iconoclast",g).
printed("Yavimaya Iconoclast",type(creature)).
printed("Yavimaya Iconoclast",subtype(creature,"Elf")).
printed("Yavimaya Iconoclast",color(g)).
printed("Yavimaya Iconoclast",keyword("kicker")).
printed("Yavimaya Iconoclast",keyword("trample")).
printed("Yavimaya Iconoclast",ability(("Yavimaya Iconoclast",1))).
ability(("Yavimaya Iconoclast",1),triggered).
lasting(("Yavimaya Iconoclast",1)).
on_source(("Yavimaya Iconoclast",1)).
continuous(("Yavimaya Iconoclast",1),1,filter(target,anything),always).
change(("Yavimaya Iconoclast",1),1,boost(1,1)).
change(("Yavimaya Iconoclast",1),1,add(keyword("haste"))).
triggers(("Yavimaya Iconoclast",1),enters(filter(self,anything))).
triggers_if(("Yavimaya Iconoclast",1),exists(filter(only(self,mark("kicked")),anything))).
instruction(("Yavimaya Iconoclast",1),1,self,boost(1,1)).
instruction(("Yavimaya Iconoclast",1),1,self,grant("haste")).

card("Yavimaya Kavu").
legal("Yavimaya Kavu").
printed_size("Yavimaya Kavu",0,0).
mana_value("Yavimaya Kavu",4).
cost_symbol("Yavimaya Kavu",1,r).
cost_symbol("Yavimaya Kavu",2,g).
identity("Yavimaya Kavu",r).
identity("Yavimaya Kavu",g).
printed("Yavimaya Kavu",type(creature)).
printed("Yavimaya Kavu",subtype(creature,"Kavu")).
printed("Yavimaya Kavu",color(r)).
printed("Yavimaya Kavu",color(g)).
printed("Yavimaya Kavu",ability(("Yavimaya Kavu",1))).
ability(("Yavimaya Kavu",1),static).
continuous(("Yavimaya Kavu",1),1,filter(self,anything),always).
change(("Yavimaya Kavu",1),1,define_size(count(filter(battlefield(everyone),both(color(r),type(creature)))),same)).
printed("Yavimaya Kavu",ability(("Yavimaya Kavu",2))).
ability(("Yavimaya Kavu",2),static).
continuous(("Yavimaya Kavu",2),1,filter(self,anything),always).
change(("Yavimaya Kavu",2),1,define_size(same,count(filter(battlefield(everyone),both(color(g),type(creature)))))).
frail("Yavimaya Kavu").

card("Yavimaya Sapherd").
legal("Yavimaya Sapherd").
printed_size("Yavimaya Sapherd",2,2).
mana_value("Yavimaya Sapherd",3).
cost_symbol("Yavimaya Sapherd",1,g).
identity("Yavimaya Sapherd",g).
printed("Yavimaya Sapherd",type(creature)).
printed("Yavimaya Sapherd",subtype(creature,"Fungus")).
printed("Yavimaya Sapherd",color(g)).
printed("Yavimaya Sapherd",ability(("Yavimaya Sapherd",1))).
ability(("Yavimaya Sapherd",1),triggered).
triggers(("Yavimaya Sapherd",1),enters(filter(self,anything))).
instruction(("Yavimaya Sapherd",1),1,game,might(newcomers)).

card("Yavimaya Scion").
legal("Yavimaya Scion").
printed_size("Yavimaya Scion",4,4).
mana_value("Yavimaya Scion",5).
cost_symbol("Yavimaya Scion",1,g).
identity("Yavimaya Scion",g).
printed("Yavimaya Scion",type(creature)).
printed("Yavimaya Scion",subtype(creature,"Treefolk")).
printed("Yavimaya Scion",color(g)).
printed("Yavimaya Scion",keyword("protection from artifacts")).
shield(keyword("protection from artifacts"),protection,filter(self,type(artifact))).

card("Yavimaya Sojourner").
legal("Yavimaya Sojourner").
printed_size("Yavimaya Sojourner",4,6).
mana_value("Yavimaya Sojourner",8).
cost_symbol("Yavimaya Sojourner",1,g).
identity("Yavimaya Sojourner",g).
printed("Yavimaya Sojourner",type(creature)).
printed("Yavimaya Sojourner",subtype(creature,"Treefolk")).
printed("Yavimaya Sojourner",color(g)).
printed("Yavimaya Sojourner",ability(("Yavimaya Sojourner",1))).
ability(("Yavimaya Sojourner",1),static).

card("Yavimaya Steelcrusher").
legal("Yavimaya Steelcrusher").
printed_size("Yavimaya Steelcrusher",2,2).
mana_value("Yavimaya Steelcrusher",2).
cost_symbol("Yavimaya Steelcrusher",1,r).
identity("Yavimaya Steelcrusher",r).
printed("Yavimaya Steelcrusher",type(creature)).
printed("Yavimaya Steelcrusher",subtype(creature,"Ape")).
printed("Yavimaya Steelcrusher",subtype(creature,"Warrior")).
printed("Yavimaya Steelcrusher",color(r)).
printed("Yavimaya Steelcrusher",keyword("enlist")).
printed("Yavimaya Steelcrusher",ability(("Yavimaya Steelcrusher",1))).
ability(("Yavimaya Steelcrusher",1),activated).
targeted(("Yavimaya Steelcrusher",1)).
cost(("Yavimaya Steelcrusher",1),give(sacrifice,1,filter(self,anything))).
target(("Yavimaya Steelcrusher",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Yavimaya Steelcrusher",1),1,slot(1),move(destroy)).

card("Yavimaya Wurm").
legal("Yavimaya Wurm").
printed_size("Yavimaya Wurm",6,4).
mana_value("Yavimaya Wurm",6).
cost_symbol("Yavimaya Wurm",1,g).
cost_symbol("Yavimaya Wurm",2,g).
identity("Yavimaya Wurm",g).
printed("Yavimaya Wurm",type(creature)).
printed("Yavimaya Wurm",subtype(creature,"Wurm")).
printed("Yavimaya Wurm",color(g)).
printed("Yavimaya Wurm",keyword("trample")).

card("Yavimaya's Embrace").
legal("Yavimaya's Embrace").
mana_value("Yavimaya's Embrace",8).
cost_symbol("Yavimaya's Embrace",1,g).
cost_symbol("Yavimaya's Embrace",2,u).
cost_symbol("Yavimaya's Embrace",3,u).
identity("Yavimaya's Embrace",u).
identity("Yavimaya's Embrace",g).
printed("Yavimaya's Embrace",type(enchantment)).
printed("Yavimaya's Embrace",subtype(enchantment,"Aura")).
printed("Yavimaya's Embrace",color(u)).
printed("Yavimaya's Embrace",color(g)).
printed("Yavimaya's Embrace",keyword("enchant")).
printed("Yavimaya's Embrace",ability(("Yavimaya's Embrace",1))).
ability(("Yavimaya's Embrace",1),static).
enchants(("Yavimaya's Embrace",1)).
target(("Yavimaya's Embrace",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Yavimaya's Embrace",ability(("Yavimaya's Embrace",2))).
ability(("Yavimaya's Embrace",2),static).
continuous(("Yavimaya's Embrace",2),1,filter(attached,anything),always).
change(("Yavimaya's Embrace",2),1,take_control).
printed("Yavimaya's Embrace",ability(("Yavimaya's Embrace",3))).
ability(("Yavimaya's Embrace",3),static).
continuous(("Yavimaya's Embrace",3),1,filter(attached,anything),always).
change(("Yavimaya's Embrace",3),1,boost(2,2)).
change(("Yavimaya's Embrace",3),1,add(keyword("trample"))).

card("Yawgmoth Demon").
legal("Yawgmoth Demon").
printed_size("Yawgmoth Demon",6,6).
mana_value("Yawgmoth Demon",6).
cost_symbol("Yawgmoth Demon",1,b).
cost_symbol("Yawgmoth Demon",2,b).
identity("Yawgmoth Demon",b).
printed("Yawgmoth Demon",type(creature)).
printed("Yawgmoth Demon",subtype(creature,"Phyrexian")).
printed("Yawgmoth Demon",subtype(creature,"Demon")).
printed("Yawgmoth Demon",color(b)).
printed("Yawgmoth Demon",keyword("flying")).
printed("Yawgmoth Demon",keyword("first strike")).
printed("Yawgmoth Demon",ability(("Yawgmoth Demon",1))).
ability(("Yawgmoth Demon",1),triggered).
may_trigger(("Yawgmoth Demon",1),turn_begins(you)).
instruction(("Yawgmoth Demon",1),1,each(filter(battlefield(you),type(artifact))),might(presence)).
instruction(("Yawgmoth Demon",1),1,game,might(cards)).
instruction(("Yawgmoth Demon",1),1,self,might(tapped)).
instruction(("Yawgmoth Demon",1),1,all,might(tapped)).
instruction(("Yawgmoth Demon",1),1,self,might(damage)).
instruction(("Yawgmoth Demon",1),1,all,might(damage)).
instruction(("Yawgmoth Demon",1),1,game,might(life)).

card("Yawgmoth Merfolk Soul").
printed("Yawgmoth Merfolk Soul",ability(("Yawgmoth Merfolk Soul",1))).
ability(("Yawgmoth Merfolk Soul",1),triggered).
targeted(("Yawgmoth Merfolk Soul",1)).
triggers(("Yawgmoth Merfolk Soul",1),leaves(filter(self,anything))).
target(("Yawgmoth Merfolk Soul",1),1,1,1,player(everyone)).
instruction(("Yawgmoth Merfolk Soul",1),1,game,might(cards)).
printed("Yawgmoth Merfolk Soul",ability(("Yawgmoth Merfolk Soul",2))).
ability(("Yawgmoth Merfolk Soul",2),triggered).
triggers(("Yawgmoth Merfolk Soul",2),leaves(filter(self,anything))).
instruction(("Yawgmoth Merfolk Soul",2),1,game,might(newcomers)).
printed("Yawgmoth Merfolk Soul",ability(("Yawgmoth Merfolk Soul",3))).
ability(("Yawgmoth Merfolk Soul",3),static).
unmodelled(("Yawgmoth Merfolk Soul",3),size,filter(battlefield(everyone),anything)).
printed("Yawgmoth Merfolk Soul",ability(("Yawgmoth Merfolk Soul",4))).
ability(("Yawgmoth Merfolk Soul",4),static).
unmodelled(("Yawgmoth Merfolk Soul",4),size,filter(battlefield(everyone),anything)).

card("Yawgmoth, Thran Physician").
legal("Yawgmoth, Thran Physician").
printed_size("Yawgmoth, Thran Physician",2,4).
mana_value("Yawgmoth, Thran Physician",4).
cost_symbol("Yawgmoth, Thran Physician",1,b).
cost_symbol("Yawgmoth, Thran Physician",2,b).
identity("Yawgmoth, Thran Physician",b).
printed("Yawgmoth, Thran Physician",supertype(legendary)).
printed("Yawgmoth, Thran Physician",type(creature)).
printed("Yawgmoth, Thran Physician",subtype(creature,"Human")).
printed("Yawgmoth, Thran Physician",subtype(creature,"Cleric")).
printed("Yawgmoth, Thran Physician",color(b)).
printed("Yawgmoth, Thran Physician",keyword("protection from humans")).
printed("Yawgmoth, Thran Physician",ability(("Yawgmoth, Thran Physician",1))).
ability(("Yawgmoth, Thran Physician",1),activated).
targeted(("Yawgmoth, Thran Physician",1)).
cost(("Yawgmoth, Thran Physician",1),pay("life",1)).
cost(("Yawgmoth, Thran Physician",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
target(("Yawgmoth, Thran Physician",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Yawgmoth, Thran Physician",1),1,slot(1),put("-1/-1",1)).
instruction(("Yawgmoth, Thran Physician",1),2,game,draw).
printed("Yawgmoth, Thran Physician",ability(("Yawgmoth, Thran Physician",2))).
ability(("Yawgmoth, Thran Physician",2),activated).
cost(("Yawgmoth, Thran Physician",2),give(discard,1,filter(hand(you),anything))).
instruction(("Yawgmoth, Thran Physician",2),1,all,might(counters)).
instruction(("Yawgmoth, Thran Physician",2),1,all,might(presence)).
instruction(("Yawgmoth, Thran Physician",2),1,game,might(life)).
shield(keyword("protection from humans"),protection,filter(self,subtype(creature,"Human"))).

card("Yawgmoth's Agenda").
legal("Yawgmoth's Agenda").
mana_value("Yawgmoth's Agenda",5).
cost_symbol("Yawgmoth's Agenda",1,b).
cost_symbol("Yawgmoth's Agenda",2,b).
identity("Yawgmoth's Agenda",b).
printed("Yawgmoth's Agenda",type(enchantment)).
printed("Yawgmoth's Agenda",color(b)).
printed("Yawgmoth's Agenda",ability(("Yawgmoth's Agenda",1))).
ability(("Yawgmoth's Agenda",1),static).
governs(("Yawgmoth's Agenda",1),unread(casting),all,always).
printed("Yawgmoth's Agenda",ability(("Yawgmoth's Agenda",2))).
ability(("Yawgmoth's Agenda",2),static).
printed("Yawgmoth's Agenda",ability(("Yawgmoth's Agenda",3))).
ability(("Yawgmoth's Agenda",3),static).
governs(("Yawgmoth's Agenda",3),unread(leaving),all,always).

card("Yawgmoth's Bargain").
legal("Yawgmoth's Bargain").
mana_value("Yawgmoth's Bargain",6).
cost_symbol("Yawgmoth's Bargain",1,b).
cost_symbol("Yawgmoth's Bargain",2,b).
identity("Yawgmoth's Bargain",b).
printed("Yawgmoth's Bargain",type(enchantment)).
printed("Yawgmoth's Bargain",color(b)).
printed("Yawgmoth's Bargain",ability(("Yawgmoth's Bargain",1))).
ability(("Yawgmoth's Bargain",1),static).
printed("Yawgmoth's Bargain",ability(("Yawgmoth's Bargain",2))).
ability(("Yawgmoth's Bargain",2),activated).
cost(("Yawgmoth's Bargain",2),pay("life",1)).
instruction(("Yawgmoth's Bargain",2),1,game,draw).

card("Yawgmoth's Day Planner").
mana_value("Yawgmoth's Day Planner",4).
cost_symbol("Yawgmoth's Day Planner",1,b).
identity("Yawgmoth's Day Planner",b).
printed("Yawgmoth's Day Planner",type(artifact)).
printed("Yawgmoth's Day Planner",color(b)).
printed("Yawgmoth's Day Planner",ability(("Yawgmoth's Day Planner",1))).
ability(("Yawgmoth's Day Planner",1),activated).
tap_cost(("Yawgmoth's Day Planner",1)).
adds(("Yawgmoth's Day Planner",1),mana(b,2)).
cost(("Yawgmoth's Day Planner",1),pay("life",2)).
instruction(("Yawgmoth's Day Planner",1),1,game,might(mana)).
printed("Yawgmoth's Day Planner",ability(("Yawgmoth's Day Planner",2))).
ability(("Yawgmoth's Day Planner",2),static).
printed("Yawgmoth's Day Planner",ability(("Yawgmoth's Day Planner",3))).
ability(("Yawgmoth's Day Planner",3),static).
governs(("Yawgmoth's Day Planner",3),unread(leaving),all,always).

card("Yawgmoth's Edict").
legal("Yawgmoth's Edict").
mana_value("Yawgmoth's Edict",2).
cost_symbol("Yawgmoth's Edict",1,b).
identity("Yawgmoth's Edict",b).
printed("Yawgmoth's Edict",type(enchantment)).
printed("Yawgmoth's Edict",color(b)).
printed("Yawgmoth's Edict",ability(("Yawgmoth's Edict",1))).
ability(("Yawgmoth's Edict",1),triggered).
triggers(("Yawgmoth's Edict",1),cast(opponents,filter(self,color(w)))).
instruction(("Yawgmoth's Edict",1),1,game,might(life)).
instruction(("Yawgmoth's Edict",1),2,players(you),gain_life(1)).

card("Yawgmoth's Testament").
mana_value("Yawgmoth's Testament",3).
cost_symbol("Yawgmoth's Testament",1,b).
identity("Yawgmoth's Testament",b).
printed("Yawgmoth's Testament",type(sorcery)).
printed("Yawgmoth's Testament",color(b)).
printed("Yawgmoth's Testament",ability(("Yawgmoth's Testament",1))).
ability(("Yawgmoth's Testament",1),spell).
instruction(("Yawgmoth's Testament",1),1,game,might(cards)).

card("Yawgmoth's Vile Offering").
legal("Yawgmoth's Vile Offering").
mana_value("Yawgmoth's Vile Offering",5).
cost_symbol("Yawgmoth's Vile Offering",1,b).
identity("Yawgmoth's Vile Offering",b).
printed("Yawgmoth's Vile Offering",supertype(legendary)).
printed("Yawgmoth's Vile Offering",type(sorcery)).
printed("Yawgmoth's Vile Offering",color(b)).
printed("Yawgmoth's Vile Offering",ability(("Yawgmoth's Vile Offering",1))).
ability(("Yawgmoth's Vile Offering",1),spell).
targeted(("Yawgmoth's Vile Offering",1)).
target(("Yawgmoth's Vile Offering",1),1,0,many,card(filter(graveyard(everyone),either(type(creature),type(planeswalker))))).
target(("Yawgmoth's Vile Offering",1),1,0,many,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
target_limit(("Yawgmoth's Vile Offering",1),1,uncounted).
instruction(("Yawgmoth's Vile Offering",1),1,future,might(anything)).

card("Yawgmoth's Will").
legal("Yawgmoth's Will").
mana_value("Yawgmoth's Will",3).
cost_symbol("Yawgmoth's Will",1,b).
identity("Yawgmoth's Will",b).
printed("Yawgmoth's Will",type(sorcery)).
printed("Yawgmoth's Will",color(b)).
printed("Yawgmoth's Will",ability(("Yawgmoth's Will",1))).
ability(("Yawgmoth's Will",1),spell).
instruction(("Yawgmoth's Will",1),1,game,might(cards)).

card("Yawning Fissure").
legal("Yawning Fissure").
mana_value("Yawning Fissure",5).
cost_symbol("Yawning Fissure",1,r).
identity("Yawning Fissure",r).
printed("Yawning Fissure",type(sorcery)).
printed("Yawning Fissure",color(r)).
printed("Yawning Fissure",ability(("Yawning Fissure",1))).
ability(("Yawning Fissure",1),spell).
instruction(("Yawning Fissure",1),1,each(filter(battlefield(opponents),type(land))),might(presence)).
instruction(("Yawning Fissure",1),1,game,might(cards)).

card("Ydwen Efreet").
legal("Ydwen Efreet").
printed_size("Ydwen Efreet",3,6).
mana_value("Ydwen Efreet",3).
cost_symbol("Ydwen Efreet",1,r).
cost_symbol("Ydwen Efreet",2,r).
cost_symbol("Ydwen Efreet",3,r).
identity("Ydwen Efreet",r).
printed("Ydwen Efreet",type(creature)).
printed("Ydwen Efreet",subtype(creature,"Efreet")).
printed("Ydwen Efreet",color(r)).
printed("Ydwen Efreet",ability(("Ydwen Efreet",1))).
ability(("Ydwen Efreet",1),triggered).

