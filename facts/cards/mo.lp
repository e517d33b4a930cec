% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Moan of the Unhallowed").
legal("Moan of the Unhallowed").
mana_value("Moan of the Unhallowed",4).
cost_symbol("Moan of the Unhallowed",1,b).
cost_symbol("Moan of the Unhallowed",2,b).
identity("Moan of the Unhallowed",b).
printed("Moan of the Unhallowed",type(sorcery)).
printed("Moan of the Unhallowed",color(b)).
printed("Moan of the Unhallowed",keyword("flashback")).
printed("Moan of the Unhallowed",ability(("Moan of the Unhallowed",1))).
ability(("Moan of the Unhallowed",1),spell).
instruction(("Moan of the Unhallowed",1),1,game,might(newcomers)).

card("Moaning Spirit").
legal("Moaning Spirit").
printed_size("Moaning Spirit",2,1).
mana_value("Moaning Spirit",3).
cost_symbol("Moaning Spirit",1,b).
identity("Moaning Spirit",b).
printed("Moaning Spirit",type(creature)).
printed("Moaning Spirit",subtype(creature,"Spirit")).
printed("Moaning Spirit",color(b)).
printed("Moaning Spirit",keyword("flying")).

card("Moaning Wall").
legal("Moaning Wall").
printed_size("Moaning Wall",0,5).
mana_value("Moaning Wall",3).
cost_symbol("Moaning Wall",1,b).
identity("Moaning Wall",b).
printed("Moaning Wall",type(creature)).
printed("Moaning Wall",subtype(creature,"Zombie")).
printed("Moaning Wall",subtype(creature,"Wall")).
printed("Moaning Wall",color(b)).
printed("Moaning Wall",keyword("defender")).
printed("Moaning Wall",keyword("cycling")).
printed("Moaning Wall",ability(("Moaning Wall",1))).
ability(("Moaning Wall",1),activated).
cost(("Moaning Wall",1),give(discard,1,filter(self,anything))).
restriction(("Moaning Wall",1),elsewhere).

card("Moat").
legal("Moat").
mana_value("Moat",4).
cost_symbol("Moat",1,w).
cost_symbol("Moat",2,w).
identity("Moat",w).
printed("Moat",type(enchantment)).
printed("Moat",color(w)).
printed("Moat",ability(("Moat",1))).
ability(("Moat",1),static).

card("Moat Piranhas").
legal("Moat Piranhas").
printed_size("Moat Piranhas",3,3).
mana_value("Moat Piranhas",2).
cost_symbol("Moat Piranhas",1,u).
identity("Moat Piranhas",u).
printed("Moat Piranhas",type(creature)).
printed("Moat Piranhas",subtype(creature,"Fish")).
printed("Moat Piranhas",color(u)).
printed("Moat Piranhas",keyword("defender")).

card("Mob").
legal("Mob").
mana_value("Mob",5).
cost_symbol("Mob",1,b).
identity("Mob",b).
printed("Mob",type(instant)).
printed("Mob",color(b)).
printed("Mob",keyword("convoke")).
printed("Mob",ability(("Mob",1))).
ability(("Mob",1),spell).
targeted(("Mob",1)).
target(("Mob",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mob",1),1,slot(1),move(destroy)).

card("Mob Justice").
legal("Mob Justice").
mana_value("Mob Justice",2).
cost_symbol("Mob Justice",1,r).
identity("Mob Justice",r).
printed("Mob Justice",type(sorcery)).
printed("Mob Justice",color(r)).
printed("Mob Justice",ability(("Mob Justice",1))).
ability(("Mob Justice",1),spell).
targeted(("Mob Justice",1)).
target(("Mob Justice",1),1,1,1,player(everyone)).
target(("Mob Justice",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Mob Justice",1),1,slot(1),might(damage)).
instruction(("Mob Justice",1),1,game,might(life)).

card("Mob Lookout").
legal("Mob Lookout").
printed_size("Mob Lookout",0,3).
mana_value("Mob Lookout",2).
cost_symbol("Mob Lookout",1,u).
cost_symbol("Mob Lookout",1,b).
identity("Mob Lookout",u).
identity("Mob Lookout",b).
printed("Mob Lookout",type(creature)).
printed("Mob Lookout",subtype(creature,"Human")).
printed("Mob Lookout",subtype(creature,"Rogue")).
printed("Mob Lookout",subtype(creature,"Villain")).
printed("Mob Lookout",color(u)).
printed("Mob Lookout",color(b)).
printed("Mob Lookout",ability(("Mob Lookout",1))).
ability(("Mob Lookout",1),triggered).
targeted(("Mob Lookout",1)).
triggers(("Mob Lookout",1),enters(filter(self,anything))).
target(("Mob Lookout",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mob Lookout",1),1,game,might(cards)).
instruction(("Mob Lookout",1),1,slot(1),might(counters)).

card("Mob Mentality").
legal("Mob Mentality").
mana_value("Mob Mentality",1).
cost_symbol("Mob Mentality",1,r).
identity("Mob Mentality",r).
printed("Mob Mentality",type(enchantment)).
printed("Mob Mentality",subtype(enchantment,"Aura")).
printed("Mob Mentality",color(r)).
printed("Mob Mentality",keyword("enchant")).
printed("Mob Mentality",ability(("Mob Mentality",1))).
ability(("Mob Mentality",1),static).
enchants(("Mob Mentality",1)).
target(("Mob Mentality",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Mob Mentality",ability(("Mob Mentality",2))).
ability(("Mob Mentality",2),static).
continuous(("Mob Mentality",2),1,filter(attached,anything),always).
change(("Mob Mentality",2),1,add(keyword("trample"))).
printed("Mob Mentality",ability(("Mob Mentality",3))).
ability(("Mob Mentality",3),triggered).
lasting(("Mob Mentality",3)).
unmodelled(("Mob Mentality",3),size,filter(target,anything)).

card("Mob Rule").
legal("Mob Rule").
mana_value("Mob Rule",6).
cost_symbol("Mob Rule",1,r).
cost_symbol("Mob Rule",2,r).
identity("Mob Rule",r).
printed("Mob Rule",type(sorcery)).
printed("Mob Rule",color(r)).
printed("Mob Rule",ability(("Mob Rule",1))).
ability(("Mob Rule",1),spell).
ability(("Mob Rule",2),spell).
lasting(("Mob Rule",2)).
unmodelled(("Mob Rule",2),control,filter(battlefield(everyone),type(creature))).
unmodelled(("Mob Rule",2),keyword("haste"),filter(battlefield(everyone),type(creature))).
ability(("Mob Rule",3),spell).
lasting(("Mob Rule",3)).
unmodelled(("Mob Rule",3),control,filter(battlefield(everyone),type(creature))).
unmodelled(("Mob Rule",3),keyword("haste"),filter(battlefield(everyone),type(creature))).
instruction(("Mob Rule",1),1,all,might(control)).
instruction(("Mob Rule",1),1,all,might(tapped)).
instruction(("Mob Rule",1),1,all,might(brief(traits))).

card("Mob Verdict").
legal("Mob Verdict").
mana_value("Mob Verdict",4).
cost_symbol("Mob Verdict",1,r).
cost_symbol("Mob Verdict",2,r).
identity("Mob Verdict",r).
printed("Mob Verdict",type(sorcery)).
printed("Mob Verdict",color(r)).
printed("Mob Verdict",ability(("Mob Verdict",1))).
ability(("Mob Verdict",1),spell).
instruction(("Mob Verdict",1),1,all,might(damage)).
instruction(("Mob Verdict",1),1,game,might(life)).
instruction(("Mob Verdict",1),1,game,might(cards)).

card("Mobile Clone").
mana_value("Mobile Clone",4).
cost_symbol("Mobile Clone",1,u).
cost_symbol("Mobile Clone",2,u).
identity("Mobile Clone",u).
printed("Mobile Clone",type(sorcery)).
printed("Mobile Clone",color(u)).
printed("Mobile Clone",ability(("Mobile Clone",1))).
ability(("Mobile Clone",1),spell).
targeted(("Mobile Clone",1)).
target(("Mobile Clone",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mobile Clone",1),1,future,might(anything)).

card("Mobile Fort").
legal("Mobile Fort").
printed_size("Mobile Fort",0,6).
mana_value("Mobile Fort",4).
printed("Mobile Fort",type(artifact)).
printed("Mobile Fort",type(creature)).
printed("Mobile Fort",subtype(creature,"Wall")).
printed("Mobile Fort",keyword("defender")).
printed("Mobile Fort",ability(("Mobile Fort",1))).
ability(("Mobile Fort",1),activated).
lasting(("Mobile Fort",1)).
on_source(("Mobile Fort",1)).
continuous(("Mobile Fort",1),1,filter(target,anything),always).
change(("Mobile Fort",1),1,boost(3,-1)).
restriction(("Mobile Fort",1),each_turn(1)).
instruction(("Mobile Fort",1),1,self,might(brief(size))).
instruction(("Mobile Fort",1),1,self,might(presence)).
instruction(("Mobile Fort",1),1,self,might(brief(traits))).

card("Mobile Garrison").
legal("Mobile Garrison").
printed_size("Mobile Garrison",3,4).
mana_value("Mobile Garrison",3).
printed("Mobile Garrison",type(artifact)).
printed("Mobile Garrison",subtype(artifact,"Vehicle")).
printed("Mobile Garrison",keyword("crew")).
printed("Mobile Garrison",ability(("Mobile Garrison",1))).
ability(("Mobile Garrison",1),triggered).
targeted(("Mobile Garrison",1)).
printed("Mobile Garrison",ability(("Mobile Garrison",2))).
ability(("Mobile Garrison",2),activated).
lasting(("Mobile Garrison",2)).
on_source(("Mobile Garrison",2)).
continuous(("Mobile Garrison",2),1,filter(target,anything),always).
change(("Mobile Garrison",2),1,add(type(artifact))).
change(("Mobile Garrison",2),1,add(type(creature))).
cost(("Mobile Garrison",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Mobile Garrison",2),1,self,begin(turn)).
instruction(("Mobile Garrison",2),1,self,otherwise(brief(traits))).
instruction(("Mobile Garrison",2),1,self,otherwise(brief(size))).
instruction(("Mobile Garrison",2),1,self,otherwise(presence)).
instruction(("Mobile Garrison",2),1,self,otherwise(counters)).

card("Mobile Homestead").
legal("Mobile Homestead").
printed_size("Mobile Homestead",3,3).
mana_value("Mobile Homestead",2).
printed("Mobile Homestead",type(artifact)).
printed("Mobile Homestead",subtype(artifact,"Vehicle")).
printed("Mobile Homestead",keyword("crew")).
printed("Mobile Homestead",ability(("Mobile Homestead",1))).
ability(("Mobile Homestead",1),static).
continuous(("Mobile Homestead",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(creature,"Mount")))).
change(("Mobile Homestead",1),1,add(keyword("haste"))).
printed("Mobile Homestead",ability(("Mobile Homestead",2))).
ability(("Mobile Homestead",2),triggered).
printed("Mobile Homestead",ability(("Mobile Homestead",3))).
ability(("Mobile Homestead",3),activated).
lasting(("Mobile Homestead",3)).
on_source(("Mobile Homestead",3)).
continuous(("Mobile Homestead",3),1,filter(target,anything),always).
change(("Mobile Homestead",3),1,add(type(artifact))).
change(("Mobile Homestead",3),1,add(type(creature))).
cost(("Mobile Homestead",3),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Mobile Homestead",3),1,self,begin(turn)).
instruction(("Mobile Homestead",3),1,self,otherwise(brief(traits))).
instruction(("Mobile Homestead",3),1,self,otherwise(brief(size))).
instruction(("Mobile Homestead",3),1,self,otherwise(presence)).
instruction(("Mobile Homestead",3),1,self,otherwise(counters)).

card("Mobilization").
legal("Mobilization").
mana_value("Mobilization",3).
cost_symbol("Mobilization",1,w).
identity("Mobilization",w).
printed("Mobilization",type(enchantment)).
printed("Mobilization",color(w)).
printed("Mobilization",ability(("Mobilization",1))).
ability(("Mobilization",1),static).
continuous(("Mobilization",1),1,filter(battlefield(everyone),both(subtype(creature,"Soldier"),type(creature))),always).
change(("Mobilization",1),1,add(keyword("vigilance"))).
printed("Mobilization",ability(("Mobilization",2))).
ability(("Mobilization",2),activated).
instruction(("Mobilization",2),1,game,might(newcomers)).

card("Mobilize").
legal("Mobilize").
mana_value("Mobilize",1).
cost_symbol("Mobilize",1,g).
identity("Mobilize",g).
printed("Mobilize",type(sorcery)).
printed("Mobilize",color(g)).
printed("Mobilize",ability(("Mobilize",1))).
ability(("Mobilize",1),spell).
instruction(("Mobilize",1),1,each(filter(battlefield(you),type(creature))),untap).

card("Mobilized District").
legal("Mobilized District").
printed("Mobilized District",type(land)).
printed("Mobilized District",ability(("Mobilized District",1))).
ability(("Mobilized District",1),activated).
tap_cost(("Mobilized District",1)).
adds(("Mobilized District",1),mana(c,1)).
instruction(("Mobilized District",1),1,game,might(mana)).
printed("Mobilized District",ability(("Mobilized District",2))).
ability(("Mobilized District",2),activated).
lasting(("Mobilized District",2)).
on_source(("Mobilized District",2)).
continuous(("Mobilized District",2),1,filter(target,anything),always).
change(("Mobilized District",2),1,add(subtype(creature,"Citizen"))).
change(("Mobilized District",2),1,add(type(creature))).
change(("Mobilized District",2),1,set_size(3,3)).
change(("Mobilized District",2),1,add(keyword("vigilance"))).
instruction(("Mobilized District",2),1,self,begin(turn)).
instruction(("Mobilized District",2),1,self,otherwise(brief(traits))).
instruction(("Mobilized District",2),1,self,otherwise(brief(size))).
instruction(("Mobilized District",2),1,self,otherwise(presence)).
instruction(("Mobilized District",2),1,self,otherwise(counters)).

card("Mobilizer Mech").
legal("Mobilizer Mech").
printed_size("Mobilizer Mech",3,4).
mana_value("Mobilizer Mech",2).
cost_symbol("Mobilizer Mech",1,u).
identity("Mobilizer Mech",u).
printed("Mobilizer Mech",type(artifact)).
printed("Mobilizer Mech",subtype(artifact,"Vehicle")).
printed("Mobilizer Mech",color(u)).
printed("Mobilizer Mech",keyword("flying")).
printed("Mobilizer Mech",keyword("crew")).
printed("Mobilizer Mech",ability(("Mobilizer Mech",1))).
ability(("Mobilizer Mech",1),triggered).
targeted(("Mobilizer Mech",1)).
lasting(("Mobilizer Mech",1)).
continuous(("Mobilizer Mech",1),1,filter(target,anything),always).
change(("Mobilizer Mech",1),1,add(type(artifact))).
change(("Mobilizer Mech",1),1,add(type(creature))).
may_trigger(("Mobilizer Mech",1),state(unknown)).
target(("Mobilizer Mech",1),1,0,1,permanent(filter(battlefield(you),subtype(artifact,"Vehicle")))).
target_limit(("Mobilizer Mech",1),1,not_source).
instruction(("Mobilizer Mech",1),1,slot(1),begin(turn)).
instruction(("Mobilizer Mech",1),1,slot(1),otherwise(brief(traits))).
instruction(("Mobilizer Mech",1),1,slot(1),otherwise(brief(size))).
instruction(("Mobilizer Mech",1),1,slot(1),otherwise(presence)).
instruction(("Mobilizer Mech",1),1,slot(1),otherwise(counters)).
printed("Mobilizer Mech",ability(("Mobilizer Mech",2))).
ability(("Mobilizer Mech",2),activated).
lasting(("Mobilizer Mech",2)).
on_source(("Mobilizer Mech",2)).
continuous(("Mobilizer Mech",2),1,filter(target,anything),always).
change(("Mobilizer Mech",2),1,add(type(artifact))).
change(("Mobilizer Mech",2),1,add(type(creature))).
cost(("Mobilizer Mech",2),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Mobilizer Mech",2),1,self,begin(turn)).
instruction(("Mobilizer Mech",2),1,self,otherwise(brief(traits))).
instruction(("Mobilizer Mech",2),1,self,otherwise(brief(size))).
instruction(("Mobilizer Mech",2),1,self,otherwise(presence)).
instruction(("Mobilizer Mech",2),1,self,otherwise(counters)).

card("Mockery of Nature").
legal("Mockery of Nature").
printed_size("Mockery of Nature",6,5).
mana_value("Mockery of Nature",9).
identity("Mockery of Nature",g).
printed("Mockery of Nature",type(creature)).
printed("Mockery of Nature",subtype(creature,"Eldrazi")).
printed("Mockery of Nature",subtype(creature,"Beast")).
printed("Mockery of Nature",keyword("emerge")).
printed("Mockery of Nature",ability(("Mockery of Nature",1))).
ability(("Mockery of Nature",1),triggered).
targeted(("Mockery of Nature",1)).
triggers(("Mockery of Nature",1),cast_itself).
target(("Mockery of Nature",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Mockery of Nature",1),1,slot(1),might(presence)).
instruction(("Mockery of Nature",1),1,game,might(cards)).

card("Mocking Doppelganger").
legal("Mocking Doppelganger").
printed_size("Mocking Doppelganger",0,0).
mana_value("Mocking Doppelganger",4).
cost_symbol("Mocking Doppelganger",1,u).
identity("Mocking Doppelganger",u).
printed("Mocking Doppelganger",type(creature)).
printed("Mocking Doppelganger",subtype(creature,"Shapeshifter")).
printed("Mocking Doppelganger",color(u)).
printed("Mocking Doppelganger",keyword("flash")).
printed("Mocking Doppelganger",ability(("Mocking Doppelganger",1))).
ability(("Mocking Doppelganger",1),static).
on_entering(("Mocking Doppelganger",1)).
enters_as_copy(("Mocking Doppelganger",1),filter(battlefield(opponents),type(creature))).
ability(("Mocking Doppelganger",2),static).
copy_exception("Mocking Doppelganger",add(ability(("Mocking Doppelganger",2)))).
frail("Mocking Doppelganger").

card("Mocking Sprite").
legal("Mocking Sprite").
printed_size("Mocking Sprite",2,1).
mana_value("Mocking Sprite",3).
cost_symbol("Mocking Sprite",1,u).
identity("Mocking Sprite",u).
printed("Mocking Sprite",type(creature)).
printed("Mocking Sprite",subtype(creature,"Faerie")).
printed("Mocking Sprite",subtype(creature,"Rogue")).
printed("Mocking Sprite",color(u)).
printed("Mocking Sprite",keyword("flying")).
printed("Mocking Sprite",ability(("Mocking Sprite",1))).
ability(("Mocking Sprite",1),static).

card("Mockingbird").
legal("Mockingbird").
printed_size("Mockingbird",1,1).
mana_value("Mockingbird",1).
cost_symbol("Mockingbird",1,u).
identity("Mockingbird",u).
printed("Mockingbird",type(creature)).
printed("Mockingbird",subtype(creature,"Bird")).
printed("Mockingbird",subtype(creature,"Bard")).
printed("Mockingbird",color(u)).
printed("Mockingbird",keyword("flying")).
printed("Mockingbird",ability(("Mockingbird",1))).
ability(("Mockingbird",1),static).
on_entering(("Mockingbird",1)).
enters_as_copy(("Mockingbird",1),unknown).
copy_exception("Mockingbird",add(subtype(creature,"Bird"))).
copy_exception("Mockingbird",add(keyword("flying"))).
x_symbols("Mockingbird",1).

card("Mockingbird, Ace Agent").
printed_size("Mockingbird, Ace Agent",2,2).
mana_value("Mockingbird, Ace Agent",4).
cost_symbol("Mockingbird, Ace Agent",1,w).
identity("Mockingbird, Ace Agent",w).
printed("Mockingbird, Ace Agent",supertype(legendary)).
printed("Mockingbird, Ace Agent",type(creature)).
printed("Mockingbird, Ace Agent",subtype(creature,"Human")).
printed("Mockingbird, Ace Agent",subtype(creature,"Spy")).
printed("Mockingbird, Ace Agent",subtype(creature,"Hero")).
printed("Mockingbird, Ace Agent",color(w)).
printed("Mockingbird, Ace Agent",keyword("double strike")).
printed("Mockingbird, Ace Agent",ability(("Mockingbird, Ace Agent",1))).
ability(("Mockingbird, Ace Agent",1),triggered).
may_trigger(("Mockingbird, Ace Agent",1),cast(you,filter(self,anything))).
instruction(("Mockingbird, Ace Agent",1),1,self,put("+1/+1",1)).

card("Mockingbird, Bobbi Morse").
printed_size("Mockingbird, Bobbi Morse",3,3).
mana_value("Mockingbird, Bobbi Morse",4).
cost_symbol("Mockingbird, Bobbi Morse",1,w).
identity("Mockingbird, Bobbi Morse",w).
printed("Mockingbird, Bobbi Morse",supertype(legendary)).
printed("Mockingbird, Bobbi Morse",type(creature)).
printed("Mockingbird, Bobbi Morse",subtype(creature,"Human")).
printed("Mockingbird, Bobbi Morse",subtype(creature,"Hero")).
printed("Mockingbird, Bobbi Morse",color(w)).
printed("Mockingbird, Bobbi Morse",ability(("Mockingbird, Bobbi Morse",1))).
ability(("Mockingbird, Bobbi Morse",1),triggered).
may_trigger(("Mockingbird, Bobbi Morse",1),damage).
instruction(("Mockingbird, Bobbi Morse",1),1,all,might(counters)).

card("Model of Unity").
legal("Model of Unity").
mana_value("Model of Unity",3).
printed("Model of Unity",type(artifact)).
printed("Model of Unity",ability(("Model of Unity",1))).
ability(("Model of Unity",1),triggered).
may_trigger(("Model of Unity",1),effect).
printed("Model of Unity",ability(("Model of Unity",2))).
ability(("Model of Unity",2),activated).
tap_cost(("Model of Unity",2)).
adds(("Model of Unity",2),mana(any_color,1)).
instruction(("Model of Unity",2),1,game,might(mana)).

card("Moderation").
legal("Moderation").
mana_value("Moderation",3).
cost_symbol("Moderation",1,w).
cost_symbol("Moderation",2,u).
identity("Moderation",w).
identity("Moderation",u).
printed("Moderation",type(enchantment)).
printed("Moderation",color(w)).
printed("Moderation",color(u)).
printed("Moderation",ability(("Moderation",1))).
ability(("Moderation",1),static).
governs(("Moderation",1),unread(casting),all,always).
printed("Moderation",ability(("Moderation",2))).
ability(("Moderation",2),triggered).
triggers(("Moderation",2),cast(you,filter(self,anything))).
instruction(("Moderation",2),1,game,draw).

card("Modify Memory").
legal("Modify Memory").
mana_value("Modify Memory",5).
cost_symbol("Modify Memory",1,u).
identity("Modify Memory",u).
printed("Modify Memory",type(sorcery)).
printed("Modify Memory",color(u)).
printed("Modify Memory",ability(("Modify Memory",1))).
ability(("Modify Memory",1),spell).
targeted(("Modify Memory",1)).
lasting(("Modify Memory",1)).
unmodelled(("Modify Memory",1),control,filter(target,anything)).
target(("Modify Memory",1),1,2,2,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Modify Memory",1),1,slot(1),might(control)).
instruction(("Modify Memory",1),1,game,might(cards)).

card("M'Odo, the Gnarled Oracle").
printed_size("M'Odo, the Gnarled Oracle",0,3).
mana_value("M'Odo, the Gnarled Oracle",3).
cost_symbol("M'Odo, the Gnarled Oracle",1,b).
cost_symbol("M'Odo, the Gnarled Oracle",2,u).
cost_symbol("M'Odo, the Gnarled Oracle",3,g).
identity("M'Odo, the Gnarled Oracle",u).
identity("M'Odo, the Gnarled Oracle",b).
identity("M'Odo, the Gnarled Oracle",g).
printed("M'Odo, the Gnarled Oracle",supertype(legendary)).
printed("M'Odo, the Gnarled Oracle",type(creature)).
printed("M'Odo, the Gnarled Oracle",subtype(creature,"Zombie")).
printed("M'Odo, the Gnarled Oracle",subtype(creature,"Elf")).
printed("M'Odo, the Gnarled Oracle",subtype(creature,"Wizard")).
printed("M'Odo, the Gnarled Oracle",color(u)).
printed("M'Odo, the Gnarled Oracle",color(b)).
printed("M'Odo, the Gnarled Oracle",color(g)).
printed("M'Odo, the Gnarled Oracle",ability(("M'Odo, the Gnarled Oracle",1))).
ability(("M'Odo, the Gnarled Oracle",1),activated).
targeted(("M'Odo, the Gnarled Oracle",1)).
cost(("M'Odo, the Gnarled Oracle",1),x).
cost(("M'Odo, the Gnarled Oracle",1),give(discard,1,filter(hand(you),anything))).
restriction(("M'Odo, the Gnarled Oracle",1),only_if(unknown)).
target(("M'Odo, the Gnarled Oracle",1),1,1,1,player(everyone)).
instruction(("M'Odo, the Gnarled Oracle",1),1,future,might(anything)).

card("Modular Monstrosity").
printed_size("Modular Monstrosity",3,3).
mana_value("Modular Monstrosity",7).
printed("Modular Monstrosity",type(artifact)).
printed("Modular Monstrosity",type(creature)).
printed("Modular Monstrosity",subtype(creature,"Construct")).
printed("Modular Monstrosity",ability(("Modular Monstrosity",1))).
ability(("Modular Monstrosity",1),triggered).
lasting(("Modular Monstrosity",1)).
on_source(("Modular Monstrosity",1)).
unmodelled(("Modular Monstrosity",1),keywords,filter(target,anything)).
unmodelled(("Modular Monstrosity",1),abilities,filter(target,anything)).
triggers(("Modular Monstrosity",1),cast(opponents,filter(self,anything))).
instruction(("Modular Monstrosity",1),1,self,might(traits)).
instruction(("Modular Monstrosity",1),1,all,might(traits)).

card("Mog, Moogle Warrior").
legal("Mog, Moogle Warrior").
printed_size("Mog, Moogle Warrior",1,2).
mana_value("Mog, Moogle Warrior",3).
cost_symbol("Mog, Moogle Warrior",1,r).
cost_symbol("Mog, Moogle Warrior",2,w).
identity("Mog, Moogle Warrior",w).
identity("Mog, Moogle Warrior",r).
printed("Mog, Moogle Warrior",supertype(legendary)).
printed("Mog, Moogle Warrior",type(creature)).
printed("Mog, Moogle Warrior",subtype(creature,"Moogle")).
printed("Mog, Moogle Warrior",subtype(creature,"Warrior")).
printed("Mog, Moogle Warrior",color(w)).
printed("Mog, Moogle Warrior",color(r)).
printed("Mog, Moogle Warrior",keyword("lifelink")).
printed("Mog, Moogle Warrior",ability(("Mog, Moogle Warrior",1))).
ability(("Mog, Moogle Warrior",1),triggered).
may_trigger(("Mog, Moogle Warrior",1),turn_ends(you)).
instruction(("Mog, Moogle Warrior",1),1,game,might(cards)).
instruction(("Mog, Moogle Warrior",1),1,game,might(newcomers)).
instruction(("Mog, Moogle Warrior",1),1,all,might(counters)).

card("Mogg Alarm").
legal("Mogg Alarm").
mana_value("Mogg Alarm",3).
cost_symbol("Mogg Alarm",1,r).
cost_symbol("Mogg Alarm",2,r).
identity("Mogg Alarm",r).
printed("Mogg Alarm",type(sorcery)).
printed("Mogg Alarm",color(r)).
printed("Mogg Alarm",ability(("Mogg Alarm",1))).
ability(("Mogg Alarm",1),spell).
instruction(("Mogg Alarm",1),1,game,might(newcomers)).

card("Mogg Assassin").
legal("Mogg Assassin").
printed_size("Mogg Assassin",2,1).
mana_value("Mogg Assassin",3).
cost_symbol("Mogg Assassin",1,r).
identity("Mogg Assassin",r).
printed("Mogg Assassin",type(creature)).
printed("Mogg Assassin",subtype(creature,"Goblin")).
printed("Mogg Assassin",subtype(creature,"Assassin")).
printed("Mogg Assassin",color(r)).
printed("Mogg Assassin",ability(("Mogg Assassin",1))).
ability(("Mogg Assassin",1),activated).
tap_cost(("Mogg Assassin",1)).
targeted(("Mogg Assassin",1)).
target(("Mogg Assassin",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
target(("Mogg Assassin",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mogg Assassin",1),1,all,might(presence)).
instruction(("Mogg Assassin",1),1,game,might(cards)).

card("Mogg Bombers").
legal("Mogg Bombers").
printed_size("Mogg Bombers",3,4).
mana_value("Mogg Bombers",4).
cost_symbol("Mogg Bombers",1,r).
identity("Mogg Bombers",r).
printed("Mogg Bombers",type(creature)).
printed("Mogg Bombers",subtype(creature,"Goblin")).
printed("Mogg Bombers",color(r)).
printed("Mogg Bombers",ability(("Mogg Bombers",1))).
ability(("Mogg Bombers",1),triggered).
targeted(("Mogg Bombers",1)).
triggers(("Mogg Bombers",1),enters(filter(except(battlefield(everyone),self),type(creature)))).
target(("Mogg Bombers",1),1,1,1,player(everyone)).
target(("Mogg Bombers",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Mogg Bombers",1),1,slot(1),might(presence)).
instruction(("Mogg Bombers",1),1,self,might(presence)).
instruction(("Mogg Bombers",1),1,subject,might(presence)).
instruction(("Mogg Bombers",1),1,game,might(cards)).
instruction(("Mogg Bombers",1),1,slot(1),might(damage)).
instruction(("Mogg Bombers",1),1,self,might(damage)).
instruction(("Mogg Bombers",1),1,subject,might(damage)).
instruction(("Mogg Bombers",1),1,game,might(life)).

card("Mogg Cannon").
legal("Mogg Cannon").
mana_value("Mogg Cannon",2).
printed("Mogg Cannon",type(artifact)).
printed("Mogg Cannon",ability(("Mogg Cannon",1))).
ability(("Mogg Cannon",1),activated).
tap_cost(("Mogg Cannon",1)).
targeted(("Mogg Cannon",1)).
lasting(("Mogg Cannon",1)).
continuous(("Mogg Cannon",1),1,filter(target,anything),always).
change(("Mogg Cannon",1),1,boost(1,0)).
change(("Mogg Cannon",1),1,add(keyword("flying"))).
target(("Mogg Cannon",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mogg Cannon",1),1,slot(1),boost(1,0)).
instruction(("Mogg Cannon",1),1,slot(1),grant("flying")).
instruction(("Mogg Cannon",1),2,future,might(presence)).
instruction(("Mogg Cannon",1),2,game,might(cards)).

card("Mogg Conscripts").
legal("Mogg Conscripts").
printed_size("Mogg Conscripts",2,2).
mana_value("Mogg Conscripts",1).
cost_symbol("Mogg Conscripts",1,r).
identity("Mogg Conscripts",r).
printed("Mogg Conscripts",type(creature)).
printed("Mogg Conscripts",subtype(creature,"Goblin")).
printed("Mogg Conscripts",color(r)).
printed("Mogg Conscripts",ability(("Mogg Conscripts",1))).
ability(("Mogg Conscripts",1),static).

card("Mogg Fanatic").
legal("Mogg Fanatic").
printed_size("Mogg Fanatic",1,1).
mana_value("Mogg Fanatic",1).
cost_symbol("Mogg Fanatic",1,r).
identity("Mogg Fanatic",r).
printed("Mogg Fanatic",type(creature)).
printed("Mogg Fanatic",subtype(creature,"Goblin")).
printed("Mogg Fanatic",color(r)).
printed("Mogg Fanatic",ability(("Mogg Fanatic",1))).
ability(("Mogg Fanatic",1),activated).
targeted(("Mogg Fanatic",1)).
cost(("Mogg Fanatic",1),give(sacrifice,1,filter(self,anything))).
target(("Mogg Fanatic",1),1,1,1,any).
instruction(("Mogg Fanatic",1),1,slot(1),damage(1)).

card("Mogg Flunkies").
legal("Mogg Flunkies").
printed_size("Mogg Flunkies",3,3).
mana_value("Mogg Flunkies",2).
cost_symbol("Mogg Flunkies",1,r).
identity("Mogg Flunkies",r).
printed("Mogg Flunkies",type(creature)).
printed("Mogg Flunkies",subtype(creature,"Goblin")).
printed("Mogg Flunkies",color(r)).
printed("Mogg Flunkies",ability(("Mogg Flunkies",1))).
ability(("Mogg Flunkies",1),static).

card("Mogg Hollows").
legal("Mogg Hollows").
identity("Mogg Hollows",r).
identity("Mogg Hollows",g).
printed("Mogg Hollows",type(land)).
printed("Mogg Hollows",ability(("Mogg Hollows",1))).
ability(("Mogg Hollows",1),activated).
tap_cost(("Mogg Hollows",1)).
adds(("Mogg Hollows",1),mana(c,1)).
instruction(("Mogg Hollows",1),1,game,might(mana)).
printed("Mogg Hollows",ability(("Mogg Hollows",2))).
ability(("Mogg Hollows",2),activated).
tap_cost(("Mogg Hollows",2)).
adds(("Mogg Hollows",2),mana(or(r,g),1)).
instruction(("Mogg Hollows",2),1,game,might(mana)).
instruction(("Mogg Hollows",2),1,self,might(tapped)).
instruction(("Mogg Hollows",2),1,self,might(untapping)).

card("Mogg Infestation").
legal("Mogg Infestation").
mana_value("Mogg Infestation",5).
cost_symbol("Mogg Infestation",1,r).
cost_symbol("Mogg Infestation",2,r).
identity("Mogg Infestation",r).
printed("Mogg Infestation",type(sorcery)).
printed("Mogg Infestation",color(r)).
printed("Mogg Infestation",ability(("Mogg Infestation",1))).
ability(("Mogg Infestation",1),spell).
targeted(("Mogg Infestation",1)).
target(("Mogg Infestation",1),1,1,1,unknown).
instruction(("Mogg Infestation",1),1,all,might(presence)).
instruction(("Mogg Infestation",1),1,game,might(cards)).
instruction(("Mogg Infestation",1),1,game,might(newcomers)).

card("Mogg Jailer").
legal("Mogg Jailer").
printed_size("Mogg Jailer",2,2).
mana_value("Mogg Jailer",2).
cost_symbol("Mogg Jailer",1,r).
identity("Mogg Jailer",r).
printed("Mogg Jailer",type(creature)).
printed("Mogg Jailer",subtype(creature,"Goblin")).
printed("Mogg Jailer",color(r)).
printed("Mogg Jailer",ability(("Mogg Jailer",1))).
ability(("Mogg Jailer",1),static).

card("Mogg Maniac").
legal("Mogg Maniac").
printed_size("Mogg Maniac",1,1).
mana_value("Mogg Maniac",2).
cost_symbol("Mogg Maniac",1,r).
identity("Mogg Maniac",r).
printed("Mogg Maniac",type(creature)).
printed("Mogg Maniac",subtype(creature,"Goblin")).
printed("Mogg Maniac",color(r)).
printed("Mogg Maniac",ability(("Mogg Maniac",1))).
ability(("Mogg Maniac",1),triggered).
targeted(("Mogg Maniac",1)).
may_trigger(("Mogg Maniac",1),damage).
target(("Mogg Maniac",1),1,1,1,player(opponents)).
target(("Mogg Maniac",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Mogg Maniac",1),1,slot(1),might(damage)).
instruction(("Mogg Maniac",1),1,all,might(damage)).
instruction(("Mogg Maniac",1),1,game,might(life)).

card("Mogg Mob").
legal("Mogg Mob").
printed_size("Mogg Mob",3,3).
mana_value("Mogg Mob",3).
cost_symbol("Mogg Mob",1,r).
cost_symbol("Mogg Mob",2,r).
cost_symbol("Mogg Mob",3,r).
identity("Mogg Mob",r).
printed("Mogg Mob",type(creature)).
printed("Mogg Mob",subtype(creature,"Goblin")).
printed("Mogg Mob",color(r)).
printed("Mogg Mob",ability(("Mogg Mob",1))).
ability(("Mogg Mob",1),activated).
targeted(("Mogg Mob",1)).
cost(("Mogg Mob",1),give(sacrifice,1,filter(self,anything))).
target(("Mogg Mob",1),1,1,3,any).
instruction(("Mogg Mob",1),1,slot(1),might(damage)).
instruction(("Mogg Mob",1),1,game,might(life)).

card("Mogg Raider").
legal("Mogg Raider").
printed_size("Mogg Raider",1,1).
mana_value("Mogg Raider",1).
cost_symbol("Mogg Raider",1,r).
identity("Mogg Raider",r).
printed("Mogg Raider",type(creature)).
printed("Mogg Raider",subtype(creature,"Goblin")).
printed("Mogg Raider",color(r)).
printed("Mogg Raider",ability(("Mogg Raider",1))).
ability(("Mogg Raider",1),activated).
targeted(("Mogg Raider",1)).
lasting(("Mogg Raider",1)).
continuous(("Mogg Raider",1),1,filter(target,anything),always).
change(("Mogg Raider",1),1,boost(1,1)).
cost(("Mogg Raider",1),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Goblin")))).
target(("Mogg Raider",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mogg Raider",1),1,slot(1),boost(1,1)).

card("Mogg Salvage").
legal("Mogg Salvage").
mana_value("Mogg Salvage",3).
cost_symbol("Mogg Salvage",1,r).
identity("Mogg Salvage",r).
printed("Mogg Salvage",type(instant)).
printed("Mogg Salvage",color(r)).
printed("Mogg Salvage",ability(("Mogg Salvage",1))).
ability(("Mogg Salvage",1),spell).
targeted(("Mogg Salvage",1)).
target(("Mogg Salvage",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Mogg Salvage",1),1,slot(1),move(destroy)).

card("Mogg Sentry").
legal("Mogg Sentry").
printed_size("Mogg Sentry",1,1).
mana_value("Mogg Sentry",1).
cost_symbol("Mogg Sentry",1,r).
identity("Mogg Sentry",r).
printed("Mogg Sentry",type(creature)).
printed("Mogg Sentry",subtype(creature,"Goblin")).
printed("Mogg Sentry",subtype(creature,"Warrior")).
printed("Mogg Sentry",color(r)).
printed("Mogg Sentry",ability(("Mogg Sentry",1))).
ability(("Mogg Sentry",1),triggered).
lasting(("Mogg Sentry",1)).
on_source(("Mogg Sentry",1)).
continuous(("Mogg Sentry",1),1,filter(target,anything),always).
change(("Mogg Sentry",1),1,boost(2,2)).
triggers(("Mogg Sentry",1),cast(opponents,filter(self,anything))).
instruction(("Mogg Sentry",1),1,self,boost(2,2)).

card("Mogg Squad").
legal("Mogg Squad").
printed_size("Mogg Squad",3,3).
mana_value("Mogg Squad",2).
cost_symbol("Mogg Squad",1,r).
identity("Mogg Squad",r).
printed("Mogg Squad",type(creature)).
printed("Mogg Squad",subtype(creature,"Goblin")).
printed("Mogg Squad",color(r)).
printed("Mogg Squad",ability(("Mogg Squad",1))).
ability(("Mogg Squad",1),static).
continuous(("Mogg Squad",1),1,filter(self,anything),always).
change(("Mogg Squad",1),1,boost(product(-1,count(filter(except(battlefield(everyone),self),type(creature)))),product(-1,count(filter(except(battlefield(everyone),self),type(creature)))))).
governs(("Mogg Squad",1),unread(shrinking),all,always).

card("Mogg Toady").
legal("Mogg Toady").
printed_size("Mogg Toady",2,2).
mana_value("Mogg Toady",2).
cost_symbol("Mogg Toady",1,r).
identity("Mogg Toady",r).
printed("Mogg Toady",type(creature)).
printed("Mogg Toady",subtype(creature,"Goblin")).
printed("Mogg Toady",color(r)).
printed("Mogg Toady",ability(("Mogg Toady",1))).
ability(("Mogg Toady",1),static).
printed("Mogg Toady",ability(("Mogg Toady",2))).
ability(("Mogg Toady",2),static).

card("Mogg War Marshal").
legal("Mogg War Marshal").
printed_size("Mogg War Marshal",1,1).
mana_value("Mogg War Marshal",2).
cost_symbol("Mogg War Marshal",1,r).
identity("Mogg War Marshal",r).
printed("Mogg War Marshal",type(creature)).
printed("Mogg War Marshal",subtype(creature,"Goblin")).
printed("Mogg War Marshal",subtype(creature,"Warrior")).
printed("Mogg War Marshal",color(r)).
printed("Mogg War Marshal",keyword("echo")).
printed("Mogg War Marshal",ability(("Mogg War Marshal",1))).
ability(("Mogg War Marshal",1),triggered).
triggers(("Mogg War Marshal",1),enters(filter(self,anything))).
triggers(("Mogg War Marshal",1),dies(filter(self,anything))).
instruction(("Mogg War Marshal",1),1,game,might(newcomers)).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Moggcatcher").
legal("Moggcatcher").
printed_size("Moggcatcher",2,2).
mana_value("Moggcatcher",4).
cost_symbol("Moggcatcher",1,r).
cost_symbol("Moggcatcher",2,r).
identity("Moggcatcher",r).
printed("Moggcatcher",type(creature)).
printed("Moggcatcher",subtype(creature,"Human")).
printed("Moggcatcher",subtype(creature,"Mercenary")).
printed("Moggcatcher",color(r)).
printed("Moggcatcher",ability(("Moggcatcher",1))).
ability(("Moggcatcher",1),activated).
tap_cost(("Moggcatcher",1)).
instruction(("Moggcatcher",1),1,future,might(anything)).

card("Mogis, God of Slaughter").
legal("Mogis, God of Slaughter").
printed_size("Mogis, God of Slaughter",7,5).
mana_value("Mogis, God of Slaughter",4).
cost_symbol("Mogis, God of Slaughter",1,b).
cost_symbol("Mogis, God of Slaughter",2,r).
identity("Mogis, God of Slaughter",b).
identity("Mogis, God of Slaughter",r).
printed("Mogis, God of Slaughter",supertype(legendary)).
printed("Mogis, God of Slaughter",type(enchantment)).
printed("Mogis, God of Slaughter",type(creature)).
printed("Mogis, God of Slaughter",subtype(creature,"God")).
printed("Mogis, God of Slaughter",color(b)).
printed("Mogis, God of Slaughter",color(r)).
printed("Mogis, God of Slaughter",keyword("indestructible")).
printed("Mogis, God of Slaughter",ability(("Mogis, God of Slaughter",1))).
ability(("Mogis, God of Slaughter",1),static).
continuous(("Mogis, God of Slaughter",1),1,filter(self,anything),non(at_least(sum(total(symbols(or(b,r)),filter(battlefield(you),anything)),devotion_bonus),7))).
change(("Mogis, God of Slaughter",1),1,remove(type(creature))).
printed("Mogis, God of Slaughter",ability(("Mogis, God of Slaughter",2))).
ability(("Mogis, God of Slaughter",2),triggered).
may_trigger(("Mogis, God of Slaughter",2),turn_begins(opponents)).
instruction(("Mogis, God of Slaughter",2),1,all,might(presence)).
instruction(("Mogis, God of Slaughter",2),1,game,might(cards)).
instruction(("Mogis, God of Slaughter",2),1,all,might(damage)).
instruction(("Mogis, God of Slaughter",2),1,game,might(life)).

card("Mogis's Chosen").
token_card("Mogis's Chosen").
printed_size("Mogis's Chosen",5,4).
printed("Mogis's Chosen",type(creature)).
printed("Mogis's Chosen",subtype(creature,"Minotaur")).
printed("Mogis's Chosen",ability(("Mogis's Chosen",1))).
ability(("Mogis's Chosen",1),static).
on_entering(("Mogis's Chosen",1)).
instruction(("Mogis's Chosen",1),1,self,tap).
printed("Mogis's Chosen",ability(("Mogis's Chosen",2))).
ability(("Mogis's Chosen",2),static).

card("Mogis's Favor").
legal("Mogis's Favor").
mana_value("Mogis's Favor",1).
cost_symbol("Mogis's Favor",1,b).
identity("Mogis's Favor",b).
printed("Mogis's Favor",type(enchantment)).
printed("Mogis's Favor",subtype(enchantment,"Aura")).
printed("Mogis's Favor",color(b)).
printed("Mogis's Favor",keyword("enchant")).
printed("Mogis's Favor",keyword("escape")).
printed("Mogis's Favor",ability(("Mogis's Favor",1))).
ability(("Mogis's Favor",1),static).
enchants(("Mogis's Favor",1)).
target(("Mogis's Favor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Mogis's Favor",ability(("Mogis's Favor",2))).
ability(("Mogis's Favor",2),static).
continuous(("Mogis's Favor",2),1,filter(attached,anything),always).
change(("Mogis's Favor",2),1,boost(2,-1)).
governs(("Mogis's Favor",2),unread(shrinking),filter(attached,anything),always).

card("Mogis's Marauder").
legal("Mogis's Marauder").
printed_size("Mogis's Marauder",2,2).
mana_value("Mogis's Marauder",3).
cost_symbol("Mogis's Marauder",1,b).
identity("Mogis's Marauder",b).
printed("Mogis's Marauder",type(creature)).
printed("Mogis's Marauder",subtype(creature,"Human")).
printed("Mogis's Marauder",subtype(creature,"Berserker")).
printed("Mogis's Marauder",color(b)).
printed("Mogis's Marauder",ability(("Mogis's Marauder",1))).
ability(("Mogis's Marauder",1),triggered).
targeted(("Mogis's Marauder",1)).
lasting(("Mogis's Marauder",1)).
continuous(("Mogis's Marauder",1),1,filter(target,anything),always).
change(("Mogis's Marauder",1),1,add(keyword("intimidate"))).
change(("Mogis's Marauder",1),1,add(keyword("haste"))).
triggers(("Mogis's Marauder",1),enters(filter(self,anything))).
target(("Mogis's Marauder",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Mogis's Marauder",1),1,uncounted).
instruction(("Mogis's Marauder",1),1,slot(1),might(brief(traits))).

card("Mogis's Warhound").
legal("Mogis's Warhound").
printed_size("Mogis's Warhound",2,2).
mana_value("Mogis's Warhound",2).
cost_symbol("Mogis's Warhound",1,r).
identity("Mogis's Warhound",r).
printed("Mogis's Warhound",type(enchantment)).
printed("Mogis's Warhound",type(creature)).
printed("Mogis's Warhound",subtype(creature,"Dog")).
printed("Mogis's Warhound",color(r)).
printed("Mogis's Warhound",keyword("bestow")).
printed("Mogis's Warhound",ability(("Mogis's Warhound",1))).
ability(("Mogis's Warhound",1),static).
continuous(("Mogis's Warhound",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Mogis's Warhound",1),1,clear(types)).
change(("Mogis's Warhound",1),1,clear(subtypes(enchantment))).
change(("Mogis's Warhound",1),1,add(subtype(enchantment,"Aura"))).
change(("Mogis's Warhound",1),1,add(type(enchantment))).
printed("Mogis's Warhound",ability(("Mogis's Warhound",2))).
ability(("Mogis's Warhound",2),static).
printed("Mogis's Warhound",ability(("Mogis's Warhound",3))).
ability(("Mogis's Warhound",3),static).
continuous(("Mogis's Warhound",3),1,filter(attached,anything),always).
change(("Mogis's Warhound",3),1,boost(2,2)).

card("Moira and Teshar").
legal("Moira and Teshar").
printed_size("Moira and Teshar",4,5).
mana_value("Moira and Teshar",5).
cost_symbol("Moira and Teshar",1,w).
cost_symbol("Moira and Teshar",2,b).
identity("Moira and Teshar",w).
identity("Moira and Teshar",b).
printed("Moira and Teshar",supertype(legendary)).
printed("Moira and Teshar",type(creature)).
printed("Moira and Teshar",subtype(creature,"Phyrexian")).
printed("Moira and Teshar",subtype(creature,"Spirit")).
printed("Moira and Teshar",subtype(creature,"Bird")).
printed("Moira and Teshar",color(w)).
printed("Moira and Teshar",color(b)).
printed("Moira and Teshar",keyword("flying")).
printed("Moira and Teshar",ability(("Moira and Teshar",1))).
ability(("Moira and Teshar",1),triggered).
targeted(("Moira and Teshar",1)).
lasting(("Moira and Teshar",1)).
continuous(("Moira and Teshar",1),1,filter(target,anything),always).
change(("Moira and Teshar",1),1,add(keyword("haste"))).
triggers(("Moira and Teshar",1),cast(you,filter(self,either(type(artifact),either(supertype(legendary),subtype(enchantment,"Saga")))))).
target(("Moira and Teshar",1),1,1,1,card(filter(graveyard(you),both(non(type(land)),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
instruction(("Moira and Teshar",1),1,future,might(anything)).

card("Moira Brown, Guide Author").
legal("Moira Brown, Guide Author").
printed_size("Moira Brown, Guide Author",2,3).
mana_value("Moira Brown, Guide Author",3).
cost_symbol("Moira Brown, Guide Author",1,r).
cost_symbol("Moira Brown, Guide Author",2,w).
identity("Moira Brown, Guide Author",w).
identity("Moira Brown, Guide Author",r).
printed("Moira Brown, Guide Author",supertype(legendary)).
printed("Moira Brown, Guide Author",type(creature)).
printed("Moira Brown, Guide Author",subtype(creature,"Human")).
printed("Moira Brown, Guide Author",subtype(creature,"Citizen")).
printed("Moira Brown, Guide Author",color(w)).
printed("Moira Brown, Guide Author",color(r)).
printed("Moira Brown, Guide Author",ability(("Moira Brown, Guide Author",1))).
ability(("Moira Brown, Guide Author",1),triggered).
triggers(("Moira Brown, Guide Author",1),enters(filter(self,anything))).
instruction(("Moira Brown, Guide Author",1),1,future,might(anything)).
printed("Moira Brown, Guide Author",ability(("Moira Brown, Guide Author",2))).
ability(("Moira Brown, Guide Author",2),triggered).
targeted(("Moira Brown, Guide Author",2)).

card("Moira, Urborg Haunt").
legal("Moira, Urborg Haunt").
printed_size("Moira, Urborg Haunt",3,2).
mana_value("Moira, Urborg Haunt",3).
cost_symbol("Moira, Urborg Haunt",1,b).
identity("Moira, Urborg Haunt",b).
printed("Moira, Urborg Haunt",supertype(legendary)).
printed("Moira, Urborg Haunt",type(creature)).
printed("Moira, Urborg Haunt",subtype(creature,"Spirit")).
printed("Moira, Urborg Haunt",subtype(creature,"Wizard")).
printed("Moira, Urborg Haunt",color(b)).
printed("Moira, Urborg Haunt",keyword("menace")).
printed("Moira, Urborg Haunt",ability(("Moira, Urborg Haunt",1))).
ability(("Moira, Urborg Haunt",1),triggered).
targeted(("Moira, Urborg Haunt",1)).

card("Mojave Desert").
printed("Mojave Desert",type(plane)).
printed("Mojave Desert",subtype(plane,"Las")).
printed("Mojave Desert",subtype(plane,"Vegas")).
printed("Mojave Desert",ability(("Mojave Desert",1))).
ability(("Mojave Desert",1),triggered).
printed("Mojave Desert",ability(("Mojave Desert",2))).
ability(("Mojave Desert",2),triggered).
may_trigger(("Mojave Desert",2),state(unknown)).
instruction(("Mojave Desert",2),1,game,might(newcomers)).

card("Moku, Meandering Drummer").
printed_size("Moku, Meandering Drummer",2,2).
mana_value("Moku, Meandering Drummer",2).
cost_symbol("Moku, Meandering Drummer",1,r).
identity("Moku, Meandering Drummer",r).
printed("Moku, Meandering Drummer",supertype(legendary)).
printed("Moku, Meandering Drummer",type(creature)).
printed("Moku, Meandering Drummer",subtype(creature,"Human")).
printed("Moku, Meandering Drummer",subtype(creature,"Bard")).
printed("Moku, Meandering Drummer",subtype(creature,"Ally")).
printed("Moku, Meandering Drummer",color(r)).
printed("Moku, Meandering Drummer",ability(("Moku, Meandering Drummer",1))).
ability(("Moku, Meandering Drummer",1),triggered).
lasting(("Moku, Meandering Drummer",1)).
on_source(("Moku, Meandering Drummer",1)).
unmodelled(("Moku, Meandering Drummer",1),size,filter(target,anything)).
unmodelled(("Moku, Meandering Drummer",1),keyword("haste"),filter(battlefield(you),type(creature))).
triggers(("Moku, Meandering Drummer",1),cast(you,filter(self,non(type(creature))))).
instruction(("Moku, Meandering Drummer",1),1,all,might(brief(size))).
instruction(("Moku, Meandering Drummer",1),1,all,might(brief(traits))).

card("Mold Adder").
legal("Mold Adder").
printed_size("Mold Adder",1,1).
mana_value("Mold Adder",1).
cost_symbol("Mold Adder",1,g).
identity("Mold Adder",g).
printed("Mold Adder",type(creature)).
printed("Mold Adder",subtype(creature,"Fungus")).
printed("Mold Adder",subtype(creature,"Snake")).
printed("Mold Adder",color(g)).
printed("Mold Adder",ability(("Mold Adder",1))).
ability(("Mold Adder",1),triggered).
triggers(("Mold Adder",1),cast(opponents,filter(self,either(color(u),color(b))))).
instruction(("Mold Adder",1),1,self,might(counters)).

card("Mold Demon").
legal("Mold Demon").
printed_size("Mold Demon",6,6).
mana_value("Mold Demon",7).
cost_symbol("Mold Demon",1,b).
cost_symbol("Mold Demon",2,b).
identity("Mold Demon",b).
printed("Mold Demon",type(creature)).
printed("Mold Demon",subtype(creature,"Fungus")).
printed("Mold Demon",subtype(creature,"Demon")).
printed("Mold Demon",color(b)).
printed("Mold Demon",ability(("Mold Demon",1))).
ability(("Mold Demon",1),triggered).
triggers(("Mold Demon",1),enters(filter(self,anything))).
instruction(("Mold Demon",1),1,all,might(presence)).
instruction(("Mold Demon",1),1,game,might(cards)).

card("Mold Folk").
legal("Mold Folk").
printed_size("Mold Folk",1,1).
mana_value("Mold Folk",2).
cost_symbol("Mold Folk",1,b).
identity("Mold Folk",b).
printed("Mold Folk",type(creature)).
printed("Mold Folk",subtype(creature,"Fungus")).
printed("Mold Folk",subtype(creature,"Warrior")).
printed("Mold Folk",color(b)).
printed("Mold Folk",keyword("lifelink")).
printed("Mold Folk",ability(("Mold Folk",1))).
ability(("Mold Folk",1),activated).
cost(("Mold Folk",1),unknown).
instruction(("Mold Folk",1),1,self,put("+1/+1",1)).

card("Mold Shambler").
legal("Mold Shambler").
printed_size("Mold Shambler",3,3).
mana_value("Mold Shambler",4).
cost_symbol("Mold Shambler",1,g).
identity("Mold Shambler",g).
printed("Mold Shambler",type(creature)).
printed("Mold Shambler",subtype(creature,"Fungus")).
printed("Mold Shambler",subtype(creature,"Beast")).
printed("Mold Shambler",color(g)).
printed("Mold Shambler",keyword("kicker")).
printed("Mold Shambler",ability(("Mold Shambler",1))).
ability(("Mold Shambler",1),triggered).
targeted(("Mold Shambler",1)).
triggers(("Mold Shambler",1),enters(filter(self,anything))).
triggers_if(("Mold Shambler",1),exists(filter(only(self,mark("kicked")),anything))).
target(("Mold Shambler",1),1,1,1,permanent(filter(battlefield(everyone),non(type(creature))))).
instruction(("Mold Shambler",1),1,slot(1),move(destroy)).

card("Molder").
legal("Molder").
mana_value("Molder",1).
cost_symbol("Molder",1,g).
identity("Molder",g).
printed("Molder",type(instant)).
printed("Molder",color(g)).
printed("Molder",ability(("Molder",1))).
ability(("Molder",1),spell).
targeted(("Molder",1)).
target(("Molder",1),1,1,1,roughly(permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment)))))).
instruction(("Molder",1),1,slot(1),move(destroy)).
instruction(("Molder",1),2,players(you),gain_life(x)).
x_symbols("Molder",1).

card("Molder Beast").
legal("Molder Beast").
printed_size("Molder Beast",5,3).
mana_value("Molder Beast",5).
cost_symbol("Molder Beast",1,g).
identity("Molder Beast",g).
printed("Molder Beast",type(creature)).
printed("Molder Beast",subtype(creature,"Beast")).
printed("Molder Beast",color(g)).
printed("Molder Beast",keyword("trample")).
printed("Molder Beast",ability(("Molder Beast",1))).
ability(("Molder Beast",1),triggered).
lasting(("Molder Beast",1)).
on_source(("Molder Beast",1)).
continuous(("Molder Beast",1),1,filter(target,anything),always).
change(("Molder Beast",1),1,boost(2,0)).
triggers(("Molder Beast",1),dies(filter(battlefield(everyone),type(artifact)))).
instruction(("Molder Beast",1),1,self,boost(2,0)).

card("Molder Slug").
legal("Molder Slug").
printed_size("Molder Slug",4,6).
mana_value("Molder Slug",5).
cost_symbol("Molder Slug",1,g).
cost_symbol("Molder Slug",2,g).
identity("Molder Slug",g).
printed("Molder Slug",type(creature)).
printed("Molder Slug",subtype(creature,"Slug")).
printed("Molder Slug",subtype(creature,"Beast")).
printed("Molder Slug",color(g)).
printed("Molder Slug",ability(("Molder Slug",1))).
ability(("Molder Slug",1),triggered).
may_trigger(("Molder Slug",1),turn_begins(everyone)).
instruction(("Molder Slug",1),1,each(filter(battlefield(everyone),type(artifact))),might(presence)).
instruction(("Molder Slug",1),1,game,might(cards)).

card("Molderhulk").
legal("Molderhulk").
printed_size("Molderhulk",6,6).
mana_value("Molderhulk",9).
cost_symbol("Molderhulk",1,b).
cost_symbol("Molderhulk",2,g).
identity("Molderhulk",b).
identity("Molderhulk",g).
printed("Molderhulk",type(creature)).
printed("Molderhulk",subtype(creature,"Fungus")).
printed("Molderhulk",subtype(creature,"Zombie")).
printed("Molderhulk",color(b)).
printed("Molderhulk",color(g)).
printed("Molderhulk",ability(("Molderhulk",1))).
ability(("Molderhulk",1),static).
printed("Molderhulk",ability(("Molderhulk",2))).
ability(("Molderhulk",2),triggered).
targeted(("Molderhulk",2)).
triggers(("Molderhulk",2),enters(filter(self,anything))).
target(("Molderhulk",2),1,1,1,card(filter(graveyard(you),type(land)))).
instruction(("Molderhulk",2),1,future,might(anything)).

card("Moldering Gym").
legal("Moldering Gym").
mana_value("Moldering Gym",3).
cost_symbol("Moldering Gym",1,g).
identity("Moldering Gym",g).
printed("Moldering Gym",type(enchantment)).
printed("Moldering Gym",subtype(enchantment,"Room")).
printed("Moldering Gym",color(g)).
printed("Moldering Gym",ability(("Moldering Gym",1))).
ability(("Moldering Gym",1),triggered).
triggers(("Moldering Gym",1),enters(filter(self,anything))).
instruction(("Moldering Gym",1),1,game,might(newcomers)).
instruction(("Moldering Gym",1),1,game,might(cards)).
face_of("Moldering Gym","Moldering Gym // Weight Room",1).

card("Moldering Gym // Weight Room").
legal("Moldering Gym // Weight Room").
mana_value("Moldering Gym // Weight Room",9).
cost_symbol("Moldering Gym // Weight Room",1,g).
cost_symbol("Moldering Gym // Weight Room",2,g).
identity("Moldering Gym // Weight Room",g).
printed("Moldering Gym // Weight Room",type(enchantment)).
printed("Moldering Gym // Weight Room",subtype(enchantment,"Room")).
printed("Moldering Gym // Weight Room",color(g)).
printed("Moldering Gym // Weight Room",ability(("Moldering Gym // Weight Room",1))).
ability(("Moldering Gym // Weight Room",1),triggered).
triggers(("Moldering Gym // Weight Room",1),enters(filter(self,anything))).
instruction(("Moldering Gym // Weight Room",1),1,game,might(newcomers)).
instruction(("Moldering Gym // Weight Room",1),1,game,might(cards)).
printed("Moldering Gym // Weight Room",ability(("Moldering Gym // Weight Room",2))).
ability(("Moldering Gym // Weight Room",2),triggered).
triggers(("Moldering Gym // Weight Room",2),enters(filter(self,anything))).
instruction(("Moldering Gym // Weight Room",2),1,game,might(newcomers)).
instruction(("Moldering Gym // Weight Room",2),1,game,might(cards)).
instruction(("Moldering Gym // Weight Room",2),1,self,might(counters)).

card("Moldering Karok").
legal("Moldering Karok").
printed_size("Moldering Karok",3,3).
mana_value("Moldering Karok",4).
cost_symbol("Moldering Karok",1,b).
cost_symbol("Moldering Karok",2,g).
identity("Moldering Karok",b).
identity("Moldering Karok",g).
printed("Moldering Karok",type(creature)).
printed("Moldering Karok",subtype(creature,"Zombie")).
printed("Moldering Karok",subtype(creature,"Crocodile")).
printed("Moldering Karok",color(b)).
printed("Moldering Karok",color(g)).
printed("Moldering Karok",keyword("trample")).
printed("Moldering Karok",keyword("lifelink")).

card("Moldervine Cloak").
legal("Moldervine Cloak").
mana_value("Moldervine Cloak",3).
cost_symbol("Moldervine Cloak",1,g).
identity("Moldervine Cloak",g).
printed("Moldervine Cloak",type(enchantment)).
printed("Moldervine Cloak",subtype(enchantment,"Aura")).
printed("Moldervine Cloak",color(g)).
printed("Moldervine Cloak",keyword("enchant")).
printed("Moldervine Cloak",keyword("dredge")).
printed("Moldervine Cloak",ability(("Moldervine Cloak",1))).
ability(("Moldervine Cloak",1),static).
enchants(("Moldervine Cloak",1)).
target(("Moldervine Cloak",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Moldervine Cloak",ability(("Moldervine Cloak",2))).
ability(("Moldervine Cloak",2),static).
continuous(("Moldervine Cloak",2),1,filter(attached,anything),always).
change(("Moldervine Cloak",2),1,boost(3,3)).

card("Moldervine Reclamation").
legal("Moldervine Reclamation").
mana_value("Moldervine Reclamation",5).
cost_symbol("Moldervine Reclamation",1,b).
cost_symbol("Moldervine Reclamation",2,g).
identity("Moldervine Reclamation",b).
identity("Moldervine Reclamation",g).
printed("Moldervine Reclamation",type(enchantment)).
printed("Moldervine Reclamation",color(b)).
printed("Moldervine Reclamation",color(g)).
printed("Moldervine Reclamation",ability(("Moldervine Reclamation",1))).
ability(("Moldervine Reclamation",1),triggered).
triggers(("Moldervine Reclamation",1),dies(filter(battlefield(you),type(creature)))).
instruction(("Moldervine Reclamation",1),1,players(you),gain_life(1)).
instruction(("Moldervine Reclamation",1),2,game,draw).

card("Moldgraf Millipede").
legal("Moldgraf Millipede").
printed_size("Moldgraf Millipede",2,2).
mana_value("Moldgraf Millipede",5).
cost_symbol("Moldgraf Millipede",1,g).
identity("Moldgraf Millipede",g).
printed("Moldgraf Millipede",type(creature)).
printed("Moldgraf Millipede",subtype(creature,"Insect")).
printed("Moldgraf Millipede",subtype(creature,"Horror")).
printed("Moldgraf Millipede",color(g)).
printed("Moldgraf Millipede",ability(("Moldgraf Millipede",1))).
ability(("Moldgraf Millipede",1),triggered).
triggers(("Moldgraf Millipede",1),enters(filter(self,anything))).
instruction(("Moldgraf Millipede",1),1,self,might(counters)).
instruction(("Moldgraf Millipede",1),1,game,might(cards)).

card("Moldgraf Monstrosity").
legal("Moldgraf Monstrosity").
printed_size("Moldgraf Monstrosity",8,8).
mana_value("Moldgraf Monstrosity",7).
cost_symbol("Moldgraf Monstrosity",1,g).
cost_symbol("Moldgraf Monstrosity",2,g).
cost_symbol("Moldgraf Monstrosity",3,g).
identity("Moldgraf Monstrosity",g).
printed("Moldgraf Monstrosity",type(creature)).
printed("Moldgraf Monstrosity",subtype(creature,"Insect")).
printed("Moldgraf Monstrosity",color(g)).
printed("Moldgraf Monstrosity",keyword("trample")).
printed("Moldgraf Monstrosity",ability(("Moldgraf Monstrosity",1))).
ability(("Moldgraf Monstrosity",1),triggered).
triggers(("Moldgraf Monstrosity",1),dies(filter(self,anything))).
instruction(("Moldgraf Monstrosity",1),1,future,might(anything)).

card("Moldgraf Scavenger").
legal("Moldgraf Scavenger").
printed_size("Moldgraf Scavenger",0,4).
mana_value("Moldgraf Scavenger",2).
cost_symbol("Moldgraf Scavenger",1,g).
identity("Moldgraf Scavenger",g).
printed("Moldgraf Scavenger",type(creature)).
printed("Moldgraf Scavenger",subtype(creature,"Fungus")).
printed("Moldgraf Scavenger",color(g)).
printed("Moldgraf Scavenger",ability(("Moldgraf Scavenger",1))).
ability(("Moldgraf Scavenger",1),static).
continuous(("Moldgraf Scavenger",1),1,filter(self,anything),at_least(variety(card_types,filter(graveyard(you),anything)),4)).
change(("Moldgraf Scavenger",1),1,boost(3,0)).

card("Mole Man, Moloid Master").
printed_size("Mole Man, Moloid Master",1,1).
mana_value("Mole Man, Moloid Master",3).
cost_symbol("Mole Man, Moloid Master",1,g).
identity("Mole Man, Moloid Master",g).
printed("Mole Man, Moloid Master",supertype(legendary)).
printed("Mole Man, Moloid Master",type(creature)).
printed("Mole Man, Moloid Master",subtype(creature,"Human")).
printed("Mole Man, Moloid Master",subtype(creature,"Villain")).
printed("Mole Man, Moloid Master",color(g)).
printed("Mole Man, Moloid Master",ability(("Mole Man, Moloid Master",1))).
ability(("Mole Man, Moloid Master",1),static).
printed("Mole Man, Moloid Master",ability(("Mole Man, Moloid Master",2))).
ability(("Mole Man, Moloid Master",2),triggered).
triggers(("Mole Man, Moloid Master",2),enters(filter(battlefield(you),type(land)))).
instruction(("Mole Man, Moloid Master",2),1,game,might(newcomers)).

card("Mole Module").
printed_size("Mole Module",6,6).
mana_value("Mole Module",5).
printed("Mole Module",type(artifact)).
printed("Mole Module",subtype(artifact,"Vehicle")).
printed("Mole Module",keyword("menace")).
printed("Mole Module",keyword("crew")).
printed("Mole Module",ability(("Mole Module",1))).
ability(("Mole Module",1),triggered).
printed("Mole Module",ability(("Mole Module",2))).
ability(("Mole Module",2),activated).
lasting(("Mole Module",2)).
on_source(("Mole Module",2)).
continuous(("Mole Module",2),1,filter(target,anything),always).
change(("Mole Module",2),1,add(type(artifact))).
change(("Mole Module",2),1,add(type(creature))).
cost(("Mole Module",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Mole Module",2),1,self,begin(turn)).
instruction(("Mole Module",2),1,self,otherwise(brief(traits))).
instruction(("Mole Module",2),1,self,otherwise(brief(size))).
instruction(("Mole Module",2),1,self,otherwise(presence)).
instruction(("Mole Module",2),1,self,otherwise(counters)).

card("Mole Worms").
legal("Mole Worms").
printed_size("Mole Worms",1,1).
mana_value("Mole Worms",3).
cost_symbol("Mole Worms",1,b).
identity("Mole Worms",b).
printed("Mole Worms",type(creature)).
printed("Mole Worms",subtype(creature,"Worm")).
printed("Mole Worms",color(b)).
printed("Mole Worms",ability(("Mole Worms",1))).
ability(("Mole Worms",1),static).
governs(("Mole Worms",1),unread(untapping),filter(self,anything),always).
printed("Mole Worms",ability(("Mole Worms",2))).
ability(("Mole Worms",2),activated).
tap_cost(("Mole Worms",2)).
targeted(("Mole Worms",2)).
target(("Mole Worms",2),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Mole Worms",2),1,slot(1),tap).
instruction(("Mole Worms",2),2,self,might(tapped)).
instruction(("Mole Worms",2),2,slot(1),might(tapped)).
instruction(("Mole Worms",2),2,self,might(untapping)).
instruction(("Mole Worms",2),2,slot(1),might(untapping)).

card("Molecular Modifier").
legal("Molecular Modifier").
printed_size("Molecular Modifier",2,2).
mana_value("Molecular Modifier",3).
cost_symbol("Molecular Modifier",1,r).
identity("Molecular Modifier",r).
printed("Molecular Modifier",type(creature)).
printed("Molecular Modifier",subtype(creature,"Kavu")).
printed("Molecular Modifier",subtype(creature,"Artificer")).
printed("Molecular Modifier",color(r)).
printed("Molecular Modifier",ability(("Molecular Modifier",1))).
ability(("Molecular Modifier",1),triggered).
targeted(("Molecular Modifier",1)).
lasting(("Molecular Modifier",1)).
continuous(("Molecular Modifier",1),1,filter(target,anything),always).
change(("Molecular Modifier",1),1,boost(1,0)).
change(("Molecular Modifier",1),1,add(keyword("first strike"))).
may_trigger(("Molecular Modifier",1),turn_ends(you)).
target(("Molecular Modifier",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Molecular Modifier",1),1,slot(1),boost(1,0)).
instruction(("Molecular Modifier",1),1,slot(1),grant("first strike")).

card("Molecule Man").
printed_size("Molecule Man",5,5).
mana_value("Molecule Man",6).
printed("Molecule Man",supertype(legendary)).
printed("Molecule Man",type(creature)).
printed("Molecule Man",subtype(creature,"Human")).
printed("Molecule Man",subtype(creature,"Villain")).
printed("Molecule Man",ability(("Molecule Man",1))).
ability(("Molecule Man",1),static).
continuous(("Molecule Man",1),1,filter(hand(you),non(type(land))),always).
change(("Molecule Man",1),1,add(keyword("miracle"))).

card("Molimo, Maro-Sorcerer").
legal("Molimo, Maro-Sorcerer").
printed_size("Molimo, Maro-Sorcerer",0,0).
mana_value("Molimo, Maro-Sorcerer",7).
cost_symbol("Molimo, Maro-Sorcerer",1,g).
cost_symbol("Molimo, Maro-Sorcerer",2,g).
cost_symbol("Molimo, Maro-Sorcerer",3,g).
identity("Molimo, Maro-Sorcerer",g).
printed("Molimo, Maro-Sorcerer",supertype(legendary)).
printed("Molimo, Maro-Sorcerer",type(creature)).
printed("Molimo, Maro-Sorcerer",subtype(creature,"Elemental")).
printed("Molimo, Maro-Sorcerer",subtype(creature,"Sorcerer")).
printed("Molimo, Maro-Sorcerer",color(g)).
printed("Molimo, Maro-Sorcerer",keyword("trample")).
printed("Molimo, Maro-Sorcerer",ability(("Molimo, Maro-Sorcerer",1))).
ability(("Molimo, Maro-Sorcerer",1),static).
continuous(("Molimo, Maro-Sorcerer",1),1,filter(self,anything),always).
change(("Molimo, Maro-Sorcerer",1),1,define_size(count(filter(battlefield(you),type(land))),count(filter(battlefield(you),type(land))))).
frail("Molimo, Maro-Sorcerer").

card("Molly Hayes, Runaway").
printed_size("Molly Hayes, Runaway",3,3).
mana_value("Molly Hayes, Runaway",3).
cost_symbol("Molly Hayes, Runaway",1,r).
identity("Molly Hayes, Runaway",r).
printed("Molly Hayes, Runaway",supertype(legendary)).
printed("Molly Hayes, Runaway",type(creature)).
printed("Molly Hayes, Runaway",subtype(creature,"Mutant")).
printed("Molly Hayes, Runaway",subtype(creature,"Hero")).
printed("Molly Hayes, Runaway",color(r)).
printed("Molly Hayes, Runaway",ability(("Molly Hayes, Runaway",1))).
ability(("Molly Hayes, Runaway",1),activated).
restriction(("Molly Hayes, Runaway",1),once).
instruction(("Molly Hayes, Runaway",1),1,self,put("+1/+1",2)).
instruction(("Molly Hayes, Runaway",1),2,game,might(cards)).

card("Molt Tender").
legal("Molt Tender").
printed_size("Molt Tender",1,1).
mana_value("Molt Tender",1).
cost_symbol("Molt Tender",1,g).
identity("Molt Tender",g).
printed("Molt Tender",type(creature)).
printed("Molt Tender",subtype(creature,"Insect")).
printed("Molt Tender",subtype(creature,"Druid")).
printed("Molt Tender",color(g)).
printed("Molt Tender",ability(("Molt Tender",1))).
ability(("Molt Tender",1),activated).
tap_cost(("Molt Tender",1)).
instruction(("Molt Tender",1),1,game,might(cards)).
printed("Molt Tender",ability(("Molt Tender",2))).
ability(("Molt Tender",2),activated).
tap_cost(("Molt Tender",2)).
adds(("Molt Tender",2),mana(any_color,1)).
cost(("Molt Tender",2),give(exile,1,filter(graveyard(you),anything))).
instruction(("Molt Tender",2),1,game,might(mana)).

card("Molten Birth").
legal("Molten Birth").
mana_value("Molten Birth",3).
cost_symbol("Molten Birth",1,r).
cost_symbol("Molten Birth",2,r).
identity("Molten Birth",r).
printed("Molten Birth",type(sorcery)).
printed("Molten Birth",color(r)).
printed("Molten Birth",ability(("Molten Birth",1))).
ability(("Molten Birth",1),spell).
instruction(("Molten Birth",1),1,game,might(newcomers)).
instruction(("Molten Birth",1),1,self,might(presence)).
instruction(("Molten Birth",1),1,game,might(cards)).

card("Molten Blast").
legal("Molten Blast").
mana_value("Molten Blast",3).
cost_symbol("Molten Blast",1,r).
identity("Molten Blast",r).
printed("Molten Blast",type(instant)).
printed("Molten Blast",color(r)).
printed("Molten Blast",ability(("Molten Blast",1))).
ability(("Molten Blast",1),spell).
targeted(("Molten Blast",1)).
mode_target(("Molten Blast",1),1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
mode_target(("Molten Blast",1),2,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Molten Blast",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
target(("Molten Blast",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Molten Blast",1),1,modal).
instruction(("Molten Blast",1),1,slot(1),might(damage)).
instruction(("Molten Blast",1),1,game,might(life)).
instruction(("Molten Blast",1),1,slot(1),might(presence)).
instruction(("Molten Blast",1),1,game,might(cards)).

card("Molten Collapse").
legal("Molten Collapse").
mana_value("Molten Collapse",2).
cost_symbol("Molten Collapse",1,b).
cost_symbol("Molten Collapse",2,r).
identity("Molten Collapse",b).
identity("Molten Collapse",r).
printed("Molten Collapse",type(sorcery)).
printed("Molten Collapse",color(b)).
printed("Molten Collapse",color(r)).
printed("Molten Collapse",ability(("Molten Collapse",1))).
ability(("Molten Collapse",1),spell).
targeted(("Molten Collapse",1)).
target(("Molten Collapse",1),1,0,many,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
target(("Molten Collapse",1),1,0,many,permanent(filter(battlefield(everyone),both(both(non(type(creature)),non(type(land))),non(at_least(mana_value,2)))))).
target_limit(("Molten Collapse",1),1,uncounted).
instruction(("Molten Collapse",1),1,slot(1),might(presence)).
instruction(("Molten Collapse",1),1,game,might(cards)).

card("Molten-Core Maestro").
printed_size("Molten-Core Maestro",2,2).
mana_value("Molten-Core Maestro",2).
cost_symbol("Molten-Core Maestro",1,r).
identity("Molten-Core Maestro",r).
printed("Molten-Core Maestro",type(creature)).
printed("Molten-Core Maestro",subtype(creature,"Goblin")).
printed("Molten-Core Maestro",subtype(creature,"Bard")).
printed("Molten-Core Maestro",color(r)).
printed("Molten-Core Maestro",keyword("menace")).
printed("Molten-Core Maestro",ability(("Molten-Core Maestro",1))).
ability(("Molten-Core Maestro",1),triggered).
triggers(("Molten-Core Maestro",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Molten-Core Maestro",1),1,self,put("+1/+1",1)).
instruction(("Molten-Core Maestro",1),2,game,might(mana)).
adds(("Molten-Core Maestro",1),choose(mana(r,sum(total(power,filter(self,anything)),1)),nothing)).

card("Molten Disaster").
legal("Molten Disaster").
mana_value("Molten Disaster",2).
cost_symbol("Molten Disaster",1,r).
cost_symbol("Molten Disaster",2,r).
identity("Molten Disaster",r).
printed("Molten Disaster",type(sorcery)).
printed("Molten Disaster",color(r)).
printed("Molten Disaster",keyword("kicker")).
printed("Molten Disaster",ability(("Molten Disaster",1))).
ability(("Molten Disaster",1),spell).
lasting(("Molten Disaster",1)).
unmodelled(("Molten Disaster",1),keyword("split second"),filter(target,anything)).
instruction(("Molten Disaster",1),1,self,might(traits)).
instruction(("Molten Disaster",1),2,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),damage(x)).
instruction(("Molten Disaster",1),2,players(everyone),damage(x)).
guard(("Molten Disaster",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).
x_symbols("Molten Disaster",1).

card("Molten Duplication").
legal("Molten Duplication").
mana_value("Molten Duplication",2).
cost_symbol("Molten Duplication",1,r).
identity("Molten Duplication",r).
printed("Molten Duplication",type(sorcery)).
printed("Molten Duplication",color(r)).
printed("Molten Duplication",ability(("Molten Duplication",1))).
ability(("Molten Duplication",1),spell).
targeted(("Molten Duplication",1)).
lasting(("Molten Duplication",1)).
continuous(("Molten Duplication",1),1,filter(target,anything),always).
change(("Molten Duplication",1),1,add(keyword("haste"))).
target(("Molten Duplication",1),1,1,1,permanent(filter(battlefield(you),either(type(artifact),type(creature))))).
instruction(("Molten Duplication",1),1,future,might(anything)).

card("Molten Echoes").
legal("Molten Echoes").
mana_value("Molten Echoes",4).
cost_symbol("Molten Echoes",1,r).
cost_symbol("Molten Echoes",2,r).
identity("Molten Echoes",r).
printed("Molten Echoes",type(enchantment)).
printed("Molten Echoes",color(r)).
choice("Molten Echoes",type,creature_types).
printed("Molten Echoes",ability(("Molten Echoes",1))).
ability(("Molten Echoes",1),static).
printed("Molten Echoes",ability(("Molten Echoes",2))).
ability(("Molten Echoes",2),triggered).
lasting(("Molten Echoes",2)).
continuous(("Molten Echoes",2),1,filter(target,anything),always).
change(("Molten Echoes",2),1,add(keyword("haste"))).
may_trigger(("Molten Echoes",2),enters(filter(battlefield(everyone),anything))).
instruction(("Molten Echoes",2),1,future,might(anything)).

card("Molten Exhale").
legal("Molten Exhale").
mana_value("Molten Exhale",2).
cost_symbol("Molten Exhale",1,r).
identity("Molten Exhale",r).
printed("Molten Exhale",type(sorcery)).
printed("Molten Exhale",color(r)).
printed("Molten Exhale",ability(("Molten Exhale",1))).
ability(("Molten Exhale",1),spell).
targeted(("Molten Exhale",1)).
target(("Molten Exhale",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Molten Exhale",1),1,slot(1),damage(4)).

card("Molten Firebird").
legal("Molten Firebird").
printed_size("Molten Firebird",2,2).
mana_value("Molten Firebird",5).
cost_symbol("Molten Firebird",1,r).
identity("Molten Firebird",r).
printed("Molten Firebird",type(creature)).
printed("Molten Firebird",subtype(creature,"Phoenix")).
printed("Molten Firebird",color(r)).
printed("Molten Firebird",keyword("flying")).
printed("Molten Firebird",ability(("Molten Firebird",1))).
ability(("Molten Firebird",1),triggered).
triggers(("Molten Firebird",1),dies(filter(self,anything))).
instruction(("Molten Firebird",1),1,future,might(anything)).
printed("Molten Firebird",ability(("Molten Firebird",2))).
ability(("Molten Firebird",2),activated).
instruction(("Molten Firebird",2),1,self,move(exile)).

card("Molten Frame").
legal("Molten Frame").
mana_value("Molten Frame",2).
cost_symbol("Molten Frame",1,r).
identity("Molten Frame",r).
printed("Molten Frame",type(instant)).
printed("Molten Frame",color(r)).
printed("Molten Frame",keyword("cycling")).
printed("Molten Frame",ability(("Molten Frame",1))).
ability(("Molten Frame",1),spell).
targeted(("Molten Frame",1)).
target(("Molten Frame",1),1,1,1,permanent(filter(battlefield(everyone),both(type(artifact),type(creature))))).
instruction(("Molten Frame",1),1,slot(1),move(destroy)).
printed("Molten Frame",ability(("Molten Frame",2))).
ability(("Molten Frame",2),activated).
cost(("Molten Frame",2),give(discard,1,filter(self,anything))).
restriction(("Molten Frame",2),elsewhere).

card("Molten Gatekeeper").
legal("Molten Gatekeeper").
printed_size("Molten Gatekeeper",2,3).
mana_value("Molten Gatekeeper",3).
cost_symbol("Molten Gatekeeper",1,r).
identity("Molten Gatekeeper",r).
printed("Molten Gatekeeper",type(artifact)).
printed("Molten Gatekeeper",type(creature)).
printed("Molten Gatekeeper",subtype(creature,"Golem")).
printed("Molten Gatekeeper",color(r)).
printed("Molten Gatekeeper",keyword("unearth")).
printed("Molten Gatekeeper",ability(("Molten Gatekeeper",1))).
ability(("Molten Gatekeeper",1),triggered).
triggers(("Molten Gatekeeper",1),enters(filter(except(battlefield(you),self),type(creature)))).
instruction(("Molten Gatekeeper",1),1,players(opponents),damage(1)).

card("Molten Hydra").
legal("Molten Hydra").
printed_size("Molten Hydra",1,1).
mana_value("Molten Hydra",2).
cost_symbol("Molten Hydra",1,r).
identity("Molten Hydra",r).
printed("Molten Hydra",type(creature)).
printed("Molten Hydra",subtype(creature,"Hydra")).
printed("Molten Hydra",color(r)).
printed("Molten Hydra",ability(("Molten Hydra",1))).
ability(("Molten Hydra",1),activated).
instruction(("Molten Hydra",1),1,self,put("+1/+1",1)).
printed("Molten Hydra",ability(("Molten Hydra",2))).
ability(("Molten Hydra",2),activated).
tap_cost(("Molten Hydra",2)).
targeted(("Molten Hydra",2)).
cost(("Molten Hydra",2),remove("+1/+1",all)).
target(("Molten Hydra",2),1,1,1,any).
instruction(("Molten Hydra",2),1,slot(1),might(damage)).
instruction(("Molten Hydra",2),1,game,might(life)).

card("Molten Impact").
mana_value("Molten Impact",2).
cost_symbol("Molten Impact",1,r).
identity("Molten Impact",r).
printed("Molten Impact",type(sorcery)).
printed("Molten Impact",color(r)).
printed("Molten Impact",ability(("Molten Impact",1))).
ability(("Molten Impact",1),spell).
targeted(("Molten Impact",1)).
target(("Molten Impact",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Molten Impact",1),1,slot(1),damage(4)).
instruction(("Molten Impact",1),2,future,might(anything)).

card("Molten Influence").
legal("Molten Influence").
mana_value("Molten Influence",2).
cost_symbol("Molten Influence",1,r).
identity("Molten Influence",r).
printed("Molten Influence",type(instant)).
printed("Molten Influence",color(r)).
printed("Molten Influence",ability(("Molten Influence",1))).
ability(("Molten Influence",1),spell).
targeted(("Molten Influence",1)).
target(("Molten Influence",1),1,1,1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Molten Influence",1),1,slot(1),might(damage)).
instruction(("Molten Influence",1),1,self,might(damage)).
instruction(("Molten Influence",1),1,game,might(life)).
instruction(("Molten Influence",1),1,slot(1),might(stack)).
instruction(("Molten Influence",1),1,self,might(stack)).

card("Molten Lavamancer").
printed_size("Molten Lavamancer",2,3).
mana_value("Molten Lavamancer",3).
cost_symbol("Molten Lavamancer",1,r).
identity("Molten Lavamancer",r).
printed("Molten Lavamancer",type(creature)).
printed("Molten Lavamancer",subtype(creature,"Elemental")).
printed("Molten Lavamancer",subtype(creature,"Warlock")).
printed("Molten Lavamancer",subtype(creature,"Villain")).
printed("Molten Lavamancer",color(r)).
printed("Molten Lavamancer",keyword("prowess")).
printed("Molten Lavamancer",ability(("Molten Lavamancer",1))).
ability(("Molten Lavamancer",1),triggered).
may_trigger(("Molten Lavamancer",1),damage).
instruction(("Molten Lavamancer",1),1,game,might(newcomers)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Molten Man, Inferno Incarnate").
legal("Molten Man, Inferno Incarnate").
printed_size("Molten Man, Inferno Incarnate",0,0).
mana_value("Molten Man, Inferno Incarnate",3).
cost_symbol("Molten Man, Inferno Incarnate",1,r).
identity("Molten Man, Inferno Incarnate",r).
printed("Molten Man, Inferno Incarnate",supertype(legendary)).
printed("Molten Man, Inferno Incarnate",type(creature)).
printed("Molten Man, Inferno Incarnate",subtype(creature,"Elemental")).
printed("Molten Man, Inferno Incarnate",subtype(creature,"Villain")).
printed("Molten Man, Inferno Incarnate",color(r)).
printed("Molten Man, Inferno Incarnate",ability(("Molten Man, Inferno Incarnate",1))).
ability(("Molten Man, Inferno Incarnate",1),triggered).
triggers(("Molten Man, Inferno Incarnate",1),enters(filter(self,anything))).
instruction(("Molten Man, Inferno Incarnate",1),1,game,might(newcomers)).
instruction(("Molten Man, Inferno Incarnate",1),1,game,might(cards)).
printed("Molten Man, Inferno Incarnate",ability(("Molten Man, Inferno Incarnate",2))).
ability(("Molten Man, Inferno Incarnate",2),static).
continuous(("Molten Man, Inferno Incarnate",2),1,filter(self,anything),always).
change(("Molten Man, Inferno Incarnate",2),1,boost(count(filter(battlefield(you),subtype(land,"Mountain"))),count(filter(battlefield(you),subtype(land,"Mountain"))))).
printed("Molten Man, Inferno Incarnate",ability(("Molten Man, Inferno Incarnate",3))).
ability(("Molten Man, Inferno Incarnate",3),triggered).
triggers(("Molten Man, Inferno Incarnate",3),leaves(filter(self,anything))).
instruction(("Molten Man, Inferno Incarnate",3),1,each(filter(battlefield(you),type(land))),might(presence)).
instruction(("Molten Man, Inferno Incarnate",3),1,game,might(cards)).
frail("Molten Man, Inferno Incarnate").

card("Molten Monstrosity").
legal("Molten Monstrosity").
printed_size("Molten Monstrosity",5,5).
mana_value("Molten Monstrosity",8).
cost_symbol("Molten Monstrosity",1,r).
identity("Molten Monstrosity",r).
printed("Molten Monstrosity",type(creature)).
printed("Molten Monstrosity",subtype(creature,"Hellion")).
printed("Molten Monstrosity",color(r)).
printed("Molten Monstrosity",keyword("trample")).
printed("Molten Monstrosity",ability(("Molten Monstrosity",1))).
ability(("Molten Monstrosity",1),static).

card("Molten Note").
mana_value("Molten Note",2).
cost_symbol("Molten Note",1,r).
cost_symbol("Molten Note",2,w).
identity("Molten Note",w).
identity("Molten Note",r).
printed("Molten Note",type(sorcery)).
printed("Molten Note",color(w)).
printed("Molten Note",color(r)).
printed("Molten Note",keyword("flashback")).
printed("Molten Note",ability(("Molten Note",1))).
ability(("Molten Note",1),spell).
targeted(("Molten Note",1)).
target(("Molten Note",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Molten Note",1),1,slot(1),might(damage)).
instruction(("Molten Note",1),1,self,might(damage)).
instruction(("Molten Note",1),1,game,might(life)).
instruction(("Molten Note",1),2,each(filter(battlefield(you),type(creature))),untap).
x_symbols("Molten Note",1).

card("Molten Nursery").
legal("Molten Nursery").
mana_value("Molten Nursery",3).
cost_symbol("Molten Nursery",1,r).
identity("Molten Nursery",r).
printed("Molten Nursery",type(enchantment)).
printed("Molten Nursery",keyword("devoid")).
printed("Molten Nursery",ability(("Molten Nursery",1))).
ability(("Molten Nursery",1),triggered).
targeted(("Molten Nursery",1)).
triggers(("Molten Nursery",1),cast(you,filter(self,non(at_least(color_count,1))))).
target(("Molten Nursery",1),1,1,1,any).
instruction(("Molten Nursery",1),1,slot(1),damage(1)).

card("Molten Primordial").
legal("Molten Primordial").
printed_size("Molten Primordial",6,4).
mana_value("Molten Primordial",7).
cost_symbol("Molten Primordial",1,r).
cost_symbol("Molten Primordial",2,r).
identity("Molten Primordial",r).
printed("Molten Primordial",type(creature)).
printed("Molten Primordial",subtype(creature,"Avatar")).
printed("Molten Primordial",color(r)).
printed("Molten Primordial",keyword("haste")).
printed("Molten Primordial",ability(("Molten Primordial",1))).
ability(("Molten Primordial",1),triggered).
targeted(("Molten Primordial",1)).
lasting(("Molten Primordial",1)).
unmodelled(("Molten Primordial",1),control,filter(target,anything)).
unmodelled(("Molten Primordial",1),keyword("haste"),filter(target,anything)).
triggers(("Molten Primordial",1),enters(filter(self,anything))).
target(("Molten Primordial",1),1,0,many,roughly(permanent(filter(battlefield(everyone),type(creature))))).
target_limit(("Molten Primordial",1),1,uncounted).
instruction(("Molten Primordial",1),1,slot(1),might(control)).
instruction(("Molten Primordial",1),1,slot(1),might(tapped)).
instruction(("Molten Primordial",1),1,self,might(brief(traits))).
instruction(("Molten Primordial",1),1,slot(1),might(brief(traits))).

card("Molten Psyche").
legal("Molten Psyche").
mana_value("Molten Psyche",3).
cost_symbol("Molten Psyche",1,r).
cost_symbol("Molten Psyche",2,r).
identity("Molten Psyche",r).
printed("Molten Psyche",type(sorcery)).
printed("Molten Psyche",color(r)).
printed("Molten Psyche",ability(("Molten Psyche",1))).
ability(("Molten Psyche",1),spell).
instruction(("Molten Psyche",1),1,game,might(cards)).
instruction(("Molten Psyche",1),2,self,might(damage)).
instruction(("Molten Psyche",1),2,game,might(life)).
guard(("Molten Psyche",1),2,only_if(at_least(count(filter(battlefield(you),type(artifact))),3))).

card("Molten Rain").
legal("Molten Rain").
mana_value("Molten Rain",3).
cost_symbol("Molten Rain",1,r).
cost_symbol("Molten Rain",2,r).
identity("Molten Rain",r).
printed("Molten Rain",type(sorcery)).
printed("Molten Rain",color(r)).
printed("Molten Rain",ability(("Molten Rain",1))).
ability(("Molten Rain",1),spell).
targeted(("Molten Rain",1)).
target(("Molten Rain",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Molten Rain",1),1,slot(1),move(destroy)).
instruction(("Molten Rain",1),2,all,might(damage)).
instruction(("Molten Rain",1),2,game,might(life)).

card("Molten Ravager").
legal("Molten Ravager").
printed_size("Molten Ravager",0,4).
mana_value("Molten Ravager",3).
cost_symbol("Molten Ravager",1,r).
identity("Molten Ravager",r).
printed("Molten Ravager",type(creature)).
printed("Molten Ravager",subtype(creature,"Elemental")).
printed("Molten Ravager",color(r)).
printed("Molten Ravager",ability(("Molten Ravager",1))).
ability(("Molten Ravager",1),activated).
lasting(("Molten Ravager",1)).
on_source(("Molten Ravager",1)).
continuous(("Molten Ravager",1),1,filter(target,anything),always).
change(("Molten Ravager",1),1,boost(1,0)).
instruction(("Molten Ravager",1),1,self,boost(1,0)).

card("Molten Rebuke").
legal("Molten Rebuke").
mana_value("Molten Rebuke",5).
cost_symbol("Molten Rebuke",1,r).
identity("Molten Rebuke",r).
printed("Molten Rebuke",type(sorcery)).
printed("Molten Rebuke",color(r)).
printed("Molten Rebuke",ability(("Molten Rebuke",1))).
ability(("Molten Rebuke",1),spell).
targeted(("Molten Rebuke",1)).
mode_target(("Molten Rebuke",1),1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
mode_target(("Molten Rebuke",1),2,permanent(filter(battlefield(everyone),subtype(artifact,"Equipment")))).
target(("Molten Rebuke",1),1,1,2,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
target(("Molten Rebuke",1),1,1,2,permanent(filter(battlefield(everyone),subtype(artifact,"Equipment")))).
target_limit(("Molten Rebuke",1),1,modal).
instruction(("Molten Rebuke",1),1,slot(1),might(damage)).
instruction(("Molten Rebuke",1),1,game,might(life)).
instruction(("Molten Rebuke",1),1,slot(1),might(presence)).
instruction(("Molten Rebuke",1),1,game,might(cards)).

card("Molten Sentry").
legal("Molten Sentry").
printed_size("Molten Sentry",0,0).
mana_value("Molten Sentry",4).
cost_symbol("Molten Sentry",1,r).
identity("Molten Sentry",r).
printed("Molten Sentry",type(creature)).
printed("Molten Sentry",subtype(creature,"Elemental")).
printed("Molten Sentry",color(r)).
printed("Molten Sentry",ability(("Molten Sentry",1))).
ability(("Molten Sentry",1),static).
unmodelled(("Molten Sentry",1),size,filter(self,anything)).
unmodelled(("Molten Sentry",1),types,filter(self,anything)).
unmodelled(("Molten Sentry",1),keyword("haste"),filter(self,anything)).
unmodelled(("Molten Sentry",1),keyword("defender"),filter(self,anything)).
on_entering(("Molten Sentry",1)).
instruction(("Molten Sentry",1),2,self,might(traits)).
instruction(("Molten Sentry",1),2,self,might(size)).
guard(("Molten Sentry",1),2,only_if(unknown)).
instruction(("Molten Sentry",1),3,self,might(traits)).
instruction(("Molten Sentry",1),3,self,might(size)).
guard(("Molten Sentry",1),3,only_if(unknown)).
frail("Molten Sentry").

card("Molten Slagheap").
legal("Molten Slagheap").
identity("Molten Slagheap",b).
identity("Molten Slagheap",r).
printed("Molten Slagheap",type(land)).
printed("Molten Slagheap",ability(("Molten Slagheap",1))).
ability(("Molten Slagheap",1),activated).
tap_cost(("Molten Slagheap",1)).
adds(("Molten Slagheap",1),mana(c,1)).
instruction(("Molten Slagheap",1),1,game,might(mana)).
printed("Molten Slagheap",ability(("Molten Slagheap",2))).
ability(("Molten Slagheap",2),activated).
tap_cost(("Molten Slagheap",2)).
instruction(("Molten Slagheap",2),1,self,put("storage",1)).
printed("Molten Slagheap",ability(("Molten Slagheap",3))).
ability(("Molten Slagheap",3),activated).
adds(("Molten Slagheap",3),combination(or(b,r),paid(up_to(total(counters("storage"),filter(self,anything)))))).
cost(("Molten Slagheap",3),x).
cost(("Molten Slagheap",3),remove("storage",x)).
instruction(("Molten Slagheap",3),1,game,might(mana)).

card("Molten-Tail Masticore").
legal("Molten-Tail Masticore").
printed_size("Molten-Tail Masticore",4,4).
mana_value("Molten-Tail Masticore",4).
printed("Molten-Tail Masticore",type(artifact)).
printed("Molten-Tail Masticore",type(creature)).
printed("Molten-Tail Masticore",subtype(creature,"Masticore")).
printed("Molten-Tail Masticore",ability(("Molten-Tail Masticore",1))).
ability(("Molten-Tail Masticore",1),triggered).
may_trigger(("Molten-Tail Masticore",1),turn_begins(you)).
instruction(("Molten-Tail Masticore",1),1,self,might(presence)).
instruction(("Molten-Tail Masticore",1),1,game,might(cards)).
printed("Molten-Tail Masticore",ability(("Molten-Tail Masticore",2))).
ability(("Molten-Tail Masticore",2),activated).
targeted(("Molten-Tail Masticore",2)).
cost(("Molten-Tail Masticore",2),give(exile,1,filter(graveyard(you),type(creature)))).
target(("Molten-Tail Masticore",2),1,1,1,any).
instruction(("Molten-Tail Masticore",2),1,slot(1),damage(4)).
printed("Molten-Tail Masticore",ability(("Molten-Tail Masticore",3))).
ability(("Molten-Tail Masticore",3),activated).
instruction(("Molten-Tail Masticore",3),1,self,might(shield)).

card("Molten Tributary").
legal("Molten Tributary").
identity("Molten Tributary",u).
identity("Molten Tributary",r).
printed("Molten Tributary",type(land)).
printed("Molten Tributary",subtype(land,"Island")).
printed("Molten Tributary",subtype(land,"Mountain")).
printed("Molten Tributary",ability(("Molten Tributary",1))).
ability(("Molten Tributary",1),static).
on_entering(("Molten Tributary",1)).
instruction(("Molten Tributary",1),1,self,tap).

card("Molten Vortex").
legal("Molten Vortex").
mana_value("Molten Vortex",1).
cost_symbol("Molten Vortex",1,r).
identity("Molten Vortex",r).
printed("Molten Vortex",type(enchantment)).
printed("Molten Vortex",color(r)).
printed("Molten Vortex",ability(("Molten Vortex",1))).
ability(("Molten Vortex",1),activated).
targeted(("Molten Vortex",1)).
cost(("Molten Vortex",1),give(discard,1,filter(hand(you),type(land)))).
target(("Molten Vortex",1),1,1,1,any).
instruction(("Molten Vortex",1),1,slot(1),damage(2)).

card("Moltensteel Dragon").
legal("Moltensteel Dragon").
printed_size("Moltensteel Dragon",4,4).
mana_value("Moltensteel Dragon",6).
cost_symbol("Moltensteel Dragon",1,r).
cost_symbol("Moltensteel Dragon",2,r).
identity("Moltensteel Dragon",r).
printed("Moltensteel Dragon",type(artifact)).
printed("Moltensteel Dragon",type(creature)).
printed("Moltensteel Dragon",subtype(creature,"Phyrexian")).
printed("Moltensteel Dragon",subtype(creature,"Dragon")).
printed("Moltensteel Dragon",color(r)).
printed("Moltensteel Dragon",keyword("flying")).
printed("Moltensteel Dragon",ability(("Moltensteel Dragon",1))).
ability(("Moltensteel Dragon",1),activated).
lasting(("Moltensteel Dragon",1)).
on_source(("Moltensteel Dragon",1)).
continuous(("Moltensteel Dragon",1),1,filter(target,anything),always).
change(("Moltensteel Dragon",1),1,boost(1,0)).
instruction(("Moltensteel Dragon",1),1,self,boost(1,0)).

card("Molting Harpy").
legal("Molting Harpy").
printed_size("Molting Harpy",2,1).
mana_value("Molting Harpy",1).
cost_symbol("Molting Harpy",1,b).
identity("Molting Harpy",b).
printed("Molting Harpy",type(creature)).
printed("Molting Harpy",subtype(creature,"Harpy")).
printed("Molting Harpy",subtype(creature,"Mercenary")).
printed("Molting Harpy",color(b)).
printed("Molting Harpy",keyword("flying")).
printed("Molting Harpy",ability(("Molting Harpy",1))).
ability(("Molting Harpy",1),triggered).
may_trigger(("Molting Harpy",1),turn_begins(you)).
instruction(("Molting Harpy",1),1,self,might(presence)).
instruction(("Molting Harpy",1),1,game,might(cards)).

card("Molting Skin").
legal("Molting Skin").
mana_value("Molting Skin",3).
cost_symbol("Molting Skin",1,g).
identity("Molting Skin",g).
printed("Molting Skin",type(enchantment)).
printed("Molting Skin",color(g)).
printed("Molting Skin",ability(("Molting Skin",1))).
ability(("Molting Skin",1),activated).
targeted(("Molting Skin",1)).
cost(("Molting Skin",1),give(bounce,1,filter(self,anything))).
target(("Molting Skin",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Molting Skin",1),1,slot(1),might(shield)).

card("Molting Snakeskin").
legal("Molting Snakeskin").
mana_value("Molting Snakeskin",1).
cost_symbol("Molting Snakeskin",1,b).
identity("Molting Snakeskin",b).
printed("Molting Snakeskin",type(enchantment)).
printed("Molting Snakeskin",subtype(enchantment,"Aura")).
printed("Molting Snakeskin",color(b)).
printed("Molting Snakeskin",keyword("enchant")).
printed("Molting Snakeskin",ability(("Molting Snakeskin",1))).
ability(("Molting Snakeskin",1),static).
enchants(("Molting Snakeskin",1)).
target(("Molting Snakeskin",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Molting Snakeskin",ability(("Molting Snakeskin",2))).
ability(("Molting Snakeskin",2),static).
ability(("Molting Snakeskin",3),activated).
instruction(("Molting Snakeskin",3),1,self,might(shield)).
continuous(("Molting Snakeskin",2),1,filter(attached,anything),always).
change(("Molting Snakeskin",2),1,boost(2,0)).
change(("Molting Snakeskin",2),1,add(ability(("Molting Snakeskin",3)))).

card("Moment of Craving").
legal("Moment of Craving").
mana_value("Moment of Craving",2).
cost_symbol("Moment of Craving",1,b).
identity("Moment of Craving",b).
printed("Moment of Craving",type(instant)).
printed("Moment of Craving",color(b)).
printed("Moment of Craving",ability(("Moment of Craving",1))).
ability(("Moment of Craving",1),spell).
targeted(("Moment of Craving",1)).
lasting(("Moment of Craving",1)).
continuous(("Moment of Craving",1),1,filter(target,anything),always).
change(("Moment of Craving",1),1,boost(-2,-2)).
target(("Moment of Craving",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Moment of Craving",1),1,slot(1),boost(-2,-2)).
instruction(("Moment of Craving",1),2,players(you),gain_life(2)).

card("Moment of Defiance").
legal("Moment of Defiance").
mana_value("Moment of Defiance",3).
cost_symbol("Moment of Defiance",1,b).
identity("Moment of Defiance",b).
printed("Moment of Defiance",type(instant)).
printed("Moment of Defiance",color(b)).
printed("Moment of Defiance",ability(("Moment of Defiance",1))).
ability(("Moment of Defiance",1),spell).
targeted(("Moment of Defiance",1)).
lasting(("Moment of Defiance",1)).
continuous(("Moment of Defiance",1),1,filter(target,anything),always).
change(("Moment of Defiance",1),1,boost(2,1)).
change(("Moment of Defiance",1),1,add(keyword("lifelink"))).
target(("Moment of Defiance",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Moment of Defiance",1),1,slot(1),boost(2,1)).
instruction(("Moment of Defiance",1),1,slot(1),grant("lifelink")).
instruction(("Moment of Defiance",1),2,game,draw).

card("Moment of Heroism").
legal("Moment of Heroism").
mana_value("Moment of Heroism",2).
cost_symbol("Moment of Heroism",1,w).
identity("Moment of Heroism",w).
printed("Moment of Heroism",type(instant)).
printed("Moment of Heroism",color(w)).
printed("Moment of Heroism",ability(("Moment of Heroism",1))).
ability(("Moment of Heroism",1),spell).
targeted(("Moment of Heroism",1)).
lasting(("Moment of Heroism",1)).
continuous(("Moment of Heroism",1),1,filter(target,anything),always).
change(("Moment of Heroism",1),1,boost(2,2)).
change(("Moment of Heroism",1),1,add(keyword("lifelink"))).
target(("Moment of Heroism",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Moment of Heroism",1),1,slot(1),boost(2,2)).
instruction(("Moment of Heroism",1),1,slot(1),grant("lifelink")).

card("Moment of Reckoning").
mana_value("Moment of Reckoning",7).
cost_symbol("Moment of Reckoning",1,w).
cost_symbol("Moment of Reckoning",2,w).
cost_symbol("Moment of Reckoning",3,b).
cost_symbol("Moment of Reckoning",4,b).
identity("Moment of Reckoning",w).
identity("Moment of Reckoning",b).
printed("Moment of Reckoning",type(sorcery)).
printed("Moment of Reckoning",color(w)).
printed("Moment of Reckoning",color(b)).
printed("Moment of Reckoning",ability(("Moment of Reckoning",1))).
ability(("Moment of Reckoning",1),spell).
targeted(("Moment of Reckoning",1)).
target(("Moment of Reckoning",1),1,0,many,permanent(filter(battlefield(everyone),non(type(land))))).
target(("Moment of Reckoning",1),1,0,many,card(filter(graveyard(you),both(non(type(land)),either(either(either(either(either(type(artifact),type(battle)),type(creature)),type(enchantment)),type(land)),type(planeswalker)))))).
target_limit(("Moment of Reckoning",1),1,uncounted).
instruction(("Moment of Reckoning",1),1,future,might(anything)).

card("Moment of Silence").
legal("Moment of Silence").
mana_value("Moment of Silence",1).
cost_symbol("Moment of Silence",1,w).
identity("Moment of Silence",w).
printed("Moment of Silence",type(instant)).
printed("Moment of Silence",color(w)).
printed("Moment of Silence",ability(("Moment of Silence",1))).
ability(("Moment of Silence",1),spell).
targeted(("Moment of Silence",1)).
target(("Moment of Silence",1),1,1,1,player(everyone)).
instruction(("Moment of Silence",1),1,future,might(untapping)).

card("Moment of Triumph").
legal("Moment of Triumph").
mana_value("Moment of Triumph",1).
cost_symbol("Moment of Triumph",1,w).
identity("Moment of Triumph",w).
printed("Moment of Triumph",type(instant)).
printed("Moment of Triumph",color(w)).
printed("Moment of Triumph",ability(("Moment of Triumph",1))).
ability(("Moment of Triumph",1),spell).
targeted(("Moment of Triumph",1)).
lasting(("Moment of Triumph",1)).
continuous(("Moment of Triumph",1),1,filter(target,anything),always).
change(("Moment of Triumph",1),1,boost(2,2)).
target(("Moment of Triumph",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Moment of Triumph",1),1,slot(1),boost(2,2)).
instruction(("Moment of Triumph",1),2,players(you),gain_life(2)).

card("Moment of Truth").
legal("Moment of Truth").
mana_value("Moment of Truth",2).
cost_symbol("Moment of Truth",1,u).
identity("Moment of Truth",u).
printed("Moment of Truth",type(instant)).
printed("Moment of Truth",color(u)).
printed("Moment of Truth",ability(("Moment of Truth",1))).
ability(("Moment of Truth",1),spell).
instruction(("Moment of Truth",1),1,game,might(cards)).

card("Moment of Valor").
legal("Moment of Valor").
mana_value("Moment of Valor",3).
cost_symbol("Moment of Valor",1,w).
identity("Moment of Valor",w).
printed("Moment of Valor",type(instant)).
printed("Moment of Valor",color(w)).
printed("Moment of Valor",ability(("Moment of Valor",1))).
ability(("Moment of Valor",1),spell).
targeted(("Moment of Valor",1)).
lasting(("Moment of Valor",1)).
continuous(("Moment of Valor",1),1,filter(target,anything),always).
change(("Moment of Valor",1),1,boost(1,0)).
change(("Moment of Valor",1),1,add(keyword("indestructible"))).
mode_target(("Moment of Valor",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Moment of Valor",1),2,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
target(("Moment of Valor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Moment of Valor",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,4))))).
target_limit(("Moment of Valor",1),1,modal).
instruction(("Moment of Valor",1),1,slot(1),might(tapped)).
instruction(("Moment of Valor",1),1,slot(1),might(brief(size))).
instruction(("Moment of Valor",1),1,slot(1),might(brief(traits))).
instruction(("Moment of Valor",1),1,slot(1),might(presence)).
instruction(("Moment of Valor",1),1,game,might(cards)).

card("Momentary Blink").
legal("Momentary Blink").
mana_value("Momentary Blink",2).
cost_symbol("Momentary Blink",1,w).
identity("Momentary Blink",w).
identity("Momentary Blink",u).
printed("Momentary Blink",type(instant)).
printed("Momentary Blink",color(w)).
printed("Momentary Blink",keyword("flashback")).
printed("Momentary Blink",ability(("Momentary Blink",1))).
ability(("Momentary Blink",1),spell).
targeted(("Momentary Blink",1)).
target(("Momentary Blink",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Momentary Blink",1),1,future,might(anything)).

card("Momentous Fall").
legal("Momentous Fall").
mana_value("Momentous Fall",4).
cost_symbol("Momentous Fall",1,g).
cost_symbol("Momentous Fall",2,g).
identity("Momentous Fall",g).
printed("Momentous Fall",type(instant)).
printed("Momentous Fall",color(g)).
printed("Momentous Fall",ability(("Momentous Fall",1))).
ability(("Momentous Fall",1),spell).
on_casting(("Momentous Fall",1)).
cost(("Momentous Fall",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Momentous Fall",1),1,game,might(life)).
instruction(("Momentous Fall",1),1,game,might(cards)).

card("Moment's Peace").
legal("Moment's Peace").
mana_value("Moment's Peace",2).
cost_symbol("Moment's Peace",1,g).
identity("Moment's Peace",g).
printed("Moment's Peace",type(instant)).
printed("Moment's Peace",color(g)).
printed("Moment's Peace",keyword("flashback")).
printed("Moment's Peace",ability(("Moment's Peace",1))).
ability(("Moment's Peace",1),spell).
instruction(("Moment's Peace",1),1,future,might(shield)).

card("Momentum").
legal("Momentum").
mana_value("Momentum",3).
cost_symbol("Momentum",1,g).
identity("Momentum",g).
printed("Momentum",type(enchantment)).
printed("Momentum",subtype(enchantment,"Aura")).
printed("Momentum",color(g)).
printed("Momentum",keyword("enchant")).
printed("Momentum",ability(("Momentum",1))).
ability(("Momentum",1),static).
enchants(("Momentum",1)).
target(("Momentum",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Momentum",ability(("Momentum",2))).
ability(("Momentum",2),triggered).
may_trigger(("Momentum",2),turn_begins(you)).
instruction(("Momentum",2),1,self,might(counters)).
printed("Momentum",ability(("Momentum",3))).
ability(("Momentum",3),static).
continuous(("Momentum",3),1,filter(attached,anything),always).
change(("Momentum",3),1,boost(total(counters("growth"),filter(self,anything)),total(counters("growth"),filter(self,anything)))).

card("Momentum Breaker").
legal("Momentum Breaker").
mana_value("Momentum Breaker",2).
cost_symbol("Momentum Breaker",1,b).
identity("Momentum Breaker",b).
printed("Momentum Breaker",type(enchantment)).
printed("Momentum Breaker",color(b)).
printed("Momentum Breaker",keyword("start your engines")).
printed("Momentum Breaker",ability(("Momentum Breaker",1))).
ability(("Momentum Breaker",1),triggered).
triggers(("Momentum Breaker",1),enters(filter(self,anything))).
instruction(("Momentum Breaker",1),1,all,might(presence)).
instruction(("Momentum Breaker",1),1,game,might(cards)).
printed("Momentum Breaker",ability(("Momentum Breaker",2))).
ability(("Momentum Breaker",2),activated).
cost(("Momentum Breaker",2),give(sacrifice,1,filter(self,anything))).
instruction(("Momentum Breaker",2),1,game,might(life)).
on_entering(keyword("start your engines")).
instruction(keyword("start your engines"),1,game,might(life)).

card("Momentum Rumbler").
legal("Momentum Rumbler").
printed_size("Momentum Rumbler",3,3).
mana_value("Momentum Rumbler",4).
cost_symbol("Momentum Rumbler",1,r).
identity("Momentum Rumbler",r).
printed("Momentum Rumbler",type(creature)).
printed("Momentum Rumbler",subtype(creature,"Dinosaur")).
printed("Momentum Rumbler",color(r)).
printed("Momentum Rumbler",ability(("Momentum Rumbler",1))).
ability(("Momentum Rumbler",1),triggered).
printed("Momentum Rumbler",ability(("Momentum Rumbler",2))).
ability(("Momentum Rumbler",2),triggered).
lasting(("Momentum Rumbler",2)).
on_source(("Momentum Rumbler",2)).
continuous(("Momentum Rumbler",2),1,filter(target,anything),always).
change(("Momentum Rumbler",2),1,add(keyword("double strike"))).

card("Momir Vig, Simic Visionary").
legal("Momir Vig, Simic Visionary").
printed_size("Momir Vig, Simic Visionary",2,2).
mana_value("Momir Vig, Simic Visionary",5).
cost_symbol("Momir Vig, Simic Visionary",1,g).
cost_symbol("Momir Vig, Simic Visionary",2,u).
identity("Momir Vig, Simic Visionary",u).
identity("Momir Vig, Simic Visionary",g).
printed("Momir Vig, Simic Visionary",supertype(legendary)).
printed("Momir Vig, Simic Visionary",type(creature)).
printed("Momir Vig, Simic Visionary",subtype(creature,"Elf")).
printed("Momir Vig, Simic Visionary",subtype(creature,"Wizard")).
printed("Momir Vig, Simic Visionary",color(u)).
printed("Momir Vig, Simic Visionary",color(g)).
printed("Momir Vig, Simic Visionary",ability(("Momir Vig, Simic Visionary",1))).
ability(("Momir Vig, Simic Visionary",1),triggered).
triggers(("Momir Vig, Simic Visionary",1),cast(you,filter(self,both(color(g),type(creature))))).
instruction(("Momir Vig, Simic Visionary",1),1,game,might(cards)).
printed("Momir Vig, Simic Visionary",ability(("Momir Vig, Simic Visionary",2))).
ability(("Momir Vig, Simic Visionary",2),triggered).
triggers(("Momir Vig, Simic Visionary",2),cast(you,filter(self,both(color(u),type(creature))))).
instruction(("Momir Vig, Simic Visionary",2),1,game,might(cards)).

card("Momir Vig, Simic Visionary Avatar").
printed("Momir Vig, Simic Visionary Avatar",type(vanguard)).
printed("Momir Vig, Simic Visionary Avatar",ability(("Momir Vig, Simic Visionary Avatar",1))).
ability(("Momir Vig, Simic Visionary Avatar",1),activated).
cost(("Momir Vig, Simic Visionary Avatar",1),x).
cost(("Momir Vig, Simic Visionary Avatar",1),give(discard,1,filter(hand(you),anything))).
restriction(("Momir Vig, Simic Visionary Avatar",1),each_turn(1)).
instruction(("Momir Vig, Simic Visionary Avatar",1),1,future,might(anything)).

card("Momo, Friendly Flier").
printed_size("Momo, Friendly Flier",1,1).
mana_value("Momo, Friendly Flier",1).
cost_symbol("Momo, Friendly Flier",1,w).
identity("Momo, Friendly Flier",w).
printed("Momo, Friendly Flier",supertype(legendary)).
printed("Momo, Friendly Flier",type(creature)).
printed("Momo, Friendly Flier",subtype(creature,"Lemur")).
printed("Momo, Friendly Flier",subtype(creature,"Bat")).
printed("Momo, Friendly Flier",subtype(creature,"Ally")).
printed("Momo, Friendly Flier",color(w)).
printed("Momo, Friendly Flier",keyword("flying")).
printed("Momo, Friendly Flier",ability(("Momo, Friendly Flier",1))).
ability(("Momo, Friendly Flier",1),static).
printed("Momo, Friendly Flier",ability(("Momo, Friendly Flier",2))).
ability(("Momo, Friendly Flier",2),triggered).
lasting(("Momo, Friendly Flier",2)).
on_source(("Momo, Friendly Flier",2)).
continuous(("Momo, Friendly Flier",2),1,filter(target,anything),always).
change(("Momo, Friendly Flier",2),1,boost(1,1)).
triggers(("Momo, Friendly Flier",2),enters(filter(except(battlefield(you),self),both(type(creature),keyword("flying"))))).
instruction(("Momo, Friendly Flier",2),1,self,boost(1,1)).

card("Momo, Playful Pet").
printed_size("Momo, Playful Pet",1,1).
mana_value("Momo, Playful Pet",1).
cost_symbol("Momo, Playful Pet",1,w).
identity("Momo, Playful Pet",w).
printed("Momo, Playful Pet",supertype(legendary)).
printed("Momo, Playful Pet",type(creature)).
printed("Momo, Playful Pet",subtype(creature,"Lemur")).
printed("Momo, Playful Pet",subtype(creature,"Bat")).
printed("Momo, Playful Pet",subtype(creature,"Ally")).
printed("Momo, Playful Pet",color(w)).
printed("Momo, Playful Pet",keyword("flying")).
printed("Momo, Playful Pet",keyword("vigilance")).
printed("Momo, Playful Pet",ability(("Momo, Playful Pet",1))).
ability(("Momo, Playful Pet",1),triggered).
targeted(("Momo, Playful Pet",1)).
triggers(("Momo, Playful Pet",1),leaves(filter(self,anything))).
mode_target(("Momo, Playful Pet",1),1,permanent(filter(battlefield(you),type(creature)))).
target(("Momo, Playful Pet",1),1,0,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Momo, Playful Pet",1),1,modal).
instruction(("Momo, Playful Pet",1),1,game,might(newcomers)).
instruction(("Momo, Playful Pet",1),1,slot(1),might(counters)).

card("Momo, Rambunctious Rascal").
printed_size("Momo, Rambunctious Rascal",1,1).
mana_value("Momo, Rambunctious Rascal",3).
cost_symbol("Momo, Rambunctious Rascal",1,w).
identity("Momo, Rambunctious Rascal",w).
printed("Momo, Rambunctious Rascal",supertype(legendary)).
printed("Momo, Rambunctious Rascal",type(creature)).
printed("Momo, Rambunctious Rascal",subtype(creature,"Lemur")).
printed("Momo, Rambunctious Rascal",subtype(creature,"Bat")).
printed("Momo, Rambunctious Rascal",subtype(creature,"Ally")).
printed("Momo, Rambunctious Rascal",color(w)).
printed("Momo, Rambunctious Rascal",keyword("flying")).
printed("Momo, Rambunctious Rascal",ability(("Momo, Rambunctious Rascal",1))).
ability(("Momo, Rambunctious Rascal",1),triggered).
targeted(("Momo, Rambunctious Rascal",1)).
triggers(("Momo, Rambunctious Rascal",1),enters(filter(self,anything))).
target(("Momo, Rambunctious Rascal",1),1,1,1,permanent(filter(only(battlefield(opponents),tapped),type(creature)))).
instruction(("Momo, Rambunctious Rascal",1),1,slot(1),damage(4)).

card("Momo's Heist").
mana_value("Momo's Heist",3).
cost_symbol("Momo's Heist",1,r).
identity("Momo's Heist",r).
printed("Momo's Heist",type(sorcery)).
printed("Momo's Heist",color(r)).
printed("Momo's Heist",ability(("Momo's Heist",1))).
ability(("Momo's Heist",1),spell).
targeted(("Momo's Heist",1)).
lasting(("Momo's Heist",1)).
continuous(("Momo's Heist",1),1,filter(target,anything),always).
change(("Momo's Heist",1),1,take_control).
change(("Momo's Heist",1),1,add(keyword("haste"))).
target(("Momo's Heist",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Momo's Heist",1),1,slot(1),seize(game)).
instruction(("Momo's Heist",1),2,slot(1),untap).
instruction(("Momo's Heist",1),3,slot(1),might(traits)).
instruction(("Momo's Heist",1),3,future,might(presence)).
instruction(("Momo's Heist",1),3,game,might(cards)).

card("Mona Lisa, Ever Adaptable").
printed_size("Mona Lisa, Ever Adaptable",4,4).
mana_value("Mona Lisa, Ever Adaptable",4).
cost_symbol("Mona Lisa, Ever Adaptable",1,g).
identity("Mona Lisa, Ever Adaptable",g).
printed("Mona Lisa, Ever Adaptable",supertype(legendary)).
printed("Mona Lisa, Ever Adaptable",type(creature)).
printed("Mona Lisa, Ever Adaptable",subtype(creature,"Lizard")).
printed("Mona Lisa, Ever Adaptable",subtype(creature,"Mutant")).
printed("Mona Lisa, Ever Adaptable",color(g)).
printed("Mona Lisa, Ever Adaptable",ability(("Mona Lisa, Ever Adaptable",1))).
ability(("Mona Lisa, Ever Adaptable",1),triggered).
triggers(("Mona Lisa, Ever Adaptable",1),cast(everyone,filter(self,type(creature)))).
instruction(("Mona Lisa, Ever Adaptable",1),1,game,might(newcomers)).

card("Mona Lisa, Science Geek").
printed_size("Mona Lisa, Science Geek",1,3).
mana_value("Mona Lisa, Science Geek",3).
cost_symbol("Mona Lisa, Science Geek",1,g).
identity("Mona Lisa, Science Geek",g).
printed("Mona Lisa, Science Geek",supertype(legendary)).
printed("Mona Lisa, Science Geek",type(creature)).
printed("Mona Lisa, Science Geek",subtype(creature,"Lizard")).
printed("Mona Lisa, Science Geek",subtype(creature,"Mutant")).
printed("Mona Lisa, Science Geek",color(g)).
printed("Mona Lisa, Science Geek",keyword("reach")).
printed("Mona Lisa, Science Geek",ability(("Mona Lisa, Science Geek",1))).
ability(("Mona Lisa, Science Geek",1),activated).
tap_cost(("Mona Lisa, Science Geek",1)).
adds(("Mona Lisa, Science Geek",1),mana(any_color,total(power,filter(self,anything)))).
instruction(("Mona Lisa, Science Geek",1),1,game,might(mana)).

card("Monastery Flock").
legal("Monastery Flock").
printed_size("Monastery Flock",0,5).
mana_value("Monastery Flock",3).
cost_symbol("Monastery Flock",1,u).
identity("Monastery Flock",u).
printed("Monastery Flock",type(creature)).
printed("Monastery Flock",subtype(creature,"Bird")).
printed("Monastery Flock",color(u)).
printed("Monastery Flock",keyword("defender")).
printed("Monastery Flock",keyword("flying")).
printed("Monastery Flock",keyword("morph")).

card("Monastery Loremaster").
legal("Monastery Loremaster").
printed_size("Monastery Loremaster",3,2).
mana_value("Monastery Loremaster",4).
cost_symbol("Monastery Loremaster",1,u).
identity("Monastery Loremaster",u).
printed("Monastery Loremaster",type(creature)).
printed("Monastery Loremaster",subtype(creature,"Djinn")).
printed("Monastery Loremaster",subtype(creature,"Wizard")).
printed("Monastery Loremaster",color(u)).
printed("Monastery Loremaster",keyword("megamorph")).
printed("Monastery Loremaster",ability(("Monastery Loremaster",1))).
ability(("Monastery Loremaster",1),triggered).
targeted(("Monastery Loremaster",1)).

card("Monastery Mentor").
legal("Monastery Mentor").
printed_size("Monastery Mentor",2,2).
mana_value("Monastery Mentor",3).
cost_symbol("Monastery Mentor",1,w).
identity("Monastery Mentor",w).
printed("Monastery Mentor",type(creature)).
printed("Monastery Mentor",subtype(creature,"Human")).
printed("Monastery Mentor",subtype(creature,"Monk")).
printed("Monastery Mentor",color(w)).
printed("Monastery Mentor",keyword("prowess")).
printed("Monastery Mentor",ability(("Monastery Mentor",1))).
ability(("Monastery Mentor",1),triggered).
triggers(("Monastery Mentor",1),cast(you,filter(self,non(type(creature))))).
instruction(("Monastery Mentor",1),1,game,might(newcomers)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Monastery Messenger").
legal("Monastery Messenger").
printed_size("Monastery Messenger",2,3).
mana_value("Monastery Messenger",6).
cost_symbol("Monastery Messenger",1,u).
cost_symbol("Monastery Messenger",1,generic(2)).
cost_symbol("Monastery Messenger",2,r).
cost_symbol("Monastery Messenger",2,generic(2)).
cost_symbol("Monastery Messenger",3,w).
cost_symbol("Monastery Messenger",3,generic(2)).
identity("Monastery Messenger",w).
identity("Monastery Messenger",u).
identity("Monastery Messenger",r).
printed("Monastery Messenger",type(creature)).
printed("Monastery Messenger",subtype(creature,"Bird")).
printed("Monastery Messenger",subtype(creature,"Scout")).
printed("Monastery Messenger",color(w)).
printed("Monastery Messenger",color(u)).
printed("Monastery Messenger",color(r)).
printed("Monastery Messenger",keyword("flying")).
printed("Monastery Messenger",keyword("vigilance")).
printed("Monastery Messenger",ability(("Monastery Messenger",1))).
ability(("Monastery Messenger",1),triggered).
targeted(("Monastery Messenger",1)).
triggers(("Monastery Messenger",1),enters(filter(self,anything))).
target(("Monastery Messenger",1),1,0,1,card(filter(graveyard(you),both(non(type(creature)),non(type(land)))))).
instruction(("Monastery Messenger",1),1,slot(1),might(presence)).
instruction(("Monastery Messenger",1),1,game,might(cards)).

card("Monastery Raid").
legal("Monastery Raid").
mana_value("Monastery Raid",3).
cost_symbol("Monastery Raid",1,r).
identity("Monastery Raid",r).
printed("Monastery Raid",type(sorcery)).
printed("Monastery Raid",color(r)).
printed("Monastery Raid",keyword("freerunning")).
printed("Monastery Raid",ability(("Monastery Raid",1))).
ability(("Monastery Raid",1),spell).
instruction(("Monastery Raid",1),1,game,might(cards)).

card("Monastery Siege").
legal("Monastery Siege").
mana_value("Monastery Siege",3).
cost_symbol("Monastery Siege",1,u).
identity("Monastery Siege",u).
printed("Monastery Siege",type(enchantment)).
printed("Monastery Siege",color(u)).
choice("Monastery Siege",mode,value("khans")).
choice("Monastery Siege",mode,value("dragons")).
printed("Monastery Siege",ability(("Monastery Siege",1))).
ability(("Monastery Siege",1),static).
printed("Monastery Siege",ability(("Monastery Siege",2))).
ability(("Monastery Siege",2),static).
ability(("Monastery Siege",4),triggered).
may_trigger(("Monastery Siege",4),turn_begins(you)).
instruction(("Monastery Siege",4),1,game,might(cards)).
continuous(("Monastery Siege",2),1,filter(self,anything),chose(mode,"khans")).
change(("Monastery Siege",2),1,add(ability(("Monastery Siege",4)))).
printed("Monastery Siege",ability(("Monastery Siege",3))).
ability(("Monastery Siege",3),static).

card("Monastery Swiftspear").
legal("Monastery Swiftspear").
printed_size("Monastery Swiftspear",1,2).
mana_value("Monastery Swiftspear",1).
cost_symbol("Monastery Swiftspear",1,r).
identity("Monastery Swiftspear",r).
printed("Monastery Swiftspear",type(creature)).
printed("Monastery Swiftspear",subtype(creature,"Human")).
printed("Monastery Swiftspear",subtype(creature,"Monk")).
printed("Monastery Swiftspear",color(r)).
printed("Monastery Swiftspear",keyword("haste")).
printed("Monastery Swiftspear",keyword("prowess")).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Mondassian Colony Ship").
printed("Mondassian Colony Ship",type(plane)).
printed("Mondassian Colony Ship",subtype(plane,"Spacecraft")).
printed("Mondassian Colony Ship",ability(("Mondassian Colony Ship",1))).
ability(("Mondassian Colony Ship",1),triggered).
lasting(("Mondassian Colony Ship",1)).
unmodelled(("Mondassian Colony Ship",1),size,filter(target,anything)).
printed("Mondassian Colony Ship",ability(("Mondassian Colony Ship",2))).
ability(("Mondassian Colony Ship",2),triggered).
targeted(("Mondassian Colony Ship",2)).
lasting(("Mondassian Colony Ship",2)).
continuous(("Mondassian Colony Ship",2),1,filter(target,anything),always).
change(("Mondassian Colony Ship",2),1,clear(subtypes(creature))).
change(("Mondassian Colony Ship",2),1,add(subtype(creature,"Cyberman"))).
change(("Mondassian Colony Ship",2),1,add(type(artifact))).
change(("Mondassian Colony Ship",2),1,add(type(creature))).
change(("Mondassian Colony Ship",2),1,set_size(2,2)).

card("Mondo Gecko").
printed_size("Mondo Gecko",2,3).
mana_value("Mondo Gecko",3).
cost_symbol("Mondo Gecko",1,u).
cost_symbol("Mondo Gecko",2,u).
identity("Mondo Gecko",u).
printed("Mondo Gecko",supertype(legendary)).
printed("Mondo Gecko",type(creature)).
printed("Mondo Gecko",subtype(creature,"Lizard")).
printed("Mondo Gecko",subtype(creature,"Mutant")).
printed("Mondo Gecko",color(u)).
printed("Mondo Gecko",ability(("Mondo Gecko",1))).
ability(("Mondo Gecko",1),activated).
lasting(("Mondo Gecko",1)).
on_source(("Mondo Gecko",1)).
choice("Mondo Gecko",color,colors).
continuous(("Mondo Gecko",1),1,filter(target,anything),always).
change(("Mondo Gecko",1),1,clear(colors)).
change(("Mondo Gecko",1),1,add_chosen(color,colors)).
change(("Mondo Gecko",1),1,add(keyword("hexproof from that color"))).
cost(("Mondo Gecko",1),give(discard,1,filter(hand(you),anything))).
instruction(("Mondo Gecko",1),1,self,might(brief(traits))).
instruction(("Mondo Gecko",1),1,self,might(brief(size))).
instruction(("Mondo Gecko",1),1,self,might(presence)).
instruction(("Mondo Gecko",1),1,self,might(counters)).
printed("Mondo Gecko",ability(("Mondo Gecko",2))).
ability(("Mondo Gecko",2),triggered).
shield(keyword("hexproof from that color"),hexproof,unknown).

card("Mondrak, Glory Dominus").
legal("Mondrak, Glory Dominus").
printed_size("Mondrak, Glory Dominus",4,4).
mana_value("Mondrak, Glory Dominus",4).
cost_symbol("Mondrak, Glory Dominus",1,w).
cost_symbol("Mondrak, Glory Dominus",2,w).
identity("Mondrak, Glory Dominus",w).
printed("Mondrak, Glory Dominus",supertype(legendary)).
printed("Mondrak, Glory Dominus",type(creature)).
printed("Mondrak, Glory Dominus",subtype(creature,"Phyrexian")).
printed("Mondrak, Glory Dominus",subtype(creature,"Horror")).
printed("Mondrak, Glory Dominus",color(w)).
printed("Mondrak, Glory Dominus",ability(("Mondrak, Glory Dominus",1))).
ability(("Mondrak, Glory Dominus",1),static).
printed("Mondrak, Glory Dominus",ability(("Mondrak, Glory Dominus",2))).
ability(("Mondrak, Glory Dominus",2),activated).
cost(("Mondrak, Glory Dominus",2),give(sacrifice,2,filter(except(battlefield(everyone),self),either(type(artifact),type(creature))))).
instruction(("Mondrak, Glory Dominus",2),1,self,put("indestructible",1)).

card("Mondronen Shaman").
legal("Mondronen Shaman").
printed_size("Mondronen Shaman",3,2).
mana_value("Mondronen Shaman",4).
cost_symbol("Mondronen Shaman",1,r).
identity("Mondronen Shaman",r).
printed("Mondronen Shaman",type(creature)).
printed("Mondronen Shaman",subtype(creature,"Human")).
printed("Mondronen Shaman",subtype(creature,"Shaman")).
printed("Mondronen Shaman",subtype(creature,"Werewolf")).
printed("Mondronen Shaman",color(r)).
printed("Mondronen Shaman",ability(("Mondronen Shaman",1))).
ability(("Mondronen Shaman",1),triggered).
may_trigger(("Mondronen Shaman",1),turn_begins(everyone)).
triggers_if(("Mondronen Shaman",1),unknown).
instruction(("Mondronen Shaman",1),1,self,might(traits)).
instruction(("Mondronen Shaman",1),1,self,might(size)).
instruction(("Mondronen Shaman",1),1,self,might(presence)).
instruction(("Mondronen Shaman",1),1,self,might(counters)).
face_of("Mondronen Shaman","Mondronen Shaman // Tovolar's Magehunter",1).

card("Monet, Sensei of the Sewers").
printed_size("Monet, Sensei of the Sewers",4,4).
mana_value("Monet, Sensei of the Sewers",7).
cost_symbol("Monet, Sensei of the Sewers",1,b).
cost_symbol("Monet, Sensei of the Sewers",2,g).
identity("Monet, Sensei of the Sewers",b).
identity("Monet, Sensei of the Sewers",g).
printed("Monet, Sensei of the Sewers",supertype(legendary)).
printed("Monet, Sensei of the Sewers",type(creature)).
printed("Monet, Sensei of the Sewers",subtype(creature,"Rat")).
printed("Monet, Sensei of the Sewers",subtype(creature,"Ninja")).
printed("Monet, Sensei of the Sewers",subtype(creature,"Mutant")).
printed("Monet, Sensei of the Sewers",color(b)).
printed("Monet, Sensei of the Sewers",color(g)).
printed("Monet, Sensei of the Sewers",ability(("Monet, Sensei of the Sewers",1))).
ability(("Monet, Sensei of the Sewers",1),static).
unmodelled(("Monet, Sensei of the Sewers",1),types,filter(battlefield(everyone),anything)).
unmodelled(("Monet, Sensei of the Sewers",1),colors,filter(battlefield(everyone),anything)).
unmodelled(("Monet, Sensei of the Sewers",1),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Monet, Sensei of the Sewers",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Monet, Sensei of the Sewers",1),name,filter(battlefield(everyone),anything)).
printed("Monet, Sensei of the Sewers",ability(("Monet, Sensei of the Sewers",2))).
ability(("Monet, Sensei of the Sewers",2),triggered).
triggers(("Monet, Sensei of the Sewers",2),enters(filter(self,anything))).
instruction(("Monet, Sensei of the Sewers",2),1,future,might(anything)).

card("Mongoose Lizard").
printed_size("Mongoose Lizard",5,6).
mana_value("Mongoose Lizard",6).
cost_symbol("Mongoose Lizard",1,r).
cost_symbol("Mongoose Lizard",2,r).
identity("Mongoose Lizard",r).
printed("Mongoose Lizard",type(creature)).
printed("Mongoose Lizard",subtype(creature,"Mongoose")).
printed("Mongoose Lizard",subtype(creature,"Lizard")).
printed("Mongoose Lizard",color(r)).
printed("Mongoose Lizard",keyword("menace")).
printed("Mongoose Lizard",keyword("mountaincycling")).
printed("Mongoose Lizard",ability(("Mongoose Lizard",1))).
ability(("Mongoose Lizard",1),triggered).
targeted(("Mongoose Lizard",1)).
triggers(("Mongoose Lizard",1),enters(filter(self,anything))).
target(("Mongoose Lizard",1),1,1,1,any).
instruction(("Mongoose Lizard",1),1,slot(1),damage(1)).
printed("Mongoose Lizard",ability(("Mongoose Lizard",2))).
ability(("Mongoose Lizard",2),activated).
cost(("Mongoose Lizard",2),give(discard,1,filter(self,anything))).
restriction(("Mongoose Lizard",2),elsewhere).

card("Mongrel Pack").
legal("Mongrel Pack").
printed_size("Mongrel Pack",4,1).
mana_value("Mongrel Pack",4).
cost_symbol("Mongrel Pack",1,g).
identity("Mongrel Pack",g).
printed("Mongrel Pack",type(creature)).
printed("Mongrel Pack",subtype(creature,"Dog")).
printed("Mongrel Pack",color(g)).
printed("Mongrel Pack",ability(("Mongrel Pack",1))).
ability(("Mongrel Pack",1),triggered).
may_trigger(("Mongrel Pack",1),leaves(filter(self,anything))).
instruction(("Mongrel Pack",1),1,game,might(newcomers)).

card("Monica Rambeau").
printed_size("Monica Rambeau",3,3).
mana_value("Monica Rambeau",3).
cost_symbol("Monica Rambeau",1,w).
identity("Monica Rambeau",w).
identity("Monica Rambeau",r).
printed("Monica Rambeau",supertype(legendary)).
printed("Monica Rambeau",type(creature)).
printed("Monica Rambeau",subtype(creature,"Human")).
printed("Monica Rambeau",subtype(creature,"Hero")).
printed("Monica Rambeau",color(w)).
printed("Monica Rambeau",keyword("flying")).
printed("Monica Rambeau",keyword("prowess")).
printed("Monica Rambeau",ability(("Monica Rambeau",1))).
ability(("Monica Rambeau",1),activated).
instruction(("Monica Rambeau",1),1,self,might(traits)).
instruction(("Monica Rambeau",1),1,self,might(size)).
instruction(("Monica Rambeau",1),1,self,might(presence)).
instruction(("Monica Rambeau",1),1,self,might(counters)).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).
face_of("Monica Rambeau","Monica Rambeau // Photon, Living Light",1).

card("Moniker Mage").
printed_size("Moniker Mage",2,2).
mana_value("Moniker Mage",3).
cost_symbol("Moniker Mage",1,u).
identity("Moniker Mage",u).
printed("Moniker Mage",type(creature)).
printed("Moniker Mage",subtype(creature,"Human")).
printed("Moniker Mage",subtype(creature,"Wizard")).
printed("Moniker Mage",color(u)).
printed("Moniker Mage",ability(("Moniker Mage",1))).
ability(("Moniker Mage",1),activated).
lasting(("Moniker Mage",1)).
on_source(("Moniker Mage",1)).
continuous(("Moniker Mage",1),1,filter(target,anything),always).
change(("Moniker Mage",1),1,add(keyword("shroud"))).
cost(("Moniker Mage",1),unknown).
instruction(("Moniker Mage",1),1,self,grant("shroud")).
printed("Moniker Mage",ability(("Moniker Mage",2))).
ability(("Moniker Mage",2),activated).
lasting(("Moniker Mage",2)).
on_source(("Moniker Mage",2)).
continuous(("Moniker Mage",2),1,filter(target,anything),always).
change(("Moniker Mage",2),1,add(keyword("flying"))).
cost(("Moniker Mage",2),unknown).
instruction(("Moniker Mage",2),1,self,grant("flying")).

card("Monitor Monitor").
legal("Monitor Monitor").
printed_size("Monitor Monitor",2,5).
mana_value("Monitor Monitor",4).
cost_symbol("Monitor Monitor",1,u).
cost_symbol("Monitor Monitor",2,u).
identity("Monitor Monitor",u).
printed("Monitor Monitor",type(creature)).
printed("Monitor Monitor",subtype(creature,"Human")).
printed("Monitor Monitor",subtype(creature,"Employee")).
printed("Monitor Monitor",color(u)).
printed("Monitor Monitor",ability(("Monitor Monitor",1))).
ability(("Monitor Monitor",1),triggered).
triggers(("Monitor Monitor",1),enters(filter(self,anything))).
instruction(("Monitor Monitor",1),1,future,might(anything)).
printed("Monitor Monitor",ability(("Monitor Monitor",2))).
ability(("Monitor Monitor",2),static).

card("Monk").
token_card("Monk").
printed_size("Monk",1,1).
printed("Monk",type(creature)).
printed("Monk",subtype(creature,"Monk")).
printed("Monk",keyword("prowess")).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).
variant("Monk","Monk (1/1 red)").
variant("Monk","Monk (1/1 white)").
printed("Monk",ability(("Monk",0))).
ability(("Monk",0),static).
unmodelled(("Monk",0),colors,filter(self,anything)).

card("Monk (1/1 red)").
true_name("Monk (1/1 red)","Monk").
token_card("Monk (1/1 red)").
printed_size("Monk (1/1 red)",1,1).
printed("Monk (1/1 red)",type(creature)).
printed("Monk (1/1 red)",subtype(creature,"Monk")).
printed("Monk (1/1 red)",color(r)).
printed("Monk (1/1 red)",keyword("prowess")).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Monk (1/1 white)").
true_name("Monk (1/1 white)","Monk").
token_card("Monk (1/1 white)").
printed_size("Monk (1/1 white)",1,1).
printed("Monk (1/1 white)",type(creature)).
printed("Monk (1/1 white)",subtype(creature,"Monk")).
printed("Monk (1/1 white)",color(w)).
printed("Monk (1/1 white)",keyword("prowess")).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Monk Class").
legal("Monk Class").
mana_value("Monk Class",2).
cost_symbol("Monk Class",1,w).
cost_symbol("Monk Class",2,u).
identity("Monk Class",w).
identity("Monk Class",u).
printed("Monk Class",type(enchantment)).
printed("Monk Class",subtype(enchantment,"Class")).
printed("Monk Class",color(w)).
printed("Monk Class",color(u)).
printed("Monk Class",ability(("Monk Class",1))).
ability(("Monk Class",1),static).
printed("Monk Class",ability(("Monk Class",2))).
ability(("Monk Class",2),activated).
instruction(("Monk Class",2),1,future,might(anything)).
printed("Monk Class",ability(("Monk Class",3))).
ability(("Monk Class",3),static).
ability(("Monk Class",6),triggered).
targeted(("Monk Class",6)).
may_trigger(("Monk Class",6),effect).
target(("Monk Class",6),1,0,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Monk Class",6),1,slot(1),move(bounce)).
continuous(("Monk Class",3),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),2)).
change(("Monk Class",3),1,add(ability(("Monk Class",6)))).
printed("Monk Class",ability(("Monk Class",4))).
ability(("Monk Class",4),activated).
instruction(("Monk Class",4),1,future,might(anything)).
printed("Monk Class",ability(("Monk Class",5))).
ability(("Monk Class",5),static).
ability(("Monk Class",7),triggered).
lasting(("Monk Class",7)).
ability(("Monk Class",8),static).
continuous(("Monk Class",7),1,filter(target,anything),always).
change(("Monk Class",7),1,add(ability(("Monk Class",8)))).
may_trigger(("Monk Class",7),turn_begins(you)).
instruction(("Monk Class",7),1,game,might(cards)).
instruction(("Monk Class",7),1,self,might(traits)).
continuous(("Monk Class",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Monk Class",5),1,add(ability(("Monk Class",7)))).

card("Monk Gyatso").
printed_size("Monk Gyatso",3,3).
mana_value("Monk Gyatso",4).
cost_symbol("Monk Gyatso",1,w).
identity("Monk Gyatso",w).
printed("Monk Gyatso",supertype(legendary)).
printed("Monk Gyatso",type(creature)).
printed("Monk Gyatso",subtype(creature,"Human")).
printed("Monk Gyatso",subtype(creature,"Monk")).
printed("Monk Gyatso",color(w)).
printed("Monk Gyatso",ability(("Monk Gyatso",1))).
ability(("Monk Gyatso",1),triggered).
triggers(("Monk Gyatso",1),targeted(filter(except(battlefield(you),self),type(creature)),everyone)).
instruction(("Monk Gyatso",1),1,all,might(presence)).
instruction(("Monk Gyatso",1),1,game,might(cards)).

card("Monk Idealist").
legal("Monk Idealist").
printed_size("Monk Idealist",2,2).
mana_value("Monk Idealist",3).
cost_symbol("Monk Idealist",1,w).
identity("Monk Idealist",w).
printed("Monk Idealist",type(creature)).
printed("Monk Idealist",subtype(creature,"Human")).
printed("Monk Idealist",subtype(creature,"Monk")).
printed("Monk Idealist",subtype(creature,"Cleric")).
printed("Monk Idealist",color(w)).
printed("Monk Idealist",ability(("Monk Idealist",1))).
ability(("Monk Idealist",1),triggered).
targeted(("Monk Idealist",1)).
triggers(("Monk Idealist",1),enters(filter(self,anything))).
target(("Monk Idealist",1),1,1,1,card(filter(graveyard(you),type(enchantment)))).
instruction(("Monk Idealist",1),1,slot(1),might(presence)).
instruction(("Monk Idealist",1),1,game,might(cards)).

card("Monk of the Open Hand").
legal("Monk of the Open Hand").
printed_size("Monk of the Open Hand",1,1).
mana_value("Monk of the Open Hand",1).
cost_symbol("Monk of the Open Hand",1,w).
identity("Monk of the Open Hand",w).
printed("Monk of the Open Hand",type(creature)).
printed("Monk of the Open Hand",subtype(creature,"Elf")).
printed("Monk of the Open Hand",subtype(creature,"Monk")).
printed("Monk of the Open Hand",color(w)).
printed("Monk of the Open Hand",ability(("Monk of the Open Hand",1))).
ability(("Monk of the Open Hand",1),triggered).
may_trigger(("Monk of the Open Hand",1),cast(you,filter(self,anything))).
instruction(("Monk of the Open Hand",1),1,self,put("+1/+1",1)).

card("Monk Realist").
legal("Monk Realist").
printed_size("Monk Realist",1,1).
mana_value("Monk Realist",2).
cost_symbol("Monk Realist",1,w).
identity("Monk Realist",w).
printed("Monk Realist",type(creature)).
printed("Monk Realist",subtype(creature,"Human")).
printed("Monk Realist",subtype(creature,"Monk")).
printed("Monk Realist",subtype(creature,"Cleric")).
printed("Monk Realist",color(w)).
printed("Monk Realist",ability(("Monk Realist",1))).
ability(("Monk Realist",1),triggered).
targeted(("Monk Realist",1)).
triggers(("Monk Realist",1),enters(filter(self,anything))).
target(("Monk Realist",1),1,1,1,permanent(filter(battlefield(everyone),type(enchantment)))).
instruction(("Monk Realist",1),1,slot(1),move(destroy)).

card("Monkey-").
printed_size("Monkey-",2,2).
identity("Monkey-",g).
printed("Monkey-",type(creature)).
printed("Monkey-",subtype(creature,"Monkey")).
printed("Monkey-",color(g)).
printed("Monkey-",keyword("augment")).
printed("Monkey-",ability(("Monkey-",1))).
ability(("Monkey-",1),triggered).
may_trigger(("Monkey-",1),leaves(filter(except(battlefield(you),token),type(creature)))).
frail("Monkey-").

card("Monkey Cage").
legal("Monkey Cage").
mana_value("Monkey Cage",5).
printed("Monkey Cage",type(artifact)).
printed("Monkey Cage",ability(("Monkey Cage",1))).
ability(("Monkey Cage",1),triggered).
triggers(("Monkey Cage",1),enters(filter(battlefield(everyone),type(creature)))).
instruction(("Monkey Cage",1),1,self,might(presence)).
instruction(("Monkey Cage",1),1,game,might(cards)).
instruction(("Monkey Cage",1),1,game,might(newcomers)).

card("Monkey Monkey Monkey").
printed_size("Monkey Monkey Monkey",1,1).
mana_value("Monkey Monkey Monkey",4).
cost_symbol("Monkey Monkey Monkey",1,g).
identity("Monkey Monkey Monkey",g).
printed("Monkey Monkey Monkey",type(creature)).
printed("Monkey Monkey Monkey",subtype(creature,"Monkey")).
printed("Monkey Monkey Monkey",color(g)).
printed("Monkey Monkey Monkey",ability(("Monkey Monkey Monkey",1))).
ability(("Monkey Monkey Monkey",1),static).
printed("Monkey Monkey Monkey",ability(("Monkey Monkey Monkey",2))).
ability(("Monkey Monkey Monkey",2),static).
unmodelled(("Monkey Monkey Monkey",2),size,filter(self,anything)).

card("Monk's Fist").
legal("Monk's Fist").
mana_value("Monk's Fist",2).
printed("Monk's Fist",type(artifact)).
printed("Monk's Fist",subtype(artifact,"Equipment")).
printed("Monk's Fist",keyword("job select")).
printed("Monk's Fist",keyword("equip")).
printed("Monk's Fist",ability(("Monk's Fist",1))).
ability(("Monk's Fist",1),static).
continuous(("Monk's Fist",1),1,filter(attached,anything),always).
change(("Monk's Fist",1),1,boost(1,0)).
change(("Monk's Fist",1),1,add(subtype(creature,"Monk"))).
printed("Monk's Fist",ability(("Monk's Fist",2))).
ability(("Monk's Fist",2),activated).
targeted(("Monk's Fist",2)).
target(("Monk's Fist",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Monk's Fist",2),1,slot(1),attach).
triggers(keyword("job select"),enters(filter(self,anything))).
instruction(keyword("job select"),1,game,might(newcomers)).

card("Monoist Circuit-Feeder").
legal("Monoist Circuit-Feeder").
printed_size("Monoist Circuit-Feeder",4,4).
mana_value("Monoist Circuit-Feeder",6).
cost_symbol("Monoist Circuit-Feeder",1,b).
cost_symbol("Monoist Circuit-Feeder",2,b).
identity("Monoist Circuit-Feeder",b).
printed("Monoist Circuit-Feeder",type(artifact)).
printed("Monoist Circuit-Feeder",type(creature)).
printed("Monoist Circuit-Feeder",subtype(creature,"Nautilus")).
printed("Monoist Circuit-Feeder",color(b)).
printed("Monoist Circuit-Feeder",keyword("flying")).
printed("Monoist Circuit-Feeder",ability(("Monoist Circuit-Feeder",1))).
ability(("Monoist Circuit-Feeder",1),triggered).
targeted(("Monoist Circuit-Feeder",1)).
lasting(("Monoist Circuit-Feeder",1)).
unmodelled(("Monoist Circuit-Feeder",1),size,filter(target,anything)).
triggers(("Monoist Circuit-Feeder",1),enters(filter(self,anything))).
target(("Monoist Circuit-Feeder",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Monoist Circuit-Feeder",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Monoist Circuit-Feeder",1),1,slot(1),might(brief(size))).
instruction(("Monoist Circuit-Feeder",1),1,slot(2),might(brief(size))).
instruction(("Monoist Circuit-Feeder",1),1,slot(1),might(presence)).
instruction(("Monoist Circuit-Feeder",1),1,slot(2),might(presence)).

card("Monoist Gravliner").
printed_size("Monoist Gravliner",2,3).
mana_value("Monoist Gravliner",2).
cost_symbol("Monoist Gravliner",1,b).
identity("Monoist Gravliner",b).
printed("Monoist Gravliner",type(artifact)).
printed("Monoist Gravliner",subtype(artifact,"Spacecraft")).
printed("Monoist Gravliner",color(b)).
printed("Monoist Gravliner",keyword("station")).
printed("Monoist Gravliner",ability(("Monoist Gravliner",1))).
ability(("Monoist Gravliner",1),triggered).
lasting(("Monoist Gravliner",1)).
unmodelled(("Monoist Gravliner",1),keyword("deathtouch"),filter(target,anything)).
unmodelled(("Monoist Gravliner",1),keyword("lifelink"),filter(target,anything)).
may_trigger(("Monoist Gravliner",1),state(unknown)).
instruction(("Monoist Gravliner",1),1,future,might(anything)).
printed("Monoist Gravliner",ability(("Monoist Gravliner",2))).
ability(("Monoist Gravliner",2),activated).
cost(("Monoist Gravliner",2),give(tap,1,filter(except(battlefield(you),self),type(creature)))).
instruction(("Monoist Gravliner",2),1,self,might(counters)).
printed("Monoist Gravliner",ability(("Monoist Gravliner",3))).
ability(("Monoist Gravliner",3),static).
continuous(("Monoist Gravliner",3),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),6)).
change(("Monoist Gravliner",3),1,add(type(creature))).
printed("Monoist Gravliner",ability(("Monoist Gravliner",4))).
ability(("Monoist Gravliner",4),static).
continuous(("Monoist Gravliner",4),1,filter(self,anything),at_least(total(counters("charge"),filter(self,anything)),6)).
change(("Monoist Gravliner",4),1,add(keyword("flying"))).
change(("Monoist Gravliner",4),1,add(keyword("deathtouch"))).
change(("Monoist Gravliner",4),1,add(keyword("lifelink"))).

card("Monoist Sentry").
legal("Monoist Sentry").
printed_size("Monoist Sentry",4,1).
mana_value("Monoist Sentry",1).
cost_symbol("Monoist Sentry",1,b).
identity("Monoist Sentry",b).
printed("Monoist Sentry",type(artifact)).
printed("Monoist Sentry",type(creature)).
printed("Monoist Sentry",subtype(creature,"Robot")).
printed("Monoist Sentry",color(b)).
printed("Monoist Sentry",keyword("defender")).

card("Monologue Tax").
legal("Monologue Tax").
mana_value("Monologue Tax",3).
cost_symbol("Monologue Tax",1,w).
identity("Monologue Tax",w).
printed("Monologue Tax",type(enchantment)).
printed("Monologue Tax",color(w)).
printed("Monologue Tax",ability(("Monologue Tax",1))).
ability(("Monologue Tax",1),triggered).
may_trigger(("Monologue Tax",1),cast(opponents,filter(self,anything))).
instruction(("Monologue Tax",1),1,game,might(newcomers)).

card("Monomania").
legal("Monomania").
mana_value("Monomania",5).
cost_symbol("Monomania",1,b).
cost_symbol("Monomania",2,b).
identity("Monomania",b).
printed("Monomania",type(sorcery)).
printed("Monomania",color(b)).
printed("Monomania",ability(("Monomania",1))).
ability(("Monomania",1),spell).
targeted(("Monomania",1)).
target(("Monomania",1),1,1,1,player(everyone)).
instruction(("Monomania",1),1,game,might(cards)).

card("Monoskelion").
legal("Monoskelion").
printed_size("Monoskelion",1,1).
mana_value("Monoskelion",2).
printed("Monoskelion",type(artifact)).
printed("Monoskelion",type(creature)).
printed("Monoskelion",subtype(creature,"Construct")).
printed("Monoskelion",ability(("Monoskelion",1))).
ability(("Monoskelion",1),static).
on_entering(("Monoskelion",1)).
instruction(("Monoskelion",1),1,self,put("+1/+1",1)).
printed("Monoskelion",ability(("Monoskelion",2))).
ability(("Monoskelion",2),activated).
targeted(("Monoskelion",2)).
cost(("Monoskelion",2),remove("+1/+1",1)).
target(("Monoskelion",2),1,1,1,any).
instruction(("Monoskelion",2),1,slot(1),damage(1)).

card("Monoxa, Midway Manager").
legal("Monoxa, Midway Manager").
printed_size("Monoxa, Midway Manager",3,3).
mana_value("Monoxa, Midway Manager",4).
cost_symbol("Monoxa, Midway Manager",1,b).
cost_symbol("Monoxa, Midway Manager",2,r).
identity("Monoxa, Midway Manager",b).
identity("Monoxa, Midway Manager",r).
printed("Monoxa, Midway Manager",supertype(legendary)).
printed("Monoxa, Midway Manager",type(creature)).
printed("Monoxa, Midway Manager",subtype(creature,"Vampire")).
printed("Monoxa, Midway Manager",subtype(creature,"Employee")).
printed("Monoxa, Midway Manager",color(b)).
printed("Monoxa, Midway Manager",color(r)).
printed("Monoxa, Midway Manager",ability(("Monoxa, Midway Manager",1))).
ability(("Monoxa, Midway Manager",1),triggered).
lasting(("Monoxa, Midway Manager",1)).
on_source(("Monoxa, Midway Manager",1)).
unmodelled(("Monoxa, Midway Manager",1),keyword("first strike"),filter(target,anything)).
unmodelled(("Monoxa, Midway Manager",1),keyword("menace"),filter(target,anything)).
unmodelled(("Monoxa, Midway Manager",1),keyword("lifelink"),filter(target,anything)).
may_trigger(("Monoxa, Midway Manager",1),effect).
instruction(("Monoxa, Midway Manager",1),1,self,grant("first strike")).
instruction(("Monoxa, Midway Manager",1),2,future,might(anything)).
printed("Monoxa, Midway Manager",ability(("Monoxa, Midway Manager",2))).
ability(("Monoxa, Midway Manager",2),activated).

card("Monsoon").
legal("Monsoon").
mana_value("Monsoon",4).
cost_symbol("Monsoon",1,r).
cost_symbol("Monsoon",2,g).
identity("Monsoon",r).
identity("Monsoon",g).
printed("Monsoon",type(enchantment)).
printed("Monsoon",color(r)).
printed("Monsoon",color(g)).
printed("Monsoon",ability(("Monsoon",1))).
ability(("Monsoon",1),triggered).
may_trigger(("Monsoon",1),turn_ends(everyone)).
instruction(("Monsoon",1),1,all,might(tapped)).
instruction(("Monsoon",1),1,all,might(damage)).
instruction(("Monsoon",1),1,game,might(life)).

card("Mons's Goblin Raiders").
legal("Mons's Goblin Raiders").
printed_size("Mons's Goblin Raiders",1,1).
mana_value("Mons's Goblin Raiders",1).
cost_symbol("Mons's Goblin Raiders",1,r).
identity("Mons's Goblin Raiders",r).
printed("Mons's Goblin Raiders",type(creature)).
printed("Mons's Goblin Raiders",subtype(creature,"Goblin")).
printed("Mons's Goblin Raiders",color(r)).

card("Mons's Goblin Waiters").
printed_size("Mons's Goblin Waiters",1,1).
mana_value("Mons's Goblin Waiters",1).
cost_symbol("Mons's Goblin Waiters",1,r).
identity("Mons's Goblin Waiters",r).
printed("Mons's Goblin Waiters",type(creature)).
printed("Mons's Goblin Waiters",subtype(creature,"Goblin")).
printed("Mons's Goblin Waiters",subtype(creature,"Waiter")).
printed("Mons's Goblin Waiters",color(r)).
printed("Mons's Goblin Waiters",ability(("Mons's Goblin Waiters",1))).
ability(("Mons's Goblin Waiters",1),activated).
unmodelled(("Mons's Goblin Waiters",1),mana,filter(self,anything)).
cost(("Mons's Goblin Waiters",1),give(sacrifice,1,filter(battlefield(everyone),either(type(creature),type(land))))).
instruction(("Mons's Goblin Waiters",1),1,game,might(mana)).

card("Monster").
token_card("Monster").
printed("Monster",type(enchantment)).
printed("Monster",subtype(enchantment,"Aura")).
printed("Monster",subtype(enchantment,"Role")).
printed("Monster",keyword("enchant")).
printed("Monster",ability(("Monster",1))).
ability(("Monster",1),static).
enchants(("Monster",1)).
target(("Monster",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Monster",ability(("Monster",2))).
ability(("Monster",2),static).
continuous(("Monster",2),1,filter(attached,anything),always).
change(("Monster",2),1,boost(1,1)).
change(("Monster",2),1,add(keyword("trample"))).

card("Monster Manual").
legal("Monster Manual").
mana_value("Monster Manual",4).
cost_symbol("Monster Manual",1,g).
identity("Monster Manual",g).
printed("Monster Manual",type(artifact)).
printed("Monster Manual",subtype(artifact,"Book")).
printed("Monster Manual",color(g)).
printed("Monster Manual",ability(("Monster Manual",1))).
ability(("Monster Manual",1),activated).
tap_cost(("Monster Manual",1)).
instruction(("Monster Manual",1),1,future,might(anything)).
face_of("Monster Manual","Monster Manual // Zoological Study",1).

card("Monster Mash-Up").
mana_value("Monster Mash-Up",5).
cost_symbol("Monster Mash-Up",1,b).
cost_symbol("Monster Mash-Up",2,b).
identity("Monster Mash-Up",b).
printed("Monster Mash-Up",type(sorcery)).
printed("Monster Mash-Up",color(b)).
printed("Monster Mash-Up",ability(("Monster Mash-Up",1))).
ability(("Monster Mash-Up",1),spell).
targeted(("Monster Mash-Up",1)).
target(("Monster Mash-Up",1),1,2,2,card(filter(graveyard(everyone),type(creature)))).
instruction(("Monster Mash-Up",1),1,future,might(anything)).

card("Monster Mashup").
printed_size("Monster Mashup",4,3).
mana_value("Monster Mashup",4).
cost_symbol("Monster Mashup",1,r).
identity("Monster Mashup",r).
printed("Monster Mashup",type(creature)).
printed("Monster Mashup",subtype(creature,"Werewolf")).
printed("Monster Mashup",subtype(creature,"Fish")).
printed("Monster Mashup",subtype(creature,"Zombie")).
printed("Monster Mashup",subtype(creature,"Vampire")).
printed("Monster Mashup",color(r)).
printed("Monster Mashup",keyword("reach")).
printed("Monster Mashup",keyword("menace")).

card("Monstrify").
legal("Monstrify").
mana_value("Monstrify",4).
cost_symbol("Monstrify",1,g).
identity("Monstrify",g).
printed("Monstrify",type(sorcery)).
printed("Monstrify",color(g)).
printed("Monstrify",keyword("retrace")).
printed("Monstrify",ability(("Monstrify",1))).
ability(("Monstrify",1),spell).
targeted(("Monstrify",1)).
lasting(("Monstrify",1)).
continuous(("Monstrify",1),1,filter(target,anything),always).
change(("Monstrify",1),1,boost(4,4)).
target(("Monstrify",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Monstrify",1),1,slot(1),boost(4,4)).

card("Monstrosity of the Lake").
legal("Monstrosity of the Lake").
printed_size("Monstrosity of the Lake",4,6).
mana_value("Monstrosity of the Lake",5).
cost_symbol("Monstrosity of the Lake",1,u).
identity("Monstrosity of the Lake",u).
printed("Monstrosity of the Lake",supertype(legendary)).
printed("Monstrosity of the Lake",type(creature)).
printed("Monstrosity of the Lake",subtype(creature,"Kraken")).
printed("Monstrosity of the Lake",color(u)).
printed("Monstrosity of the Lake",keyword("islandcycling")).
printed("Monstrosity of the Lake",ability(("Monstrosity of the Lake",1))).
ability(("Monstrosity of the Lake",1),triggered).
triggers(("Monstrosity of the Lake",1),enters(filter(self,anything))).
instruction(("Monstrosity of the Lake",1),1,all,might(tapped)).
instruction(("Monstrosity of the Lake",1),1,all,might(untapping)).
instruction(("Monstrosity of the Lake",1),1,all,might(counters)).
printed("Monstrosity of the Lake",ability(("Monstrosity of the Lake",2))).
ability(("Monstrosity of the Lake",2),activated).
cost(("Monstrosity of the Lake",2),give(discard,1,filter(self,anything))).
restriction(("Monstrosity of the Lake",2),elsewhere).

card("Monstrous Carabid").
legal("Monstrous Carabid").
printed_size("Monstrous Carabid",4,4).
mana_value("Monstrous Carabid",5).
cost_symbol("Monstrous Carabid",1,b).
cost_symbol("Monstrous Carabid",2,r).
identity("Monstrous Carabid",b).
identity("Monstrous Carabid",r).
printed("Monstrous Carabid",type(creature)).
printed("Monstrous Carabid",subtype(creature,"Insect")).
printed("Monstrous Carabid",color(b)).
printed("Monstrous Carabid",color(r)).
printed("Monstrous Carabid",keyword("cycling")).
printed("Monstrous Carabid",ability(("Monstrous Carabid",1))).
ability(("Monstrous Carabid",1),static).
printed("Monstrous Carabid",ability(("Monstrous Carabid",2))).
ability(("Monstrous Carabid",2),activated).
cost(("Monstrous Carabid",2),give(discard,1,filter(self,anything))).
restriction(("Monstrous Carabid",2),elsewhere).

card("Monstrous Emergence").
legal("Monstrous Emergence").
mana_value("Monstrous Emergence",2).
cost_symbol("Monstrous Emergence",1,g).
identity("Monstrous Emergence",g).
printed("Monstrous Emergence",type(sorcery)).
printed("Monstrous Emergence",color(g)).
printed("Monstrous Emergence",ability(("Monstrous Emergence",1))).
ability(("Monstrous Emergence",1),spell).
targeted(("Monstrous Emergence",1)).
on_casting(("Monstrous Emergence",1)).
cost(("Monstrous Emergence",1),unknown).
target(("Monstrous Emergence",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Monstrous Emergence",1),1,slot(1),might(damage)).
instruction(("Monstrous Emergence",1),1,game,might(life)).

card("Monstrous Growth").
legal("Monstrous Growth").
mana_value("Monstrous Growth",2).
cost_symbol("Monstrous Growth",1,g).
identity("Monstrous Growth",g).
printed("Monstrous Growth",type(sorcery)).
printed("Monstrous Growth",color(g)).
printed("Monstrous Growth",ability(("Monstrous Growth",1))).
ability(("Monstrous Growth",1),spell).
targeted(("Monstrous Growth",1)).
lasting(("Monstrous Growth",1)).
continuous(("Monstrous Growth",1),1,filter(target,anything),always).
change(("Monstrous Growth",1),1,boost(4,4)).
target(("Monstrous Growth",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Monstrous Growth",1),1,slot(1),boost(4,4)).

card("Monstrous Hound").
legal("Monstrous Hound").
printed_size("Monstrous Hound",4,4).
mana_value("Monstrous Hound",4).
cost_symbol("Monstrous Hound",1,r).
identity("Monstrous Hound",r).
printed("Monstrous Hound",type(creature)).
printed("Monstrous Hound",subtype(creature,"Dog")).
printed("Monstrous Hound",color(r)).
printed("Monstrous Hound",ability(("Monstrous Hound",1))).
ability(("Monstrous Hound",1),static).
printed("Monstrous Hound",ability(("Monstrous Hound",2))).
ability(("Monstrous Hound",2),static).

card("Monstrous Onslaught").
legal("Monstrous Onslaught").
mana_value("Monstrous Onslaught",5).
cost_symbol("Monstrous Onslaught",1,g).
cost_symbol("Monstrous Onslaught",2,g).
identity("Monstrous Onslaught",g).
printed("Monstrous Onslaught",type(sorcery)).
printed("Monstrous Onslaught",color(g)).
printed("Monstrous Onslaught",ability(("Monstrous Onslaught",1))).
ability(("Monstrous Onslaught",1),spell).
targeted(("Monstrous Onslaught",1)).
target(("Monstrous Onslaught",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Monstrous Onslaught",1),1,slot(1),might(damage)).
instruction(("Monstrous Onslaught",1),1,game,might(life)).

card("Monstrous Rage").
legal("Monstrous Rage").
mana_value("Monstrous Rage",1).
cost_symbol("Monstrous Rage",1,r).
identity("Monstrous Rage",r).
printed("Monstrous Rage",type(instant)).
printed("Monstrous Rage",color(r)).
printed("Monstrous Rage",ability(("Monstrous Rage",1))).
ability(("Monstrous Rage",1),spell).
targeted(("Monstrous Rage",1)).
lasting(("Monstrous Rage",1)).
continuous(("Monstrous Rage",1),1,filter(target,anything),always).
change(("Monstrous Rage",1),1,boost(2,0)).
target(("Monstrous Rage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Monstrous Rage",1),1,slot(1),boost(2,0)).
instruction(("Monstrous Rage",1),2,future,might(anything)).

card("Monstrous Step").
legal("Monstrous Step").
mana_value("Monstrous Step",5).
cost_symbol("Monstrous Step",1,g).
identity("Monstrous Step",g).
printed("Monstrous Step",type(sorcery)).
printed("Monstrous Step",color(g)).
printed("Monstrous Step",keyword("cycling")).
printed("Monstrous Step",ability(("Monstrous Step",1))).
ability(("Monstrous Step",1),spell).
targeted(("Monstrous Step",1)).
lasting(("Monstrous Step",1)).
unmodelled(("Monstrous Step",1),size,filter(target,anything)).
target(("Monstrous Step",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Monstrous Step",1),2,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Monstrous Step",1),2,distinct).
instruction(("Monstrous Step",1),1,slot(1),boost(7,7)).
printed("Monstrous Step",ability(("Monstrous Step",2))).
ability(("Monstrous Step",2),activated).
cost(("Monstrous Step",2),give(discard,1,filter(self,anything))).
restriction(("Monstrous Step",2),elsewhere).

card("Monstrous Vortex").
legal("Monstrous Vortex").
mana_value("Monstrous Vortex",4).
cost_symbol("Monstrous Vortex",1,g).
identity("Monstrous Vortex",g).
printed("Monstrous Vortex",type(enchantment)).
printed("Monstrous Vortex",color(g)).
printed("Monstrous Vortex",ability(("Monstrous Vortex",1))).
ability(("Monstrous Vortex",1),triggered).
may_trigger(("Monstrous Vortex",1),cast(you,filter(self,anything))).
instruction(("Monstrous Vortex",1),1,future,might(anything)).

card("Monstrous War-Leech").
legal("Monstrous War-Leech").
printed_size("Monstrous War-Leech",0,0).
mana_value("Monstrous War-Leech",4).
cost_symbol("Monstrous War-Leech",1,b).
identity("Monstrous War-Leech",u).
identity("Monstrous War-Leech",b).
printed("Monstrous War-Leech",type(creature)).
printed("Monstrous War-Leech",subtype(creature,"Leech")).
printed("Monstrous War-Leech",subtype(creature,"Horror")).
printed("Monstrous War-Leech",color(b)).
printed("Monstrous War-Leech",keyword("kicker")).
printed("Monstrous War-Leech",ability(("Monstrous War-Leech",1))).
ability(("Monstrous War-Leech",1),static).
on_entering(("Monstrous War-Leech",1)).
instruction(("Monstrous War-Leech",1),1,game,might(cards)).
printed("Monstrous War-Leech",ability(("Monstrous War-Leech",2))).
ability(("Monstrous War-Leech",2),static).
continuous(("Monstrous War-Leech",2),1,filter(self,anything),always).
change(("Monstrous War-Leech",2),1,define_size(greatest(mana_value,filter(graveyard(you),anything)),greatest(mana_value,filter(graveyard(you),anything)))).
frail("Monstrous War-Leech").

card("Monument to Endurance").
legal("Monument to Endurance").
mana_value("Monument to Endurance",3).
printed("Monument to Endurance",type(artifact)).
printed("Monument to Endurance",ability(("Monument to Endurance",1))).
ability(("Monument to Endurance",1),triggered).
may_trigger(("Monument to Endurance",1),cards).
instruction(("Monument to Endurance",1),1,game,might(cards)).
instruction(("Monument to Endurance",1),1,game,might(newcomers)).
instruction(("Monument to Endurance",1),1,game,might(life)).

card("Monument to Perfection").
legal("Monument to Perfection").
mana_value("Monument to Perfection",2).
printed("Monument to Perfection",type(artifact)).
printed("Monument to Perfection",ability(("Monument to Perfection",1))).
ability(("Monument to Perfection",1),activated).
tap_cost(("Monument to Perfection",1)).
instruction(("Monument to Perfection",1),1,game,might(cards)).
printed("Monument to Perfection",ability(("Monument to Perfection",2))).
ability(("Monument to Perfection",2),activated).
lasting(("Monument to Perfection",2)).
on_source(("Monument to Perfection",2)).
continuous(("Monument to Perfection",2),1,filter(target,anything),always).
change(("Monument to Perfection",2),1,clear(subtypes(creature))).
change(("Monument to Perfection",2),1,add(subtype(creature,"Phyrexian"))).
change(("Monument to Perfection",2),1,add(subtype(creature,"Construct"))).
change(("Monument to Perfection",2),1,add(type(artifact))).
change(("Monument to Perfection",2),1,add(type(creature))).
change(("Monument to Perfection",2),1,set_size(9,9)).
change(("Monument to Perfection",2),1,clear(abilities)).
change(("Monument to Perfection",2),1,add(keyword("indestructible"))).
change(("Monument to Perfection",2),1,add(keyword("toxic"))).
restriction(("Monument to Perfection",2),only_if(unknown)).
instruction(("Monument to Perfection",2),1,self,might(traits)).
instruction(("Monument to Perfection",2),1,self,might(size)).
instruction(("Monument to Perfection",2),1,self,might(presence)).
instruction(("Monument to Perfection",2),1,self,might(counters)).

card("Monumental Corruption").
legal("Monumental Corruption").
mana_value("Monumental Corruption",5).
cost_symbol("Monumental Corruption",1,b).
cost_symbol("Monumental Corruption",2,b).
identity("Monumental Corruption",b).
printed("Monumental Corruption",type(sorcery)).
printed("Monumental Corruption",color(b)).
printed("Monumental Corruption",ability(("Monumental Corruption",1))).
ability(("Monumental Corruption",1),spell).
targeted(("Monumental Corruption",1)).
target(("Monumental Corruption",1),1,1,1,player(everyone)).
instruction(("Monumental Corruption",1),1,game,might(life)).
instruction(("Monumental Corruption",1),1,game,might(cards)).

card("Monumental Henge").
legal("Monumental Henge").
identity("Monumental Henge",w).
printed("Monumental Henge",type(land)).
printed("Monumental Henge",ability(("Monumental Henge",1))).
ability(("Monumental Henge",1),static).
on_entering(("Monumental Henge",1)).
instruction(("Monumental Henge",1),1,self,tap).
guard(("Monumental Henge",1),1,only_if(non(exists(filter(except(battlefield(you),self),subtype(land,"Plains")))))).
printed("Monumental Henge",ability(("Monumental Henge",2))).
ability(("Monumental Henge",2),activated).
tap_cost(("Monumental Henge",2)).
adds(("Monumental Henge",2),mana(w,1)).
instruction(("Monumental Henge",2),1,game,might(mana)).
printed("Monumental Henge",ability(("Monumental Henge",3))).
ability(("Monumental Henge",3),activated).
tap_cost(("Monumental Henge",3)).
instruction(("Monumental Henge",3),1,game,might(cards)).

card("Moodmark Painter").
legal("Moodmark Painter").
printed_size("Moodmark Painter",2,3).
mana_value("Moodmark Painter",4).
cost_symbol("Moodmark Painter",1,b).
cost_symbol("Moodmark Painter",2,b).
identity("Moodmark Painter",b).
printed("Moodmark Painter",type(creature)).
printed("Moodmark Painter",subtype(creature,"Human")).
printed("Moodmark Painter",subtype(creature,"Shaman")).
printed("Moodmark Painter",color(b)).
printed("Moodmark Painter",ability(("Moodmark Painter",1))).
ability(("Moodmark Painter",1),triggered).
targeted(("Moodmark Painter",1)).
lasting(("Moodmark Painter",1)).
continuous(("Moodmark Painter",1),1,filter(target,anything),always).
change(("Moodmark Painter",1),1,add(keyword("menace"))).
unmodelled(("Moodmark Painter",1),size,filter(target,anything)).
triggers(("Moodmark Painter",1),enters(filter(self,anything))).
target(("Moodmark Painter",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Moodmark Painter",1),1,slot(1),might(brief(size))).
instruction(("Moodmark Painter",1),1,slot(1),might(brief(traits))).

card("Moogle").
token_card("Moogle").
printed_size("Moogle",1,2).
printed("Moogle",type(creature)).
printed("Moogle",subtype(creature,"Moogle")).
printed("Moogle",color(w)).
printed("Moogle",keyword("lifelink")).

card("Moogles' Valor").
legal("Moogles' Valor").
mana_value("Moogles' Valor",5).
cost_symbol("Moogles' Valor",1,w).
cost_symbol("Moogles' Valor",2,w).
identity("Moogles' Valor",w).
printed("Moogles' Valor",type(instant)).
printed("Moogles' Valor",color(w)).
printed("Moogles' Valor",ability(("Moogles' Valor",1))).
ability(("Moogles' Valor",1),spell).
lasting(("Moogles' Valor",1)).
unmodelled(("Moogles' Valor",1),keyword("indestructible"),filter(battlefield(everyone),anything)).
instruction(("Moogles' Valor",1),1,game,might(newcomers)).
instruction(("Moogles' Valor",1),2,each(filter(battlefield(you),type(creature))),grant("indestructible")).

card("Moon-Blessed Cleric").
legal("Moon-Blessed Cleric").
printed_size("Moon-Blessed Cleric",3,2).
mana_value("Moon-Blessed Cleric",3).
cost_symbol("Moon-Blessed Cleric",1,w).
identity("Moon-Blessed Cleric",w).
printed("Moon-Blessed Cleric",type(creature)).
printed("Moon-Blessed Cleric",subtype(creature,"Human")).
printed("Moon-Blessed Cleric",subtype(creature,"Elf")).
printed("Moon-Blessed Cleric",subtype(creature,"Cleric")).
printed("Moon-Blessed Cleric",color(w)).
printed("Moon-Blessed Cleric",ability(("Moon-Blessed Cleric",1))).
ability(("Moon-Blessed Cleric",1),triggered).
triggers(("Moon-Blessed Cleric",1),enters(filter(self,anything))).
instruction(("Moon-Blessed Cleric",1),1,game,might(cards)).

card("Moon-Boy, Dino Rider").
printed_size("Moon-Boy, Dino Rider",2,2).
mana_value("Moon-Boy, Dino Rider",2).
cost_symbol("Moon-Boy, Dino Rider",1,g).
identity("Moon-Boy, Dino Rider",g).
printed("Moon-Boy, Dino Rider",supertype(legendary)).
printed("Moon-Boy, Dino Rider",type(creature)).
printed("Moon-Boy, Dino Rider",subtype(creature,"Ape")).
printed("Moon-Boy, Dino Rider",subtype(creature,"Human")).
printed("Moon-Boy, Dino Rider",color(g)).
printed("Moon-Boy, Dino Rider",ability(("Moon-Boy, Dino Rider",1))).
ability(("Moon-Boy, Dino Rider",1),static).
printed("Moon-Boy, Dino Rider",ability(("Moon-Boy, Dino Rider",2))).
ability(("Moon-Boy, Dino Rider",2),triggered).
lasting(("Moon-Boy, Dino Rider",2)).
on_source(("Moon-Boy, Dino Rider",2)).
continuous(("Moon-Boy, Dino Rider",2),1,filter(target,anything),always).
change(("Moon-Boy, Dino Rider",2),1,boost(1,1)).

card("Moon-Circuit Hacker").
legal("Moon-Circuit Hacker").
printed_size("Moon-Circuit Hacker",2,1).
mana_value("Moon-Circuit Hacker",2).
cost_symbol("Moon-Circuit Hacker",1,u).
identity("Moon-Circuit Hacker",u).
printed("Moon-Circuit Hacker",type(enchantment)).
printed("Moon-Circuit Hacker",type(creature)).
printed("Moon-Circuit Hacker",subtype(creature,"Human")).
printed("Moon-Circuit Hacker",subtype(creature,"Ninja")).
printed("Moon-Circuit Hacker",color(u)).
printed("Moon-Circuit Hacker",keyword("ninjutsu")).
printed("Moon-Circuit Hacker",ability(("Moon-Circuit Hacker",1))).
ability(("Moon-Circuit Hacker",1),triggered).

card("Moon-Eating Dog").
legal("Moon-Eating Dog").
printed_size("Moon-Eating Dog",3,3).
mana_value("Moon-Eating Dog",4).
cost_symbol("Moon-Eating Dog",1,u).
identity("Moon-Eating Dog",u).
printed("Moon-Eating Dog",type(creature)).
printed("Moon-Eating Dog",subtype(creature,"Dog")).
printed("Moon-Eating Dog",color(u)).
printed("Moon-Eating Dog",ability(("Moon-Eating Dog",1))).
ability(("Moon-Eating Dog",1),static).
continuous(("Moon-Eating Dog",1),1,filter(self,anything),exists(filter(battlefield(you),both(subtype(planeswalker,"Yanling"),type(planeswalker))))).
change(("Moon-Eating Dog",1),1,add(keyword("flying"))).

card("Moon Girl and Devil Dinosaur").
printed_size("Moon Girl and Devil Dinosaur",2,2).
mana_value("Moon Girl and Devil Dinosaur",3).
cost_symbol("Moon Girl and Devil Dinosaur",1,g).
cost_symbol("Moon Girl and Devil Dinosaur",2,u).
identity("Moon Girl and Devil Dinosaur",u).
identity("Moon Girl and Devil Dinosaur",g).
printed("Moon Girl and Devil Dinosaur",supertype(legendary)).
printed("Moon Girl and Devil Dinosaur",type(creature)).
printed("Moon Girl and Devil Dinosaur",subtype(creature,"Human")).
printed("Moon Girl and Devil Dinosaur",subtype(creature,"Dinosaur")).
printed("Moon Girl and Devil Dinosaur",subtype(creature,"Hero")).
printed("Moon Girl and Devil Dinosaur",color(u)).
printed("Moon Girl and Devil Dinosaur",color(g)).
printed("Moon Girl and Devil Dinosaur",ability(("Moon Girl and Devil Dinosaur",1))).
ability(("Moon Girl and Devil Dinosaur",1),triggered).
lasting(("Moon Girl and Devil Dinosaur",1)).
unmodelled(("Moon Girl and Devil Dinosaur",1),size,filter(target,anything)).
unmodelled(("Moon Girl and Devil Dinosaur",1),keyword("trample"),filter(target,anything)).
may_trigger(("Moon Girl and Devil Dinosaur",1),drawing).
instruction(("Moon Girl and Devil Dinosaur",1),1,self,might(brief(size))).
instruction(("Moon Girl and Devil Dinosaur",1),1,all,might(brief(size))).
instruction(("Moon Girl and Devil Dinosaur",1),1,self,might(presence)).
instruction(("Moon Girl and Devil Dinosaur",1),1,all,might(presence)).
instruction(("Moon Girl and Devil Dinosaur",1),1,self,might(brief(traits))).
instruction(("Moon Girl and Devil Dinosaur",1),1,all,might(brief(traits))).
instruction(("Moon Girl and Devil Dinosaur",1),1,self,might(counters)).
instruction(("Moon Girl and Devil Dinosaur",1),1,all,might(counters)).
printed("Moon Girl and Devil Dinosaur",ability(("Moon Girl and Devil Dinosaur",2))).
ability(("Moon Girl and Devil Dinosaur",2),triggered).
may_trigger(("Moon Girl and Devil Dinosaur",2),enters(filter(battlefield(you),type(artifact)))).
instruction(("Moon Girl and Devil Dinosaur",2),1,game,draw).

card("Moon Heron").
legal("Moon Heron").
printed_size("Moon Heron",3,2).
mana_value("Moon Heron",4).
cost_symbol("Moon Heron",1,u).
identity("Moon Heron",u).
printed("Moon Heron",type(creature)).
printed("Moon Heron",subtype(creature,"Spirit")).
printed("Moon Heron",subtype(creature,"Bird")).
printed("Moon Heron",color(u)).
printed("Moon Heron",keyword("flying")).

card("Moon Sprite").
legal("Moon Sprite").
printed_size("Moon Sprite",1,1).
mana_value("Moon Sprite",2).
cost_symbol("Moon Sprite",1,g).
identity("Moon Sprite",g).
printed("Moon Sprite",type(creature)).
printed("Moon Sprite",subtype(creature,"Faerie")).
printed("Moon Sprite",color(g)).
printed("Moon Sprite",keyword("flying")).

card("Moon-Vigil Adherents").
printed_size("Moon-Vigil Adherents",0,0).
mana_value("Moon-Vigil Adherents",4).
cost_symbol("Moon-Vigil Adherents",1,g).
cost_symbol("Moon-Vigil Adherents",2,g).
identity("Moon-Vigil Adherents",g).
printed("Moon-Vigil Adherents",type(creature)).
printed("Moon-Vigil Adherents",subtype(creature,"Elf")).
printed("Moon-Vigil Adherents",subtype(creature,"Druid")).
printed("Moon-Vigil Adherents",color(g)).
printed("Moon-Vigil Adherents",keyword("trample")).
printed("Moon-Vigil Adherents",ability(("Moon-Vigil Adherents",1))).
ability(("Moon-Vigil Adherents",1),static).
continuous(("Moon-Vigil Adherents",1),1,filter(self,anything),always).
change(("Moon-Vigil Adherents",1),1,boost(count(filter(union(battlefield(you),graveyard(you)),type(creature))),count(filter(union(battlefield(you),graveyard(you)),type(creature))))).
frail("Moon-Vigil Adherents").

card("Moonblade Shinobi").
legal("Moonblade Shinobi").
printed_size("Moonblade Shinobi",3,2).
mana_value("Moonblade Shinobi",4).
cost_symbol("Moonblade Shinobi",1,u).
identity("Moonblade Shinobi",u).
printed("Moonblade Shinobi",type(creature)).
printed("Moonblade Shinobi",subtype(creature,"Human")).
printed("Moonblade Shinobi",subtype(creature,"Ninja")).
printed("Moonblade Shinobi",color(u)).
printed("Moonblade Shinobi",keyword("ninjutsu")).
printed("Moonblade Shinobi",ability(("Moonblade Shinobi",1))).
ability(("Moonblade Shinobi",1),triggered).

card("Moonbow Illusionist").
legal("Moonbow Illusionist").
printed_size("Moonbow Illusionist",2,1).
mana_value("Moonbow Illusionist",3).
cost_symbol("Moonbow Illusionist",1,u).
identity("Moonbow Illusionist",u).
printed("Moonbow Illusionist",type(creature)).
printed("Moonbow Illusionist",subtype(creature,"Moonfolk")).
printed("Moonbow Illusionist",subtype(creature,"Wizard")).
printed("Moonbow Illusionist",color(u)).
printed("Moonbow Illusionist",keyword("flying")).
printed("Moonbow Illusionist",ability(("Moonbow Illusionist",1))).
ability(("Moonbow Illusionist",1),activated).
targeted(("Moonbow Illusionist",1)).
lasting(("Moonbow Illusionist",1)).
choice("Moonbow Illusionist",type,basic_land_types).
continuous(("Moonbow Illusionist",1),1,filter(target,anything),always).
change(("Moonbow Illusionist",1),1,clear(subtypes(land))).
change(("Moonbow Illusionist",1),1,add_chosen(type,subtypes(land))).
cost(("Moonbow Illusionist",1),give(bounce,1,filter(battlefield(you),type(land)))).
target(("Moonbow Illusionist",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Moonbow Illusionist",1),1,slot(1),begin(turn)).
instruction(("Moonbow Illusionist",1),1,all,otherwise(brief(traits))).
instruction(("Moonbow Illusionist",1),1,all,otherwise(brief(size))).
instruction(("Moonbow Illusionist",1),1,all,otherwise(presence)).
instruction(("Moonbow Illusionist",1),1,all,otherwise(counters)).

card("Moonfolk").
token_card("Moonfolk").
printed_size("Moonfolk",1,2).
printed("Moonfolk",type(creature)).
printed("Moonfolk",subtype(creature,"Moonfolk")).
printed("Moonfolk",color(u)).
printed("Moonfolk",keyword("flying")).

card("Moonfolk Puzzlemaker").
legal("Moonfolk Puzzlemaker").
printed_size("Moonfolk Puzzlemaker",1,4).
mana_value("Moonfolk Puzzlemaker",3).
cost_symbol("Moonfolk Puzzlemaker",1,u).
identity("Moonfolk Puzzlemaker",u).
printed("Moonfolk Puzzlemaker",type(artifact)).
printed("Moonfolk Puzzlemaker",type(creature)).
printed("Moonfolk Puzzlemaker",subtype(creature,"Moonfolk")).
printed("Moonfolk Puzzlemaker",subtype(creature,"Wizard")).
printed("Moonfolk Puzzlemaker",color(u)).
printed("Moonfolk Puzzlemaker",keyword("flying")).
printed("Moonfolk Puzzlemaker",ability(("Moonfolk Puzzlemaker",1))).
ability(("Moonfolk Puzzlemaker",1),triggered).
triggers(("Moonfolk Puzzlemaker",1),taps(filter(self,anything))).
other_trigger(("Moonfolk Puzzlemaker",1),filter(self,anything),always,becomes_tapped).
trigger_effect(("Moonfolk Puzzlemaker",1),1,other).

card("Moonglove Changeling").
legal("Moonglove Changeling").
printed_size("Moonglove Changeling",2,2).
mana_value("Moonglove Changeling",3).
cost_symbol("Moonglove Changeling",1,b).
identity("Moonglove Changeling",b).
printed("Moonglove Changeling",type(creature)).
printed("Moonglove Changeling",subtype(creature,"Shapeshifter")).
printed("Moonglove Changeling",color(b)).
printed("Moonglove Changeling",keyword("changeling")).
printed("Moonglove Changeling",every(creature)).
printed("Moonglove Changeling",ability(("Moonglove Changeling",1))).
ability(("Moonglove Changeling",1),activated).
lasting(("Moonglove Changeling",1)).
on_source(("Moonglove Changeling",1)).
continuous(("Moonglove Changeling",1),1,filter(target,anything),always).
change(("Moonglove Changeling",1),1,add(keyword("deathtouch"))).
instruction(("Moonglove Changeling",1),1,self,grant("deathtouch")).

card("Moonglove Extract").
legal("Moonglove Extract").
mana_value("Moonglove Extract",3).
printed("Moonglove Extract",type(artifact)).
printed("Moonglove Extract",ability(("Moonglove Extract",1))).
ability(("Moonglove Extract",1),activated).
targeted(("Moonglove Extract",1)).
cost(("Moonglove Extract",1),give(sacrifice,1,filter(self,anything))).
target(("Moonglove Extract",1),1,1,1,any).
instruction(("Moonglove Extract",1),1,slot(1),damage(2)).

card("Moonglove Extractor").
printed_size("Moonglove Extractor",2,1).
mana_value("Moonglove Extractor",3).
cost_symbol("Moonglove Extractor",1,b).
identity("Moonglove Extractor",b).
printed("Moonglove Extractor",type(creature)).
printed("Moonglove Extractor",subtype(creature,"Elf")).
printed("Moonglove Extractor",subtype(creature,"Warlock")).
printed("Moonglove Extractor",color(b)).
printed("Moonglove Extractor",ability(("Moonglove Extractor",1))).
ability(("Moonglove Extractor",1),triggered).

card("Moonglove Winnower").
legal("Moonglove Winnower").
printed_size("Moonglove Winnower",2,3).
mana_value("Moonglove Winnower",4).
cost_symbol("Moonglove Winnower",1,b).
identity("Moonglove Winnower",b).
printed("Moonglove Winnower",type(creature)).
printed("Moonglove Winnower",subtype(creature,"Elf")).
printed("Moonglove Winnower",subtype(creature,"Rogue")).
printed("Moonglove Winnower",color(b)).
printed("Moonglove Winnower",keyword("deathtouch")).

card("Moonhold").
legal("Moonhold").
mana_value("Moonhold",3).
cost_symbol("Moonhold",1,r).
cost_symbol("Moonhold",1,w).
identity("Moonhold",w).
identity("Moonhold",r).
printed("Moonhold",type(instant)).
printed("Moonhold",color(w)).
printed("Moonhold",color(r)).
printed("Moonhold",ability(("Moonhold",1))).
ability(("Moonhold",1),spell).
targeted(("Moonhold",1)).
target(("Moonhold",1),1,1,1,player(everyone)).
instruction(("Moonhold",1),1,game,might(brief(casting))).

card("Moonlace").
legal("Moonlace").
mana_value("Moonlace",1).
cost_symbol("Moonlace",1,u).
identity("Moonlace",u).
printed("Moonlace",type(instant)).
printed("Moonlace",color(u)).
printed("Moonlace",ability(("Moonlace",1))).
ability(("Moonlace",1),spell).
targeted(("Moonlace",1)).
lasting(("Moonlace",1)).
continuous(("Moonlace",1),1,filter(target,anything),always).
change(("Moonlace",1),1,clear(colors)).
target(("Moonlace",1),1,1,1,spell(everyone,filter(self,anything))).
target(("Moonlace",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Moonlace",1),1,slot(1),begin(game)).
instruction(("Moonlace",1),1,slot(1),otherwise(traits)).
instruction(("Moonlace",1),1,slot(1),otherwise(size)).
instruction(("Moonlace",1),1,slot(1),otherwise(presence)).
instruction(("Moonlace",1),1,slot(1),otherwise(counters)).

card("Moonlight Bargain").
legal("Moonlight Bargain").
mana_value("Moonlight Bargain",5).
cost_symbol("Moonlight Bargain",1,b).
cost_symbol("Moonlight Bargain",2,b).
identity("Moonlight Bargain",b).
printed("Moonlight Bargain",type(instant)).
printed("Moonlight Bargain",color(b)).
printed("Moonlight Bargain",ability(("Moonlight Bargain",1))).
ability(("Moonlight Bargain",1),spell).
instruction(("Moonlight Bargain",1),1,game,might(cards)).
instruction(("Moonlight Bargain",1),1,game,might(life)).

card("Moonlight Geist").
legal("Moonlight Geist").
printed_size("Moonlight Geist",2,1).
mana_value("Moonlight Geist",3).
cost_symbol("Moonlight Geist",1,w).
identity("Moonlight Geist",w).
printed("Moonlight Geist",type(creature)).
printed("Moonlight Geist",subtype(creature,"Spirit")).
printed("Moonlight Geist",color(w)).
printed("Moonlight Geist",keyword("flying")).
printed("Moonlight Geist",ability(("Moonlight Geist",1))).
ability(("Moonlight Geist",1),activated).
instruction(("Moonlight Geist",1),1,future,might(shield)).

card("Moonlight Hunt").
legal("Moonlight Hunt").
mana_value("Moonlight Hunt",2).
cost_symbol("Moonlight Hunt",1,g).
identity("Moonlight Hunt",g).
printed("Moonlight Hunt",type(instant)).
printed("Moonlight Hunt",color(g)).
printed("Moonlight Hunt",ability(("Moonlight Hunt",1))).
ability(("Moonlight Hunt",1),spell).
targeted(("Moonlight Hunt",1)).
target(("Moonlight Hunt",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Moonlight Hunt",1),1,all,might(damage)).
instruction(("Moonlight Hunt",1),1,game,might(life)).

card("Moonlit Ambusher").
legal("Moonlit Ambusher").
printed_size("Moonlit Ambusher",6,3).
mana_value("Moonlit Ambusher",3).
costless("Moonlit Ambusher").
identity("Moonlit Ambusher",g).
printed("Moonlit Ambusher",type(creature)).
printed("Moonlit Ambusher",subtype(creature,"Werewolf")).
printed("Moonlit Ambusher",color(g)).
printed("Moonlit Ambusher",keyword("nightbound")).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
face_of("Moonlit Ambusher","Oakshade Stalker // Moonlit Ambusher",2).

card("Moonlit Lamenter").
printed_size("Moonlit Lamenter",2,5).
mana_value("Moonlit Lamenter",3).
cost_symbol("Moonlit Lamenter",1,w).
identity("Moonlit Lamenter",w).
printed("Moonlit Lamenter",type(creature)).
printed("Moonlit Lamenter",subtype(creature,"Treefolk")).
printed("Moonlit Lamenter",subtype(creature,"Cleric")).
printed("Moonlit Lamenter",color(w)).
printed("Moonlit Lamenter",ability(("Moonlit Lamenter",1))).
ability(("Moonlit Lamenter",1),static).
on_entering(("Moonlit Lamenter",1)).
instruction(("Moonlit Lamenter",1),1,self,put("-1/-1",1)).
printed("Moonlit Lamenter",ability(("Moonlit Lamenter",2))).
ability(("Moonlit Lamenter",2),activated).
cost(("Moonlit Lamenter",2),unknown).
instruction(("Moonlit Lamenter",2),1,game,draw).

card("Moonlit Meditation").
legal("Moonlit Meditation").
mana_value("Moonlit Meditation",3).
cost_symbol("Moonlit Meditation",1,u).
identity("Moonlit Meditation",u).
printed("Moonlit Meditation",type(enchantment)).
printed("Moonlit Meditation",subtype(enchantment,"Aura")).
printed("Moonlit Meditation",color(u)).
printed("Moonlit Meditation",keyword("enchant")).
printed("Moonlit Meditation",ability(("Moonlit Meditation",1))).
ability(("Moonlit Meditation",1),static).
enchants(("Moonlit Meditation",1)).
target(("Moonlit Meditation",1),1,1,1,permanent(filter(battlefield(you),either(type(artifact),type(creature))))).
printed("Moonlit Meditation",ability(("Moonlit Meditation",2))).
ability(("Moonlit Meditation",2),static).

card("Moonlit Scavengers").
legal("Moonlit Scavengers").
printed_size("Moonlit Scavengers",4,5).
mana_value("Moonlit Scavengers",6).
cost_symbol("Moonlit Scavengers",1,u).
identity("Moonlit Scavengers",u).
printed("Moonlit Scavengers",type(creature)).
printed("Moonlit Scavengers",subtype(creature,"Merfolk")).
printed("Moonlit Scavengers",subtype(creature,"Rogue")).
printed("Moonlit Scavengers",color(u)).
printed("Moonlit Scavengers",ability(("Moonlit Scavengers",1))).
ability(("Moonlit Scavengers",1),triggered).
targeted(("Moonlit Scavengers",1)).
triggers(("Moonlit Scavengers",1),enters(filter(self,anything))).
triggers_if(("Moonlit Scavengers",1),either(exists(filter(battlefield(you),type(artifact))),exists(filter(battlefield(you),type(enchantment))))).
target(("Moonlit Scavengers",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Moonlit Scavengers",1),1,slot(1),move(bounce)).

card("Moonlit Strider").
legal("Moonlit Strider").
printed_size("Moonlit Strider",1,4).
mana_value("Moonlit Strider",4).
cost_symbol("Moonlit Strider",1,w).
identity("Moonlit Strider",w).
printed("Moonlit Strider",type(creature)).
printed("Moonlit Strider",subtype(creature,"Spirit")).
printed("Moonlit Strider",color(w)).
printed("Moonlit Strider",keyword("soulshift")).
printed("Moonlit Strider",ability(("Moonlit Strider",1))).
ability(("Moonlit Strider",1),activated).
targeted(("Moonlit Strider",1)).
lasting(("Moonlit Strider",1)).
continuous(("Moonlit Strider",1),1,filter(target,anything),always).
change(("Moonlit Strider",1),1,add(keyword("protection from the color of your choice"))).
cost(("Moonlit Strider",1),give(sacrifice,1,filter(self,anything))).
target(("Moonlit Strider",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Moonlit Strider",1),1,slot(1),might(brief(traits))).
triggers(keyword("soulshift"),dies(filter(self,anything))).
instruction(keyword("soulshift"),1,game,might(cards)).
shield(keyword("protection from the color of your choice"),protection,unknown).

card("Moonlit Wake").
legal("Moonlit Wake").
mana_value("Moonlit Wake",3).
cost_symbol("Moonlit Wake",1,w).
identity("Moonlit Wake",w).
printed("Moonlit Wake",type(enchantment)).
printed("Moonlit Wake",color(w)).
printed("Moonlit Wake",ability(("Moonlit Wake",1))).
ability(("Moonlit Wake",1),triggered).
triggers(("Moonlit Wake",1),dies(filter(battlefield(everyone),type(creature)))).
instruction(("Moonlit Wake",1),1,players(you),gain_life(1)).

card("Moonmist").
legal("Moonmist").
mana_value("Moonmist",2).
cost_symbol("Moonmist",1,g).
identity("Moonmist",g).
printed("Moonmist",type(instant)).
printed("Moonmist",color(g)).
printed("Moonmist",ability(("Moonmist",1))).
ability(("Moonmist",1),spell).
instruction(("Moonmist",1),1,all,might(traits)).
instruction(("Moonmist",1),1,all,might(size)).
instruction(("Moonmist",1),1,all,might(presence)).
instruction(("Moonmist",1),1,all,might(counters)).
instruction(("Moonmist",1),1,future,might(shield)).

card("Moonrage Brute").
legal("Moonrage Brute").
printed_size("Moonrage Brute",3,3).
mana_value("Moonrage Brute",3).
costless("Moonrage Brute").
identity("Moonrage Brute",w).
identity("Moonrage Brute",r).
printed("Moonrage Brute",type(creature)).
printed("Moonrage Brute",subtype(creature,"Werewolf")).
printed("Moonrage Brute",color(r)).
printed("Moonrage Brute",keyword("first strike")).
printed("Moonrage Brute",keyword("ward")).
printed("Moonrage Brute",keyword("nightbound")).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).
may_trigger(keyword("nightbound"),turn_begins(everyone)).
instruction(keyword("nightbound"),1,self,might(traits)).
instruction(keyword("nightbound"),1,self,might(size)).
face_of("Moonrage Brute","Brutal Cathar // Moonrage Brute",2).

card("Moonrager's Slash").
legal("Moonrager's Slash").
mana_value("Moonrager's Slash",3).
cost_symbol("Moonrager's Slash",1,r).
identity("Moonrager's Slash",r).
printed("Moonrager's Slash",type(instant)).
printed("Moonrager's Slash",color(r)).
printed("Moonrager's Slash",ability(("Moonrager's Slash",1))).
ability(("Moonrager's Slash",1),spell).
targeted(("Moonrager's Slash",1)).
target(("Moonrager's Slash",1),1,1,1,any).
instruction(("Moonrager's Slash",1),1,slot(1),damage(3)).

card("Moonring Island").
legal("Moonring Island").
identity("Moonring Island",u).
printed("Moonring Island",type(land)).
printed("Moonring Island",subtype(land,"Island")).
printed("Moonring Island",ability(("Moonring Island",1))).
ability(("Moonring Island",1),static).
on_entering(("Moonring Island",1)).
instruction(("Moonring Island",1),1,self,tap).
printed("Moonring Island",ability(("Moonring Island",2))).
ability(("Moonring Island",2),activated).
tap_cost(("Moonring Island",2)).
targeted(("Moonring Island",2)).
restriction(("Moonring Island",2),only_if(at_least(count(filter(battlefield(you),color(u))),2))).
target(("Moonring Island",2),1,1,1,player(everyone)).

card("Moonring Mirror").
legal("Moonring Mirror").
mana_value("Moonring Mirror",5).
printed("Moonring Mirror",type(artifact)).
printed("Moonring Mirror",ability(("Moonring Mirror",1))).
ability(("Moonring Mirror",1),triggered).
may_trigger(("Moonring Mirror",1),drawing).
may_trigger(("Moonring Mirror",1),turn_begins(you)).
instruction(("Moonring Mirror",1),1,game,might(cards)).
printed("Moonring Mirror",ability(("Moonring Mirror",2))).
ability(("Moonring Mirror",2),triggered).
may_trigger(("Moonring Mirror",2),turn_begins(you)).
instruction(("Moonring Mirror",2),1,game,might(cards)).
instruction(("Moonring Mirror",2),1,self,might(presence)).

card("Moonrise Cleric").
legal("Moonrise Cleric").
printed_size("Moonrise Cleric",2,3).
mana_value("Moonrise Cleric",3).
cost_symbol("Moonrise Cleric",1,w).
cost_symbol("Moonrise Cleric",1,b).
cost_symbol("Moonrise Cleric",2,w).
cost_symbol("Moonrise Cleric",2,b).
identity("Moonrise Cleric",w).
identity("Moonrise Cleric",b).
printed("Moonrise Cleric",type(creature)).
printed("Moonrise Cleric",subtype(creature,"Bat")).
printed("Moonrise Cleric",subtype(creature,"Cleric")).
printed("Moonrise Cleric",color(w)).
printed("Moonrise Cleric",color(b)).
printed("Moonrise Cleric",keyword("flying")).
printed("Moonrise Cleric",ability(("Moonrise Cleric",1))).
ability(("Moonrise Cleric",1),triggered).

card("Moonrise Intruder").
legal("Moonrise Intruder").
printed_size("Moonrise Intruder",2,2).
mana_value("Moonrise Intruder",1).
costless("Moonrise Intruder").
identity("Moonrise Intruder",r).
printed("Moonrise Intruder",type(creature)).
printed("Moonrise Intruder",subtype(creature,"Werewolf")).
printed("Moonrise Intruder",color(r)).
printed("Moonrise Intruder",keyword("menace")).
printed("Moonrise Intruder",ability(("Moonrise Intruder",1))).
ability(("Moonrise Intruder",1),triggered).
may_trigger(("Moonrise Intruder",1),turn_begins(everyone)).
triggers_if(("Moonrise Intruder",1),unknown).
instruction(("Moonrise Intruder",1),1,self,might(traits)).
instruction(("Moonrise Intruder",1),1,self,might(size)).
instruction(("Moonrise Intruder",1),1,self,might(presence)).
instruction(("Moonrise Intruder",1),1,self,might(counters)).
face_of("Moonrise Intruder","Village Messenger // Moonrise Intruder",2).

card("Moonscarred Werewolf").
legal("Moonscarred Werewolf").
printed_size("Moonscarred Werewolf",2,2).
mana_value("Moonscarred Werewolf",2).
costless("Moonscarred Werewolf").
identity("Moonscarred Werewolf",g).
printed("Moonscarred Werewolf",type(creature)).
printed("Moonscarred Werewolf",subtype(creature,"Werewolf")).
printed("Moonscarred Werewolf",color(g)).
printed("Moonscarred Werewolf",keyword("vigilance")).
printed("Moonscarred Werewolf",ability(("Moonscarred Werewolf",1))).
ability(("Moonscarred Werewolf",1),activated).
tap_cost(("Moonscarred Werewolf",1)).
adds(("Moonscarred Werewolf",1),mana(g,2)).
instruction(("Moonscarred Werewolf",1),1,game,might(mana)).
printed("Moonscarred Werewolf",ability(("Moonscarred Werewolf",2))).
ability(("Moonscarred Werewolf",2),triggered).
may_trigger(("Moonscarred Werewolf",2),turn_begins(everyone)).
triggers_if(("Moonscarred Werewolf",2),unknown).
instruction(("Moonscarred Werewolf",2),1,self,might(traits)).
instruction(("Moonscarred Werewolf",2),1,self,might(size)).
instruction(("Moonscarred Werewolf",2),1,self,might(presence)).
instruction(("Moonscarred Werewolf",2),1,self,might(counters)).
face_of("Moonscarred Werewolf","Scorned Villager // Moonscarred Werewolf",2).

card("Moonshadow").
printed_size("Moonshadow",7,7).
mana_value("Moonshadow",1).
cost_symbol("Moonshadow",1,b).
identity("Moonshadow",b).
printed("Moonshadow",type(creature)).
printed("Moonshadow",subtype(creature,"Elemental")).
printed("Moonshadow",color(b)).
printed("Moonshadow",keyword("menace")).
printed("Moonshadow",ability(("Moonshadow",1))).
ability(("Moonshadow",1),static).
on_entering(("Moonshadow",1)).
instruction(("Moonshadow",1),1,self,put("-1/-1",6)).
printed("Moonshadow",ability(("Moonshadow",2))).
ability(("Moonshadow",2),triggered).
may_trigger(("Moonshadow",2),leaves(filter(battlefield(everyone),anything))).
may_trigger(("Moonshadow",2),cards).
may_trigger(("Moonshadow",2),counters).
instruction(("Moonshadow",2),1,self,might(counters)).
instruction(("Moonshadow",2),1,self,might(presence)).

card("Moonshae Pixie").
legal("Moonshae Pixie").
printed_size("Moonshae Pixie",2,2).
mana_value("Moonshae Pixie",4).
cost_symbol("Moonshae Pixie",1,u).
identity("Moonshae Pixie",u).
printed("Moonshae Pixie",type(creature)).
printed("Moonshae Pixie",subtype(creature,"Faerie")).
printed("Moonshae Pixie",color(u)).
printed("Moonshae Pixie",keyword("flying")).
printed("Moonshae Pixie",ability(("Moonshae Pixie",1))).
ability(("Moonshae Pixie",1),triggered).
triggers(("Moonshae Pixie",1),enters(filter(self,anything))).
instruction(("Moonshae Pixie",1),1,game,might(cards)).
face_of("Moonshae Pixie","Moonshae Pixie // Pixie Dust",1).

card("Moonshaker Cavalry").
legal("Moonshaker Cavalry").
printed_size("Moonshaker Cavalry",6,6).
mana_value("Moonshaker Cavalry",8).
cost_symbol("Moonshaker Cavalry",1,w).
cost_symbol("Moonshaker Cavalry",2,w).
cost_symbol("Moonshaker Cavalry",3,w).
identity("Moonshaker Cavalry",w).
printed("Moonshaker Cavalry",type(creature)).
printed("Moonshaker Cavalry",subtype(creature,"Spirit")).
printed("Moonshaker Cavalry",subtype(creature,"Knight")).
printed("Moonshaker Cavalry",color(w)).
printed("Moonshaker Cavalry",keyword("flying")).
printed("Moonshaker Cavalry",ability(("Moonshaker Cavalry",1))).
ability(("Moonshaker Cavalry",1),triggered).
lasting(("Moonshaker Cavalry",1)).
continuous(("Moonshaker Cavalry",1),1,filter(battlefield(you),type(creature)),always).
change(("Moonshaker Cavalry",1),1,add(keyword("flying"))).
unmodelled(("Moonshaker Cavalry",1),size,filter(battlefield(you),type(creature))).
triggers(("Moonshaker Cavalry",1),enters(filter(self,anything))).
instruction(("Moonshaker Cavalry",1),1,all,might(brief(size))).
instruction(("Moonshaker Cavalry",1),1,all,might(brief(traits))).

card("Moonsilver Key").
legal("Moonsilver Key").
mana_value("Moonsilver Key",2).
printed("Moonsilver Key",type(artifact)).
printed("Moonsilver Key",ability(("Moonsilver Key",1))).
ability(("Moonsilver Key",1),activated).
tap_cost(("Moonsilver Key",1)).
cost(("Moonsilver Key",1),give(sacrifice,1,filter(self,anything))).
instruction(("Moonsilver Key",1),1,game,might(cards)).

card("Moonsilver Spear").
legal("Moonsilver Spear").
mana_value("Moonsilver Spear",4).
printed("Moonsilver Spear",type(artifact)).
printed("Moonsilver Spear",subtype(artifact,"Equipment")).
printed("Moonsilver Spear",keyword("equip")).
printed("Moonsilver Spear",ability(("Moonsilver Spear",1))).
ability(("Moonsilver Spear",1),static).
continuous(("Moonsilver Spear",1),1,filter(attached,anything),always).
change(("Moonsilver Spear",1),1,add(keyword("first strike"))).
printed("Moonsilver Spear",ability(("Moonsilver Spear",2))).
ability(("Moonsilver Spear",2),triggered).
printed("Moonsilver Spear",ability(("Moonsilver Spear",3))).
ability(("Moonsilver Spear",3),activated).
targeted(("Moonsilver Spear",3)).
target(("Moonsilver Spear",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Moonsilver Spear",3),1,slot(1),attach).

card("Moonsnare Prototype").
legal("Moonsnare Prototype").
mana_value("Moonsnare Prototype",1).
cost_symbol("Moonsnare Prototype",1,u).
identity("Moonsnare Prototype",u).
printed("Moonsnare Prototype",type(artifact)).
printed("Moonsnare Prototype",color(u)).
printed("Moonsnare Prototype",ability(("Moonsnare Prototype",1))).
ability(("Moonsnare Prototype",1),activated).
tap_cost(("Moonsnare Prototype",1)).
adds(("Moonsnare Prototype",1),mana(c,1)).
cost(("Moonsnare Prototype",1),give(tap,1,filter(battlefield(you),either(type(artifact),type(creature))))).
instruction(("Moonsnare Prototype",1),1,game,might(mana)).
printed("Moonsnare Prototype",ability(("Moonsnare Prototype",2))).
ability(("Moonsnare Prototype",2),activated).
targeted(("Moonsnare Prototype",2)).
cost(("Moonsnare Prototype",2),give(discard,1,filter(self,anything))).
restriction(("Moonsnare Prototype",2),elsewhere).

card("Moonsnare Specialist").
legal("Moonsnare Specialist").
printed_size("Moonsnare Specialist",2,2).
mana_value("Moonsnare Specialist",4).
cost_symbol("Moonsnare Specialist",1,u).
identity("Moonsnare Specialist",u).
printed("Moonsnare Specialist",type(creature)).
printed("Moonsnare Specialist",subtype(creature,"Human")).
printed("Moonsnare Specialist",subtype(creature,"Ninja")).
printed("Moonsnare Specialist",color(u)).
printed("Moonsnare Specialist",keyword("ninjutsu")).
printed("Moonsnare Specialist",ability(("Moonsnare Specialist",1))).
ability(("Moonsnare Specialist",1),triggered).
targeted(("Moonsnare Specialist",1)).
triggers(("Moonsnare Specialist",1),enters(filter(self,anything))).
target(("Moonsnare Specialist",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Moonsnare Specialist",1),1,slot(1),move(bounce)).

card("Moonstone Eulogist").
legal("Moonstone Eulogist").
printed_size("Moonstone Eulogist",4,4).
mana_value("Moonstone Eulogist",5).
cost_symbol("Moonstone Eulogist",1,b).
cost_symbol("Moonstone Eulogist",2,b).
identity("Moonstone Eulogist",b).
printed("Moonstone Eulogist",type(creature)).
printed("Moonstone Eulogist",subtype(creature,"Bat")).
printed("Moonstone Eulogist",subtype(creature,"Warlock")).
printed("Moonstone Eulogist",color(b)).
printed("Moonstone Eulogist",keyword("flying")).
printed("Moonstone Eulogist",ability(("Moonstone Eulogist",1))).
ability(("Moonstone Eulogist",1),triggered).
triggers(("Moonstone Eulogist",1),dies(filter(battlefield(opponents),type(creature)))).
instruction(("Moonstone Eulogist",1),1,game,might(newcomers)).
printed("Moonstone Eulogist",ability(("Moonstone Eulogist",2))).
ability(("Moonstone Eulogist",2),triggered).
may_trigger(("Moonstone Eulogist",2),leaves(filter(battlefield(everyone),anything))).
instruction(("Moonstone Eulogist",2),1,self,put("+1/+1",1)).
instruction(("Moonstone Eulogist",2),2,players(you),gain_life(1)).

card("Moonstone Harbinger").
legal("Moonstone Harbinger").
printed_size("Moonstone Harbinger",1,3).
mana_value("Moonstone Harbinger",3).
cost_symbol("Moonstone Harbinger",1,b).
identity("Moonstone Harbinger",b).
printed("Moonstone Harbinger",type(creature)).
printed("Moonstone Harbinger",subtype(creature,"Bat")).
printed("Moonstone Harbinger",subtype(creature,"Warrior")).
printed("Moonstone Harbinger",color(b)).
printed("Moonstone Harbinger",keyword("flying")).
printed("Moonstone Harbinger",keyword("deathtouch")).
printed("Moonstone Harbinger",ability(("Moonstone Harbinger",1))).
ability(("Moonstone Harbinger",1),triggered).
lasting(("Moonstone Harbinger",1)).
continuous(("Moonstone Harbinger",1),1,filter(battlefield(you),subtype(creature,"Bat")),always).
change(("Moonstone Harbinger",1),1,boost(1,0)).
change(("Moonstone Harbinger",1),1,add(keyword("deathtouch"))).
may_trigger(("Moonstone Harbinger",1),life).
instruction(("Moonstone Harbinger",1),1,each(filter(battlefield(you),subtype(creature,"Bat"))),boost(1,0)).
instruction(("Moonstone Harbinger",1),1,each(filter(battlefield(you),subtype(creature,"Bat"))),grant("deathtouch")).

card("Moonstone, Harsh Mistress").
printed_size("Moonstone, Harsh Mistress",2,4).
mana_value("Moonstone, Harsh Mistress",4).
cost_symbol("Moonstone, Harsh Mistress",1,b).
identity("Moonstone, Harsh Mistress",b).
printed("Moonstone, Harsh Mistress",supertype(legendary)).
printed("Moonstone, Harsh Mistress",type(creature)).
printed("Moonstone, Harsh Mistress",subtype(creature,"Human")).
printed("Moonstone, Harsh Mistress",subtype(creature,"Doctor")).
printed("Moonstone, Harsh Mistress",subtype(creature,"Villain")).
printed("Moonstone, Harsh Mistress",color(b)).
printed("Moonstone, Harsh Mistress",keyword("flying")).
printed("Moonstone, Harsh Mistress",ability(("Moonstone, Harsh Mistress",1))).
ability(("Moonstone, Harsh Mistress",1),triggered).
may_trigger(("Moonstone, Harsh Mistress",1),cards).
instruction(("Moonstone, Harsh Mistress",1),1,game,might(cards)).

card("Moonveil Dragon").
legal("Moonveil Dragon").
printed_size("Moonveil Dragon",5,5).
mana_value("Moonveil Dragon",6).
cost_symbol("Moonveil Dragon",1,r).
cost_symbol("Moonveil Dragon",2,r).
cost_symbol("Moonveil Dragon",3,r).
identity("Moonveil Dragon",r).
printed("Moonveil Dragon",type(creature)).
printed("Moonveil Dragon",subtype(creature,"Dragon")).
printed("Moonveil Dragon",color(r)).
printed("Moonveil Dragon",keyword("flying")).
printed("Moonveil Dragon",ability(("Moonveil Dragon",1))).
ability(("Moonveil Dragon",1),activated).
lasting(("Moonveil Dragon",1)).
continuous(("Moonveil Dragon",1),1,filter(battlefield(you),type(creature)),always).
change(("Moonveil Dragon",1),1,boost(1,0)).
instruction(("Moonveil Dragon",1),1,each(filter(battlefield(you),type(creature))),boost(1,0)).

card("Moonveil Regent").
legal("Moonveil Regent").
printed_size("Moonveil Regent",4,4).
mana_value("Moonveil Regent",4).
cost_symbol("Moonveil Regent",1,r).
identity("Moonveil Regent",r).
printed("Moonveil Regent",type(creature)).
printed("Moonveil Regent",subtype(creature,"Dragon")).
printed("Moonveil Regent",color(r)).
printed("Moonveil Regent",keyword("flying")).
printed("Moonveil Regent",ability(("Moonveil Regent",1))).
ability(("Moonveil Regent",1),triggered).
triggers(("Moonveil Regent",1),cast(you,filter(self,anything))).
instruction(("Moonveil Regent",1),1,game,might(cards)).
printed("Moonveil Regent",ability(("Moonveil Regent",2))).
ability(("Moonveil Regent",2),triggered).
targeted(("Moonveil Regent",2)).
triggers(("Moonveil Regent",2),dies(filter(self,anything))).
target(("Moonveil Regent",2),1,1,1,any).
instruction(("Moonveil Regent",2),1,slot(1),might(damage)).
instruction(("Moonveil Regent",2),1,game,might(life)).

card("Moonwing Moth").
legal("Moonwing Moth").
printed_size("Moonwing Moth",2,1).
mana_value("Moonwing Moth",3).
cost_symbol("Moonwing Moth",1,w).
cost_symbol("Moonwing Moth",2,w).
identity("Moonwing Moth",w).
printed("Moonwing Moth",type(creature)).
printed("Moonwing Moth",subtype(creature,"Insect")).
printed("Moonwing Moth",color(w)).
printed("Moonwing Moth",keyword("flying")).
printed("Moonwing Moth",ability(("Moonwing Moth",1))).
ability(("Moonwing Moth",1),activated).
lasting(("Moonwing Moth",1)).
on_source(("Moonwing Moth",1)).
continuous(("Moonwing Moth",1),1,filter(target,anything),always).
change(("Moonwing Moth",1),1,boost(0,1)).
instruction(("Moonwing Moth",1),1,self,boost(0,1)).

card("Moor Fiend").
legal("Moor Fiend").
printed_size("Moor Fiend",3,3).
mana_value("Moor Fiend",4).
cost_symbol("Moor Fiend",1,b).
identity("Moor Fiend",b).
printed("Moor Fiend",type(creature)).
printed("Moor Fiend",subtype(creature,"Horror")).
printed("Moor Fiend",color(b)).
printed("Moor Fiend",keyword("swampwalk")).

card("Moorish Cavalry").
legal("Moorish Cavalry").
printed_size("Moorish Cavalry",3,3).
mana_value("Moorish Cavalry",4).
cost_symbol("Moorish Cavalry",1,w).
cost_symbol("Moorish Cavalry",2,w).
identity("Moorish Cavalry",w).
printed("Moorish Cavalry",type(creature)).
printed("Moorish Cavalry",subtype(creature,"Human")).
printed("Moorish Cavalry",subtype(creature,"Knight")).
printed("Moorish Cavalry",color(w)).
printed("Moorish Cavalry",keyword("trample")).

card("Moorland Drifter").
legal("Moorland Drifter").
printed_size("Moorland Drifter",2,2).
mana_value("Moorland Drifter",2).
cost_symbol("Moorland Drifter",1,w).
identity("Moorland Drifter",w).
printed("Moorland Drifter",type(creature)).
printed("Moorland Drifter",subtype(creature,"Spirit")).
printed("Moorland Drifter",color(w)).
printed("Moorland Drifter",ability(("Moorland Drifter",1))).
ability(("Moorland Drifter",1),static).
continuous(("Moorland Drifter",1),1,filter(self,anything),at_least(variety(card_types,filter(graveyard(you),anything)),4)).
change(("Moorland Drifter",1),1,add(keyword("flying"))).

card("Moorland Haunt").
legal("Moorland Haunt").
identity("Moorland Haunt",w).
identity("Moorland Haunt",u).
printed("Moorland Haunt",type(land)).
printed("Moorland Haunt",ability(("Moorland Haunt",1))).
ability(("Moorland Haunt",1),activated).
tap_cost(("Moorland Haunt",1)).
adds(("Moorland Haunt",1),mana(c,1)).
instruction(("Moorland Haunt",1),1,game,might(mana)).
printed("Moorland Haunt",ability(("Moorland Haunt",2))).
ability(("Moorland Haunt",2),activated).
tap_cost(("Moorland Haunt",2)).
cost(("Moorland Haunt",2),give(exile,1,filter(graveyard(you),type(creature)))).
instruction(("Moorland Haunt",2),1,game,might(newcomers)).

card("Moorland Inquisitor").
legal("Moorland Inquisitor").
printed_size("Moorland Inquisitor",2,2).
mana_value("Moorland Inquisitor",2).
cost_symbol("Moorland Inquisitor",1,w).
identity("Moorland Inquisitor",w).
printed("Moorland Inquisitor",type(creature)).
printed("Moorland Inquisitor",subtype(creature,"Human")).
printed("Moorland Inquisitor",subtype(creature,"Soldier")).
printed("Moorland Inquisitor",color(w)).
printed("Moorland Inquisitor",ability(("Moorland Inquisitor",1))).
ability(("Moorland Inquisitor",1),activated).
lasting(("Moorland Inquisitor",1)).
on_source(("Moorland Inquisitor",1)).
continuous(("Moorland Inquisitor",1),1,filter(target,anything),always).
change(("Moorland Inquisitor",1),1,add(keyword("first strike"))).
instruction(("Moorland Inquisitor",1),1,self,grant("first strike")).

card("Moorland Rescuer").
legal("Moorland Rescuer").
printed_size("Moorland Rescuer",4,4).
mana_value("Moorland Rescuer",6).
cost_symbol("Moorland Rescuer",1,w).
identity("Moorland Rescuer",w).
printed("Moorland Rescuer",type(creature)).
printed("Moorland Rescuer",subtype(creature,"Human")).
printed("Moorland Rescuer",subtype(creature,"Knight")).
printed("Moorland Rescuer",color(w)).
printed("Moorland Rescuer",ability(("Moorland Rescuer",1))).
ability(("Moorland Rescuer",1),triggered).
triggers(("Moorland Rescuer",1),dies(filter(self,anything))).
instruction(("Moorland Rescuer",1),1,future,might(anything)).
instruction(("Moorland Rescuer",1),2,self,move(exile)).

card("Moradin's Disciples").
printed_size("Moradin's Disciples",2,3).
mana_value("Moradin's Disciples",4).
cost_symbol("Moradin's Disciples",1,w).
identity("Moradin's Disciples",w).
printed("Moradin's Disciples",type(creature)).
printed("Moradin's Disciples",subtype(creature,"Dwarf")).
printed("Moradin's Disciples",subtype(creature,"Cleric")).
printed("Moradin's Disciples",color(w)).
printed("Moradin's Disciples",keyword("double team")).
printed("Moradin's Disciples",ability(("Moradin's Disciples",1))).
ability(("Moradin's Disciples",1),triggered).
targeted(("Moradin's Disciples",1)).

card("Morale").
legal("Morale").
mana_value("Morale",3).
cost_symbol("Morale",1,w).
cost_symbol("Morale",2,w).
identity("Morale",w).
printed("Morale",type(instant)).
printed("Morale",color(w)).
printed("Morale",ability(("Morale",1))).
ability(("Morale",1),spell).
lasting(("Morale",1)).
continuous(("Morale",1),1,filter(only(battlefield(everyone),attacking),type(creature)),always).
change(("Morale",1),1,boost(1,1)).
instruction(("Morale",1),1,each(filter(only(battlefield(everyone),attacking),type(creature))),boost(1,1)).

card("Morality Shift").
legal("Morality Shift").
mana_value("Morality Shift",7).
cost_symbol("Morality Shift",1,b).
cost_symbol("Morality Shift",2,b).
identity("Morality Shift",b).
printed("Morality Shift",type(sorcery)).
printed("Morality Shift",color(b)).
printed("Morality Shift",ability(("Morality Shift",1))).
ability(("Morality Shift",1),spell).
instruction(("Morality Shift",1),1,future,might(anything)).

card("Moratorium Stone").
legal("Moratorium Stone").
mana_value("Moratorium Stone",1).
identity("Moratorium Stone",w).
identity("Moratorium Stone",b).
printed("Moratorium Stone",type(artifact)).
printed("Moratorium Stone",ability(("Moratorium Stone",1))).
ability(("Moratorium Stone",1),activated).
tap_cost(("Moratorium Stone",1)).
targeted(("Moratorium Stone",1)).
target(("Moratorium Stone",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Moratorium Stone",1),1,slot(1),move(exile)).
printed("Moratorium Stone",ability(("Moratorium Stone",2))).
ability(("Moratorium Stone",2),activated).
tap_cost(("Moratorium Stone",2)).
targeted(("Moratorium Stone",2)).
cost(("Moratorium Stone",2),give(sacrifice,1,filter(self,anything))).
target(("Moratorium Stone",2),1,1,1,card(filter(graveyard(everyone),non(type(land))))).
instruction(("Moratorium Stone",2),1,all,might(presence)).
instruction(("Moratorium Stone",2),1,game,might(cards)).

card("Moraug, Fury of Akoum").
legal("Moraug, Fury of Akoum").
printed_size("Moraug, Fury of Akoum",6,6).
mana_value("Moraug, Fury of Akoum",6).
cost_symbol("Moraug, Fury of Akoum",1,r).
cost_symbol("Moraug, Fury of Akoum",2,r).
identity("Moraug, Fury of Akoum",r).
printed("Moraug, Fury of Akoum",supertype(legendary)).
printed("Moraug, Fury of Akoum",type(creature)).
printed("Moraug, Fury of Akoum",subtype(creature,"Minotaur")).
printed("Moraug, Fury of Akoum",subtype(creature,"Warrior")).
printed("Moraug, Fury of Akoum",color(r)).
printed("Moraug, Fury of Akoum",ability(("Moraug, Fury of Akoum",1))).
ability(("Moraug, Fury of Akoum",1),static).
unmodelled(("Moraug, Fury of Akoum",1),size,filter(battlefield(you),type(creature))).
printed("Moraug, Fury of Akoum",ability(("Moraug, Fury of Akoum",2))).
ability(("Moraug, Fury of Akoum",2),triggered).
triggers(("Moraug, Fury of Akoum",2),enters(filter(battlefield(you),type(land)))).
triggers_if(("Moraug, Fury of Akoum",2),unknown).
instruction(("Moraug, Fury of Akoum",2),1,future,might(tapped)).

card("Morbid Bloom").
legal("Morbid Bloom").
mana_value("Morbid Bloom",6).
cost_symbol("Morbid Bloom",1,b).
cost_symbol("Morbid Bloom",2,g).
identity("Morbid Bloom",b).
identity("Morbid Bloom",g).
printed("Morbid Bloom",type(sorcery)).
printed("Morbid Bloom",color(b)).
printed("Morbid Bloom",color(g)).
printed("Morbid Bloom",ability(("Morbid Bloom",1))).
ability(("Morbid Bloom",1),spell).
targeted(("Morbid Bloom",1)).
target(("Morbid Bloom",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
instruction(("Morbid Bloom",1),1,slot(1),might(presence)).
instruction(("Morbid Bloom",1),1,game,might(cards)).
instruction(("Morbid Bloom",1),1,game,might(newcomers)).

card("Morbid Curiosity").
legal("Morbid Curiosity").
mana_value("Morbid Curiosity",3).
cost_symbol("Morbid Curiosity",1,b).
cost_symbol("Morbid Curiosity",2,b).
identity("Morbid Curiosity",b).
printed("Morbid Curiosity",type(sorcery)).
printed("Morbid Curiosity",color(b)).
printed("Morbid Curiosity",ability(("Morbid Curiosity",1))).
ability(("Morbid Curiosity",1),spell).
on_casting(("Morbid Curiosity",1)).
cost(("Morbid Curiosity",1),give(sacrifice,1,filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Morbid Curiosity",1),1,game,might(cards)).

card("Morbid Hunger").
legal("Morbid Hunger").
mana_value("Morbid Hunger",6).
cost_symbol("Morbid Hunger",1,b).
cost_symbol("Morbid Hunger",2,b).
identity("Morbid Hunger",b).
printed("Morbid Hunger",type(sorcery)).
printed("Morbid Hunger",color(b)).
printed("Morbid Hunger",keyword("flashback")).
printed("Morbid Hunger",ability(("Morbid Hunger",1))).
ability(("Morbid Hunger",1),spell).
targeted(("Morbid Hunger",1)).
target(("Morbid Hunger",1),1,1,1,any).
instruction(("Morbid Hunger",1),1,slot(1),damage(3)).
instruction(("Morbid Hunger",1),2,players(you),gain_life(3)).

card("Morbid Opportunist").
legal("Morbid Opportunist").
printed_size("Morbid Opportunist",1,3).
mana_value("Morbid Opportunist",3).
cost_symbol("Morbid Opportunist",1,b).
identity("Morbid Opportunist",b).
printed("Morbid Opportunist",type(creature)).
printed("Morbid Opportunist",subtype(creature,"Human")).
printed("Morbid Opportunist",subtype(creature,"Rogue")).
printed("Morbid Opportunist",color(b)).
printed("Morbid Opportunist",ability(("Morbid Opportunist",1))).
ability(("Morbid Opportunist",1),triggered).
may_trigger(("Morbid Opportunist",1),leaves(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Morbid Opportunist",1),1,game,draw).

card("Morbid Plunder").
legal("Morbid Plunder").
mana_value("Morbid Plunder",3).
cost_symbol("Morbid Plunder",1,b).
cost_symbol("Morbid Plunder",2,b).
identity("Morbid Plunder",b).
printed("Morbid Plunder",type(sorcery)).
printed("Morbid Plunder",color(b)).
printed("Morbid Plunder",ability(("Morbid Plunder",1))).
ability(("Morbid Plunder",1),spell).
targeted(("Morbid Plunder",1)).
target(("Morbid Plunder",1),1,0,2,card(filter(graveyard(you),type(creature)))).
instruction(("Morbid Plunder",1),1,slot(1),might(presence)).
instruction(("Morbid Plunder",1),1,game,might(cards)).

card("Morbius the Living Vampire").
legal("Morbius the Living Vampire").
printed_size("Morbius the Living Vampire",3,1).
mana_value("Morbius the Living Vampire",4).
cost_symbol("Morbius the Living Vampire",1,u).
cost_symbol("Morbius the Living Vampire",2,b).
identity("Morbius the Living Vampire",u).
identity("Morbius the Living Vampire",b).
printed("Morbius the Living Vampire",supertype(legendary)).
printed("Morbius the Living Vampire",type(creature)).
printed("Morbius the Living Vampire",subtype(creature,"Vampire")).
printed("Morbius the Living Vampire",subtype(creature,"Scientist")).
printed("Morbius the Living Vampire",subtype(creature,"Villain")).
printed("Morbius the Living Vampire",color(u)).
printed("Morbius the Living Vampire",color(b)).
printed("Morbius the Living Vampire",keyword("flying")).
printed("Morbius the Living Vampire",keyword("vigilance")).
printed("Morbius the Living Vampire",keyword("lifelink")).
printed("Morbius the Living Vampire",ability(("Morbius the Living Vampire",1))).
ability(("Morbius the Living Vampire",1),activated).
cost(("Morbius the Living Vampire",1),give(exile,1,filter(self,anything))).
restriction(("Morbius the Living Vampire",1),elsewhere).

card("Morcant's Eyes").
mana_value("Morcant's Eyes",2).
cost_symbol("Morcant's Eyes",1,g).
identity("Morcant's Eyes",g).
printed("Morcant's Eyes",type(kindred)).
printed("Morcant's Eyes",type(enchantment)).
printed("Morcant's Eyes",subtype(creature,"Elf")).
printed("Morcant's Eyes",color(g)).
printed("Morcant's Eyes",ability(("Morcant's Eyes",1))).
ability(("Morcant's Eyes",1),triggered).
may_trigger(("Morcant's Eyes",1),turn_begins(you)).
instruction(("Morcant's Eyes",1),1,game,might(cards)).
printed("Morcant's Eyes",ability(("Morcant's Eyes",2))).
ability(("Morcant's Eyes",2),activated).
cost(("Morcant's Eyes",2),give(sacrifice,1,filter(self,anything))).
instruction(("Morcant's Eyes",2),1,game,might(newcomers)).

card("Morcant's Loyalist").
printed_size("Morcant's Loyalist",3,2).
mana_value("Morcant's Loyalist",3).
cost_symbol("Morcant's Loyalist",1,b).
cost_symbol("Morcant's Loyalist",2,g).
identity("Morcant's Loyalist",b).
identity("Morcant's Loyalist",g).
printed("Morcant's Loyalist",type(creature)).
printed("Morcant's Loyalist",subtype(creature,"Elf")).
printed("Morcant's Loyalist",subtype(creature,"Warrior")).
printed("Morcant's Loyalist",color(b)).
printed("Morcant's Loyalist",color(g)).
printed("Morcant's Loyalist",ability(("Morcant's Loyalist",1))).
ability(("Morcant's Loyalist",1),static).
continuous(("Morcant's Loyalist",1),1,filter(except(battlefield(you),self),subtype(creature,"Elf")),always).
change(("Morcant's Loyalist",1),1,boost(1,1)).
printed("Morcant's Loyalist",ability(("Morcant's Loyalist",2))).
ability(("Morcant's Loyalist",2),triggered).
targeted(("Morcant's Loyalist",2)).
triggers(("Morcant's Loyalist",2),dies(filter(self,anything))).
target(("Morcant's Loyalist",2),1,1,1,card(filter(graveyard(you),subtype(creature,"Elf")))).
target_limit(("Morcant's Loyalist",2),1,not_source).
instruction(("Morcant's Loyalist",2),1,slot(1),might(presence)).
instruction(("Morcant's Loyalist",2),1,game,might(cards)).

card("Mordant Dragon").
legal("Mordant Dragon").
printed_size("Mordant Dragon",5,5).
mana_value("Mordant Dragon",6).
cost_symbol("Mordant Dragon",1,r).
cost_symbol("Mordant Dragon",2,r).
cost_symbol("Mordant Dragon",3,r).
identity("Mordant Dragon",r).
printed("Mordant Dragon",type(creature)).
printed("Mordant Dragon",subtype(creature,"Dragon")).
printed("Mordant Dragon",color(r)).
printed("Mordant Dragon",keyword("flying")).
printed("Mordant Dragon",ability(("Mordant Dragon",1))).
ability(("Mordant Dragon",1),activated).
lasting(("Mordant Dragon",1)).
on_source(("Mordant Dragon",1)).
continuous(("Mordant Dragon",1),1,filter(target,anything),always).
change(("Mordant Dragon",1),1,boost(1,0)).
instruction(("Mordant Dragon",1),1,self,boost(1,0)).
printed("Mordant Dragon",ability(("Mordant Dragon",2))).
ability(("Mordant Dragon",2),triggered).
targeted(("Mordant Dragon",2)).

card("Mordenkainen").
legal("Mordenkainen").
mana_value("Mordenkainen",6).
cost_symbol("Mordenkainen",1,u).
cost_symbol("Mordenkainen",2,u).
identity("Mordenkainen",u).
printed("Mordenkainen",supertype(legendary)).
printed("Mordenkainen",type(planeswalker)).
printed("Mordenkainen",subtype(planeswalker,"Mordenkainen")).
printed("Mordenkainen",color(u)).
printed("Mordenkainen",ability(("Mordenkainen",1))).
ability(("Mordenkainen",1),loyalty).
cost(("Mordenkainen",1),put("loyalty",2)).
instruction(("Mordenkainen",1),1,game,draw).
instruction(("Mordenkainen",1),2,game,might(cards)).
printed("Mordenkainen",ability(("Mordenkainen",2))).
ability(("Mordenkainen",2),loyalty).
cost(("Mordenkainen",2),remove("loyalty",2)).
instruction(("Mordenkainen",2),1,game,might(newcomers)).
printed("Mordenkainen",ability(("Mordenkainen",3))).
ability(("Mordenkainen",3),loyalty).
cost(("Mordenkainen",3),remove("loyalty",10)).
instruction(("Mordenkainen",3),1,future,might(anything)).
starts_with("Mordenkainen","loyalty",5).

card("Mordenkainen Emblem").
token_card("Mordenkainen Emblem").
printed("Mordenkainen Emblem",ability(("Mordenkainen Emblem",1))).
ability(("Mordenkainen Emblem",1),static).

card("Mordenkainen's Polymorph").
legal("Mordenkainen's Polymorph").
mana_value("Mordenkainen's Polymorph",2).
cost_symbol("Mordenkainen's Polymorph",1,u).
identity("Mordenkainen's Polymorph",u).
printed("Mordenkainen's Polymorph",type(instant)).
printed("Mordenkainen's Polymorph",color(u)).
printed("Mordenkainen's Polymorph",ability(("Mordenkainen's Polymorph",1))).
ability(("Mordenkainen's Polymorph",1),spell).
targeted(("Mordenkainen's Polymorph",1)).
lasting(("Mordenkainen's Polymorph",1)).
continuous(("Mordenkainen's Polymorph",1),1,filter(target,anything),always).
change(("Mordenkainen's Polymorph",1),1,clear(subtypes(creature))).
change(("Mordenkainen's Polymorph",1),1,add(subtype(creature,"Dragon"))).
change(("Mordenkainen's Polymorph",1),1,set_size(4,4)).
change(("Mordenkainen's Polymorph",1),1,add(keyword("flying"))).
target(("Mordenkainen's Polymorph",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mordenkainen's Polymorph",1),1,slot(1),might(brief(size))).
instruction(("Mordenkainen's Polymorph",1),1,slot(1),might(presence)).
instruction(("Mordenkainen's Polymorph",1),1,slot(1),might(brief(traits))).
instruction(("Mordenkainen's Polymorph",1),1,slot(1),might(counters)).

card("Mordor Muster").
legal("Mordor Muster").
mana_value("Mordor Muster",2).
cost_symbol("Mordor Muster",1,b).
identity("Mordor Muster",b).
printed("Mordor Muster",type(sorcery)).
printed("Mordor Muster",color(b)).
printed("Mordor Muster",ability(("Mordor Muster",1))).
ability(("Mordor Muster",1),spell).
lasting(("Mordor Muster",1)).
continuous(("Mordor Muster",1),1,filter(target,anything),always).
change(("Mordor Muster",1),1,add(subtype(creature,"Orc"))).
instruction(("Mordor Muster",1),1,game,draw).
instruction(("Mordor Muster",1),2,players(you),lose_life(1)).
instruction(("Mordor Muster",1),3,all,might(counters)).
instruction(("Mordor Muster",1),3,game,might(newcomers)).

card("Mordor on the March").
legal("Mordor on the March").
mana_value("Mordor on the March",5).
cost_symbol("Mordor on the March",1,b).
cost_symbol("Mordor on the March",2,r).
identity("Mordor on the March",b).
identity("Mordor on the March",r).
printed("Mordor on the March",type(sorcery)).
printed("Mordor on the March",color(b)).
printed("Mordor on the March",color(r)).
printed("Mordor on the March",keyword("storm")).
printed("Mordor on the March",ability(("Mordor on the March",1))).
ability(("Mordor on the March",1),spell).
lasting(("Mordor on the March",1)).
continuous(("Mordor on the March",1),1,filter(target,anything),always).
change(("Mordor on the March",1),1,add(keyword("haste"))).
instruction(("Mordor on the March",1),1,future,might(anything)).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Mordor Trebuchet").
legal("Mordor Trebuchet").
printed_size("Mordor Trebuchet",1,4).
mana_value("Mordor Trebuchet",3).
cost_symbol("Mordor Trebuchet",1,b).
identity("Mordor Trebuchet",b).
printed("Mordor Trebuchet",type(artifact)).
printed("Mordor Trebuchet",type(creature)).
printed("Mordor Trebuchet",subtype(creature,"Wall")).
printed("Mordor Trebuchet",color(b)).
printed("Mordor Trebuchet",keyword("defender")).
printed("Mordor Trebuchet",ability(("Mordor Trebuchet",1))).
ability(("Mordor Trebuchet",1),triggered).

card("More of That Strange Oil...").
mana_value("More of That Strange Oil...",3).
cost_symbol("More of That Strange Oil...",1,u).
identity("More of That Strange Oil...",u).
printed("More of That Strange Oil...",type(instant)).
printed("More of That Strange Oil...",color(u)).
printed("More of That Strange Oil...",ability(("More of That Strange Oil...",1))).
ability(("More of That Strange Oil...",1),spell).
targeted(("More of That Strange Oil...",1)).
mode_target(("More of That Strange Oil...",1),1,spell(everyone,filter(self,either(either(type(creature),type(artifact)),type(planeswalker))))).
target(("More of That Strange Oil...",1),1,0,1,spell(everyone,filter(self,either(either(type(creature),type(artifact)),type(planeswalker))))).
target_limit(("More of That Strange Oil...",1),1,modal).
instruction(("More of That Strange Oil...",1),1,all,might(counters)).
instruction(("More of That Strange Oil...",1),1,all,might(presence)).
instruction(("More of That Strange Oil...",1),1,game,might(life)).
instruction(("More of That Strange Oil...",1),1,game,might(cards)).
instruction(("More of That Strange Oil...",1),1,slot(1),might(stack)).

card("More or Less").
mana_value("More or Less",1).
cost_symbol("More or Less",1,u).
identity("More or Less",u).
printed("More or Less",type(instant)).
printed("More or Less",color(u)).
printed("More or Less",ability(("More or Less",1))).
ability(("More or Less",1),spell).
targeted(("More or Less",1)).
target(("More or Less",1),1,1,1,spell(everyone,filter(self,anything))).
target(("More or Less",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("More or Less",1),1,game,might(mana)).

card("Morgue Burst").
legal("Morgue Burst").
mana_value("Morgue Burst",6).
cost_symbol("Morgue Burst",1,b).
cost_symbol("Morgue Burst",2,r).
identity("Morgue Burst",b).
identity("Morgue Burst",r).
printed("Morgue Burst",type(sorcery)).
printed("Morgue Burst",color(b)).
printed("Morgue Burst",color(r)).
printed("Morgue Burst",ability(("Morgue Burst",1))).
ability(("Morgue Burst",1),spell).
targeted(("Morgue Burst",1)).
target(("Morgue Burst",1),1,1,1,card(filter(graveyard(you),type(creature)))).
target(("Morgue Burst",1),2,1,1,any).
instruction(("Morgue Burst",1),1,slot(1),might(presence)).
instruction(("Morgue Burst",1),1,game,might(cards)).
instruction(("Morgue Burst",1),1,slot(2),might(damage)).
instruction(("Morgue Burst",1),1,game,might(life)).

card("Morgue Theft").
legal("Morgue Theft").
mana_value("Morgue Theft",2).
cost_symbol("Morgue Theft",1,b).
identity("Morgue Theft",b).
printed("Morgue Theft",type(sorcery)).
printed("Morgue Theft",color(b)).
printed("Morgue Theft",keyword("flashback")).
printed("Morgue Theft",ability(("Morgue Theft",1))).
ability(("Morgue Theft",1),spell).
targeted(("Morgue Theft",1)).
target(("Morgue Theft",1),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Morgue Theft",1),1,slot(1),might(presence)).
instruction(("Morgue Theft",1),1,game,might(cards)).

card("Morgue Thrull").
legal("Morgue Thrull").
printed_size("Morgue Thrull",2,2).
mana_value("Morgue Thrull",3).
cost_symbol("Morgue Thrull",1,b).
identity("Morgue Thrull",b).
printed("Morgue Thrull",type(creature)).
printed("Morgue Thrull",subtype(creature,"Thrull")).
printed("Morgue Thrull",color(b)).
printed("Morgue Thrull",ability(("Morgue Thrull",1))).
ability(("Morgue Thrull",1),activated).
cost(("Morgue Thrull",1),give(sacrifice,1,filter(self,anything))).
instruction(("Morgue Thrull",1),1,game,might(cards)).

card("Morgue Toad").
legal("Morgue Toad").
printed_size("Morgue Toad",2,2).
mana_value("Morgue Toad",3).
cost_symbol("Morgue Toad",1,b).
identity("Morgue Toad",u).
identity("Morgue Toad",b).
identity("Morgue Toad",r).
printed("Morgue Toad",type(creature)).
printed("Morgue Toad",subtype(creature,"Frog")).
printed("Morgue Toad",color(b)).
printed("Morgue Toad",ability(("Morgue Toad",1))).
ability(("Morgue Toad",1),activated).
adds(("Morgue Toad",1),plus(mana(u,1),mana(r,1))).
sacrifices_source(("Morgue Toad",1)).
cost(("Morgue Toad",1),give(sacrifice,1,filter(self,anything))).
instruction(("Morgue Toad",1),1,game,might(mana)).

card("Morgul-Knife Wound").
legal("Morgul-Knife Wound").
mana_value("Morgul-Knife Wound",2).
cost_symbol("Morgul-Knife Wound",1,b).
identity("Morgul-Knife Wound",b).
printed("Morgul-Knife Wound",type(enchantment)).
printed("Morgul-Knife Wound",subtype(enchantment,"Aura")).
printed("Morgul-Knife Wound",color(b)).
printed("Morgul-Knife Wound",keyword("enchant")).
printed("Morgul-Knife Wound",ability(("Morgul-Knife Wound",1))).
ability(("Morgul-Knife Wound",1),static).
enchants(("Morgul-Knife Wound",1)).
target(("Morgul-Knife Wound",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Morgul-Knife Wound",ability(("Morgul-Knife Wound",2))).
ability(("Morgul-Knife Wound",2),static).
ability(("Morgul-Knife Wound",3),triggered).
may_trigger(("Morgul-Knife Wound",3),turn_begins(you)).
instruction(("Morgul-Knife Wound",3),1,self,might(presence)).
instruction(("Morgul-Knife Wound",3),1,game,might(cards)).
instruction(("Morgul-Knife Wound",3),1,game,might(life)).
continuous(("Morgul-Knife Wound",2),1,filter(attached,anything),always).
change(("Morgul-Knife Wound",2),1,boost(-3,0)).
change(("Morgul-Knife Wound",2),1,add(ability(("Morgul-Knife Wound",3)))).
governs(("Morgul-Knife Wound",2),unread(shrinking),filter(attached,anything),always).

card("Moria Marauder").
legal("Moria Marauder").
printed_size("Moria Marauder",1,1).
mana_value("Moria Marauder",2).
cost_symbol("Moria Marauder",1,r).
cost_symbol("Moria Marauder",2,r).
identity("Moria Marauder",r).
printed("Moria Marauder",type(creature)).
printed("Moria Marauder",subtype(creature,"Goblin")).
printed("Moria Marauder",subtype(creature,"Warrior")).
printed("Moria Marauder",color(r)).
printed("Moria Marauder",keyword("double strike")).
printed("Moria Marauder",ability(("Moria Marauder",1))).
ability(("Moria Marauder",1),triggered).

card("Moria Scavenger").
legal("Moria Scavenger").
printed_size("Moria Scavenger",1,4).
mana_value("Moria Scavenger",3).
cost_symbol("Moria Scavenger",1,b).
cost_symbol("Moria Scavenger",2,r).
identity("Moria Scavenger",b).
identity("Moria Scavenger",r).
printed("Moria Scavenger",type(creature)).
printed("Moria Scavenger",subtype(creature,"Orc")).
printed("Moria Scavenger",subtype(creature,"Rogue")).
printed("Moria Scavenger",color(b)).
printed("Moria Scavenger",color(r)).
printed("Moria Scavenger",keyword("deathtouch")).
printed("Moria Scavenger",keyword("haste")).
printed("Moria Scavenger",ability(("Moria Scavenger",1))).
ability(("Moria Scavenger",1),activated).
tap_cost(("Moria Scavenger",1)).
lasting(("Moria Scavenger",1)).
continuous(("Moria Scavenger",1),1,filter(target,anything),always).
change(("Moria Scavenger",1),1,add(subtype(creature,"Orc"))).
cost(("Moria Scavenger",1),give(discard,1,filter(hand(you),anything))).
instruction(("Moria Scavenger",1),1,game,draw).
instruction(("Moria Scavenger",1),2,all,might(counters)).
instruction(("Moria Scavenger",1),2,game,might(newcomers)).

card("Morinfen").
legal("Morinfen").
printed_size("Morinfen",5,4).
mana_value("Morinfen",5).
cost_symbol("Morinfen",1,b).
cost_symbol("Morinfen",2,b).
identity("Morinfen",b).
printed("Morinfen",supertype(legendary)).
printed("Morinfen",type(creature)).
printed("Morinfen",subtype(creature,"Phyrexian")).
printed("Morinfen",subtype(creature,"Horror")).
printed("Morinfen",color(b)).
printed("Morinfen",keyword("flying")).
printed("Morinfen",keyword("cumulative upkeep")).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Morinfen Avatar").
printed("Morinfen Avatar",type(vanguard)).
printed("Morinfen Avatar",ability(("Morinfen Avatar",1))).
ability(("Morinfen Avatar",1),triggered).
may_trigger(("Morinfen Avatar",1),turn_begins(you)).
instruction(("Morinfen Avatar",1),1,game,might(life)).

card("Moriok Reaver").
legal("Moriok Reaver").
printed_size("Moriok Reaver",3,2).
mana_value("Moriok Reaver",3).
cost_symbol("Moriok Reaver",1,b).
identity("Moriok Reaver",b).
printed("Moriok Reaver",type(creature)).
printed("Moriok Reaver",subtype(creature,"Human")).
printed("Moriok Reaver",subtype(creature,"Warrior")).
printed("Moriok Reaver",color(b)).

card("Moriok Replica").
legal("Moriok Replica").
printed_size("Moriok Replica",2,2).
mana_value("Moriok Replica",3).
identity("Moriok Replica",b).
printed("Moriok Replica",type(artifact)).
printed("Moriok Replica",type(creature)).
printed("Moriok Replica",subtype(creature,"Warrior")).
printed("Moriok Replica",ability(("Moriok Replica",1))).
ability(("Moriok Replica",1),activated).
cost(("Moriok Replica",1),give(sacrifice,1,filter(self,anything))).
instruction(("Moriok Replica",1),1,game,draw).
instruction(("Moriok Replica",1),2,players(you),lose_life(2)).

card("Moriok Rigger").
legal("Moriok Rigger").
printed_size("Moriok Rigger",2,2).
mana_value("Moriok Rigger",3).
cost_symbol("Moriok Rigger",1,b).
identity("Moriok Rigger",b).
printed("Moriok Rigger",type(creature)).
printed("Moriok Rigger",subtype(creature,"Human")).
printed("Moriok Rigger",subtype(creature,"Rogue")).
printed("Moriok Rigger",subtype(creature,"Rigger")).
printed("Moriok Rigger",color(b)).
printed("Moriok Rigger",ability(("Moriok Rigger",1))).
ability(("Moriok Rigger",1),triggered).
triggers(("Moriok Rigger",1),dies(filter(battlefield(everyone),type(artifact)))).
instruction(("Moriok Rigger",1),1,self,might(counters)).

card("Moriok Scavenger").
legal("Moriok Scavenger").
printed_size("Moriok Scavenger",2,3).
mana_value("Moriok Scavenger",4).
cost_symbol("Moriok Scavenger",1,b).
identity("Moriok Scavenger",b).
printed("Moriok Scavenger",type(creature)).
printed("Moriok Scavenger",subtype(creature,"Human")).
printed("Moriok Scavenger",subtype(creature,"Rogue")).
printed("Moriok Scavenger",color(b)).
printed("Moriok Scavenger",ability(("Moriok Scavenger",1))).
ability(("Moriok Scavenger",1),triggered).
targeted(("Moriok Scavenger",1)).
triggers(("Moriok Scavenger",1),enters(filter(self,anything))).
target(("Moriok Scavenger",1),1,1,1,card(filter(graveyard(you),both(type(artifact),type(creature))))).
instruction(("Moriok Scavenger",1),1,slot(1),might(presence)).
instruction(("Moriok Scavenger",1),1,game,might(cards)).

card("Moritte of the Frost").
legal("Moritte of the Frost").
printed_size("Moritte of the Frost",0,0).
mana_value("Moritte of the Frost",5).
cost_symbol("Moritte of the Frost",1,g).
cost_symbol("Moritte of the Frost",2,u).
cost_symbol("Moritte of the Frost",3,u).
identity("Moritte of the Frost",u).
identity("Moritte of the Frost",g).
printed("Moritte of the Frost",supertype(legendary)).
printed("Moritte of the Frost",supertype(snow)).
printed("Moritte of the Frost",type(creature)).
printed("Moritte of the Frost",subtype(creature,"Shapeshifter")).
printed("Moritte of the Frost",color(u)).
printed("Moritte of the Frost",color(g)).
printed("Moritte of the Frost",keyword("changeling")).
printed("Moritte of the Frost",every(creature)).
printed("Moritte of the Frost",ability(("Moritte of the Frost",1))).
ability(("Moritte of the Frost",1),static).
on_entering(("Moritte of the Frost",1)).
enters_as_copy(("Moritte of the Frost",1),filter(battlefield(you),anything)).
instruction(("Moritte of the Frost",1),1,self,might(counters)).
copy_exception("Moritte of the Frost",add(keyword("changeling"))).
copy_exception("Moritte of the Frost",add(every(creature))).
ability(("Moritte of the Frost",2),static).
copy_exception("Moritte of the Frost",add(ability(("Moritte of the Frost",2)))).
unmodelled(("Moritte of the Frost",2),supertype(legendary),filter(self,anything)).
unmodelled(("Moritte of the Frost",2),supertype(snow),filter(self,anything)).
frail("Moritte of the Frost").

card("Morkrut Banshee").
legal("Morkrut Banshee").
printed_size("Morkrut Banshee",4,4).
mana_value("Morkrut Banshee",5).
cost_symbol("Morkrut Banshee",1,b).
cost_symbol("Morkrut Banshee",2,b).
identity("Morkrut Banshee",b).
printed("Morkrut Banshee",type(creature)).
printed("Morkrut Banshee",subtype(creature,"Spirit")).
printed("Morkrut Banshee",color(b)).
printed("Morkrut Banshee",ability(("Morkrut Banshee",1))).
ability(("Morkrut Banshee",1),triggered).
targeted(("Morkrut Banshee",1)).
lasting(("Morkrut Banshee",1)).
continuous(("Morkrut Banshee",1),1,filter(target,anything),always).
change(("Morkrut Banshee",1),1,boost(-4,-4)).
triggers(("Morkrut Banshee",1),enters(filter(self,anything))).
triggers_if(("Morkrut Banshee",1),unknown).
target(("Morkrut Banshee",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Morkrut Banshee",1),1,slot(1),boost(-4,-4)).

card("Morkrut Behemoth").
legal("Morkrut Behemoth").
printed_size("Morkrut Behemoth",7,6).
mana_value("Morkrut Behemoth",5).
cost_symbol("Morkrut Behemoth",1,b).
identity("Morkrut Behemoth",b).
printed("Morkrut Behemoth",type(creature)).
printed("Morkrut Behemoth",subtype(creature,"Zombie")).
printed("Morkrut Behemoth",subtype(creature,"Giant")).
printed("Morkrut Behemoth",color(b)).
printed("Morkrut Behemoth",keyword("menace")).
printed("Morkrut Behemoth",ability(("Morkrut Behemoth",1))).
ability(("Morkrut Behemoth",1),static).
on_casting(("Morkrut Behemoth",1)).
cost(("Morkrut Behemoth",1),unknown).

card("Morkrut Necropod").
legal("Morkrut Necropod").
printed_size("Morkrut Necropod",7,7).
mana_value("Morkrut Necropod",6).
cost_symbol("Morkrut Necropod",1,b).
identity("Morkrut Necropod",b).
printed("Morkrut Necropod",type(creature)).
printed("Morkrut Necropod",subtype(creature,"Slug")).
printed("Morkrut Necropod",subtype(creature,"Horror")).
printed("Morkrut Necropod",color(b)).
printed("Morkrut Necropod",keyword("menace")).
printed("Morkrut Necropod",ability(("Morkrut Necropod",1))).
ability(("Morkrut Necropod",1),triggered).

card("Morlun, Devourer of Spiders").
legal("Morlun, Devourer of Spiders").
printed_size("Morlun, Devourer of Spiders",2,1).
mana_value("Morlun, Devourer of Spiders",2).
cost_symbol("Morlun, Devourer of Spiders",1,b).
cost_symbol("Morlun, Devourer of Spiders",2,b).
identity("Morlun, Devourer of Spiders",b).
printed("Morlun, Devourer of Spiders",supertype(legendary)).
printed("Morlun, Devourer of Spiders",type(creature)).
printed("Morlun, Devourer of Spiders",subtype(creature,"Vampire")).
printed("Morlun, Devourer of Spiders",subtype(creature,"Villain")).
printed("Morlun, Devourer of Spiders",color(b)).
printed("Morlun, Devourer of Spiders",keyword("lifelink")).
printed("Morlun, Devourer of Spiders",ability(("Morlun, Devourer of Spiders",1))).
ability(("Morlun, Devourer of Spiders",1),static).
on_entering(("Morlun, Devourer of Spiders",1)).
instruction(("Morlun, Devourer of Spiders",1),1,self,put("+1/+1",x)).
printed("Morlun, Devourer of Spiders",ability(("Morlun, Devourer of Spiders",2))).
ability(("Morlun, Devourer of Spiders",2),triggered).
targeted(("Morlun, Devourer of Spiders",2)).
triggers(("Morlun, Devourer of Spiders",2),enters(filter(self,anything))).
target(("Morlun, Devourer of Spiders",2),1,1,1,player(opponents)).
instruction(("Morlun, Devourer of Spiders",2),1,slot(1),damage(x)).
x_symbols("Morlun, Devourer of Spiders",1).

card("Morning Apparition").
legal("Morning Apparition").
printed_size("Morning Apparition",2,1).
mana_value("Morning Apparition",3).
costless("Morning Apparition").
identity("Morning Apparition",w).
printed("Morning Apparition",type(creature)).
printed("Morning Apparition",subtype(creature,"Spirit")).
printed("Morning Apparition",subtype(creature,"Soldier")).
printed("Morning Apparition",color(w)).
printed("Morning Apparition",keyword("flying")).
printed("Morning Apparition",keyword("vigilance")).
printed("Morning Apparition",ability(("Morning Apparition",1))).
ability(("Morning Apparition",1),static).
governs(("Morning Apparition",1),unread(leaving),filter(self,anything),always).
face_of("Morning Apparition","Mourning Patrol // Morning Apparition",2).

card("Morningtide").
legal("Morningtide").
mana_value("Morningtide",2).
cost_symbol("Morningtide",1,w).
identity("Morningtide",w).
printed("Morningtide",type(sorcery)).
printed("Morningtide",color(w)).
printed("Morningtide",ability(("Morningtide",1))).
ability(("Morningtide",1),spell).
instruction(("Morningtide",1),1,game,might(cards)).

card("Morningtide's Light").
mana_value("Morningtide's Light",4).
cost_symbol("Morningtide's Light",1,w).
identity("Morningtide's Light",w).
printed("Morningtide's Light",type(sorcery)).
printed("Morningtide's Light",color(w)).
printed("Morningtide's Light",ability(("Morningtide's Light",1))).
ability(("Morningtide's Light",1),spell).
targeted(("Morningtide's Light",1)).
target(("Morningtide's Light",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Morningtide's Light",1),1,slot(1),move(exile)).
instruction(("Morningtide's Light",1),2,future,might(anything)).
instruction(("Morningtide's Light",1),3,self,move(exile)).

card("Mornsong Aria").
mana_value("Mornsong Aria",3).
cost_symbol("Mornsong Aria",1,b).
cost_symbol("Mornsong Aria",2,b).
identity("Mornsong Aria",b).
printed("Mornsong Aria",supertype(legendary)).
printed("Mornsong Aria",type(enchantment)).
printed("Mornsong Aria",color(b)).
printed("Mornsong Aria",ability(("Mornsong Aria",1))).
ability(("Mornsong Aria",1),static).
printed("Mornsong Aria",ability(("Mornsong Aria",2))).
ability(("Mornsong Aria",2),triggered).
may_trigger(("Mornsong Aria",2),turn_begins(everyone)).
instruction(("Mornsong Aria",2),1,game,might(cards)).
instruction(("Mornsong Aria",2),1,game,might(life)).

card("Moroii").
legal("Moroii").
printed_size("Moroii",4,4).
mana_value("Moroii",4).
cost_symbol("Moroii",1,u).
cost_symbol("Moroii",2,b).
identity("Moroii",u).
identity("Moroii",b).
printed("Moroii",type(creature)).
printed("Moroii",subtype(creature,"Vampire")).
printed("Moroii",color(u)).
printed("Moroii",color(b)).
printed("Moroii",keyword("flying")).
printed("Moroii",ability(("Moroii",1))).
ability(("Moroii",1),triggered).
may_trigger(("Moroii",1),turn_begins(you)).
instruction(("Moroii",1),1,players(you),lose_life(1)).

card("Morophon, the Boundless").
legal("Morophon, the Boundless").
printed_size("Morophon, the Boundless",6,6).
mana_value("Morophon, the Boundless",7).
identity("Morophon, the Boundless",w).
identity("Morophon, the Boundless",u).
identity("Morophon, the Boundless",b).
identity("Morophon, the Boundless",r).
identity("Morophon, the Boundless",g).
printed("Morophon, the Boundless",supertype(legendary)).
printed("Morophon, the Boundless",type(creature)).
printed("Morophon, the Boundless",subtype(creature,"Shapeshifter")).
printed("Morophon, the Boundless",keyword("changeling")).
printed("Morophon, the Boundless",every(creature)).
choice("Morophon, the Boundless",type,creature_types).
printed("Morophon, the Boundless",ability(("Morophon, the Boundless",1))).
ability(("Morophon, the Boundless",1),static).
printed("Morophon, the Boundless",ability(("Morophon, the Boundless",2))).
ability(("Morophon, the Boundless",2),static).
printed("Morophon, the Boundless",ability(("Morophon, the Boundless",3))).
ability(("Morophon, the Boundless",3),static).
continuous(("Morophon, the Boundless",3),1,of_chosen(type,subtypes(creature),except(battlefield(you),self),type(creature)),always).
change(("Morophon, the Boundless",3),1,boost(1,1)).

card("Morph").
token_card("Morph").
printed_size("Morph",2,2).
printed("Morph",type(creature)).

card("Morphic Pool").
legal("Morphic Pool").
identity("Morphic Pool",u).
identity("Morphic Pool",b).
printed("Morphic Pool",type(land)).
printed("Morphic Pool",ability(("Morphic Pool",1))).
ability(("Morphic Pool",1),static).
on_entering(("Morphic Pool",1)).
instruction(("Morphic Pool",1),1,self,tap).
guard(("Morphic Pool",1),1,only_if(non(at_least(players(opponents),2)))).
printed("Morphic Pool",ability(("Morphic Pool",2))).
ability(("Morphic Pool",2),activated).
tap_cost(("Morphic Pool",2)).
adds(("Morphic Pool",2),mana(or(u,b),1)).
instruction(("Morphic Pool",2),1,game,might(mana)).

card("Morphic Tide").
printed("Morphic Tide",type(phenomenon)).
printed("Morphic Tide",ability(("Morphic Tide",1))).
ability(("Morphic Tide",1),triggered).

card("Morphling").
legal("Morphling").
printed_size("Morphling",3,3).
mana_value("Morphling",5).
cost_symbol("Morphling",1,u).
cost_symbol("Morphling",2,u).
identity("Morphling",u).
printed("Morphling",type(creature)).
printed("Morphling",subtype(creature,"Shapeshifter")).
printed("Morphling",color(u)).
printed("Morphling",ability(("Morphling",1))).
ability(("Morphling",1),activated).
instruction(("Morphling",1),1,self,untap).
printed("Morphling",ability(("Morphling",2))).
ability(("Morphling",2),activated).
lasting(("Morphling",2)).
on_source(("Morphling",2)).
continuous(("Morphling",2),1,filter(target,anything),always).
change(("Morphling",2),1,add(keyword("flying"))).
instruction(("Morphling",2),1,self,grant("flying")).
printed("Morphling",ability(("Morphling",3))).
ability(("Morphling",3),activated).
lasting(("Morphling",3)).
on_source(("Morphling",3)).
continuous(("Morphling",3),1,filter(target,anything),always).
change(("Morphling",3),1,add(keyword("shroud"))).
instruction(("Morphling",3),1,self,grant("shroud")).
printed("Morphling",ability(("Morphling",4))).
ability(("Morphling",4),activated).
lasting(("Morphling",4)).
on_source(("Morphling",4)).
continuous(("Morphling",4),1,filter(target,anything),always).
change(("Morphling",4),1,boost(1,-1)).
instruction(("Morphling",4),1,self,boost(1,-1)).
printed("Morphling",ability(("Morphling",5))).
ability(("Morphling",5),activated).
lasting(("Morphling",5)).
on_source(("Morphling",5)).
continuous(("Morphling",5),1,filter(target,anything),always).
change(("Morphling",5),1,boost(-1,1)).
instruction(("Morphling",5),1,self,boost(-1,1)).

card("Morsel Theft").
legal("Morsel Theft").
mana_value("Morsel Theft",4).
cost_symbol("Morsel Theft",1,b).
cost_symbol("Morsel Theft",2,b).
identity("Morsel Theft",b).
printed("Morsel Theft",type(kindred)).
printed("Morsel Theft",type(sorcery)).
printed("Morsel Theft",subtype(creature,"Rogue")).
printed("Morsel Theft",color(b)).
printed("Morsel Theft",keyword("prowl")).
printed("Morsel Theft",ability(("Morsel Theft",1))).
ability(("Morsel Theft",1),spell).
targeted(("Morsel Theft",1)).
target(("Morsel Theft",1),1,1,1,player(everyone)).
instruction(("Morsel Theft",1),1,slot(1),lose_life(3)).
instruction(("Morsel Theft",1),2,players(you),gain_life(3)).
instruction(("Morsel Theft",1),3,game,might(cards)).

card("Morselhoarder").
legal("Morselhoarder").
printed_size("Morselhoarder",6,4).
mana_value("Morselhoarder",6).
cost_symbol("Morselhoarder",1,r).
cost_symbol("Morselhoarder",1,g).
cost_symbol("Morselhoarder",2,r).
cost_symbol("Morselhoarder",2,g).
identity("Morselhoarder",r).
identity("Morselhoarder",g).
printed("Morselhoarder",type(creature)).
printed("Morselhoarder",subtype(creature,"Elemental")).
printed("Morselhoarder",color(r)).
printed("Morselhoarder",color(g)).
printed("Morselhoarder",ability(("Morselhoarder",1))).
ability(("Morselhoarder",1),static).
on_entering(("Morselhoarder",1)).
instruction(("Morselhoarder",1),1,self,put("-1/-1",2)).
printed("Morselhoarder",ability(("Morselhoarder",2))).
ability(("Morselhoarder",2),activated).
adds(("Morselhoarder",2),mana(any_color,1)).
cost(("Morselhoarder",2),remove("-1/-1",1)).
instruction(("Morselhoarder",2),1,game,might(mana)).

card("Morska, Undersea Sleuth").
legal("Morska, Undersea Sleuth").
printed_size("Morska, Undersea Sleuth",2,3).
mana_value("Morska, Undersea Sleuth",3).
cost_symbol("Morska, Undersea Sleuth",1,g).
cost_symbol("Morska, Undersea Sleuth",2,w).
cost_symbol("Morska, Undersea Sleuth",3,u).
identity("Morska, Undersea Sleuth",w).
identity("Morska, Undersea Sleuth",u).
identity("Morska, Undersea Sleuth",g).
printed("Morska, Undersea Sleuth",supertype(legendary)).
printed("Morska, Undersea Sleuth",type(creature)).
printed("Morska, Undersea Sleuth",subtype(creature,"Vedalken")).
printed("Morska, Undersea Sleuth",subtype(creature,"Fish")).
printed("Morska, Undersea Sleuth",subtype(creature,"Detective")).
printed("Morska, Undersea Sleuth",color(w)).
printed("Morska, Undersea Sleuth",color(u)).
printed("Morska, Undersea Sleuth",color(g)).
printed("Morska, Undersea Sleuth",ability(("Morska, Undersea Sleuth",1))).
ability(("Morska, Undersea Sleuth",1),static).
printed("Morska, Undersea Sleuth",ability(("Morska, Undersea Sleuth",2))).
ability(("Morska, Undersea Sleuth",2),triggered).
may_trigger(("Morska, Undersea Sleuth",2),turn_begins(you)).
instruction(("Morska, Undersea Sleuth",2),1,game,might(newcomers)).
printed("Morska, Undersea Sleuth",ability(("Morska, Undersea Sleuth",3))).
ability(("Morska, Undersea Sleuth",3),triggered).
may_trigger(("Morska, Undersea Sleuth",3),drawing).
instruction(("Morska, Undersea Sleuth",3),1,self,put("+1/+1",2)).

card("Mortal Combat").
legal("Mortal Combat").
mana_value("Mortal Combat",4).
cost_symbol("Mortal Combat",1,b).
cost_symbol("Mortal Combat",2,b).
identity("Mortal Combat",b).
printed("Mortal Combat",type(enchantment)).
printed("Mortal Combat",color(b)).
printed("Mortal Combat",ability(("Mortal Combat",1))).
ability(("Mortal Combat",1),triggered).
may_trigger(("Mortal Combat",1),turn_begins(you)).
triggers_if(("Mortal Combat",1),at_least(count(filter(graveyard(you),type(creature))),20)).
instruction(("Mortal Combat",1),1,game,might(rules)).

card("Mortal Flesh Is Weak").
printed("Mortal Flesh Is Weak",type(scheme)).
printed("Mortal Flesh Is Weak",ability(("Mortal Flesh Is Weak",1))).
ability(("Mortal Flesh Is Weak",1),triggered).

card("Mortal Obstinacy").
legal("Mortal Obstinacy").
mana_value("Mortal Obstinacy",1).
cost_symbol("Mortal Obstinacy",1,w).
identity("Mortal Obstinacy",w).
printed("Mortal Obstinacy",type(enchantment)).
printed("Mortal Obstinacy",subtype(enchantment,"Aura")).
printed("Mortal Obstinacy",color(w)).
printed("Mortal Obstinacy",keyword("enchant")).
printed("Mortal Obstinacy",ability(("Mortal Obstinacy",1))).
ability(("Mortal Obstinacy",1),static).
enchants(("Mortal Obstinacy",1)).
target(("Mortal Obstinacy",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Mortal Obstinacy",ability(("Mortal Obstinacy",2))).
ability(("Mortal Obstinacy",2),static).
continuous(("Mortal Obstinacy",2),1,filter(attached,anything),always).
change(("Mortal Obstinacy",2),1,boost(1,1)).
printed("Mortal Obstinacy",ability(("Mortal Obstinacy",3))).
ability(("Mortal Obstinacy",3),triggered).
targeted(("Mortal Obstinacy",3)).

card("Mortal Wound").
legal("Mortal Wound").
mana_value("Mortal Wound",1).
cost_symbol("Mortal Wound",1,g).
identity("Mortal Wound",g).
printed("Mortal Wound",type(enchantment)).
printed("Mortal Wound",subtype(enchantment,"Aura")).
printed("Mortal Wound",color(g)).
printed("Mortal Wound",keyword("enchant")).
printed("Mortal Wound",ability(("Mortal Wound",1))).
ability(("Mortal Wound",1),static).
enchants(("Mortal Wound",1)).
target(("Mortal Wound",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Mortal Wound",ability(("Mortal Wound",2))).
ability(("Mortal Wound",2),triggered).
may_trigger(("Mortal Wound",2),damage).
instruction(("Mortal Wound",2),1,all,might(presence)).
instruction(("Mortal Wound",2),1,game,might(cards)).

card("Mortality Spear").
legal("Mortality Spear").
mana_value("Mortality Spear",4).
cost_symbol("Mortality Spear",1,b).
cost_symbol("Mortality Spear",2,g).
identity("Mortality Spear",b).
identity("Mortality Spear",g).
printed("Mortality Spear",type(instant)).
printed("Mortality Spear",color(b)).
printed("Mortality Spear",color(g)).
printed("Mortality Spear",ability(("Mortality Spear",1))).
ability(("Mortality Spear",1),spell).
targeted(("Mortality Spear",1)).
target(("Mortality Spear",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Mortality Spear",1),1,slot(1),move(destroy)).

card("Mortal's Ardor").
legal("Mortal's Ardor").
mana_value("Mortal's Ardor",1).
cost_symbol("Mortal's Ardor",1,w).
identity("Mortal's Ardor",w).
printed("Mortal's Ardor",type(instant)).
printed("Mortal's Ardor",color(w)).
printed("Mortal's Ardor",ability(("Mortal's Ardor",1))).
ability(("Mortal's Ardor",1),spell).
targeted(("Mortal's Ardor",1)).
lasting(("Mortal's Ardor",1)).
continuous(("Mortal's Ardor",1),1,filter(target,anything),always).
change(("Mortal's Ardor",1),1,boost(1,1)).
change(("Mortal's Ardor",1),1,add(keyword("lifelink"))).
target(("Mortal's Ardor",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mortal's Ardor",1),1,slot(1),boost(1,1)).
instruction(("Mortal's Ardor",1),1,slot(1),grant("lifelink")).

card("Mortal's Resolve").
legal("Mortal's Resolve").
mana_value("Mortal's Resolve",2).
cost_symbol("Mortal's Resolve",1,g).
identity("Mortal's Resolve",g).
printed("Mortal's Resolve",type(instant)).
printed("Mortal's Resolve",color(g)).
printed("Mortal's Resolve",ability(("Mortal's Resolve",1))).
ability(("Mortal's Resolve",1),spell).
targeted(("Mortal's Resolve",1)).
lasting(("Mortal's Resolve",1)).
continuous(("Mortal's Resolve",1),1,filter(target,anything),always).
change(("Mortal's Resolve",1),1,boost(1,1)).
change(("Mortal's Resolve",1),1,add(keyword("indestructible"))).
target(("Mortal's Resolve",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mortal's Resolve",1),1,slot(1),boost(1,1)).
instruction(("Mortal's Resolve",1),1,slot(1),grant("indestructible")).

card("Mortarion, Daemon Primarch").
legal("Mortarion, Daemon Primarch").
printed_size("Mortarion, Daemon Primarch",5,6).
mana_value("Mortarion, Daemon Primarch",6).
cost_symbol("Mortarion, Daemon Primarch",1,b).
identity("Mortarion, Daemon Primarch",b).
printed("Mortarion, Daemon Primarch",supertype(legendary)).
printed("Mortarion, Daemon Primarch",type(creature)).
printed("Mortarion, Daemon Primarch",subtype(creature,"Demon")).
printed("Mortarion, Daemon Primarch",subtype(creature,"Primarch")).
printed("Mortarion, Daemon Primarch",color(b)).
printed("Mortarion, Daemon Primarch",keyword("flying")).
printed("Mortarion, Daemon Primarch",ability(("Mortarion, Daemon Primarch",1))).
ability(("Mortarion, Daemon Primarch",1),triggered).
may_trigger(("Mortarion, Daemon Primarch",1),turn_ends(you)).
instruction(("Mortarion, Daemon Primarch",1),1,game,might(newcomers)).

card("Mortarpod").
legal("Mortarpod").
mana_value("Mortarpod",2).
printed("Mortarpod",type(artifact)).
printed("Mortarpod",subtype(artifact,"Equipment")).
printed("Mortarpod",keyword("living weapon")).
printed("Mortarpod",keyword("equip")).
printed("Mortarpod",ability(("Mortarpod",1))).
ability(("Mortarpod",1),static).
ability(("Mortarpod",3),activated).
targeted(("Mortarpod",3)).
cost(("Mortarpod",3),give(sacrifice,1,filter(self,anything))).
target(("Mortarpod",3),1,1,1,any).
instruction(("Mortarpod",3),1,slot(1),damage(1)).
continuous(("Mortarpod",1),1,filter(attached,anything),always).
change(("Mortarpod",1),1,boost(0,1)).
change(("Mortarpod",1),1,add(ability(("Mortarpod",3)))).
printed("Mortarpod",ability(("Mortarpod",2))).
ability(("Mortarpod",2),activated).
targeted(("Mortarpod",2)).
target(("Mortarpod",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mortarpod",2),1,slot(1),attach).
triggers(keyword("living weapon"),enters(filter(self,anything))).
instruction(keyword("living weapon"),1,game,might(newcomers)).

card("Mortician Beetle").
legal("Mortician Beetle").
printed_size("Mortician Beetle",1,1).
mana_value("Mortician Beetle",1).
cost_symbol("Mortician Beetle",1,b).
identity("Mortician Beetle",b).
printed("Mortician Beetle",type(creature)).
printed("Mortician Beetle",subtype(creature,"Insect")).
printed("Mortician Beetle",color(b)).
printed("Mortician Beetle",ability(("Mortician Beetle",1))).
ability(("Mortician Beetle",1),triggered).
may_trigger(("Mortician Beetle",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Mortician Beetle",1),1,self,might(counters)).

card("Mortify").
legal("Mortify").
mana_value("Mortify",3).
cost_symbol("Mortify",1,w).
cost_symbol("Mortify",2,b).
identity("Mortify",w).
identity("Mortify",b).
printed("Mortify",type(instant)).
printed("Mortify",color(w)).
printed("Mortify",color(b)).
printed("Mortify",ability(("Mortify",1))).
ability(("Mortify",1),spell).
targeted(("Mortify",1)).
target(("Mortify",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(enchantment))))).
instruction(("Mortify",1),1,slot(1),move(destroy)).

card("Mortipede").
legal("Mortipede").
printed_size("Mortipede",4,1).
mana_value("Mortipede",4).
cost_symbol("Mortipede",1,b).
identity("Mortipede",b).
identity("Mortipede",g).
printed("Mortipede",type(creature)).
printed("Mortipede",subtype(creature,"Insect")).
printed("Mortipede",color(b)).
printed("Mortipede",ability(("Mortipede",1))).
ability(("Mortipede",1),activated).
instruction(("Mortipede",1),1,future,might(anything)).

card("Mortiphobia").
legal("Mortiphobia").
mana_value("Mortiphobia",3).
cost_symbol("Mortiphobia",1,b).
cost_symbol("Mortiphobia",2,b).
identity("Mortiphobia",b).
printed("Mortiphobia",type(enchantment)).
printed("Mortiphobia",color(b)).
printed("Mortiphobia",ability(("Mortiphobia",1))).
ability(("Mortiphobia",1),activated).
targeted(("Mortiphobia",1)).
cost(("Mortiphobia",1),give(discard,1,filter(hand(you),anything))).
target(("Mortiphobia",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Mortiphobia",1),1,slot(1),move(exile)).
printed("Mortiphobia",ability(("Mortiphobia",2))).
ability(("Mortiphobia",2),activated).
targeted(("Mortiphobia",2)).
cost(("Mortiphobia",2),give(sacrifice,1,filter(self,anything))).
target(("Mortiphobia",2),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Mortiphobia",2),1,slot(1),move(exile)).

card("Mortis Dogs").
legal("Mortis Dogs").
printed_size("Mortis Dogs",2,2).
mana_value("Mortis Dogs",4).
cost_symbol("Mortis Dogs",1,b).
identity("Mortis Dogs",b).
printed("Mortis Dogs",type(creature)).
printed("Mortis Dogs",subtype(creature,"Phyrexian")).
printed("Mortis Dogs",subtype(creature,"Dog")).
printed("Mortis Dogs",color(b)).
printed("Mortis Dogs",ability(("Mortis Dogs",1))).
ability(("Mortis Dogs",1),triggered).
lasting(("Mortis Dogs",1)).
on_source(("Mortis Dogs",1)).
continuous(("Mortis Dogs",1),1,filter(target,anything),always).
change(("Mortis Dogs",1),1,boost(2,0)).
printed("Mortis Dogs",ability(("Mortis Dogs",2))).
ability(("Mortis Dogs",2),triggered).
targeted(("Mortis Dogs",2)).
triggers(("Mortis Dogs",2),dies(filter(self,anything))).
target(("Mortis Dogs",2),1,1,1,player(everyone)).
instruction(("Mortis Dogs",2),1,game,might(life)).

card("Mortivore").
legal("Mortivore").
printed_size("Mortivore",0,0).
mana_value("Mortivore",4).
cost_symbol("Mortivore",1,b).
cost_symbol("Mortivore",2,b).
identity("Mortivore",b).
printed("Mortivore",type(creature)).
printed("Mortivore",subtype(creature,"Lhurgoyf")).
printed("Mortivore",color(b)).
printed("Mortivore",ability(("Mortivore",1))).
ability(("Mortivore",1),static).
continuous(("Mortivore",1),1,filter(self,anything),always).
change(("Mortivore",1),1,define_size(count(filter(graveyard(everyone),type(creature))),count(filter(graveyard(everyone),type(creature))))).
printed("Mortivore",ability(("Mortivore",2))).
ability(("Mortivore",2),activated).
instruction(("Mortivore",2),1,self,might(shield)).
frail("Mortivore").

card("Mortuary").
legal("Mortuary").
mana_value("Mortuary",4).
cost_symbol("Mortuary",1,b).
identity("Mortuary",b).
printed("Mortuary",type(enchantment)).
printed("Mortuary",color(b)).
printed("Mortuary",ability(("Mortuary",1))).
ability(("Mortuary",1),triggered).
may_trigger(("Mortuary",1),leaves(filter(battlefield(everyone),type(creature)))).
may_trigger(("Mortuary",1),cards).
instruction(("Mortuary",1),1,game,might(cards)).

card("Mortuary Mire").
legal("Mortuary Mire").
identity("Mortuary Mire",b).
printed("Mortuary Mire",type(land)).
printed("Mortuary Mire",ability(("Mortuary Mire",1))).
ability(("Mortuary Mire",1),static).
on_entering(("Mortuary Mire",1)).
instruction(("Mortuary Mire",1),1,self,tap).
printed("Mortuary Mire",ability(("Mortuary Mire",2))).
ability(("Mortuary Mire",2),triggered).
targeted(("Mortuary Mire",2)).
triggers(("Mortuary Mire",2),enters(filter(self,anything))).
target(("Mortuary Mire",2),1,1,1,card(filter(graveyard(you),type(creature)))).
instruction(("Mortuary Mire",2),1,slot(1),might(presence)).
instruction(("Mortuary Mire",2),1,game,might(cards)).
printed("Mortuary Mire",ability(("Mortuary Mire",3))).
ability(("Mortuary Mire",3),activated).
tap_cost(("Mortuary Mire",3)).
adds(("Mortuary Mire",3),mana(b,1)).
instruction(("Mortuary Mire",3),1,game,might(mana)).

card("Mortus Strider").
legal("Mortus Strider").
printed_size("Mortus Strider",1,1).
mana_value("Mortus Strider",3).
cost_symbol("Mortus Strider",1,u).
cost_symbol("Mortus Strider",2,b).
identity("Mortus Strider",u).
identity("Mortus Strider",b).
printed("Mortus Strider",type(creature)).
printed("Mortus Strider",subtype(creature,"Skeleton")).
printed("Mortus Strider",color(u)).
printed("Mortus Strider",color(b)).
printed("Mortus Strider",ability(("Mortus Strider",1))).
ability(("Mortus Strider",1),triggered).
triggers(("Mortus Strider",1),dies(filter(self,anything))).
instruction(("Mortus Strider",1),1,self,move(bounce)).

card("Moseo, Vein's New Dean").
printed_size("Moseo, Vein's New Dean",2,1).
mana_value("Moseo, Vein's New Dean",3).
cost_symbol("Moseo, Vein's New Dean",1,b).
identity("Moseo, Vein's New Dean",b).
printed("Moseo, Vein's New Dean",supertype(legendary)).
printed("Moseo, Vein's New Dean",type(creature)).
printed("Moseo, Vein's New Dean",subtype(creature,"Bird")).
printed("Moseo, Vein's New Dean",subtype(creature,"Skeleton")).
printed("Moseo, Vein's New Dean",subtype(creature,"Warlock")).
printed("Moseo, Vein's New Dean",color(b)).
printed("Moseo, Vein's New Dean",keyword("flying")).
printed("Moseo, Vein's New Dean",ability(("Moseo, Vein's New Dean",1))).
ability(("Moseo, Vein's New Dean",1),triggered).
triggers(("Moseo, Vein's New Dean",1),enters(filter(self,anything))).
instruction(("Moseo, Vein's New Dean",1),1,game,might(newcomers)).
printed("Moseo, Vein's New Dean",ability(("Moseo, Vein's New Dean",2))).
ability(("Moseo, Vein's New Dean",2),triggered).
targeted(("Moseo, Vein's New Dean",2)).
may_trigger(("Moseo, Vein's New Dean",2),turn_ends(you)).
triggers_if(("Moseo, Vein's New Dean",2),at_least(stat(you,"life_gained"),1)).
target(("Moseo, Vein's New Dean",2),1,0,1,roughly(card(filter(graveyard(you),type(creature))))).
instruction(("Moseo, Vein's New Dean",2),1,future,might(anything)).

card("Mosquito Guard").
legal("Mosquito Guard").
printed_size("Mosquito Guard",1,1).
mana_value("Mosquito Guard",1).
cost_symbol("Mosquito Guard",1,w).
identity("Mosquito Guard",w).
printed("Mosquito Guard",type(creature)).
printed("Mosquito Guard",subtype(creature,"Kithkin")).
printed("Mosquito Guard",subtype(creature,"Soldier")).
printed("Mosquito Guard",color(w)).
printed("Mosquito Guard",keyword("first strike")).
printed("Mosquito Guard",keyword("reinforce")).

card("Moss Diamond").
legal("Moss Diamond").
mana_value("Moss Diamond",2).
identity("Moss Diamond",g).
printed("Moss Diamond",type(artifact)).
printed("Moss Diamond",ability(("Moss Diamond",1))).
ability(("Moss Diamond",1),static).
on_entering(("Moss Diamond",1)).
instruction(("Moss Diamond",1),1,self,tap).
printed("Moss Diamond",ability(("Moss Diamond",2))).
ability(("Moss Diamond",2),activated).
tap_cost(("Moss Diamond",2)).
adds(("Moss Diamond",2),mana(g,1)).
instruction(("Moss Diamond",2),1,game,might(mana)).

card("Moss Kami").
legal("Moss Kami").
printed_size("Moss Kami",5,5).
mana_value("Moss Kami",6).
cost_symbol("Moss Kami",1,g).
identity("Moss Kami",g).
printed("Moss Kami",type(creature)).
printed("Moss Kami",subtype(creature,"Spirit")).
printed("Moss Kami",color(g)).
printed("Moss Kami",keyword("trample")).

card("Moss Monster").
legal("Moss Monster").
printed_size("Moss Monster",3,6).
mana_value("Moss Monster",5).
cost_symbol("Moss Monster",1,g).
cost_symbol("Moss Monster",2,g).
identity("Moss Monster",g).
printed("Moss Monster",type(creature)).
printed("Moss Monster",subtype(creature,"Elemental")).
printed("Moss Monster",color(g)).

card("Moss-Pit Skeleton").
legal("Moss-Pit Skeleton").
printed_size("Moss-Pit Skeleton",2,2).
mana_value("Moss-Pit Skeleton",2).
cost_symbol("Moss-Pit Skeleton",1,b).
cost_symbol("Moss-Pit Skeleton",2,g).
identity("Moss-Pit Skeleton",b).
identity("Moss-Pit Skeleton",g).
printed("Moss-Pit Skeleton",type(creature)).
printed("Moss-Pit Skeleton",subtype(creature,"Plant")).
printed("Moss-Pit Skeleton",subtype(creature,"Skeleton")).
printed("Moss-Pit Skeleton",color(b)).
printed("Moss-Pit Skeleton",color(g)).
printed("Moss-Pit Skeleton",keyword("kicker")).
printed("Moss-Pit Skeleton",ability(("Moss-Pit Skeleton",1))).
ability(("Moss-Pit Skeleton",1),static).
on_entering(("Moss-Pit Skeleton",1)).
instruction(("Moss-Pit Skeleton",1),1,self,put("+1/+1",3)).
guard(("Moss-Pit Skeleton",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).
printed("Moss-Pit Skeleton",ability(("Moss-Pit Skeleton",2))).
ability(("Moss-Pit Skeleton",2),triggered).
may_trigger(("Moss-Pit Skeleton",2),gets_counters(filter(battlefield(you),type(creature)))).
works_elsewhere(("Moss-Pit Skeleton",2)).
triggers_if(("Moss-Pit Skeleton",2),unknown).
instruction(("Moss-Pit Skeleton",2),1,self,might(presence)).
instruction(("Moss-Pit Skeleton",2),1,game,might(cards)).

card("Moss Viper").
legal("Moss Viper").
printed_size("Moss Viper",1,1).
mana_value("Moss Viper",1).
cost_symbol("Moss Viper",1,g).
identity("Moss Viper",g).
printed("Moss Viper",type(creature)).
printed("Moss Viper",subtype(creature,"Snake")).
printed("Moss Viper",color(g)).
printed("Moss Viper",keyword("deathtouch")).

card("Mossbeard Ancient").
legal("Mossbeard Ancient").
printed_size("Mossbeard Ancient",7,7).
mana_value("Mossbeard Ancient",7).
cost_symbol("Mossbeard Ancient",1,g).
cost_symbol("Mossbeard Ancient",2,g).
identity("Mossbeard Ancient",g).
printed("Mossbeard Ancient",type(creature)).
printed("Mossbeard Ancient",subtype(creature,"Treefolk")).
printed("Mossbeard Ancient",color(g)).
printed("Mossbeard Ancient",keyword("trample")).
printed("Mossbeard Ancient",ability(("Mossbeard Ancient",1))).
ability(("Mossbeard Ancient",1),triggered).
triggers(("Mossbeard Ancient",1),enters(filter(self,anything))).
instruction(("Mossbeard Ancient",1),1,players(you),gain_life(5)).

card("Mossborn Hydra").
legal("Mossborn Hydra").
printed_size("Mossborn Hydra",0,0).
mana_value("Mossborn Hydra",3).
cost_symbol("Mossborn Hydra",1,g).
identity("Mossborn Hydra",g).
printed("Mossborn Hydra",type(creature)).
printed("Mossborn Hydra",subtype(creature,"Elemental")).
printed("Mossborn Hydra",subtype(creature,"Hydra")).
printed("Mossborn Hydra",color(g)).
printed("Mossborn Hydra",keyword("trample")).
printed("Mossborn Hydra",ability(("Mossborn Hydra",1))).
ability(("Mossborn Hydra",1),static).
on_entering(("Mossborn Hydra",1)).
instruction(("Mossborn Hydra",1),1,self,put("+1/+1",1)).
printed("Mossborn Hydra",ability(("Mossborn Hydra",2))).
ability(("Mossborn Hydra",2),triggered).
triggers(("Mossborn Hydra",2),enters(filter(battlefield(you),type(land)))).
instruction(("Mossborn Hydra",2),1,self,might(counters)).
frail("Mossborn Hydra").

card("Mossbridge Troll").
legal("Mossbridge Troll").
printed_size("Mossbridge Troll",5,5).
mana_value("Mossbridge Troll",7).
cost_symbol("Mossbridge Troll",1,g).
cost_symbol("Mossbridge Troll",2,g).
identity("Mossbridge Troll",g).
printed("Mossbridge Troll",type(creature)).
printed("Mossbridge Troll",subtype(creature,"Troll")).
printed("Mossbridge Troll",color(g)).
printed("Mossbridge Troll",ability(("Mossbridge Troll",1))).
ability(("Mossbridge Troll",1),static).
governs(("Mossbridge Troll",1),unread(destroying),filter(self,anything),always).
printed("Mossbridge Troll",ability(("Mossbridge Troll",2))).
ability(("Mossbridge Troll",2),activated).
lasting(("Mossbridge Troll",2)).
on_source(("Mossbridge Troll",2)).
continuous(("Mossbridge Troll",2),1,filter(target,anything),always).
change(("Mossbridge Troll",2),1,boost(20,20)).
cost(("Mossbridge Troll",2),crew(10,filter(except(except(battlefield(you),tapped),self),type(creature)))).
instruction(("Mossbridge Troll",2),1,self,boost(20,20)).

card("Mosscoat Goriak").
legal("Mosscoat Goriak").
printed_size("Mosscoat Goriak",2,4).
mana_value("Mosscoat Goriak",3).
cost_symbol("Mosscoat Goriak",1,g).
identity("Mosscoat Goriak",g).
printed("Mosscoat Goriak",type(creature)).
printed("Mosscoat Goriak",subtype(creature,"Beast")).
printed("Mosscoat Goriak",color(g)).
printed("Mosscoat Goriak",keyword("vigilance")).

card("Mossdog").
legal("Mossdog").
printed_size("Mossdog",1,1).
mana_value("Mossdog",1).
cost_symbol("Mossdog",1,g).
identity("Mossdog",g).
printed("Mossdog",type(creature)).
printed("Mossdog",subtype(creature,"Plant")).
printed("Mossdog",subtype(creature,"Dog")).
printed("Mossdog",color(g)).
printed("Mossdog",ability(("Mossdog",1))).
ability(("Mossdog",1),triggered).
triggers(("Mossdog",1),targeted(filter(self,anything),opponents)).
instruction(("Mossdog",1),1,self,put("+1/+1",1)).

card("Mossfire Egg").
legal("Mossfire Egg").
mana_value("Mossfire Egg",1).
identity("Mossfire Egg",r).
identity("Mossfire Egg",g).
printed("Mossfire Egg",type(artifact)).
printed("Mossfire Egg",ability(("Mossfire Egg",1))).
ability(("Mossfire Egg",1),activated).
tap_cost(("Mossfire Egg",1)).
moves_library(("Mossfire Egg",1)).
adds(("Mossfire Egg",1),plus(mana(r,1),mana(g,1))).
sacrifices_source(("Mossfire Egg",1)).
cost(("Mossfire Egg",1),give(sacrifice,1,filter(self,anything))).
instruction(("Mossfire Egg",1),1,game,might(mana)).
instruction(("Mossfire Egg",1),2,game,draw).

card("Mossfire Valley").
legal("Mossfire Valley").
identity("Mossfire Valley",r).
identity("Mossfire Valley",g).
printed("Mossfire Valley",type(land)).
printed("Mossfire Valley",ability(("Mossfire Valley",1))).
ability(("Mossfire Valley",1),activated).
tap_cost(("Mossfire Valley",1)).
adds(("Mossfire Valley",1),plus(mana(r,1),mana(g,1))).
instruction(("Mossfire Valley",1),1,game,might(mana)).

card("Mosstodon").
legal("Mosstodon").
printed_size("Mosstodon",5,3).
mana_value("Mosstodon",5).
cost_symbol("Mosstodon",1,g).
identity("Mosstodon",g).
printed("Mosstodon",type(creature)).
printed("Mosstodon",subtype(creature,"Plant")).
printed("Mosstodon",subtype(creature,"Elephant")).
printed("Mosstodon",color(g)).
printed("Mosstodon",ability(("Mosstodon",1))).
ability(("Mosstodon",1),activated).
targeted(("Mosstodon",1)).
lasting(("Mosstodon",1)).
continuous(("Mosstodon",1),1,filter(target,anything),always).
change(("Mosstodon",1),1,add(keyword("trample"))).
target(("Mosstodon",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),at_least(power,5))))).
instruction(("Mosstodon",1),1,slot(1),grant("trample")).

card("Mosswood Dreadknight").
legal("Mosswood Dreadknight").
printed_size("Mosswood Dreadknight",3,2).
mana_value("Mosswood Dreadknight",2).
cost_symbol("Mosswood Dreadknight",1,g).
identity("Mosswood Dreadknight",b).
identity("Mosswood Dreadknight",g).
printed("Mosswood Dreadknight",type(creature)).
printed("Mosswood Dreadknight",subtype(creature,"Human")).
printed("Mosswood Dreadknight",subtype(creature,"Knight")).
printed("Mosswood Dreadknight",color(g)).
printed("Mosswood Dreadknight",keyword("trample")).
printed("Mosswood Dreadknight",ability(("Mosswood Dreadknight",1))).
ability(("Mosswood Dreadknight",1),triggered).
triggers(("Mosswood Dreadknight",1),dies(filter(self,anything))).
instruction(("Mosswood Dreadknight",1),1,future,might(anything)).
face_of("Mosswood Dreadknight","Mosswood Dreadknight // Dread Whispers",1).

card("Mosswort Bridge").
legal("Mosswort Bridge").
identity("Mosswort Bridge",g).
printed("Mosswort Bridge",type(land)).
printed("Mosswort Bridge",keyword("hideaway")).
printed("Mosswort Bridge",ability(("Mosswort Bridge",1))).
ability(("Mosswort Bridge",1),static).
on_entering(("Mosswort Bridge",1)).
instruction(("Mosswort Bridge",1),1,self,tap).
printed("Mosswort Bridge",ability(("Mosswort Bridge",2))).
ability(("Mosswort Bridge",2),activated).
tap_cost(("Mosswort Bridge",2)).
adds(("Mosswort Bridge",2),mana(g,1)).
instruction(("Mosswort Bridge",2),1,game,might(mana)).
printed("Mosswort Bridge",ability(("Mosswort Bridge",3))).
ability(("Mosswort Bridge",3),activated).
tap_cost(("Mosswort Bridge",3)).
instruction(("Mosswort Bridge",3),1,all,might(traits)).
triggers(keyword("hideaway"),enters(filter(self,anything))).
instruction(keyword("hideaway"),1,game,might(cards)).

card("Most Valuable Slayer").
legal("Most Valuable Slayer").
printed_size("Most Valuable Slayer",2,4).
mana_value("Most Valuable Slayer",4).
cost_symbol("Most Valuable Slayer",1,r).
identity("Most Valuable Slayer",r).
printed("Most Valuable Slayer",type(creature)).
printed("Most Valuable Slayer",subtype(creature,"Human")).
printed("Most Valuable Slayer",subtype(creature,"Warrior")).
printed("Most Valuable Slayer",color(r)).
printed("Most Valuable Slayer",ability(("Most Valuable Slayer",1))).
ability(("Most Valuable Slayer",1),triggered).
targeted(("Most Valuable Slayer",1)).
lasting(("Most Valuable Slayer",1)).
continuous(("Most Valuable Slayer",1),1,filter(target,anything),always).
change(("Most Valuable Slayer",1),1,boost(1,0)).
change(("Most Valuable Slayer",1),1,add(keyword("first strike"))).

card("Most Wanted").
legal("Most Wanted").
mana_value("Most Wanted",3).
cost_symbol("Most Wanted",1,g).
identity("Most Wanted",g).
printed("Most Wanted",type(enchantment)).
printed("Most Wanted",subtype(enchantment,"Aura")).
printed("Most Wanted",color(g)).
printed("Most Wanted",keyword("flash")).
printed("Most Wanted",keyword("enchant")).
printed("Most Wanted",ability(("Most Wanted",1))).
ability(("Most Wanted",1),static).
enchants(("Most Wanted",1)).
target(("Most Wanted",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Most Wanted",ability(("Most Wanted",2))).
ability(("Most Wanted",2),static).
continuous(("Most Wanted",2),1,filter(attached,anything),always).
change(("Most Wanted",2),1,boost(2,1)).
printed("Most Wanted",ability(("Most Wanted",3))).
ability(("Most Wanted",3),triggered).
triggers(("Most Wanted",3),dies(filter(attached,anything))).
instruction(("Most Wanted",3),1,game,might(newcomers)).

card("Moth Herb Elixir").
mana_value("Moth Herb Elixir",2).
printed("Moth Herb Elixir",type(artifact)).
printed("Moth Herb Elixir",ability(("Moth Herb Elixir",1))).
ability(("Moth Herb Elixir",1),activated).
tap_cost(("Moth Herb Elixir",1)).
instruction(("Moth Herb Elixir",1),1,self,might(counters)).
printed("Moth Herb Elixir",ability(("Moth Herb Elixir",2))).
ability(("Moth Herb Elixir",2),activated).
tap_cost(("Moth Herb Elixir",2)).
cost(("Moth Herb Elixir",2),give(sacrifice,1,filter(self,anything))).
instruction(("Moth Herb Elixir",2),1,game,draw).
instruction(("Moth Herb Elixir",2),2,game,might(life)).

card("Mothdust Changeling").
legal("Mothdust Changeling").
printed_size("Mothdust Changeling",1,1).
mana_value("Mothdust Changeling",1).
cost_symbol("Mothdust Changeling",1,u).
identity("Mothdust Changeling",u).
printed("Mothdust Changeling",type(creature)).
printed("Mothdust Changeling",subtype(creature,"Shapeshifter")).
printed("Mothdust Changeling",color(u)).
printed("Mothdust Changeling",keyword("changeling")).
printed("Mothdust Changeling",every(creature)).
printed("Mothdust Changeling",ability(("Mothdust Changeling",1))).
ability(("Mothdust Changeling",1),activated).
lasting(("Mothdust Changeling",1)).
on_source(("Mothdust Changeling",1)).
continuous(("Mothdust Changeling",1),1,filter(target,anything),always).
change(("Mothdust Changeling",1),1,add(keyword("flying"))).
cost(("Mothdust Changeling",1),give(tap,1,filter(battlefield(you),type(creature)))).
instruction(("Mothdust Changeling",1),1,self,grant("flying")).

card("Mother Bear").
legal("Mother Bear").
printed_size("Mother Bear",2,2).
mana_value("Mother Bear",2).
cost_symbol("Mother Bear",1,g).
identity("Mother Bear",g).
printed("Mother Bear",type(creature)).
printed("Mother Bear",subtype(creature,"Bear")).
printed("Mother Bear",color(g)).
printed("Mother Bear",ability(("Mother Bear",1))).
ability(("Mother Bear",1),activated).
cost(("Mother Bear",1),give(exile,1,filter(self,anything))).
restriction(("Mother Bear",1),elsewhere).

card("Mother Kangaroo").
printed_size("Mother Kangaroo",1,1).
mana_value("Mother Kangaroo",5).
cost_symbol("Mother Kangaroo",1,g).
identity("Mother Kangaroo",g).
printed("Mother Kangaroo",type(creature)).
printed("Mother Kangaroo",subtype(creature,"Kangaroo")).
printed("Mother Kangaroo",color(g)).
printed("Mother Kangaroo",ability(("Mother Kangaroo",1))).
ability(("Mother Kangaroo",1),triggered).
triggers(("Mother Kangaroo",1),enters(filter(self,anything))).
instruction(("Mother Kangaroo",1),1,self,might(counters)).

card("Mother of Goons").
printed_size("Mother of Goons",3,2).
mana_value("Mother of Goons",3).
cost_symbol("Mother of Goons",1,b).
identity("Mother of Goons",b).
printed("Mother of Goons",type(creature)).
printed("Mother of Goons",subtype(creature,"Human")).
printed("Mother of Goons",subtype(creature,"Cleric")).
printed("Mother of Goons",color(b)).
printed("Mother of Goons",ability(("Mother of Goons",1))).
ability(("Mother of Goons",1),triggered).
triggers(("Mother of Goons",1),dies(filter(battlefield(opponents),type(creature)))).
instruction(("Mother of Goons",1),1,self,might(presence)).
instruction(("Mother of Goons",1),1,all,might(presence)).
instruction(("Mother of Goons",1),1,game,might(cards)).

card("Mother of Runes").
legal("Mother of Runes").
printed_size("Mother of Runes",1,1).
mana_value("Mother of Runes",1).
cost_symbol("Mother of Runes",1,w).
identity("Mother of Runes",w).
printed("Mother of Runes",type(creature)).
printed("Mother of Runes",subtype(creature,"Human")).
printed("Mother of Runes",subtype(creature,"Cleric")).
printed("Mother of Runes",color(w)).
printed("Mother of Runes",ability(("Mother of Runes",1))).
ability(("Mother of Runes",1),activated).
tap_cost(("Mother of Runes",1)).
targeted(("Mother of Runes",1)).
lasting(("Mother of Runes",1)).
continuous(("Mother of Runes",1),1,filter(target,anything),always).
change(("Mother of Runes",1),1,add(keyword("protection from the color of your choice"))).
target(("Mother of Runes",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Mother of Runes",1),1,slot(1),might(brief(traits))).
shield(keyword("protection from the color of your choice"),protection,unknown).

card("Mothers Yamazaki").
printed_size("Mothers Yamazaki",2,2).
mana_value("Mothers Yamazaki",4).
cost_symbol("Mothers Yamazaki",1,r).
cost_symbol("Mothers Yamazaki",2,w).
identity("Mothers Yamazaki",w).
identity("Mothers Yamazaki",r).
printed("Mothers Yamazaki",supertype(legendary)).
printed("Mothers Yamazaki",type(creature)).
printed("Mothers Yamazaki",subtype(creature,"Human")).
printed("Mothers Yamazaki",subtype(creature,"Samurai")).
printed("Mothers Yamazaki",color(w)).
printed("Mothers Yamazaki",color(r)).
printed("Mothers Yamazaki",keyword("partner")).
printed("Mothers Yamazaki",ability(("Mothers Yamazaki",1))).
ability(("Mothers Yamazaki",1),static).
continuous(("Mothers Yamazaki",1),1,filter(battlefield(you),subtype(creature,"Samurai")),both(at_least(count(filter(only(battlefield(you),named("Mothers Yamazaki")),anything)),2),non(at_least(count(filter(only(battlefield(you),named("Mothers Yamazaki")),anything)),3)))).
change(("Mothers Yamazaki",1),1,boost(2,2)).
change(("Mothers Yamazaki",1),1,add(keyword("vigilance"))).
change(("Mothers Yamazaki",1),1,add(keyword("haste"))).

card("Mothlight Processionist").
printed_size("Mothlight Processionist",2,2).
mana_value("Mothlight Processionist",2).
cost_symbol("Mothlight Processionist",1,w).
identity("Mothlight Processionist",w).
printed("Mothlight Processionist",type(creature)).
printed("Mothlight Processionist",subtype(creature,"Human")).
printed("Mothlight Processionist",subtype(creature,"Cleric")).
printed("Mothlight Processionist",color(w)).
printed("Mothlight Processionist",ability(("Mothlight Processionist",1))).
ability(("Mothlight Processionist",1),static).
printed("Mothlight Processionist",ability(("Mothlight Processionist",2))).
ability(("Mothlight Processionist",2),triggered).
triggers(("Mothlight Processionist",2),enters(filter(battlefield(you),type(enchantment)))).
instruction(("Mothlight Processionist",2),1,game,might(cards)).

card("Mothrider Cavalry").
printed_size("Mothrider Cavalry",2,2).
mana_value("Mothrider Cavalry",4).
cost_symbol("Mothrider Cavalry",1,w).
cost_symbol("Mothrider Cavalry",2,w).
identity("Mothrider Cavalry",w).
printed("Mothrider Cavalry",type(creature)).
printed("Mothrider Cavalry",subtype(creature,"Human")).
printed("Mothrider Cavalry",subtype(creature,"Samurai")).
printed("Mothrider Cavalry",color(w)).
printed("Mothrider Cavalry",keyword("flying")).
printed("Mothrider Cavalry",ability(("Mothrider Cavalry",1))).
ability(("Mothrider Cavalry",1),static).
printed("Mothrider Cavalry",ability(("Mothrider Cavalry",2))).
ability(("Mothrider Cavalry",2),static).
continuous(("Mothrider Cavalry",2),1,filter(except(battlefield(you),self),type(creature)),always).
change(("Mothrider Cavalry",2),1,boost(1,1)).

card("Mothrider Patrol").
legal("Mothrider Patrol").
printed_size("Mothrider Patrol",1,1).
mana_value("Mothrider Patrol",1).
cost_symbol("Mothrider Patrol",1,w).
identity("Mothrider Patrol",w).
printed("Mothrider Patrol",type(creature)).
printed("Mothrider Patrol",subtype(creature,"Fox")).
printed("Mothrider Patrol",subtype(creature,"Warrior")).
printed("Mothrider Patrol",color(w)).
printed("Mothrider Patrol",keyword("flying")).
printed("Mothrider Patrol",ability(("Mothrider Patrol",1))).
ability(("Mothrider Patrol",1),activated).
tap_cost(("Mothrider Patrol",1)).
targeted(("Mothrider Patrol",1)).
target(("Mothrider Patrol",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mothrider Patrol",1),1,slot(1),tap).

card("Mothrider Samurai").
legal("Mothrider Samurai").
printed_size("Mothrider Samurai",2,2).
mana_value("Mothrider Samurai",4).
cost_symbol("Mothrider Samurai",1,w).
identity("Mothrider Samurai",w).
printed("Mothrider Samurai",type(creature)).
printed("Mothrider Samurai",subtype(creature,"Human")).
printed("Mothrider Samurai",subtype(creature,"Samurai")).
printed("Mothrider Samurai",color(w)).
printed("Mothrider Samurai",keyword("flying")).
printed("Mothrider Samurai",keyword("bushido")).

card("Motion Sickness").
legal("Motion Sickness").
mana_value("Motion Sickness",4).
cost_symbol("Motion Sickness",1,u).
identity("Motion Sickness",u).
printed("Motion Sickness",type(enchantment)).
printed("Motion Sickness",subtype(enchantment,"Aura")).
printed("Motion Sickness",color(u)).
printed("Motion Sickness",keyword("enchant")).
printed("Motion Sickness",ability(("Motion Sickness",1))).
ability(("Motion Sickness",1),static).
enchants(("Motion Sickness",1)).
target(("Motion Sickness",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Motion Sickness",ability(("Motion Sickness",2))).
ability(("Motion Sickness",2),triggered).
triggers(("Motion Sickness",2),enters(filter(self,anything))).
instruction(("Motion Sickness",2),1,each(filter(attached,anything)),tap).
printed("Motion Sickness",ability(("Motion Sickness",3))).
ability(("Motion Sickness",3),static).
governs(("Motion Sickness",3),stays_tapped,filter(attached,anything),always).
printed("Motion Sickness",ability(("Motion Sickness",4))).
ability(("Motion Sickness",4),triggered).
targeted(("Motion Sickness",4)).

card("Motivated Muralist").
printed_size("Motivated Muralist",2,1).
mana_value("Motivated Muralist",2).
cost_symbol("Motivated Muralist",1,r).
identity("Motivated Muralist",r).
printed("Motivated Muralist",type(creature)).
printed("Motivated Muralist",subtype(creature,"Dwarf")).
printed("Motivated Muralist",subtype(creature,"Bard")).
printed("Motivated Muralist",color(r)).
printed("Motivated Muralist",keyword("improvise")).
printed("Motivated Muralist",ability(("Motivated Muralist",1))).
ability(("Motivated Muralist",1),triggered).
triggers(("Motivated Muralist",1),enters(filter(self,anything))).
instruction(("Motivated Muralist",1),1,game,might(cards)).

card("Motivated Pony").
legal("Motivated Pony").
printed_size("Motivated Pony",3,3).
mana_value("Motivated Pony",5).
cost_symbol("Motivated Pony",1,g).
identity("Motivated Pony",g).
printed("Motivated Pony",type(creature)).
printed("Motivated Pony",subtype(creature,"Horse")).
printed("Motivated Pony",color(g)).
printed("Motivated Pony",keyword("trample")).
printed("Motivated Pony",keyword("haste")).
printed("Motivated Pony",ability(("Motivated Pony",1))).
ability(("Motivated Pony",1),triggered).
lasting(("Motivated Pony",1)).
unmodelled(("Motivated Pony",1),size,filter(only(battlefield(everyone),attacking),type(creature))).

card("Mount Doom").
legal("Mount Doom").
identity("Mount Doom",b).
identity("Mount Doom",r).
printed("Mount Doom",supertype(legendary)).
printed("Mount Doom",type(land)).
printed("Mount Doom",ability(("Mount Doom",1))).
ability(("Mount Doom",1),activated).
tap_cost(("Mount Doom",1)).
adds(("Mount Doom",1),mana(or(b,r),1)).
cost(("Mount Doom",1),pay("life",1)).
instruction(("Mount Doom",1),1,game,might(mana)).
printed("Mount Doom",ability(("Mount Doom",2))).
ability(("Mount Doom",2),activated).
tap_cost(("Mount Doom",2)).
instruction(("Mount Doom",2),1,players(opponents),damage(1)).
printed("Mount Doom",ability(("Mount Doom",3))).
ability(("Mount Doom",3),activated).
tap_cost(("Mount Doom",3)).
cost(("Mount Doom",3),unknown).
instruction(("Mount Doom",3),1,all,might(presence)).
instruction(("Mount Doom",3),1,game,might(cards)).

card("Mount Keralia").
printed("Mount Keralia",type(plane)).
printed("Mount Keralia",subtype(plane,"Regatha")).
printed("Mount Keralia",ability(("Mount Keralia",1))).
ability(("Mount Keralia",1),triggered).
may_trigger(("Mount Keralia",1),turn_ends(you)).
instruction(("Mount Keralia",1),1,self,put("pressure",1)).
printed("Mount Keralia",ability(("Mount Keralia",2))).
ability(("Mount Keralia",2),triggered).
printed("Mount Keralia",ability(("Mount Keralia",3))).
ability(("Mount Keralia",3),triggered).

card("Mount Velus Manticore").
legal("Mount Velus Manticore").
printed_size("Mount Velus Manticore",3,4).
mana_value("Mount Velus Manticore",4).
cost_symbol("Mount Velus Manticore",1,r).
cost_symbol("Mount Velus Manticore",2,r).
identity("Mount Velus Manticore",r).
printed("Mount Velus Manticore",type(enchantment)).
printed("Mount Velus Manticore",type(creature)).
printed("Mount Velus Manticore",subtype(creature,"Manticore")).
printed("Mount Velus Manticore",color(r)).
printed("Mount Velus Manticore",ability(("Mount Velus Manticore",1))).
ability(("Mount Velus Manticore",1),triggered).
may_trigger(("Mount Velus Manticore",1),turn_ends(you)).
instruction(("Mount Velus Manticore",1),1,game,might(cards)).
instruction(("Mount Velus Manticore",1),1,all,might(damage)).
instruction(("Mount Velus Manticore",1),1,game,might(life)).

card("Mountain").
legal("Mountain").
identity("Mountain",r).
printed("Mountain",supertype(basic)).
printed("Mountain",type(land)).
printed("Mountain",subtype(land,"Mountain")).

card("Mountain Bandit").
legal("Mountain Bandit").
printed_size("Mountain Bandit",1,1).
mana_value("Mountain Bandit",1).
cost_symbol("Mountain Bandit",1,r).
identity("Mountain Bandit",r).
printed("Mountain Bandit",type(creature)).
printed("Mountain Bandit",subtype(creature,"Human")).
printed("Mountain Bandit",subtype(creature,"Soldier")).
printed("Mountain Bandit",subtype(creature,"Rogue")).
printed("Mountain Bandit",color(r)).
printed("Mountain Bandit",keyword("haste")).

card("Mountain Goat").
legal("Mountain Goat").
printed_size("Mountain Goat",1,1).
mana_value("Mountain Goat",1).
cost_symbol("Mountain Goat",1,r).
identity("Mountain Goat",r).
printed("Mountain Goat",type(creature)).
printed("Mountain Goat",subtype(creature,"Goat")).
printed("Mountain Goat",color(r)).
printed("Mountain Goat",keyword("mountainwalk")).

card("Mountain Mover").
printed_size("Mountain Mover",5,3).
mana_value("Mountain Mover",3).
cost_symbol("Mountain Mover",1,r).
identity("Mountain Mover",r).
printed("Mountain Mover",type(artifact)).
printed("Mountain Mover",subtype(artifact,"Vehicle")).
printed("Mountain Mover",color(r)).
printed("Mountain Mover",keyword("flying")).
printed("Mountain Mover",keyword("haste")).
printed("Mountain Mover",keyword("crew")).
printed("Mountain Mover",ability(("Mountain Mover",1))).
ability(("Mountain Mover",1),triggered).
triggers(("Mountain Mover",1),enters(filter(self,anything))).
instruction(("Mountain Mover",1),1,future,might(anything)).
printed("Mountain Mover",ability(("Mountain Mover",2))).
ability(("Mountain Mover",2),triggered).
triggers(("Mountain Mover",2),leaves(filter(self,anything))).
instruction(("Mountain Mover",2),1,future,might(anything)).
printed("Mountain Mover",ability(("Mountain Mover",3))).
ability(("Mountain Mover",3),activated).
lasting(("Mountain Mover",3)).
on_source(("Mountain Mover",3)).
continuous(("Mountain Mover",3),1,filter(target,anything),always).
change(("Mountain Mover",3),1,add(type(artifact))).
change(("Mountain Mover",3),1,add(type(creature))).
cost(("Mountain Mover",3),crew(3,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Mountain Mover",3),1,self,begin(turn)).
instruction(("Mountain Mover",3),1,self,otherwise(brief(traits))).
instruction(("Mountain Mover",3),1,self,otherwise(brief(size))).
instruction(("Mountain Mover",3),1,self,otherwise(presence)).
instruction(("Mountain Mover",3),1,self,otherwise(counters)).

card("Mountain Stronghold").
legal("Mountain Stronghold").
printed("Mountain Stronghold",type(land)).
printed("Mountain Stronghold",ability(("Mountain Stronghold",1))).
ability(("Mountain Stronghold",1),static).
continuous(("Mountain Stronghold",1),1,filter(battlefield(you),both(both(color(r),supertype(legendary)),type(creature))),always).
change(("Mountain Stronghold",1),1,add(keyword("bands with other"))).

card("Mountain Titan").
legal("Mountain Titan").
printed_size("Mountain Titan",2,2).
mana_value("Mountain Titan",4).
cost_symbol("Mountain Titan",1,b).
cost_symbol("Mountain Titan",2,r).
identity("Mountain Titan",b).
identity("Mountain Titan",r).
printed("Mountain Titan",type(creature)).
printed("Mountain Titan",subtype(creature,"Giant")).
printed("Mountain Titan",color(b)).
printed("Mountain Titan",color(r)).
printed("Mountain Titan",ability(("Mountain Titan",1))).
ability(("Mountain Titan",1),activated).
instruction(("Mountain Titan",1),1,future,might(counters)).

card("Mountain Valley").
legal("Mountain Valley").
printed("Mountain Valley",type(land)).
printed("Mountain Valley",ability(("Mountain Valley",1))).
ability(("Mountain Valley",1),static).
on_entering(("Mountain Valley",1)).
instruction(("Mountain Valley",1),1,self,tap).
printed("Mountain Valley",ability(("Mountain Valley",2))).
ability(("Mountain Valley",2),activated).
tap_cost(("Mountain Valley",2)).
cost(("Mountain Valley",2),give(sacrifice,1,filter(self,anything))).
instruction(("Mountain Valley",2),1,game,might(newcomers)).
instruction(("Mountain Valley",2),1,game,might(cards)).
instruction(("Mountain Valley",2),1,game,might(life)).

card("Mountain Yeti").
legal("Mountain Yeti").
printed_size("Mountain Yeti",3,3).
mana_value("Mountain Yeti",4).
cost_symbol("Mountain Yeti",1,r).
cost_symbol("Mountain Yeti",2,r).
identity("Mountain Yeti",r).
printed("Mountain Yeti",type(creature)).
printed("Mountain Yeti",subtype(creature,"Yeti")).
printed("Mountain Yeti",color(r)).
printed("Mountain Yeti",keyword("mountainwalk")).
printed("Mountain Yeti",keyword("protection from white")).
shield(keyword("protection from white"),protection,filter(self,color(w))).

card("Mounted Archers").
legal("Mounted Archers").
printed_size("Mounted Archers",2,3).
mana_value("Mounted Archers",4).
cost_symbol("Mounted Archers",1,w).
identity("Mounted Archers",w).
printed("Mounted Archers",type(creature)).
printed("Mounted Archers",subtype(creature,"Human")).
printed("Mounted Archers",subtype(creature,"Soldier")).
printed("Mounted Archers",subtype(creature,"Archer")).
printed("Mounted Archers",color(w)).
printed("Mounted Archers",keyword("reach")).
printed("Mounted Archers",ability(("Mounted Archers",1))).
ability(("Mounted Archers",1),activated).

card("Mounted Dreadknight").
legal("Mounted Dreadknight").
printed_size("Mounted Dreadknight",5,4).
mana_value("Mounted Dreadknight",5).
cost_symbol("Mounted Dreadknight",1,r).
identity("Mounted Dreadknight",r).
printed("Mounted Dreadknight",type(creature)).
printed("Mounted Dreadknight",subtype(creature,"Vampire")).
printed("Mounted Dreadknight",subtype(creature,"Knight")).
printed("Mounted Dreadknight",color(r)).
printed("Mounted Dreadknight",keyword("trample")).
printed("Mounted Dreadknight",ability(("Mounted Dreadknight",1))).
ability(("Mounted Dreadknight",1),static).
on_entering(("Mounted Dreadknight",1)).
instruction(("Mounted Dreadknight",1),1,self,put("+1/+1",1)).
guard(("Mounted Dreadknight",1),1,only_if(at_least(players_with(opponents,"life_lost"),1))).

card("Mourner's Shield").
legal("Mourner's Shield").
mana_value("Mourner's Shield",4).
printed("Mourner's Shield",type(artifact)).
printed("Mourner's Shield",ability(("Mourner's Shield",1))).
ability(("Mourner's Shield",1),triggered).
targeted(("Mourner's Shield",1)).
triggers(("Mourner's Shield",1),enters(filter(self,anything))).
target(("Mourner's Shield",1),1,1,1,card(filter(graveyard(everyone),anything))).
instruction(("Mourner's Shield",1),1,slot(1),might(presence)).
instruction(("Mourner's Shield",1),1,game,might(cards)).
printed("Mourner's Shield",ability(("Mourner's Shield",2))).
ability(("Mourner's Shield",2),activated).
tap_cost(("Mourner's Shield",2)).
instruction(("Mourner's Shield",2),1,future,might(shield)).

card("Mourner's Surprise").
legal("Mourner's Surprise").
mana_value("Mourner's Surprise",2).
cost_symbol("Mourner's Surprise",1,b).
identity("Mourner's Surprise",b).
printed("Mourner's Surprise",type(sorcery)).
printed("Mourner's Surprise",color(b)).
printed("Mourner's Surprise",ability(("Mourner's Surprise",1))).
ability(("Mourner's Surprise",1),spell).
targeted(("Mourner's Surprise",1)).
target(("Mourner's Surprise",1),1,0,1,card(filter(graveyard(you),type(creature)))).
instruction(("Mourner's Surprise",1),1,slot(1),might(presence)).
instruction(("Mourner's Surprise",1),1,game,might(cards)).
instruction(("Mourner's Surprise",1),1,game,might(newcomers)).

card("Mournful Zombie").
legal("Mournful Zombie").
printed_size("Mournful Zombie",2,1).
mana_value("Mournful Zombie",3).
cost_symbol("Mournful Zombie",1,b).
identity("Mournful Zombie",w).
identity("Mournful Zombie",b).
printed("Mournful Zombie",type(creature)).
printed("Mournful Zombie",subtype(creature,"Zombie")).
printed("Mournful Zombie",color(b)).
printed("Mournful Zombie",ability(("Mournful Zombie",1))).
ability(("Mournful Zombie",1),activated).
tap_cost(("Mournful Zombie",1)).
targeted(("Mournful Zombie",1)).
target(("Mournful Zombie",1),1,1,1,player(everyone)).
instruction(("Mournful Zombie",1),1,slot(1),gain_life(1)).

card("Mourning").
legal("Mourning").
mana_value("Mourning",2).
cost_symbol("Mourning",1,b).
identity("Mourning",b).
printed("Mourning",type(enchantment)).
printed("Mourning",subtype(enchantment,"Aura")).
printed("Mourning",color(b)).
printed("Mourning",keyword("enchant")).
printed("Mourning",ability(("Mourning",1))).
ability(("Mourning",1),static).
enchants(("Mourning",1)).
target(("Mourning",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Mourning",ability(("Mourning",2))).
ability(("Mourning",2),static).
continuous(("Mourning",2),1,filter(attached,anything),always).
change(("Mourning",2),1,boost(-2,0)).
governs(("Mourning",2),unread(shrinking),filter(attached,anything),always).
printed("Mourning",ability(("Mourning",3))).
ability(("Mourning",3),activated).
instruction(("Mourning",3),1,self,move(bounce)).

card("Mourning Patrol").
legal("Mourning Patrol").
printed_size("Mourning Patrol",2,3).
mana_value("Mourning Patrol",3).
cost_symbol("Mourning Patrol",1,w).
identity("Mourning Patrol",w).
printed("Mourning Patrol",type(creature)).
printed("Mourning Patrol",subtype(creature,"Human")).
printed("Mourning Patrol",subtype(creature,"Soldier")).
printed("Mourning Patrol",color(w)).
printed("Mourning Patrol",keyword("vigilance")).
printed("Mourning Patrol",keyword("disturb")).
face_of("Mourning Patrol","Mourning Patrol // Morning Apparition",1).

card("Mourning Thrull").
legal("Mourning Thrull").
printed_size("Mourning Thrull",1,1).
mana_value("Mourning Thrull",2).
cost_symbol("Mourning Thrull",1,w).
cost_symbol("Mourning Thrull",1,b).
identity("Mourning Thrull",w).
identity("Mourning Thrull",b).
printed("Mourning Thrull",type(creature)).
printed("Mourning Thrull",subtype(creature,"Thrull")).
printed("Mourning Thrull",color(w)).
printed("Mourning Thrull",color(b)).
printed("Mourning Thrull",keyword("flying")).
printed("Mourning Thrull",ability(("Mourning Thrull",1))).
ability(("Mourning Thrull",1),triggered).
may_trigger(("Mourning Thrull",1),damage).
instruction(("Mourning Thrull",1),1,game,might(life)).

card("Mournwhelk").
legal("Mournwhelk").
printed_size("Mournwhelk",3,3).
mana_value("Mournwhelk",7).
cost_symbol("Mournwhelk",1,b).
identity("Mournwhelk",b).
printed("Mournwhelk",type(creature)).
printed("Mournwhelk",subtype(creature,"Elemental")).
printed("Mournwhelk",color(b)).
printed("Mournwhelk",keyword("evoke")).
printed("Mournwhelk",ability(("Mournwhelk",1))).
ability(("Mournwhelk",1),triggered).
targeted(("Mournwhelk",1)).
triggers(("Mournwhelk",1),enters(filter(self,anything))).
target(("Mournwhelk",1),1,1,1,player(everyone)).
instruction(("Mournwhelk",1),1,game,might(cards)).

card("Mournwillow").
legal("Mournwillow").
printed_size("Mournwillow",3,2).
mana_value("Mournwillow",3).
cost_symbol("Mournwillow",1,b).
cost_symbol("Mournwillow",2,g).
identity("Mournwillow",b).
identity("Mournwillow",g).
printed("Mournwillow",type(creature)).
printed("Mournwillow",subtype(creature,"Plant")).
printed("Mournwillow",subtype(creature,"Skeleton")).
printed("Mournwillow",color(b)).
printed("Mournwillow",color(g)).
printed("Mournwillow",keyword("haste")).
printed("Mournwillow",ability(("Mournwillow",1))).
ability(("Mournwillow",1),triggered).
triggers(("Mournwillow",1),enters(filter(self,anything))).
triggers_if(("Mournwillow",1),at_least(variety(card_types,filter(graveyard(you),anything)),4)).

card("Mouse").
token_card("Mouse").
printed_size("Mouse",1,1).
printed("Mouse",type(creature)).
printed("Mouse",subtype(creature,"Mouse")).
printed("Mouse",color(w)).

card("Mouse Trapper").
legal("Mouse Trapper").
printed_size("Mouse Trapper",3,2).
mana_value("Mouse Trapper",3).
cost_symbol("Mouse Trapper",1,w).
identity("Mouse Trapper",w).
printed("Mouse Trapper",type(creature)).
printed("Mouse Trapper",subtype(creature,"Mouse")).
printed("Mouse Trapper",subtype(creature,"Soldier")).
printed("Mouse Trapper",color(w)).
printed("Mouse Trapper",keyword("flash")).
printed("Mouse Trapper",ability(("Mouse Trapper",1))).
ability(("Mouse Trapper",1),triggered).
targeted(("Mouse Trapper",1)).
may_trigger(("Mouse Trapper",1),targeted(filter(self,anything),everyone)).
target(("Mouse Trapper",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Mouse Trapper",1),1,slot(1),tap).

card("Mouser Attack!").
mana_value("Mouser Attack!",2).
cost_symbol("Mouser Attack!",1,r).
identity("Mouser Attack!",r).
printed("Mouser Attack!",type(instant)).
printed("Mouser Attack!",color(r)).
printed("Mouser Attack!",ability(("Mouser Attack!",1))).
ability(("Mouser Attack!",1),spell).
lasting(("Mouser Attack!",1)).
continuous(("Mouser Attack!",1),1,filter(target,anything),always).
change(("Mouser Attack!",1),1,boost(3,0)).
change(("Mouser Attack!",1),1,add(keyword("first strike"))).
mode_target(("Mouser Attack!",1),1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Mouser Attack!",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Mouser Attack!",1),1,modal).
instruction(("Mouser Attack!",1),1,game,might(newcomers)).
instruction(("Mouser Attack!",1),1,slot(1),might(brief(size))).
instruction(("Mouser Attack!",1),1,slot(1),might(brief(traits))).

card("Mouser Foundry").
mana_value("Mouser Foundry",2).
cost_symbol("Mouser Foundry",1,r).
identity("Mouser Foundry",r).
printed("Mouser Foundry",type(artifact)).
printed("Mouser Foundry",color(r)).
printed("Mouser Foundry",ability(("Mouser Foundry",1))).
ability(("Mouser Foundry",1),triggered).
triggers(("Mouser Foundry",1),enters(filter(self,anything))).
triggers(("Mouser Foundry",1),leaves(filter(self,anything))).
instruction(("Mouser Foundry",1),1,game,might(newcomers)).
printed("Mouser Foundry",ability(("Mouser Foundry",2))).
ability(("Mouser Foundry",2),activated).
targeted(("Mouser Foundry",2)).
cost(("Mouser Foundry",2),give(sacrifice,1,filter(self,anything))).
target(("Mouser Foundry",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mouser Foundry",2),1,slot(1),damage(3)).

card("Mouser Mark III").
printed_size("Mouser Mark III",2,3).
mana_value("Mouser Mark III",2).
cost_symbol("Mouser Mark III",1,u).
cost_symbol("Mouser Mark III",1,r).
identity("Mouser Mark III",u).
identity("Mouser Mark III",r).
printed("Mouser Mark III",type(artifact)).
printed("Mouser Mark III",type(creature)).
printed("Mouser Mark III",subtype(creature,"Robot")).
printed("Mouser Mark III",color(u)).
printed("Mouser Mark III",color(r)).
printed("Mouser Mark III",ability(("Mouser Mark III",1))).
ability(("Mouser Mark III",1),static).

card("Mouth").
legal("Mouth").
mana_value("Mouth",3).
cost_symbol("Mouth",1,g).
identity("Mouth",g).
printed("Mouth",type(sorcery)).
printed("Mouth",color(g)).
printed("Mouth",ability(("Mouth",1))).
ability(("Mouth",1),spell).
instruction(("Mouth",1),1,game,might(newcomers)).
face_of("Mouth","Mouth // Feed",1).

card("Mouth // Feed").
legal("Mouth // Feed").
mana_value("Mouth // Feed",7).
cost_symbol("Mouth // Feed",1,g).
cost_symbol("Mouth // Feed",2,g).
identity("Mouth // Feed",g).
printed("Mouth // Feed",type(sorcery)).
printed("Mouth // Feed",color(g)).

card("Mouth of Ronom").
legal("Mouth of Ronom").
printed("Mouth of Ronom",supertype(snow)).
printed("Mouth of Ronom",type(land)).
printed("Mouth of Ronom",ability(("Mouth of Ronom",1))).
ability(("Mouth of Ronom",1),activated).
tap_cost(("Mouth of Ronom",1)).
adds(("Mouth of Ronom",1),mana(c,1)).
instruction(("Mouth of Ronom",1),1,game,might(mana)).
printed("Mouth of Ronom",ability(("Mouth of Ronom",2))).
ability(("Mouth of Ronom",2),activated).
tap_cost(("Mouth of Ronom",2)).
targeted(("Mouth of Ronom",2)).
cost(("Mouth of Ronom",2),give(sacrifice,1,filter(self,anything))).
target(("Mouth of Ronom",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Mouth of Ronom",2),1,slot(1),damage(4)).

card("Mouth of the Storm").
legal("Mouth of the Storm").
printed_size("Mouth of the Storm",6,6).
mana_value("Mouth of the Storm",7).
cost_symbol("Mouth of the Storm",1,u).
identity("Mouth of the Storm",u).
printed("Mouth of the Storm",type(creature)).
printed("Mouth of the Storm",subtype(creature,"Elemental")).
printed("Mouth of the Storm",color(u)).
printed("Mouth of the Storm",keyword("flying")).
printed("Mouth of the Storm",keyword("ward")).
printed("Mouth of the Storm",ability(("Mouth of the Storm",1))).
ability(("Mouth of the Storm",1),triggered).
lasting(("Mouth of the Storm",1)).
continuous(("Mouth of the Storm",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Mouth of the Storm",1),1,boost(-3,0)).
triggers(("Mouth of the Storm",1),enters(filter(self,anything))).
instruction(("Mouth of the Storm",1),1,all,might(size)).
instruction(("Mouth of the Storm",1),1,all,might(presence)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Mouth to Mouth").
mana_value("Mouth to Mouth",4).
cost_symbol("Mouth to Mouth",1,u).
identity("Mouth to Mouth",u).
printed("Mouth to Mouth",type(sorcery)).
printed("Mouth to Mouth",color(u)).
printed("Mouth to Mouth",ability(("Mouth to Mouth",1))).
ability(("Mouth to Mouth",1),spell).
targeted(("Mouth to Mouth",1)).
lasting(("Mouth to Mouth",1)).
unmodelled(("Mouth to Mouth",1),control,filter(target,anything)).
target(("Mouth to Mouth",1),1,1,1,player(opponents)).
target(("Mouth to Mouth",1),2,1,1,unknown).
instruction(("Mouth to Mouth",1),1,self,might(traits)).
instruction(("Mouth to Mouth",1),1,slot(1),might(control)).
instruction(("Mouth to Mouth",1),1,slot(2),might(control)).

card("Mowu").
token_card("Mowu").
printed_size("Mowu",3,3).
printed("Mowu",supertype(legendary)).
printed("Mowu",type(creature)).
printed("Mowu",subtype(creature,"Dog")).
printed("Mowu",color(g)).

card("Mowu, Loyal Companion").
legal("Mowu, Loyal Companion").
printed_size("Mowu, Loyal Companion",3,3).
mana_value("Mowu, Loyal Companion",4).
cost_symbol("Mowu, Loyal Companion",1,g).
identity("Mowu, Loyal Companion",g).
printed("Mowu, Loyal Companion",supertype(legendary)).
printed("Mowu, Loyal Companion",type(creature)).
printed("Mowu, Loyal Companion",subtype(creature,"Dog")).
printed("Mowu, Loyal Companion",color(g)).
printed("Mowu, Loyal Companion",keyword("vigilance")).
printed("Mowu, Loyal Companion",keyword("trample")).
printed("Mowu, Loyal Companion",ability(("Mowu, Loyal Companion",1))).
ability(("Mowu, Loyal Companion",1),static).
governs(("Mowu, Loyal Companion",1),more_counters("+1/+1",plus_one),filter(self,anything),always).

card("Mox Amber").
legal("Mox Amber").
printed("Mox Amber",supertype(legendary)).
printed("Mox Amber",type(artifact)).
printed("Mox Amber",ability(("Mox Amber",1))).
ability(("Mox Amber",1),activated).
tap_cost(("Mox Amber",1)).
adds(("Mox Amber",1),mana(colors_among(filter(battlefield(you),either(both(supertype(legendary),type(creature)),both(supertype(legendary),type(planeswalker))))),1)).
instruction(("Mox Amber",1),1,game,might(mana)).

card("Mox Diamond").
legal("Mox Diamond").
printed("Mox Diamond",type(artifact)).
printed("Mox Diamond",ability(("Mox Diamond",1))).
ability(("Mox Diamond",1),static).
on_entering(("Mox Diamond",1)).
instruction(("Mox Diamond",1),1,self,might(presence)).
instruction(("Mox Diamond",1),1,game,might(cards)).
guard(("Mox Diamond",1),1,only_if(unknown)).
guard(("Mox Diamond",1),2,only_if(unknown)).
instruction(("Mox Diamond",1),3,self,might(presence)).
guard(("Mox Diamond",1),3,only_if(unknown)).
printed("Mox Diamond",ability(("Mox Diamond",2))).
ability(("Mox Diamond",2),activated).
tap_cost(("Mox Diamond",2)).
adds(("Mox Diamond",2),mana(any_color,1)).
instruction(("Mox Diamond",2),1,game,might(mana)).

card("Mox Emerald").
legal("Mox Emerald").
identity("Mox Emerald",g).
printed("Mox Emerald",type(artifact)).
printed("Mox Emerald",ability(("Mox Emerald",1))).
ability(("Mox Emerald",1),activated).
tap_cost(("Mox Emerald",1)).
adds(("Mox Emerald",1),mana(g,1)).
instruction(("Mox Emerald",1),1,game,might(mana)).

card("Mox Jasper").
legal("Mox Jasper").
printed("Mox Jasper",supertype(legendary)).
printed("Mox Jasper",type(artifact)).
printed("Mox Jasper",ability(("Mox Jasper",1))).
ability(("Mox Jasper",1),activated).
tap_cost(("Mox Jasper",1)).
adds(("Mox Jasper",1),mana(any_color,1)).
restriction(("Mox Jasper",1),only_if(exists(filter(battlefield(you),subtype(creature,"Dragon"))))).
instruction(("Mox Jasper",1),1,game,might(mana)).

card("Mox Jet").
legal("Mox Jet").
identity("Mox Jet",b).
printed("Mox Jet",type(artifact)).
printed("Mox Jet",ability(("Mox Jet",1))).
ability(("Mox Jet",1),activated).
tap_cost(("Mox Jet",1)).
adds(("Mox Jet",1),mana(b,1)).
instruction(("Mox Jet",1),1,game,might(mana)).

card("Mox Lotus").
mana_value("Mox Lotus",15).
printed("Mox Lotus",type(artifact)).
printed("Mox Lotus",ability(("Mox Lotus",1))).
ability(("Mox Lotus",1),activated).
tap_cost(("Mox Lotus",1)).
unmodelled(("Mox Lotus",1),mana,filter(self,anything)).
instruction(("Mox Lotus",1),1,game,might(mana)).
printed("Mox Lotus",ability(("Mox Lotus",2))).
ability(("Mox Lotus",2),activated).
adds(("Mox Lotus",2),mana(any_color,1)).
instruction(("Mox Lotus",2),1,game,might(mana)).

card("Mox Opal").
legal("Mox Opal").
printed("Mox Opal",supertype(legendary)).
printed("Mox Opal",type(artifact)).
printed("Mox Opal",ability(("Mox Opal",1))).
ability(("Mox Opal",1),activated).
tap_cost(("Mox Opal",1)).
adds(("Mox Opal",1),mana(any_color,1)).
restriction(("Mox Opal",1),only_if(at_least(count(filter(battlefield(you),type(artifact))),3))).
instruction(("Mox Opal",1),1,game,might(mana)).

card("Mox Pearl").
legal("Mox Pearl").
identity("Mox Pearl",w).
printed("Mox Pearl",type(artifact)).
printed("Mox Pearl",ability(("Mox Pearl",1))).
ability(("Mox Pearl",1),activated).
tap_cost(("Mox Pearl",1)).
adds(("Mox Pearl",1),mana(w,1)).
instruction(("Mox Pearl",1),1,game,might(mana)).

card("Mox Poison").
printed("Mox Poison",type(artifact)).
printed("Mox Poison",ability(("Mox Poison",1))).
ability(("Mox Poison",1),activated).
tap_cost(("Mox Poison",1)).
adds(("Mox Poison",1),mana(any_color,1)).
instruction(("Mox Poison",1),1,game,might(mana)).
instruction(("Mox Poison",1),1,self,might(counters)).
instruction(("Mox Poison",1),1,game,might(life)).

card("Mox Ruby").
legal("Mox Ruby").
identity("Mox Ruby",r).
printed("Mox Ruby",type(artifact)).
printed("Mox Ruby",ability(("Mox Ruby",1))).
ability(("Mox Ruby",1),activated).
tap_cost(("Mox Ruby",1)).
adds(("Mox Ruby",1),mana(r,1)).
instruction(("Mox Ruby",1),1,game,might(mana)).

card("Mox Sapphire").
legal("Mox Sapphire").
identity("Mox Sapphire",u).
printed("Mox Sapphire",type(artifact)).
printed("Mox Sapphire",ability(("Mox Sapphire",1))).
ability(("Mox Sapphire",1),activated).
tap_cost(("Mox Sapphire",1)).
adds(("Mox Sapphire",1),mana(u,1)).
instruction(("Mox Sapphire",1),1,game,might(mana)).

card("Mox Tantalite").
legal("Mox Tantalite").
printed("Mox Tantalite",type(artifact)).
printed("Mox Tantalite",keyword("suspend")).
printed("Mox Tantalite",ability(("Mox Tantalite",1))).
ability(("Mox Tantalite",1),activated).
tap_cost(("Mox Tantalite",1)).
adds(("Mox Tantalite",1),mana(any_color,1)).
instruction(("Mox Tantalite",1),1,game,might(mana)).

card("Moxite Refinery").
legal("Moxite Refinery").
mana_value("Moxite Refinery",2).
printed("Moxite Refinery",type(artifact)).
printed("Moxite Refinery",ability(("Moxite Refinery",1))).
ability(("Moxite Refinery",1),activated).
tap_cost(("Moxite Refinery",1)).
targeted(("Moxite Refinery",1)).
cost(("Moxite Refinery",1),x).
cost(("Moxite Refinery",1),unknown).
target(("Moxite Refinery",1),1,0,many,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Moxite Refinery",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Moxite Refinery",1),1,uncounted).
instruction(("Moxite Refinery",1),1,slot(1),might(counters)).

card("Mr. Foxglove").
legal("Mr. Foxglove").
printed_size("Mr. Foxglove",3,5).
mana_value("Mr. Foxglove",5).
cost_symbol("Mr. Foxglove",1,g).
cost_symbol("Mr. Foxglove",2,w).
cost_symbol("Mr. Foxglove",3,u).
identity("Mr. Foxglove",w).
identity("Mr. Foxglove",u).
identity("Mr. Foxglove",g).
printed("Mr. Foxglove",supertype(legendary)).
printed("Mr. Foxglove",type(creature)).
printed("Mr. Foxglove",subtype(creature,"Fox")).
printed("Mr. Foxglove",subtype(creature,"Rogue")).
printed("Mr. Foxglove",color(w)).
printed("Mr. Foxglove",color(u)).
printed("Mr. Foxglove",color(g)).
printed("Mr. Foxglove",keyword("lifelink")).
printed("Mr. Foxglove",ability(("Mr. Foxglove",1))).
ability(("Mr. Foxglove",1),triggered).

card("Mr. House, President and CEO").
legal("Mr. House, President and CEO").
printed_size("Mr. House, President and CEO",0,4).
mana_value("Mr. House, President and CEO",3).
cost_symbol("Mr. House, President and CEO",1,r).
cost_symbol("Mr. House, President and CEO",2,w).
cost_symbol("Mr. House, President and CEO",3,b).
identity("Mr. House, President and CEO",w).
identity("Mr. House, President and CEO",b).
identity("Mr. House, President and CEO",r).
printed("Mr. House, President and CEO",supertype(legendary)).
printed("Mr. House, President and CEO",type(artifact)).
printed("Mr. House, President and CEO",type(creature)).
printed("Mr. House, President and CEO",subtype(creature,"Human")).
printed("Mr. House, President and CEO",color(w)).
printed("Mr. House, President and CEO",color(b)).
printed("Mr. House, President and CEO",color(r)).
printed("Mr. House, President and CEO",ability(("Mr. House, President and CEO",1))).
ability(("Mr. House, President and CEO",1),triggered).
may_trigger(("Mr. House, President and CEO",1),effect).
instruction(("Mr. House, President and CEO",1),1,game,might(newcomers)).
printed("Mr. House, President and CEO",ability(("Mr. House, President and CEO",2))).
ability(("Mr. House, President and CEO",2),activated).
tap_cost(("Mr. House, President and CEO",2)).

card("Mr. Monopoly, On the Go").
mana_value("Mr. Monopoly, On the Go",4).
cost_symbol("Mr. Monopoly, On the Go",1,r).
identity("Mr. Monopoly, On the Go",r).
printed("Mr. Monopoly, On the Go",supertype(legendary)).
printed("Mr. Monopoly, On the Go",type(planeswalker)).
printed("Mr. Monopoly, On the Go",subtype(planeswalker,"Monopoly")).
printed("Mr. Monopoly, On the Go",color(r)).
printed("Mr. Monopoly, On the Go",ability(("Mr. Monopoly, On the Go",1))).
ability(("Mr. Monopoly, On the Go",1),loyalty).
instruction(("Mr. Monopoly, On the Go",1),1,self,might(counters)).
printed("Mr. Monopoly, On the Go",ability(("Mr. Monopoly, On the Go",2))).
ability(("Mr. Monopoly, On the Go",2),loyalty).
targeted(("Mr. Monopoly, On the Go",2)).
cost(("Mr. Monopoly, On the Go",2),remove("loyalty",2)).
target(("Mr. Monopoly, On the Go",2),1,1,1,player(opponents)).
instruction(("Mr. Monopoly, On the Go",2),1,slot(1),might(presence)).
instruction(("Mr. Monopoly, On the Go",2),1,game,might(cards)).
printed("Mr. Monopoly, On the Go",ability(("Mr. Monopoly, On the Go",3))).
ability(("Mr. Monopoly, On the Go",3),loyalty).
targeted(("Mr. Monopoly, On the Go",3)).
cost(("Mr. Monopoly, On the Go",3),remove("loyalty",4)).
target(("Mr. Monopoly, On the Go",3),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Mr. Monopoly, On the Go",3),1,all,might(presence)).
instruction(("Mr. Monopoly, On the Go",3),1,game,might(cards)).
printed("Mr. Monopoly, On the Go",ability(("Mr. Monopoly, On the Go",4))).
ability(("Mr. Monopoly, On the Go",4),loyalty).
cost(("Mr. Monopoly, On the Go",4),remove("loyalty",40)).
instruction(("Mr. Monopoly, On the Go",4),1,game,might(newcomers)).
starts_with("Mr. Monopoly, On the Go","loyalty",5).

card("Mr. Orfeo, the Boulder").
legal("Mr. Orfeo, the Boulder").
printed_size("Mr. Orfeo, the Boulder",2,4).
mana_value("Mr. Orfeo, the Boulder",4).
cost_symbol("Mr. Orfeo, the Boulder",1,b).
cost_symbol("Mr. Orfeo, the Boulder",2,r).
cost_symbol("Mr. Orfeo, the Boulder",3,g).
identity("Mr. Orfeo, the Boulder",b).
identity("Mr. Orfeo, the Boulder",r).
identity("Mr. Orfeo, the Boulder",g).
printed("Mr. Orfeo, the Boulder",supertype(legendary)).
printed("Mr. Orfeo, the Boulder",type(creature)).
printed("Mr. Orfeo, the Boulder",subtype(creature,"Rhino")).
printed("Mr. Orfeo, the Boulder",subtype(creature,"Warrior")).
printed("Mr. Orfeo, the Boulder",color(b)).
printed("Mr. Orfeo, the Boulder",color(r)).
printed("Mr. Orfeo, the Boulder",color(g)).
printed("Mr. Orfeo, the Boulder",ability(("Mr. Orfeo, the Boulder",1))).
ability(("Mr. Orfeo, the Boulder",1),triggered).
targeted(("Mr. Orfeo, the Boulder",1)).
lasting(("Mr. Orfeo, the Boulder",1)).
unmodelled(("Mr. Orfeo, the Boulder",1),size,filter(target,anything)).

card("Mr. Wiggles, Helpful Butterfly").
printed_size("Mr. Wiggles, Helpful Butterfly",1,1).
mana_value("Mr. Wiggles, Helpful Butterfly",3).
cost_symbol("Mr. Wiggles, Helpful Butterfly",1,g).
identity("Mr. Wiggles, Helpful Butterfly",g).
printed("Mr. Wiggles, Helpful Butterfly",supertype(legendary)).
printed("Mr. Wiggles, Helpful Butterfly",type(creature)).
printed("Mr. Wiggles, Helpful Butterfly",subtype(creature,"Insect")).
printed("Mr. Wiggles, Helpful Butterfly",color(g)).
printed("Mr. Wiggles, Helpful Butterfly",keyword("flying")).
printed("Mr. Wiggles, Helpful Butterfly",keyword("partner")).
printed("Mr. Wiggles, Helpful Butterfly",ability(("Mr. Wiggles, Helpful Butterfly",1))).
ability(("Mr. Wiggles, Helpful Butterfly",1),static).

card("Ms. Bumbleflower").
legal("Ms. Bumbleflower").
printed_size("Ms. Bumbleflower",1,5).
mana_value("Ms. Bumbleflower",4).
cost_symbol("Ms. Bumbleflower",1,g).
cost_symbol("Ms. Bumbleflower",2,w).
cost_symbol("Ms. Bumbleflower",3,u).
identity("Ms. Bumbleflower",w).
identity("Ms. Bumbleflower",u).
identity("Ms. Bumbleflower",g).
printed("Ms. Bumbleflower",supertype(legendary)).
printed("Ms. Bumbleflower",type(creature)).
printed("Ms. Bumbleflower",subtype(creature,"Rabbit")).
printed("Ms. Bumbleflower",subtype(creature,"Citizen")).
printed("Ms. Bumbleflower",color(w)).
printed("Ms. Bumbleflower",color(u)).
printed("Ms. Bumbleflower",color(g)).
printed("Ms. Bumbleflower",keyword("vigilance")).
printed("Ms. Bumbleflower",ability(("Ms. Bumbleflower",1))).
ability(("Ms. Bumbleflower",1),triggered).
targeted(("Ms. Bumbleflower",1)).
lasting(("Ms. Bumbleflower",1)).
continuous(("Ms. Bumbleflower",1),1,filter(target,anything),always).
change(("Ms. Bumbleflower",1),1,add(keyword("flying"))).
triggers(("Ms. Bumbleflower",1),cast(you,filter(self,anything))).
target(("Ms. Bumbleflower",1),1,1,1,player(opponents)).
target(("Ms. Bumbleflower",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ms. Bumbleflower",1),1,game,might(cards)).
instruction(("Ms. Bumbleflower",1),2,slot(2),put("+1/+1",1)).
instruction(("Ms. Bumbleflower",1),3,all,might(brief(traits))).
instruction(("Ms. Bumbleflower",1),3,slot(1),might(brief(traits))).
instruction(("Ms. Bumbleflower",1),3,slot(2),might(brief(traits))).

card("Ms. Marvel, Elastic Ally").
printed_size("Ms. Marvel, Elastic Ally",2,2).
mana_value("Ms. Marvel, Elastic Ally",3).
cost_symbol("Ms. Marvel, Elastic Ally",1,g).
cost_symbol("Ms. Marvel, Elastic Ally",1,w).
identity("Ms. Marvel, Elastic Ally",w).
identity("Ms. Marvel, Elastic Ally",g).
printed("Ms. Marvel, Elastic Ally",supertype(legendary)).
printed("Ms. Marvel, Elastic Ally",type(creature)).
printed("Ms. Marvel, Elastic Ally",subtype(creature,"Mutant")).
printed("Ms. Marvel, Elastic Ally",subtype(creature,"Inhuman")).
printed("Ms. Marvel, Elastic Ally",subtype(creature,"Hero")).
printed("Ms. Marvel, Elastic Ally",color(w)).
printed("Ms. Marvel, Elastic Ally",color(g)).
printed("Ms. Marvel, Elastic Ally",keyword("reach")).
printed("Ms. Marvel, Elastic Ally",ability(("Ms. Marvel, Elastic Ally",1))).
ability(("Ms. Marvel, Elastic Ally",1),triggered).
targeted(("Ms. Marvel, Elastic Ally",1)).
lasting(("Ms. Marvel, Elastic Ally",1)).
continuous(("Ms. Marvel, Elastic Ally",1),1,filter(target,anything),always).
change(("Ms. Marvel, Elastic Ally",1),1,boost(2,0)).
triggers(("Ms. Marvel, Elastic Ally",1),enters(filter(self,anything))).
target(("Ms. Marvel, Elastic Ally",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Ms. Marvel, Elastic Ally",1),1,slot(1),boost(2,0)).
printed("Ms. Marvel, Elastic Ally",ability(("Ms. Marvel, Elastic Ally",2))).
ability(("Ms. Marvel, Elastic Ally",2),triggered).

card("Ms. Marvel, Kamala Khan").
printed_size("Ms. Marvel, Kamala Khan",1,4).
mana_value("Ms. Marvel, Kamala Khan",3).
cost_symbol("Ms. Marvel, Kamala Khan",1,u).
identity("Ms. Marvel, Kamala Khan",u).
printed("Ms. Marvel, Kamala Khan",supertype(legendary)).
printed("Ms. Marvel, Kamala Khan",type(creature)).
printed("Ms. Marvel, Kamala Khan",subtype(creature,"Mutant")).
printed("Ms. Marvel, Kamala Khan",subtype(creature,"Inhuman")).
printed("Ms. Marvel, Kamala Khan",subtype(creature,"Hero")).
printed("Ms. Marvel, Kamala Khan",color(u)).
printed("Ms. Marvel, Kamala Khan",keyword("vigilance")).
printed("Ms. Marvel, Kamala Khan",keyword("reach")).
printed("Ms. Marvel, Kamala Khan",ability(("Ms. Marvel, Kamala Khan",1))).
ability(("Ms. Marvel, Kamala Khan",1),static).
printed("Ms. Marvel, Kamala Khan",ability(("Ms. Marvel, Kamala Khan",2))).
ability(("Ms. Marvel, Kamala Khan",2),triggered).
lasting(("Ms. Marvel, Kamala Khan",2)).
on_source(("Ms. Marvel, Kamala Khan",2)).
ability(("Ms. Marvel, Kamala Khan",3),static).
governs(("Ms. Marvel, Kamala Khan",3),unread(shrinking),all,always).
continuous(("Ms. Marvel, Kamala Khan",2),1,filter(target,anything),always).
change(("Ms. Marvel, Kamala Khan",2),1,add(ability(("Ms. Marvel, Kamala Khan",3)))).
unmodelled(("Ms. Marvel, Kamala Khan",2),size,filter(battlefield(everyone),anything)).
may_trigger(("Ms. Marvel, Kamala Khan",2),cast(you,filter(self,anything))).
instruction(("Ms. Marvel, Kamala Khan",2),1,game,draw).
instruction(("Ms. Marvel, Kamala Khan",2),2,self,might(brief(traits))).

card("Mtenda Griffin").
legal("Mtenda Griffin").
printed_size("Mtenda Griffin",2,2).
mana_value("Mtenda Griffin",4).
cost_symbol("Mtenda Griffin",1,w).
identity("Mtenda Griffin",w).
printed("Mtenda Griffin",type(creature)).
printed("Mtenda Griffin",subtype(creature,"Griffin")).
printed("Mtenda Griffin",color(w)).
printed("Mtenda Griffin",keyword("flying")).
printed("Mtenda Griffin",ability(("Mtenda Griffin",1))).
ability(("Mtenda Griffin",1),activated).
tap_cost(("Mtenda Griffin",1)).
targeted(("Mtenda Griffin",1)).
restriction(("Mtenda Griffin",1),only_if(your_turn)).
target(("Mtenda Griffin",1),1,1,1,card(filter(graveyard(you),subtype(creature,"Griffin")))).
instruction(("Mtenda Griffin",1),1,slot(1),might(presence)).
instruction(("Mtenda Griffin",1),1,self,might(presence)).
instruction(("Mtenda Griffin",1),1,game,might(cards)).

card("Mtenda Herder").
legal("Mtenda Herder").
printed_size("Mtenda Herder",1,1).
mana_value("Mtenda Herder",1).
cost_symbol("Mtenda Herder",1,w).
identity("Mtenda Herder",w).
printed("Mtenda Herder",type(creature)).
printed("Mtenda Herder",subtype(creature,"Human")).
printed("Mtenda Herder",subtype(creature,"Scout")).
printed("Mtenda Herder",color(w)).
printed("Mtenda Herder",keyword("flanking")).

card("Mtenda Lion").
legal("Mtenda Lion").
printed_size("Mtenda Lion",2,1).
mana_value("Mtenda Lion",1).
cost_symbol("Mtenda Lion",1,g).
identity("Mtenda Lion",u).
identity("Mtenda Lion",g).
printed("Mtenda Lion",type(creature)).
printed("Mtenda Lion",subtype(creature,"Cat")).
printed("Mtenda Lion",color(g)).
printed("Mtenda Lion",ability(("Mtenda Lion",1))).
ability(("Mtenda Lion",1),triggered).

