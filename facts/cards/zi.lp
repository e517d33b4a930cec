% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Ziatora, the Incinerator").
legal("Ziatora, the Incinerator").
printed_size("Ziatora, the Incinerator",6,6).
mana_value("Ziatora, the Incinerator",6).
cost_symbol("Ziatora, the Incinerator",1,b).
cost_symbol("Ziatora, the Incinerator",2,r).
cost_symbol("Ziatora, the Incinerator",3,g).
identity("Ziatora, the Incinerator",b).
identity("Ziatora, the Incinerator",r).
identity("Ziatora, the Incinerator",g).
printed("Ziatora, the Incinerator",supertype(legendary)).
printed("Ziatora, the Incinerator",type(creature)).
printed("Ziatora, the Incinerator",subtype(creature,"Demon")).
printed("Ziatora, the Incinerator",subtype(creature,"Dragon")).
printed("Ziatora, the Incinerator",color(b)).
printed("Ziatora, the Incinerator",color(r)).
printed("Ziatora, the Incinerator",color(g)).
printed("Ziatora, the Incinerator",keyword("flying")).
printed("Ziatora, the Incinerator",ability(("Ziatora, the Incinerator",1))).
ability(("Ziatora, the Incinerator",1),triggered).
may_trigger(("Ziatora, the Incinerator",1),turn_ends(you)).
instruction(("Ziatora, the Incinerator",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Ziatora, the Incinerator",1),1,game,might(cards)).
instruction(("Ziatora, the Incinerator",1),1,all,might(damage)).
instruction(("Ziatora, the Incinerator",1),1,game,might(life)).
instruction(("Ziatora, the Incinerator",1),1,game,might(newcomers)).

card("Ziatora's Envoy").
legal("Ziatora's Envoy").
printed_size("Ziatora's Envoy",5,4).
mana_value("Ziatora's Envoy",4).
cost_symbol("Ziatora's Envoy",1,b).
cost_symbol("Ziatora's Envoy",2,r).
cost_symbol("Ziatora's Envoy",3,g).
identity("Ziatora's Envoy",b).
identity("Ziatora's Envoy",r).
identity("Ziatora's Envoy",g).
printed("Ziatora's Envoy",type(creature)).
printed("Ziatora's Envoy",subtype(creature,"Lizard")).
printed("Ziatora's Envoy",subtype(creature,"Warrior")).
printed("Ziatora's Envoy",color(b)).
printed("Ziatora's Envoy",color(r)).
printed("Ziatora's Envoy",color(g)).
printed("Ziatora's Envoy",keyword("trample")).
printed("Ziatora's Envoy",keyword("blitz")).
printed("Ziatora's Envoy",ability(("Ziatora's Envoy",1))).
ability(("Ziatora's Envoy",1),triggered).

card("Ziatora's Proving Ground").
legal("Ziatora's Proving Ground").
identity("Ziatora's Proving Ground",b).
identity("Ziatora's Proving Ground",r).
identity("Ziatora's Proving Ground",g).
printed("Ziatora's Proving Ground",type(land)).
printed("Ziatora's Proving Ground",subtype(land,"Swamp")).
printed("Ziatora's Proving Ground",subtype(land,"Mountain")).
printed("Ziatora's Proving Ground",subtype(land,"Forest")).
printed("Ziatora's Proving Ground",keyword("cycling")).
printed("Ziatora's Proving Ground",ability(("Ziatora's Proving Ground",1))).
ability(("Ziatora's Proving Ground",1),static).
on_entering(("Ziatora's Proving Ground",1)).
instruction(("Ziatora's Proving Ground",1),1,self,tap).
printed("Ziatora's Proving Ground",ability(("Ziatora's Proving Ground",2))).
ability(("Ziatora's Proving Ground",2),activated).
cost(("Ziatora's Proving Ground",2),give(discard,1,filter(self,anything))).
restriction(("Ziatora's Proving Ground",2),elsewhere).

card("Zidane, Tantalus Thief").
legal("Zidane, Tantalus Thief").
printed_size("Zidane, Tantalus Thief",3,3).
mana_value("Zidane, Tantalus Thief",5).
cost_symbol("Zidane, Tantalus Thief",1,r).
cost_symbol("Zidane, Tantalus Thief",2,w).
identity("Zidane, Tantalus Thief",w).
identity("Zidane, Tantalus Thief",r).
printed("Zidane, Tantalus Thief",supertype(legendary)).
printed("Zidane, Tantalus Thief",type(creature)).
printed("Zidane, Tantalus Thief",subtype(creature,"Human")).
printed("Zidane, Tantalus Thief",subtype(creature,"Mutant")).
printed("Zidane, Tantalus Thief",subtype(creature,"Scout")).
printed("Zidane, Tantalus Thief",color(w)).
printed("Zidane, Tantalus Thief",color(r)).
printed("Zidane, Tantalus Thief",ability(("Zidane, Tantalus Thief",1))).
ability(("Zidane, Tantalus Thief",1),triggered).
targeted(("Zidane, Tantalus Thief",1)).
lasting(("Zidane, Tantalus Thief",1)).
continuous(("Zidane, Tantalus Thief",1),1,filter(target,anything),always).
change(("Zidane, Tantalus Thief",1),1,take_control).
change(("Zidane, Tantalus Thief",1),1,add(keyword("lifelink"))).
change(("Zidane, Tantalus Thief",1),1,add(keyword("haste"))).
triggers(("Zidane, Tantalus Thief",1),enters(filter(self,anything))).
target(("Zidane, Tantalus Thief",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Zidane, Tantalus Thief",1),1,slot(1),seize(turn)).
instruction(("Zidane, Tantalus Thief",1),2,future,might(anything)).
printed("Zidane, Tantalus Thief",ability(("Zidane, Tantalus Thief",2))).
ability(("Zidane, Tantalus Thief",2),triggered).
may_trigger(("Zidane, Tantalus Thief",2),control).
instruction(("Zidane, Tantalus Thief",2),1,game,might(newcomers)).

card("Zilortha, Apex of Ikoria").
legal("Zilortha, Apex of Ikoria").
printed_size("Zilortha, Apex of Ikoria",8,8).
mana_value("Zilortha, Apex of Ikoria",2).
costless("Zilortha, Apex of Ikoria").
identity("Zilortha, Apex of Ikoria",g).
printed("Zilortha, Apex of Ikoria",supertype(legendary)).
printed("Zilortha, Apex of Ikoria",type(creature)).
printed("Zilortha, Apex of Ikoria",subtype(creature,"Dinosaur")).
printed("Zilortha, Apex of Ikoria",color(g)).
printed("Zilortha, Apex of Ikoria",keyword("reach")).
printed("Zilortha, Apex of Ikoria",ability(("Zilortha, Apex of Ikoria",1))).
ability(("Zilortha, Apex of Ikoria",1),static).
face_of("Zilortha, Apex of Ikoria","Invasion of Ikoria // Zilortha, Apex of Ikoria",2).

card("Zilortha, Strength Incarnate").
legal("Zilortha, Strength Incarnate").
printed_size("Zilortha, Strength Incarnate",7,3).
mana_value("Zilortha, Strength Incarnate",5).
cost_symbol("Zilortha, Strength Incarnate",1,r).
cost_symbol("Zilortha, Strength Incarnate",2,g).
identity("Zilortha, Strength Incarnate",r).
identity("Zilortha, Strength Incarnate",g).
printed("Zilortha, Strength Incarnate",supertype(legendary)).
printed("Zilortha, Strength Incarnate",type(creature)).
printed("Zilortha, Strength Incarnate",subtype(creature,"Dinosaur")).
printed("Zilortha, Strength Incarnate",color(r)).
printed("Zilortha, Strength Incarnate",color(g)).
printed("Zilortha, Strength Incarnate",keyword("trample")).
printed("Zilortha, Strength Incarnate",ability(("Zilortha, Strength Incarnate",1))).
ability(("Zilortha, Strength Incarnate",1),static).
unmodelled(("Zilortha, Strength Incarnate",1),size,filter(battlefield(everyone),anything)).
governs(("Zilortha, Strength Incarnate",1),unread(damage),all,always).

card("Zimone, All-Questioning").
legal("Zimone, All-Questioning").
printed_size("Zimone, All-Questioning",1,1).
mana_value("Zimone, All-Questioning",3).
cost_symbol("Zimone, All-Questioning",1,g).
cost_symbol("Zimone, All-Questioning",2,u).
identity("Zimone, All-Questioning",u).
identity("Zimone, All-Questioning",g).
printed("Zimone, All-Questioning",supertype(legendary)).
printed("Zimone, All-Questioning",type(creature)).
printed("Zimone, All-Questioning",subtype(creature,"Human")).
printed("Zimone, All-Questioning",subtype(creature,"Wizard")).
printed("Zimone, All-Questioning",color(u)).
printed("Zimone, All-Questioning",color(g)).
printed("Zimone, All-Questioning",ability(("Zimone, All-Questioning",1))).
ability(("Zimone, All-Questioning",1),triggered).
may_trigger(("Zimone, All-Questioning",1),turn_ends(you)).
triggers_if(("Zimone, All-Questioning",1),unknown).
instruction(("Zimone, All-Questioning",1),1,game,might(newcomers)).
instruction(("Zimone, All-Questioning",1),1,all,might(counters)).

card("Zimone and Dina").
legal("Zimone and Dina").
printed_size("Zimone and Dina",3,4).
mana_value("Zimone and Dina",3).
cost_symbol("Zimone and Dina",1,b).
cost_symbol("Zimone and Dina",2,g).
cost_symbol("Zimone and Dina",3,u).
identity("Zimone and Dina",u).
identity("Zimone and Dina",b).
identity("Zimone and Dina",g).
printed("Zimone and Dina",supertype(legendary)).
printed("Zimone and Dina",type(creature)).
printed("Zimone and Dina",subtype(creature,"Human")).
printed("Zimone and Dina",subtype(creature,"Dryad")).
printed("Zimone and Dina",color(u)).
printed("Zimone and Dina",color(b)).
printed("Zimone and Dina",color(g)).
printed("Zimone and Dina",ability(("Zimone and Dina",1))).
ability(("Zimone and Dina",1),triggered).
targeted(("Zimone and Dina",1)).
may_trigger(("Zimone and Dina",1),drawing).
target(("Zimone and Dina",1),1,1,1,player(opponents)).
instruction(("Zimone and Dina",1),1,slot(1),lose_life(2)).
instruction(("Zimone and Dina",1),2,players(you),gain_life(2)).
printed("Zimone and Dina",ability(("Zimone and Dina",2))).
ability(("Zimone and Dina",2),activated).
tap_cost(("Zimone and Dina",2)).
cost(("Zimone and Dina",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Zimone and Dina",2),1,future,might(anything)).

card("Zimone, Infinite Analyst").
printed_size("Zimone, Infinite Analyst",0,4).
mana_value("Zimone, Infinite Analyst",3).
cost_symbol("Zimone, Infinite Analyst",1,g).
cost_symbol("Zimone, Infinite Analyst",2,u).
identity("Zimone, Infinite Analyst",u).
identity("Zimone, Infinite Analyst",g).
printed("Zimone, Infinite Analyst",supertype(legendary)).
printed("Zimone, Infinite Analyst",type(creature)).
printed("Zimone, Infinite Analyst",subtype(creature,"Human")).
printed("Zimone, Infinite Analyst",subtype(creature,"Wizard")).
printed("Zimone, Infinite Analyst",color(u)).
printed("Zimone, Infinite Analyst",color(g)).
printed("Zimone, Infinite Analyst",ability(("Zimone, Infinite Analyst",1))).
ability(("Zimone, Infinite Analyst",1),static).
printed("Zimone, Infinite Analyst",ability(("Zimone, Infinite Analyst",2))).
ability(("Zimone, Infinite Analyst",2),triggered).
may_trigger(("Zimone, Infinite Analyst",2),cast(you,filter(self,anything))).
instruction(("Zimone, Infinite Analyst",2),1,self,put("+1/+1",2)).

card("Zimone, Mystery Unraveler").
legal("Zimone, Mystery Unraveler").
printed_size("Zimone, Mystery Unraveler",3,3).
mana_value("Zimone, Mystery Unraveler",4).
cost_symbol("Zimone, Mystery Unraveler",1,g).
cost_symbol("Zimone, Mystery Unraveler",2,u).
identity("Zimone, Mystery Unraveler",u).
identity("Zimone, Mystery Unraveler",g).
printed("Zimone, Mystery Unraveler",supertype(legendary)).
printed("Zimone, Mystery Unraveler",type(creature)).
printed("Zimone, Mystery Unraveler",subtype(creature,"Human")).
printed("Zimone, Mystery Unraveler",subtype(creature,"Wizard")).
printed("Zimone, Mystery Unraveler",color(u)).
printed("Zimone, Mystery Unraveler",color(g)).
printed("Zimone, Mystery Unraveler",ability(("Zimone, Mystery Unraveler",1))).
ability(("Zimone, Mystery Unraveler",1),triggered).
triggers(("Zimone, Mystery Unraveler",1),enters(filter(battlefield(you),type(land)))).
instruction(("Zimone, Mystery Unraveler",1),1,all,might(brief(traits))).
instruction(("Zimone, Mystery Unraveler",1),1,game,might(newcomers)).
instruction(("Zimone, Mystery Unraveler",1),1,game,might(cards)).
instruction(("Zimone, Mystery Unraveler",1),1,all,might(traits)).
instruction(("Zimone, Mystery Unraveler",1),1,all,might(size)).
instruction(("Zimone, Mystery Unraveler",1),1,all,might(presence)).
instruction(("Zimone, Mystery Unraveler",1),1,all,might(counters)).

card("Zimone, Paradox Sculptor").
legal("Zimone, Paradox Sculptor").
printed_size("Zimone, Paradox Sculptor",1,4).
mana_value("Zimone, Paradox Sculptor",4).
cost_symbol("Zimone, Paradox Sculptor",1,g).
cost_symbol("Zimone, Paradox Sculptor",2,u).
identity("Zimone, Paradox Sculptor",u).
identity("Zimone, Paradox Sculptor",g).
printed("Zimone, Paradox Sculptor",supertype(legendary)).
printed("Zimone, Paradox Sculptor",type(creature)).
printed("Zimone, Paradox Sculptor",subtype(creature,"Human")).
printed("Zimone, Paradox Sculptor",subtype(creature,"Wizard")).
printed("Zimone, Paradox Sculptor",color(u)).
printed("Zimone, Paradox Sculptor",color(g)).
printed("Zimone, Paradox Sculptor",ability(("Zimone, Paradox Sculptor",1))).
ability(("Zimone, Paradox Sculptor",1),triggered).
targeted(("Zimone, Paradox Sculptor",1)).
may_trigger(("Zimone, Paradox Sculptor",1),turn_ends(you)).
target(("Zimone, Paradox Sculptor",1),1,0,2,permanent(filter(battlefield(you),type(creature)))).
instruction(("Zimone, Paradox Sculptor",1),1,slot(1),put("+1/+1",1)).
printed("Zimone, Paradox Sculptor",ability(("Zimone, Paradox Sculptor",2))).
ability(("Zimone, Paradox Sculptor",2),activated).
tap_cost(("Zimone, Paradox Sculptor",2)).
targeted(("Zimone, Paradox Sculptor",2)).
target(("Zimone, Paradox Sculptor",2),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Zimone, Paradox Sculptor",2),1,all,might(counters)).

card("Zimone, Quandrix Prodigy").
legal("Zimone, Quandrix Prodigy").
printed_size("Zimone, Quandrix Prodigy",1,2).
mana_value("Zimone, Quandrix Prodigy",2).
cost_symbol("Zimone, Quandrix Prodigy",1,g).
cost_symbol("Zimone, Quandrix Prodigy",2,u).
identity("Zimone, Quandrix Prodigy",u).
identity("Zimone, Quandrix Prodigy",g).
printed("Zimone, Quandrix Prodigy",supertype(legendary)).
printed("Zimone, Quandrix Prodigy",type(creature)).
printed("Zimone, Quandrix Prodigy",subtype(creature,"Human")).
printed("Zimone, Quandrix Prodigy",subtype(creature,"Wizard")).
printed("Zimone, Quandrix Prodigy",color(u)).
printed("Zimone, Quandrix Prodigy",color(g)).
printed("Zimone, Quandrix Prodigy",ability(("Zimone, Quandrix Prodigy",1))).
ability(("Zimone, Quandrix Prodigy",1),activated).
tap_cost(("Zimone, Quandrix Prodigy",1)).
instruction(("Zimone, Quandrix Prodigy",1),1,future,might(anything)).
printed("Zimone, Quandrix Prodigy",ability(("Zimone, Quandrix Prodigy",2))).
ability(("Zimone, Quandrix Prodigy",2),activated).
tap_cost(("Zimone, Quandrix Prodigy",2)).
instruction(("Zimone, Quandrix Prodigy",2),1,game,might(cards)).

card("Zimone's Experiment").
mana_value("Zimone's Experiment",4).
cost_symbol("Zimone's Experiment",1,g).
identity("Zimone's Experiment",g).
printed("Zimone's Experiment",type(sorcery)).
printed("Zimone's Experiment",color(g)).
printed("Zimone's Experiment",ability(("Zimone's Experiment",1))).
ability(("Zimone's Experiment",1),spell).
instruction(("Zimone's Experiment",1),1,future,might(anything)).

card("Zimone's Homework").
mana_value("Zimone's Homework",2).
cost_symbol("Zimone's Homework",1,g).
cost_symbol("Zimone's Homework",2,u).
identity("Zimone's Homework",u).
identity("Zimone's Homework",g).
printed("Zimone's Homework",type(enchantment)).
printed("Zimone's Homework",color(u)).
printed("Zimone's Homework",color(g)).
printed("Zimone's Homework",ability(("Zimone's Homework",1))).
ability(("Zimone's Homework",1),triggered).
lasting(("Zimone's Homework",1)).
unmodelled(("Zimone's Homework",1),size,filter(battlefield(everyone),anything)).
may_trigger(("Zimone's Homework",1),turn_ends(you)).
triggers_if(("Zimone's Homework",1),unknown).
instruction(("Zimone's Homework",1),1,game,might(newcomers)).
instruction(("Zimone's Homework",1),1,all,might(counters)).

card("Zimone's Hypothesis").
legal("Zimone's Hypothesis").
mana_value("Zimone's Hypothesis",5).
cost_symbol("Zimone's Hypothesis",1,u).
cost_symbol("Zimone's Hypothesis",2,u).
identity("Zimone's Hypothesis",u).
printed("Zimone's Hypothesis",type(instant)).
printed("Zimone's Hypothesis",color(u)).
printed("Zimone's Hypothesis",ability(("Zimone's Hypothesis",1))).
ability(("Zimone's Hypothesis",1),spell).
instruction(("Zimone's Hypothesis",1),1,all,might(counters)).
instruction(("Zimone's Hypothesis",1),1,all,might(presence)).
instruction(("Zimone's Hypothesis",1),1,game,might(cards)).

card("Zinnia, Valley's Voice").
legal("Zinnia, Valley's Voice").
printed_size("Zinnia, Valley's Voice",1,3).
mana_value("Zinnia, Valley's Voice",3).
cost_symbol("Zinnia, Valley's Voice",1,u).
cost_symbol("Zinnia, Valley's Voice",2,r).
cost_symbol("Zinnia, Valley's Voice",3,w).
identity("Zinnia, Valley's Voice",w).
identity("Zinnia, Valley's Voice",u).
identity("Zinnia, Valley's Voice",r).
printed("Zinnia, Valley's Voice",supertype(legendary)).
printed("Zinnia, Valley's Voice",type(creature)).
printed("Zinnia, Valley's Voice",subtype(creature,"Bird")).
printed("Zinnia, Valley's Voice",subtype(creature,"Bard")).
printed("Zinnia, Valley's Voice",color(w)).
printed("Zinnia, Valley's Voice",color(u)).
printed("Zinnia, Valley's Voice",color(r)).
printed("Zinnia, Valley's Voice",keyword("flying")).
printed("Zinnia, Valley's Voice",ability(("Zinnia, Valley's Voice",1))).
ability(("Zinnia, Valley's Voice",1),static).
unmodelled(("Zinnia, Valley's Voice",1),size,filter(self,anything)).
governs(("Zinnia, Valley's Voice",1),unread(shrinking),all,always).
printed("Zinnia, Valley's Voice",ability(("Zinnia, Valley's Voice",2))).
ability(("Zinnia, Valley's Voice",2),static).

card("Zirda, the Dawnwaker").
legal("Zirda, the Dawnwaker").
printed_size("Zirda, the Dawnwaker",3,3).
mana_value("Zirda, the Dawnwaker",3).
cost_symbol("Zirda, the Dawnwaker",1,r).
cost_symbol("Zirda, the Dawnwaker",1,w).
cost_symbol("Zirda, the Dawnwaker",2,r).
cost_symbol("Zirda, the Dawnwaker",2,w).
identity("Zirda, the Dawnwaker",w).
identity("Zirda, the Dawnwaker",r).
printed("Zirda, the Dawnwaker",supertype(legendary)).
printed("Zirda, the Dawnwaker",type(creature)).
printed("Zirda, the Dawnwaker",subtype(creature,"Elemental")).
printed("Zirda, the Dawnwaker",subtype(creature,"Fox")).
printed("Zirda, the Dawnwaker",color(w)).
printed("Zirda, the Dawnwaker",color(r)).
printed("Zirda, the Dawnwaker",keyword("companion")).
printed("Zirda, the Dawnwaker",ability(("Zirda, the Dawnwaker",1))).
ability(("Zirda, the Dawnwaker",1),static).
printed("Zirda, the Dawnwaker",ability(("Zirda, the Dawnwaker",2))).
ability(("Zirda, the Dawnwaker",2),activated).
tap_cost(("Zirda, the Dawnwaker",2)).
targeted(("Zirda, the Dawnwaker",2)).
target(("Zirda, the Dawnwaker",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Zirilan of the Claw").
legal("Zirilan of the Claw").
printed_size("Zirilan of the Claw",3,4).
mana_value("Zirilan of the Claw",5).
cost_symbol("Zirilan of the Claw",1,r).
cost_symbol("Zirilan of the Claw",2,r).
identity("Zirilan of the Claw",r).
printed("Zirilan of the Claw",supertype(legendary)).
printed("Zirilan of the Claw",type(creature)).
printed("Zirilan of the Claw",subtype(creature,"Lizard")).
printed("Zirilan of the Claw",subtype(creature,"Shaman")).
printed("Zirilan of the Claw",color(r)).
printed("Zirilan of the Claw",ability(("Zirilan of the Claw",1))).
ability(("Zirilan of the Claw",1),activated).
tap_cost(("Zirilan of the Claw",1)).
lasting(("Zirilan of the Claw",1)).
continuous(("Zirilan of the Claw",1),1,filter(target,anything),always).
change(("Zirilan of the Claw",1),1,add(keyword("haste"))).
instruction(("Zirilan of the Claw",1),1,future,might(anything)).

card("Zndrsplt, Eye of Wisdom").
legal("Zndrsplt, Eye of Wisdom").
printed_size("Zndrsplt, Eye of Wisdom",1,4).
mana_value("Zndrsplt, Eye of Wisdom",5).
cost_symbol("Zndrsplt, Eye of Wisdom",1,u).
identity("Zndrsplt, Eye of Wisdom",u).
printed("Zndrsplt, Eye of Wisdom",supertype(legendary)).
printed("Zndrsplt, Eye of Wisdom",type(creature)).
printed("Zndrsplt, Eye of Wisdom",subtype(creature,"Homunculus")).
printed("Zndrsplt, Eye of Wisdom",color(u)).
printed("Zndrsplt, Eye of Wisdom",keyword("partner")).
printed("Zndrsplt, Eye of Wisdom",ability(("Zndrsplt, Eye of Wisdom",1))).
ability(("Zndrsplt, Eye of Wisdom",1),triggered).
may_trigger(("Zndrsplt, Eye of Wisdom",1),turn_ends(you)).
instruction(("Zndrsplt, Eye of Wisdom",1),1,self,might(traits)).
printed("Zndrsplt, Eye of Wisdom",ability(("Zndrsplt, Eye of Wisdom",2))).
ability(("Zndrsplt, Eye of Wisdom",2),triggered).
may_trigger(("Zndrsplt, Eye of Wisdom",2),effect).
instruction(("Zndrsplt, Eye of Wisdom",2),1,game,draw).

card("Zndrsplt's Judgment").
legal("Zndrsplt's Judgment").
mana_value("Zndrsplt's Judgment",5).
cost_symbol("Zndrsplt's Judgment",1,u).
identity("Zndrsplt's Judgment",u).
printed("Zndrsplt's Judgment",type(sorcery)).
printed("Zndrsplt's Judgment",color(u)).
printed("Zndrsplt's Judgment",ability(("Zndrsplt's Judgment",1))).
ability(("Zndrsplt's Judgment",1),spell).
instruction(("Zndrsplt's Judgment",1),1,future,might(anything)).

