% Compiled from card data; do not edit. docs/facts.md has the vocabulary.

card("Fibrous Entangler").
legal("Fibrous Entangler").
printed_size("Fibrous Entangler",4,6).
mana_value("Fibrous Entangler",4).
costless("Fibrous Entangler").
identity("Fibrous Entangler",g).
printed("Fibrous Entangler",type(creature)).
printed("Fibrous Entangler",subtype(creature,"Eldrazi")).
printed("Fibrous Entangler",subtype(creature,"Werewolf")).
printed("Fibrous Entangler",keyword("vigilance")).
printed("Fibrous Entangler",ability(("Fibrous Entangler",1))).
ability(("Fibrous Entangler",1),static).
printed("Fibrous Entangler",ability(("Fibrous Entangler",2))).
ability(("Fibrous Entangler",2),static).
face_of("Fibrous Entangler","Tangleclaw Werewolf // Fibrous Entangler",2).

card("Fickle Efreet").
legal("Fickle Efreet").
printed_size("Fickle Efreet",5,2).
mana_value("Fickle Efreet",4).
cost_symbol("Fickle Efreet",1,r).
identity("Fickle Efreet",r).
printed("Fickle Efreet",type(creature)).
printed("Fickle Efreet",subtype(creature,"Efreet")).
printed("Fickle Efreet",color(r)).
printed("Fickle Efreet",ability(("Fickle Efreet",1))).
ability(("Fickle Efreet",1),triggered).
lasting(("Fickle Efreet",1)).
unmodelled(("Fickle Efreet",1),control,filter(battlefield(everyone),anything)).

card("Fiddlehead Kami").
legal("Fiddlehead Kami").
printed_size("Fiddlehead Kami",3,3).
mana_value("Fiddlehead Kami",5).
cost_symbol("Fiddlehead Kami",1,g).
identity("Fiddlehead Kami",g).
printed("Fiddlehead Kami",type(creature)).
printed("Fiddlehead Kami",subtype(creature,"Spirit")).
printed("Fiddlehead Kami",color(g)).
printed("Fiddlehead Kami",ability(("Fiddlehead Kami",1))).
ability(("Fiddlehead Kami",1),triggered).
triggers(("Fiddlehead Kami",1),cast(you,filter(self,either(subtype(creature,"Spirit"),subtype(instant,"Arcane"))))).
instruction(("Fiddlehead Kami",1),1,self,might(shield)).

card("Field Creeper").
legal("Field Creeper").
printed_size("Field Creeper",2,1).
mana_value("Field Creeper",2).
printed("Field Creeper",type(artifact)).
printed("Field Creeper",type(creature)).
printed("Field Creeper",subtype(creature,"Scarecrow")).

card("Field Marshal").
legal("Field Marshal").
printed_size("Field Marshal",2,2).
mana_value("Field Marshal",3).
cost_symbol("Field Marshal",1,w).
cost_symbol("Field Marshal",2,w).
identity("Field Marshal",w).
printed("Field Marshal",type(creature)).
printed("Field Marshal",subtype(creature,"Human")).
printed("Field Marshal",subtype(creature,"Soldier")).
printed("Field Marshal",color(w)).
printed("Field Marshal",ability(("Field Marshal",1))).
ability(("Field Marshal",1),static).
continuous(("Field Marshal",1),1,filter(except(battlefield(everyone),self),both(subtype(creature,"Soldier"),type(creature))),always).
change(("Field Marshal",1),1,boost(1,1)).
change(("Field Marshal",1),1,add(keyword("first strike"))).

card("Field of Dreams").
legal("Field of Dreams").
mana_value("Field of Dreams",1).
cost_symbol("Field of Dreams",1,u).
identity("Field of Dreams",u).
printed("Field of Dreams",supertype(world)).
printed("Field of Dreams",type(enchantment)).
printed("Field of Dreams",color(u)).
printed("Field of Dreams",ability(("Field of Dreams",1))).
ability(("Field of Dreams",1),static).

card("Field of Reality").
legal("Field of Reality").
mana_value("Field of Reality",3).
cost_symbol("Field of Reality",1,u).
identity("Field of Reality",u).
printed("Field of Reality",type(enchantment)).
printed("Field of Reality",subtype(enchantment,"Aura")).
printed("Field of Reality",color(u)).
printed("Field of Reality",keyword("enchant")).
printed("Field of Reality",ability(("Field of Reality",1))).
ability(("Field of Reality",1),static).
enchants(("Field of Reality",1)).
target(("Field of Reality",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Field of Reality",ability(("Field of Reality",2))).
ability(("Field of Reality",2),static).
printed("Field of Reality",ability(("Field of Reality",3))).
ability(("Field of Reality",3),activated).
instruction(("Field of Reality",3),1,self,move(bounce)).

card("Field of Ruin").
legal("Field of Ruin").
printed("Field of Ruin",type(land)).
printed("Field of Ruin",ability(("Field of Ruin",1))).
ability(("Field of Ruin",1),activated).
tap_cost(("Field of Ruin",1)).
adds(("Field of Ruin",1),mana(c,1)).
instruction(("Field of Ruin",1),1,game,might(mana)).
printed("Field of Ruin",ability(("Field of Ruin",2))).
ability(("Field of Ruin",2),activated).
tap_cost(("Field of Ruin",2)).
targeted(("Field of Ruin",2)).
cost(("Field of Ruin",2),give(sacrifice,1,filter(self,anything))).
target(("Field of Ruin",2),1,1,1,permanent(filter(battlefield(opponents),both(non(supertype(basic)),type(land))))).
instruction(("Field of Ruin",2),1,slot(1),move(destroy)).
instruction(("Field of Ruin",2),2,game,might(newcomers)).
instruction(("Field of Ruin",2),2,game,might(cards)).

card("Field of Souls").
legal("Field of Souls").
mana_value("Field of Souls",4).
cost_symbol("Field of Souls",1,w).
cost_symbol("Field of Souls",2,w).
identity("Field of Souls",w).
printed("Field of Souls",type(enchantment)).
printed("Field of Souls",color(w)).
printed("Field of Souls",ability(("Field of Souls",1))).
ability(("Field of Souls",1),triggered).
may_trigger(("Field of Souls",1),leaves(filter(except(battlefield(everyone),token),type(creature)))).
may_trigger(("Field of Souls",1),cards).
instruction(("Field of Souls",1),1,game,might(newcomers)).

card("Field of the Dead").
legal("Field of the Dead").
printed("Field of the Dead",type(land)).
printed("Field of the Dead",ability(("Field of the Dead",1))).
ability(("Field of the Dead",1),static).
on_entering(("Field of the Dead",1)).
instruction(("Field of the Dead",1),1,self,tap).
printed("Field of the Dead",ability(("Field of the Dead",2))).
ability(("Field of the Dead",2),activated).
tap_cost(("Field of the Dead",2)).
adds(("Field of the Dead",2),mana(c,1)).
instruction(("Field of the Dead",2),1,game,might(mana)).
printed("Field of the Dead",ability(("Field of the Dead",3))).
ability(("Field of the Dead",3),triggered).
triggers(("Field of the Dead",3),enters(filter(self,anything))).
triggers(("Field of the Dead",3),enters(filter(except(battlefield(you),self),type(land)))).
triggers_if(("Field of the Dead",3),unknown).
instruction(("Field of the Dead",3),1,game,might(newcomers)).

card("Field Research").
legal("Field Research").
mana_value("Field Research",3).
cost_symbol("Field Research",1,u).
identity("Field Research",u).
printed("Field Research",type(sorcery)).
printed("Field Research",color(u)).
printed("Field Research",keyword("kicker")).
printed("Field Research",ability(("Field Research",1))).
ability(("Field Research",1),spell).
instruction(("Field Research",1),1,game,might(cards)).

card("Field Surgeon").
legal("Field Surgeon").
printed_size("Field Surgeon",1,1).
mana_value("Field Surgeon",2).
cost_symbol("Field Surgeon",1,w).
identity("Field Surgeon",w).
printed("Field Surgeon",type(creature)).
printed("Field Surgeon",subtype(creature,"Human")).
printed("Field Surgeon",subtype(creature,"Cleric")).
printed("Field Surgeon",color(w)).
printed("Field Surgeon",ability(("Field Surgeon",1))).
ability(("Field Surgeon",1),activated).
targeted(("Field Surgeon",1)).
cost(("Field Surgeon",1),give(tap,1,filter(battlefield(you),type(creature)))).
target(("Field Surgeon",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Field Surgeon",1),1,future,might(shield)).

card("Field-Tested Frying Pan").
legal("Field-Tested Frying Pan").
mana_value("Field-Tested Frying Pan",3).
cost_symbol("Field-Tested Frying Pan",1,w).
identity("Field-Tested Frying Pan",w).
printed("Field-Tested Frying Pan",type(artifact)).
printed("Field-Tested Frying Pan",subtype(artifact,"Equipment")).
printed("Field-Tested Frying Pan",color(w)).
printed("Field-Tested Frying Pan",keyword("equip")).
printed("Field-Tested Frying Pan",ability(("Field-Tested Frying Pan",1))).
ability(("Field-Tested Frying Pan",1),triggered).
triggers(("Field-Tested Frying Pan",1),enters(filter(self,anything))).
instruction(("Field-Tested Frying Pan",1),1,game,might(newcomers)).
instruction(("Field-Tested Frying Pan",1),1,all,might(traits)).
instruction(("Field-Tested Frying Pan",1),1,all,might(size)).
instruction(("Field-Tested Frying Pan",1),1,all,might(presence)).
printed("Field-Tested Frying Pan",ability(("Field-Tested Frying Pan",2))).
ability(("Field-Tested Frying Pan",2),static).
ability(("Field-Tested Frying Pan",4),triggered).
lasting(("Field-Tested Frying Pan",4)).
on_source(("Field-Tested Frying Pan",4)).
unmodelled(("Field-Tested Frying Pan",4),size,filter(target,anything)).
may_trigger(("Field-Tested Frying Pan",4),life).
instruction(("Field-Tested Frying Pan",4),1,self,might(brief(size))).
continuous(("Field-Tested Frying Pan",2),1,filter(attached,anything),always).
change(("Field-Tested Frying Pan",2),1,add(ability(("Field-Tested Frying Pan",4)))).
printed("Field-Tested Frying Pan",ability(("Field-Tested Frying Pan",3))).
ability(("Field-Tested Frying Pan",3),activated).
targeted(("Field-Tested Frying Pan",3)).
target(("Field-Tested Frying Pan",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Field-Tested Frying Pan",3),1,slot(1),attach).

card("Field Trip").
legal("Field Trip").
mana_value("Field Trip",3).
cost_symbol("Field Trip",1,g).
identity("Field Trip",g).
printed("Field Trip",type(sorcery)).
printed("Field Trip",color(g)).
printed("Field Trip",ability(("Field Trip",1))).
ability(("Field Trip",1),spell).
instruction(("Field Trip",1),1,game,might(newcomers)).
instruction(("Field Trip",1),1,game,might(cards)).

card("Fieldmist Borderpost").
legal("Fieldmist Borderpost").
mana_value("Fieldmist Borderpost",3).
cost_symbol("Fieldmist Borderpost",1,w).
cost_symbol("Fieldmist Borderpost",2,u).
identity("Fieldmist Borderpost",w).
identity("Fieldmist Borderpost",u).
printed("Fieldmist Borderpost",type(artifact)).
printed("Fieldmist Borderpost",color(w)).
printed("Fieldmist Borderpost",color(u)).
printed("Fieldmist Borderpost",ability(("Fieldmist Borderpost",1))).
ability(("Fieldmist Borderpost",1),static).
printed("Fieldmist Borderpost",ability(("Fieldmist Borderpost",2))).
ability(("Fieldmist Borderpost",2),static).
on_entering(("Fieldmist Borderpost",2)).
instruction(("Fieldmist Borderpost",2),1,self,tap).
printed("Fieldmist Borderpost",ability(("Fieldmist Borderpost",3))).
ability(("Fieldmist Borderpost",3),activated).
tap_cost(("Fieldmist Borderpost",3)).
adds(("Fieldmist Borderpost",3),mana(or(w,u),1)).
instruction(("Fieldmist Borderpost",3),1,game,might(mana)).

card("Fields of Strife").
identity("Fields of Strife",w).
identity("Fields of Strife",r).
printed("Fields of Strife",type(land)).
printed("Fields of Strife",ability(("Fields of Strife",1))).
ability(("Fields of Strife",1),static).
on_entering(("Fields of Strife",1)).
instruction(("Fields of Strife",1),1,self,tap).
printed("Fields of Strife",ability(("Fields of Strife",2))).
ability(("Fields of Strife",2),activated).
tap_cost(("Fields of Strife",2)).
adds(("Fields of Strife",2),mana(or(r,w),1)).
instruction(("Fields of Strife",2),1,game,might(mana)).
printed("Fields of Strife",ability(("Fields of Strife",3))).
ability(("Fields of Strife",3),activated).
tap_cost(("Fields of Strife",3)).
instruction(("Fields of Strife",3),1,game,might(cards)).

card("Fields of Summer").
printed("Fields of Summer",type(plane)).
printed("Fields of Summer",subtype(plane,"Moag")).
printed("Fields of Summer",ability(("Fields of Summer",1))).
ability(("Fields of Summer",1),triggered).
triggers(("Fields of Summer",1),cast(everyone,filter(self,anything))).
instruction(("Fields of Summer",1),1,game,might(life)).
printed("Fields of Summer",ability(("Fields of Summer",2))).
ability(("Fields of Summer",2),triggered).

card("Fiend Artisan").
legal("Fiend Artisan").
printed_size("Fiend Artisan",1,1).
mana_value("Fiend Artisan",2).
cost_symbol("Fiend Artisan",1,b).
cost_symbol("Fiend Artisan",1,g).
cost_symbol("Fiend Artisan",2,b).
cost_symbol("Fiend Artisan",2,g).
identity("Fiend Artisan",b).
identity("Fiend Artisan",g).
printed("Fiend Artisan",type(creature)).
printed("Fiend Artisan",subtype(creature,"Nightmare")).
printed("Fiend Artisan",color(b)).
printed("Fiend Artisan",color(g)).
printed("Fiend Artisan",ability(("Fiend Artisan",1))).
ability(("Fiend Artisan",1),static).
continuous(("Fiend Artisan",1),1,filter(self,anything),always).
change(("Fiend Artisan",1),1,boost(count(filter(graveyard(you),type(creature))),count(filter(graveyard(you),type(creature))))).
printed("Fiend Artisan",ability(("Fiend Artisan",2))).
ability(("Fiend Artisan",2),activated).
tap_cost(("Fiend Artisan",2)).
cost(("Fiend Artisan",2),x).
cost(("Fiend Artisan",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Fiend Artisan",2),1,future,might(anything)).

card("Fiend Binder").
legal("Fiend Binder").
printed_size("Fiend Binder",3,2).
mana_value("Fiend Binder",4).
cost_symbol("Fiend Binder",1,w).
identity("Fiend Binder",w).
printed("Fiend Binder",type(creature)).
printed("Fiend Binder",subtype(creature,"Human")).
printed("Fiend Binder",subtype(creature,"Soldier")).
printed("Fiend Binder",color(w)).
printed("Fiend Binder",ability(("Fiend Binder",1))).
ability(("Fiend Binder",1),triggered).
targeted(("Fiend Binder",1)).

card("Fiend Hunter").
legal("Fiend Hunter").
printed_size("Fiend Hunter",1,3).
mana_value("Fiend Hunter",3).
cost_symbol("Fiend Hunter",1,w).
cost_symbol("Fiend Hunter",2,w).
identity("Fiend Hunter",w).
printed("Fiend Hunter",type(creature)).
printed("Fiend Hunter",subtype(creature,"Human")).
printed("Fiend Hunter",subtype(creature,"Cleric")).
printed("Fiend Hunter",color(w)).
printed("Fiend Hunter",ability(("Fiend Hunter",1))).
ability(("Fiend Hunter",1),triggered).
targeted(("Fiend Hunter",1)).
triggers(("Fiend Hunter",1),enters(filter(self,anything))).
target(("Fiend Hunter",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Fiend Hunter",1),1,not_source).
instruction(("Fiend Hunter",1),1,slot(1),might(presence)).
instruction(("Fiend Hunter",1),1,game,might(cards)).
printed("Fiend Hunter",ability(("Fiend Hunter",2))).
ability(("Fiend Hunter",2),triggered).
triggers(("Fiend Hunter",2),leaves(filter(self,anything))).
instruction(("Fiend Hunter",2),1,future,might(anything)).

card("Fiend of the Shadows").
legal("Fiend of the Shadows").
printed_size("Fiend of the Shadows",3,3).
mana_value("Fiend of the Shadows",5).
cost_symbol("Fiend of the Shadows",1,b).
cost_symbol("Fiend of the Shadows",2,b).
identity("Fiend of the Shadows",b).
printed("Fiend of the Shadows",type(creature)).
printed("Fiend of the Shadows",subtype(creature,"Vampire")).
printed("Fiend of the Shadows",subtype(creature,"Wizard")).
printed("Fiend of the Shadows",color(b)).
printed("Fiend of the Shadows",keyword("flying")).
printed("Fiend of the Shadows",ability(("Fiend of the Shadows",1))).
ability(("Fiend of the Shadows",1),triggered).
printed("Fiend of the Shadows",ability(("Fiend of the Shadows",2))).
ability(("Fiend of the Shadows",2),activated).
cost(("Fiend of the Shadows",2),give(sacrifice,1,filter(battlefield(everyone),subtype(creature,"Human")))).
instruction(("Fiend of the Shadows",2),1,self,might(shield)).

card("Fiendish Duo").
legal("Fiendish Duo").
printed_size("Fiendish Duo",5,5).
mana_value("Fiendish Duo",6).
cost_symbol("Fiendish Duo",1,r).
cost_symbol("Fiendish Duo",2,r).
identity("Fiendish Duo",r).
printed("Fiendish Duo",type(creature)).
printed("Fiendish Duo",subtype(creature,"Devil")).
printed("Fiendish Duo",color(r)).
printed("Fiendish Duo",keyword("first strike")).
printed("Fiendish Duo",ability(("Fiendish Duo",1))).
ability(("Fiendish Duo",1),static).
governs(("Fiendish Duo",1),unread(damage),all,always).

card("Fiendish Panda").
legal("Fiendish Panda").
printed_size("Fiendish Panda",3,2).
mana_value("Fiendish Panda",4).
cost_symbol("Fiendish Panda",1,w).
cost_symbol("Fiendish Panda",2,b).
identity("Fiendish Panda",w).
identity("Fiendish Panda",b).
printed("Fiendish Panda",type(creature)).
printed("Fiendish Panda",subtype(creature,"Bear")).
printed("Fiendish Panda",subtype(creature,"Demon")).
printed("Fiendish Panda",color(w)).
printed("Fiendish Panda",color(b)).
printed("Fiendish Panda",ability(("Fiendish Panda",1))).
ability(("Fiendish Panda",1),triggered).
may_trigger(("Fiendish Panda",1),life).
instruction(("Fiendish Panda",1),1,self,put("+1/+1",1)).
printed("Fiendish Panda",ability(("Fiendish Panda",2))).
ability(("Fiendish Panda",2),triggered).
targeted(("Fiendish Panda",2)).
triggers(("Fiendish Panda",2),dies(filter(self,anything))).
target(("Fiendish Panda",2),1,1,1,roughly(card(unknown))).
target_limit(("Fiendish Panda",2),1,not_source).
instruction(("Fiendish Panda",2),1,future,might(anything)).

card("Fiendlash").
legal("Fiendlash").
mana_value("Fiendlash",2).
cost_symbol("Fiendlash",1,r).
identity("Fiendlash",r).
printed("Fiendlash",type(artifact)).
printed("Fiendlash",subtype(artifact,"Equipment")).
printed("Fiendlash",color(r)).
printed("Fiendlash",keyword("equip")).
printed("Fiendlash",ability(("Fiendlash",1))).
ability(("Fiendlash",1),static).
continuous(("Fiendlash",1),1,filter(attached,anything),always).
change(("Fiendlash",1),1,boost(2,0)).
change(("Fiendlash",1),1,add(keyword("reach"))).
printed("Fiendlash",ability(("Fiendlash",2))).
ability(("Fiendlash",2),triggered).
targeted(("Fiendlash",2)).
may_trigger(("Fiendlash",2),damage).
target(("Fiendlash",2),1,1,1,player(everyone)).
target(("Fiendlash",2),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Fiendlash",2),1,slot(1),might(damage)).
instruction(("Fiendlash",2),1,game,might(life)).
printed("Fiendlash",ability(("Fiendlash",3))).
ability(("Fiendlash",3),activated).
targeted(("Fiendlash",3)).
target(("Fiendlash",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Fiendlash",3),1,slot(1),attach).

card("Fiendslayer Paladin").
legal("Fiendslayer Paladin").
printed_size("Fiendslayer Paladin",2,2).
mana_value("Fiendslayer Paladin",3).
cost_symbol("Fiendslayer Paladin",1,w).
cost_symbol("Fiendslayer Paladin",2,w).
identity("Fiendslayer Paladin",w).
printed("Fiendslayer Paladin",type(creature)).
printed("Fiendslayer Paladin",subtype(creature,"Human")).
printed("Fiendslayer Paladin",subtype(creature,"Knight")).
printed("Fiendslayer Paladin",color(w)).
printed("Fiendslayer Paladin",keyword("first strike")).
printed("Fiendslayer Paladin",keyword("lifelink")).
printed("Fiendslayer Paladin",ability(("Fiendslayer Paladin",1))).
ability(("Fiendslayer Paladin",1),static).
governs(("Fiendslayer Paladin",1),unread(targeting),filter(self,anything),always).

card("Fierce Empath").
legal("Fierce Empath").
printed_size("Fierce Empath",1,1).
mana_value("Fierce Empath",3).
cost_symbol("Fierce Empath",1,g).
identity("Fierce Empath",g).
printed("Fierce Empath",type(creature)).
printed("Fierce Empath",subtype(creature,"Elf")).
printed("Fierce Empath",color(g)).
printed("Fierce Empath",ability(("Fierce Empath",1))).
ability(("Fierce Empath",1),triggered).
triggers(("Fierce Empath",1),enters(filter(self,anything))).
instruction(("Fierce Empath",1),1,game,might(cards)).

card("Fierce Guardianship").
legal("Fierce Guardianship").
mana_value("Fierce Guardianship",3).
cost_symbol("Fierce Guardianship",1,u).
identity("Fierce Guardianship",u).
printed("Fierce Guardianship",type(instant)).
printed("Fierce Guardianship",color(u)).
printed("Fierce Guardianship",ability(("Fierce Guardianship",1))).
ability(("Fierce Guardianship",1),spell).
targeted(("Fierce Guardianship",1)).
target(("Fierce Guardianship",1),1,1,1,spell(everyone,filter(self,non(type(creature))))).
instruction(("Fierce Guardianship",1),1,slot(1),cancel).

card("Fierce Invocation").
legal("Fierce Invocation").
mana_value("Fierce Invocation",5).
cost_symbol("Fierce Invocation",1,r).
identity("Fierce Invocation",r).
printed("Fierce Invocation",type(sorcery)).
printed("Fierce Invocation",color(r)).
printed("Fierce Invocation",ability(("Fierce Invocation",1))).
ability(("Fierce Invocation",1),spell).
instruction(("Fierce Invocation",1),1,game,might(newcomers)).
instruction(("Fierce Invocation",1),1,game,might(cards)).
instruction(("Fierce Invocation",1),1,self,might(counters)).

card("Fierce Retribution").
legal("Fierce Retribution").
mana_value("Fierce Retribution",2).
cost_symbol("Fierce Retribution",1,w).
identity("Fierce Retribution",w).
printed("Fierce Retribution",type(instant)).
printed("Fierce Retribution",color(w)).
printed("Fierce Retribution",keyword("cleave")).
printed("Fierce Retribution",ability(("Fierce Retribution",1))).
ability(("Fierce Retribution",1),spell).
targeted(("Fierce Retribution",1)).
target(("Fierce Retribution",1),1,1,1,unknown).
instruction(("Fierce Retribution",1),1,slot(1),move(destroy)).

card("Fierce Witchstalker").
legal("Fierce Witchstalker").
printed_size("Fierce Witchstalker",4,4).
mana_value("Fierce Witchstalker",4).
cost_symbol("Fierce Witchstalker",1,g).
cost_symbol("Fierce Witchstalker",2,g).
identity("Fierce Witchstalker",g).
printed("Fierce Witchstalker",type(creature)).
printed("Fierce Witchstalker",subtype(creature,"Wolf")).
printed("Fierce Witchstalker",color(g)).
printed("Fierce Witchstalker",keyword("trample")).
printed("Fierce Witchstalker",ability(("Fierce Witchstalker",1))).
ability(("Fierce Witchstalker",1),triggered).
triggers(("Fierce Witchstalker",1),enters(filter(self,anything))).
instruction(("Fierce Witchstalker",1),1,game,might(newcomers)).

card("Fiery Annihilation").
legal("Fiery Annihilation").
mana_value("Fiery Annihilation",3).
cost_symbol("Fiery Annihilation",1,r).
identity("Fiery Annihilation",r).
printed("Fiery Annihilation",type(instant)).
printed("Fiery Annihilation",color(r)).
printed("Fiery Annihilation",ability(("Fiery Annihilation",1))).
ability(("Fiery Annihilation",1),spell).
targeted(("Fiery Annihilation",1)).
target(("Fiery Annihilation",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Fiery Annihilation",1),2,0,1,roughly(permanent(filter(battlefield(everyone),subtype(artifact,"Equipment"))))).
instruction(("Fiery Annihilation",1),1,slot(1),might(damage)).
instruction(("Fiery Annihilation",1),1,game,might(life)).
instruction(("Fiery Annihilation",1),1,slot(2),might(presence)).
instruction(("Fiery Annihilation",1),1,slot(1),might(presence)).
instruction(("Fiery Annihilation",1),1,game,might(cards)).
instruction(("Fiery Annihilation",1),1,self,might(presence)).

card("Fiery Bombardment").
legal("Fiery Bombardment").
mana_value("Fiery Bombardment",2).
cost_symbol("Fiery Bombardment",1,r).
identity("Fiery Bombardment",r).
printed("Fiery Bombardment",type(enchantment)).
printed("Fiery Bombardment",color(r)).
printed("Fiery Bombardment",ability(("Fiery Bombardment",1))).
ability(("Fiery Bombardment",1),activated).
targeted(("Fiery Bombardment",1)).
cost(("Fiery Bombardment",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Fiery Bombardment",1),1,1,1,any).
instruction(("Fiery Bombardment",1),1,slot(1),might(damage)).
instruction(("Fiery Bombardment",1),1,game,might(life)).

card("Fiery Cannonade").
legal("Fiery Cannonade").
mana_value("Fiery Cannonade",3).
cost_symbol("Fiery Cannonade",1,r).
identity("Fiery Cannonade",r).
printed("Fiery Cannonade",type(instant)).
printed("Fiery Cannonade",color(r)).
printed("Fiery Cannonade",ability(("Fiery Cannonade",1))).
ability(("Fiery Cannonade",1),spell).
instruction(("Fiery Cannonade",1),1,each(filter(battlefield(everyone),both(non(subtype(creature,"Pirate")),type(creature)))),damage(2)).

card("Fiery Conclusion").
legal("Fiery Conclusion").
mana_value("Fiery Conclusion",2).
cost_symbol("Fiery Conclusion",1,r).
identity("Fiery Conclusion",r).
printed("Fiery Conclusion",type(instant)).
printed("Fiery Conclusion",color(r)).
printed("Fiery Conclusion",ability(("Fiery Conclusion",1))).
ability(("Fiery Conclusion",1),spell).
targeted(("Fiery Conclusion",1)).
on_casting(("Fiery Conclusion",1)).
cost(("Fiery Conclusion",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Fiery Conclusion",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fiery Conclusion",1),1,slot(1),damage(5)).

card("Fiery Confluence").
legal("Fiery Confluence").
mana_value("Fiery Confluence",4).
cost_symbol("Fiery Confluence",1,r).
cost_symbol("Fiery Confluence",2,r).
identity("Fiery Confluence",r).
printed("Fiery Confluence",type(sorcery)).
printed("Fiery Confluence",color(r)).
printed("Fiery Confluence",ability(("Fiery Confluence",1))).
ability(("Fiery Confluence",1),spell).
targeted(("Fiery Confluence",1)).
target(("Fiery Confluence",1),1,0,many,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Fiery Confluence",1),1,uncounted).
instruction(("Fiery Confluence",1),1,all,might(damage)).
instruction(("Fiery Confluence",1),1,game,might(life)).
instruction(("Fiery Confluence",1),1,self,might(damage)).
instruction(("Fiery Confluence",1),1,slot(1),might(presence)).
instruction(("Fiery Confluence",1),1,game,might(cards)).

card("Fiery Emancipation").
legal("Fiery Emancipation").
mana_value("Fiery Emancipation",6).
cost_symbol("Fiery Emancipation",1,r).
cost_symbol("Fiery Emancipation",2,r).
cost_symbol("Fiery Emancipation",3,r).
identity("Fiery Emancipation",r).
printed("Fiery Emancipation",type(enchantment)).
printed("Fiery Emancipation",color(r)).
printed("Fiery Emancipation",ability(("Fiery Emancipation",1))).
ability(("Fiery Emancipation",1),static).
governs(("Fiery Emancipation",1),unread(damage),all,always).

card("Fiery Encore").
legal("Fiery Encore").
mana_value("Fiery Encore",5).
cost_symbol("Fiery Encore",1,r).
identity("Fiery Encore",r).
printed("Fiery Encore",type(sorcery)).
printed("Fiery Encore",color(r)).
printed("Fiery Encore",keyword("storm")).
printed("Fiery Encore",ability(("Fiery Encore",1))).
ability(("Fiery Encore",1),spell).
instruction(("Fiery Encore",1),1,game,might(cards)).
instruction(("Fiery Encore",1),2,game,draw).
instruction(("Fiery Encore",1),3,future,might(damage)).
instruction(("Fiery Encore",1),3,game,might(life)).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Fiery Fall").
legal("Fiery Fall").
mana_value("Fiery Fall",6).
cost_symbol("Fiery Fall",1,r).
identity("Fiery Fall",r).
printed("Fiery Fall",type(instant)).
printed("Fiery Fall",color(r)).
printed("Fiery Fall",keyword("basic landcycling")).
printed("Fiery Fall",ability(("Fiery Fall",1))).
ability(("Fiery Fall",1),spell).
targeted(("Fiery Fall",1)).
target(("Fiery Fall",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fiery Fall",1),1,slot(1),damage(5)).
printed("Fiery Fall",ability(("Fiery Fall",2))).
ability(("Fiery Fall",2),activated).
cost(("Fiery Fall",2),give(discard,1,filter(self,anything))).
restriction(("Fiery Fall",2),elsewhere).

card("Fiery Finish").
legal("Fiery Finish").
mana_value("Fiery Finish",6).
cost_symbol("Fiery Finish",1,r).
cost_symbol("Fiery Finish",2,r).
identity("Fiery Finish",r).
printed("Fiery Finish",type(sorcery)).
printed("Fiery Finish",color(r)).
printed("Fiery Finish",ability(("Fiery Finish",1))).
ability(("Fiery Finish",1),spell).
targeted(("Fiery Finish",1)).
target(("Fiery Finish",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fiery Finish",1),1,slot(1),damage(7)).

card("Fiery Gambit").
legal("Fiery Gambit").
mana_value("Fiery Gambit",3).
cost_symbol("Fiery Gambit",1,r).
identity("Fiery Gambit",r).
printed("Fiery Gambit",type(sorcery)).
printed("Fiery Gambit",color(r)).
printed("Fiery Gambit",ability(("Fiery Gambit",1))).
ability(("Fiery Gambit",1),spell).
targeted(("Fiery Gambit",1)).
target(("Fiery Gambit",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fiery Gambit",1),1,future,might(anything)).

card("Fiery Hellhound").
legal("Fiery Hellhound").
printed_size("Fiery Hellhound",2,2).
mana_value("Fiery Hellhound",3).
cost_symbol("Fiery Hellhound",1,r).
cost_symbol("Fiery Hellhound",2,r).
identity("Fiery Hellhound",r).
printed("Fiery Hellhound",type(creature)).
printed("Fiery Hellhound",subtype(creature,"Elemental")).
printed("Fiery Hellhound",subtype(creature,"Dog")).
printed("Fiery Hellhound",color(r)).
printed("Fiery Hellhound",ability(("Fiery Hellhound",1))).
ability(("Fiery Hellhound",1),activated).
lasting(("Fiery Hellhound",1)).
on_source(("Fiery Hellhound",1)).
continuous(("Fiery Hellhound",1),1,filter(target,anything),always).
change(("Fiery Hellhound",1),1,boost(1,0)).
instruction(("Fiery Hellhound",1),1,self,boost(1,0)).

card("Fiery Impulse").
legal("Fiery Impulse").
mana_value("Fiery Impulse",1).
cost_symbol("Fiery Impulse",1,r).
identity("Fiery Impulse",r).
printed("Fiery Impulse",type(instant)).
printed("Fiery Impulse",color(r)).
printed("Fiery Impulse",ability(("Fiery Impulse",1))).
ability(("Fiery Impulse",1),spell).
targeted(("Fiery Impulse",1)).
target(("Fiery Impulse",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fiery Impulse",1),1,slot(1),might(damage)).
instruction(("Fiery Impulse",1),1,game,might(life)).
instruction(("Fiery Impulse",1),1,self,might(damage)).

card("Fiery Inscription").
legal("Fiery Inscription").
mana_value("Fiery Inscription",3).
cost_symbol("Fiery Inscription",1,r).
identity("Fiery Inscription",r).
printed("Fiery Inscription",type(enchantment)).
printed("Fiery Inscription",color(r)).
printed("Fiery Inscription",ability(("Fiery Inscription",1))).
ability(("Fiery Inscription",1),triggered).
lasting(("Fiery Inscription",1)).
continuous(("Fiery Inscription",1),1,filter(target,anything),always).
change(("Fiery Inscription",1),1,add(supertype(legendary))).
triggers(("Fiery Inscription",1),enters(filter(self,anything))).
instruction(("Fiery Inscription",1),1,future,might(anything)).
printed("Fiery Inscription",ability(("Fiery Inscription",2))).
ability(("Fiery Inscription",2),triggered).
triggers(("Fiery Inscription",2),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Fiery Inscription",2),1,players(opponents),damage(2)).

card("Fiery Intervention").
legal("Fiery Intervention").
mana_value("Fiery Intervention",5).
cost_symbol("Fiery Intervention",1,r).
identity("Fiery Intervention",r).
printed("Fiery Intervention",type(sorcery)).
printed("Fiery Intervention",color(r)).
printed("Fiery Intervention",ability(("Fiery Intervention",1))).
ability(("Fiery Intervention",1),spell).
targeted(("Fiery Intervention",1)).
mode_target(("Fiery Intervention",1),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Fiery Intervention",1),2,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Fiery Intervention",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Fiery Intervention",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Fiery Intervention",1),1,modal).
instruction(("Fiery Intervention",1),1,slot(1),might(damage)).
instruction(("Fiery Intervention",1),1,game,might(life)).
instruction(("Fiery Intervention",1),1,slot(1),might(presence)).
instruction(("Fiery Intervention",1),1,game,might(cards)).

card("Fiery Islet").
legal("Fiery Islet").
identity("Fiery Islet",u).
identity("Fiery Islet",r).
printed("Fiery Islet",type(land)).
printed("Fiery Islet",ability(("Fiery Islet",1))).
ability(("Fiery Islet",1),activated).
tap_cost(("Fiery Islet",1)).
adds(("Fiery Islet",1),mana(or(u,r),1)).
cost(("Fiery Islet",1),pay("life",1)).
instruction(("Fiery Islet",1),1,game,might(mana)).
printed("Fiery Islet",ability(("Fiery Islet",2))).
ability(("Fiery Islet",2),activated).
tap_cost(("Fiery Islet",2)).
cost(("Fiery Islet",2),give(sacrifice,1,filter(self,anything))).
instruction(("Fiery Islet",2),1,game,draw).

card("Fiery Justice").
legal("Fiery Justice").
mana_value("Fiery Justice",3).
cost_symbol("Fiery Justice",1,r).
cost_symbol("Fiery Justice",2,g).
cost_symbol("Fiery Justice",3,w).
identity("Fiery Justice",w).
identity("Fiery Justice",r).
identity("Fiery Justice",g).
printed("Fiery Justice",type(sorcery)).
printed("Fiery Justice",color(w)).
printed("Fiery Justice",color(r)).
printed("Fiery Justice",color(g)).
printed("Fiery Justice",ability(("Fiery Justice",1))).
ability(("Fiery Justice",1),spell).
targeted(("Fiery Justice",1)).
target(("Fiery Justice",1),1,0,many,any).
target(("Fiery Justice",1),2,1,1,player(opponents)).
instruction(("Fiery Justice",1),1,slot(1),might(damage)).
instruction(("Fiery Justice",1),1,game,might(life)).
instruction(("Fiery Justice",1),2,slot(2),gain_life(5)).

card("Fiery Mantle").
legal("Fiery Mantle").
mana_value("Fiery Mantle",2).
cost_symbol("Fiery Mantle",1,r).
identity("Fiery Mantle",r).
printed("Fiery Mantle",type(enchantment)).
printed("Fiery Mantle",subtype(enchantment,"Aura")).
printed("Fiery Mantle",color(r)).
printed("Fiery Mantle",keyword("enchant")).
printed("Fiery Mantle",ability(("Fiery Mantle",1))).
ability(("Fiery Mantle",1),static).
enchants(("Fiery Mantle",1)).
target(("Fiery Mantle",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Fiery Mantle",ability(("Fiery Mantle",2))).
ability(("Fiery Mantle",2),activated).
lasting(("Fiery Mantle",2)).
continuous(("Fiery Mantle",2),1,filter(target,anything),always).
change(("Fiery Mantle",2),1,boost(1,0)).
instruction(("Fiery Mantle",2),1,each(filter(attached,anything)),boost(1,0)).
printed("Fiery Mantle",ability(("Fiery Mantle",3))).
ability(("Fiery Mantle",3),triggered).
triggers(("Fiery Mantle",3),dies(filter(self,anything))).
instruction(("Fiery Mantle",3),1,self,move(bounce)).

card("Fiery Temper").
legal("Fiery Temper").
mana_value("Fiery Temper",3).
cost_symbol("Fiery Temper",1,r).
cost_symbol("Fiery Temper",2,r).
identity("Fiery Temper",r).
printed("Fiery Temper",type(instant)).
printed("Fiery Temper",color(r)).
printed("Fiery Temper",keyword("madness")).
printed("Fiery Temper",ability(("Fiery Temper",1))).
ability(("Fiery Temper",1),spell).
targeted(("Fiery Temper",1)).
target(("Fiery Temper",1),1,1,1,any).
instruction(("Fiery Temper",1),1,slot(1),damage(3)).

card("Fifth Stage of Magic Design").
mana_value("Fifth Stage of Magic Design",4).
cost_symbol("Fifth Stage of Magic Design",1,r).
cost_symbol("Fifth Stage of Magic Design",2,g).
identity("Fifth Stage of Magic Design",r).
identity("Fifth Stage of Magic Design",g).
printed("Fifth Stage of Magic Design",type(enchantment)).
printed("Fifth Stage of Magic Design",color(r)).
printed("Fifth Stage of Magic Design",color(g)).
printed("Fifth Stage of Magic Design",ability(("Fifth Stage of Magic Design",1))).
ability(("Fifth Stage of Magic Design",1),static).
on_entering(("Fifth Stage of Magic Design",1)).
instruction(("Fifth Stage of Magic Design",1),1,self,put("resonance",3)).
printed("Fifth Stage of Magic Design",ability(("Fifth Stage of Magic Design",2))).
ability(("Fifth Stage of Magic Design",2),triggered).
triggers(("Fifth Stage of Magic Design",2),cast(you,filter(self,anything))).
target(("Fifth Stage of Magic Design",2),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Fifth Stage of Magic Design",2),1,uncounted).
instruction(("Fifth Stage of Magic Design",2),1,future,might(anything)).
printed("Fifth Stage of Magic Design",ability(("Fifth Stage of Magic Design",3))).
ability(("Fifth Stage of Magic Design",3),triggered).
may_trigger(("Fifth Stage of Magic Design",3),counters).
instruction(("Fifth Stage of Magic Design",3),1,all,might(presence)).
instruction(("Fifth Stage of Magic Design",3),1,game,might(cards)).

card("Fifty Feet of Rope").
legal("Fifty Feet of Rope").
mana_value("Fifty Feet of Rope",1).
printed("Fifty Feet of Rope",type(artifact)).
printed("Fifty Feet of Rope",ability(("Fifty Feet of Rope",1))).
ability(("Fifty Feet of Rope",1),activated).
tap_cost(("Fifty Feet of Rope",1)).
targeted(("Fifty Feet of Rope",1)).
target(("Fifty Feet of Rope",1),1,1,1,permanent(filter(battlefield(everyone),subtype(creature,"Wall")))).
printed("Fifty Feet of Rope",ability(("Fifty Feet of Rope",2))).
ability(("Fifty Feet of Rope",2),activated).
tap_cost(("Fifty Feet of Rope",2)).
targeted(("Fifty Feet of Rope",2)).
target(("Fifty Feet of Rope",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fifty Feet of Rope",2),1,slot(1),hold).
printed("Fifty Feet of Rope",ability(("Fifty Feet of Rope",3))).
ability(("Fifty Feet of Rope",3),activated).
tap_cost(("Fifty Feet of Rope",3)).
instruction(("Fifty Feet of Rope",3),1,future,might(anything)).

card("Fight").
legal("Fight").
mana_value("Fight",4).
cost_symbol("Fight",1,g).
identity("Fight",w).
identity("Fight",g).
printed("Fight",type(sorcery)).
printed("Fight",color(g)).
printed("Fight",keyword("aftermath")).
printed("Fight",ability(("Fight",1))).
ability(("Fight",1),spell).
targeted(("Fight",1)).
target(("Fight",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Fight",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Fight",1),1,slot(1),might(presence)).
instruction(("Fight",1),1,slot(2),might(presence)).
instruction(("Fight",1),1,game,might(cards)).
face_of("Fight","Prepare // Fight",2).

card("Fight as One").
legal("Fight as One").
mana_value("Fight as One",1).
cost_symbol("Fight as One",1,w).
identity("Fight as One",w).
printed("Fight as One",type(instant)).
printed("Fight as One",color(w)).
printed("Fight as One",ability(("Fight as One",1))).
ability(("Fight as One",1),spell).
ability(("Fight as One",2),spell).
lasting(("Fight as One",2)).
continuous(("Fight as One",2),1,filter(target,anything),always).
change(("Fight as One",2),1,boost(1,1)).
change(("Fight as One",2),1,add(keyword("indestructible"))).
ability(("Fight as One",3),spell).
lasting(("Fight as One",3)).
continuous(("Fight as One",3),1,filter(target,anything),always).
change(("Fight as One",3),1,boost(1,1)).
change(("Fight as One",3),1,add(keyword("indestructible"))).
mode_target(("Fight as One",1),1,permanent(filter(battlefield(you),both(subtype(creature,"Human"),type(creature))))).
mode_target(("Fight as One",1),2,permanent(filter(battlefield(you),both(non(subtype(creature,"Human")),type(creature))))).
target(("Fight as One",1),1,1,2,permanent(filter(battlefield(you),both(subtype(creature,"Human"),type(creature))))).
target(("Fight as One",1),1,1,2,permanent(filter(battlefield(you),both(non(subtype(creature,"Human")),type(creature))))).
target_limit(("Fight as One",1),1,modal).
instruction(("Fight as One",1),1,slot(1),might(brief(size))).
instruction(("Fight as One",1),1,slot(1),might(brief(traits))).

card("Fight for the Throne").
mana_value("Fight for the Throne",2).
cost_symbol("Fight for the Throne",1,g).
identity("Fight for the Throne",g).
printed("Fight for the Throne",type(instant)).
printed("Fight for the Throne",color(g)).
printed("Fight for the Throne",ability(("Fight for the Throne",1))).
ability(("Fight for the Throne",1),spell).
targeted(("Fight for the Throne",1)).
target(("Fight for the Throne",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Fight for the Throne",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Fight for the Throne",1),1,slot(1),put("+1/+1",1)).
instruction(("Fight for the Throne",1),2,slot(2),might(presence)).
instruction(("Fight for the Throne",1),2,slot(1),might(presence)).
instruction(("Fight for the Throne",1),2,game,might(cards)).
instruction(("Fight for the Throne",1),2,game,might(life)).

card("Fight On!").
legal("Fight On!").
mana_value("Fight On!",3).
cost_symbol("Fight On!",1,b).
identity("Fight On!",b).
printed("Fight On!",type(instant)).
printed("Fight On!",color(b)).
printed("Fight On!",ability(("Fight On!",1))).
ability(("Fight On!",1),spell).
targeted(("Fight On!",1)).
target(("Fight On!",1),1,0,2,card(filter(graveyard(you),type(creature)))).
instruction(("Fight On!",1),1,slot(1),might(presence)).
instruction(("Fight On!",1),1,game,might(cards)).

card("Fight or Flight").
legal("Fight or Flight").
mana_value("Fight or Flight",4).
cost_symbol("Fight or Flight",1,w).
identity("Fight or Flight",w).
printed("Fight or Flight",type(enchantment)).
printed("Fight or Flight",color(w)).
printed("Fight or Flight",ability(("Fight or Flight",1))).
ability(("Fight or Flight",1),triggered).
may_trigger(("Fight or Flight",1),turn_ends(opponents)).
instruction(("Fight or Flight",1),1,future,might(anything)).

card("Fight Rigging").
legal("Fight Rigging").
mana_value("Fight Rigging",3).
cost_symbol("Fight Rigging",1,g).
identity("Fight Rigging",g).
printed("Fight Rigging",type(enchantment)).
printed("Fight Rigging",color(g)).
printed("Fight Rigging",keyword("hideaway")).
printed("Fight Rigging",ability(("Fight Rigging",1))).
ability(("Fight Rigging",1),triggered).
targeted(("Fight Rigging",1)).
may_trigger(("Fight Rigging",1),turn_ends(you)).
target(("Fight Rigging",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Fight Rigging",1),1,slot(1),put("+1/+1",1)).
triggers(keyword("hideaway"),enters(filter(self,anything))).
instruction(keyword("hideaway"),1,game,might(cards)).

card("Fight the _____ Fight").
legal("Fight the _____ Fight").
mana_value("Fight the _____ Fight",2).
cost_symbol("Fight the _____ Fight",1,g).
identity("Fight the _____ Fight",g).
printed("Fight the _____ Fight",type(enchantment)).
printed("Fight the _____ Fight",subtype(enchantment,"Aura")).
printed("Fight the _____ Fight",color(g)).
printed("Fight the _____ Fight",keyword("enchant")).
printed("Fight the _____ Fight",ability(("Fight the _____ Fight",1))).
ability(("Fight the _____ Fight",1),static).
enchants(("Fight the _____ Fight",1)).
target(("Fight the _____ Fight",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Fight the _____ Fight",ability(("Fight the _____ Fight",2))).
ability(("Fight the _____ Fight",2),triggered).
triggers(("Fight the _____ Fight",2),enters(filter(self,anything))).
instruction(("Fight the _____ Fight",2),1,future,might(anything)).
printed("Fight the _____ Fight",ability(("Fight the _____ Fight",3))).
ability(("Fight the _____ Fight",3),static).
unmodelled(("Fight the _____ Fight",3),size,filter(attached,anything)).

card("Fight to the Death").
legal("Fight to the Death").
mana_value("Fight to the Death",2).
cost_symbol("Fight to the Death",1,r).
cost_symbol("Fight to the Death",2,w).
identity("Fight to the Death",w).
identity("Fight to the Death",r).
printed("Fight to the Death",type(instant)).
printed("Fight to the Death",color(w)).
printed("Fight to the Death",color(r)).
printed("Fight to the Death",ability(("Fight to the Death",1))).
ability(("Fight to the Death",1),spell).
instruction(("Fight to the Death",1),1,all,might(presence)).
instruction(("Fight to the Death",1),1,game,might(cards)).

card("Fight with Fire").
legal("Fight with Fire").
mana_value("Fight with Fire",3).
cost_symbol("Fight with Fire",1,r).
identity("Fight with Fire",r).
printed("Fight with Fire",type(sorcery)).
printed("Fight with Fire",color(r)).
printed("Fight with Fire",keyword("kicker")).
printed("Fight with Fire",ability(("Fight with Fire",1))).
ability(("Fight with Fire",1),spell).
targeted(("Fight with Fire",1)).
target(("Fight with Fire",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Fight with Fire",1),1,0,many,any).
target_limit(("Fight with Fire",1),1,uncounted).
instruction(("Fight with Fire",1),1,slot(1),might(damage)).
instruction(("Fight with Fire",1),1,game,might(life)).
instruction(("Fight with Fire",1),1,self,might(damage)).

card("Fighter Class").
legal("Fighter Class").
mana_value("Fighter Class",2).
cost_symbol("Fighter Class",1,r).
cost_symbol("Fighter Class",2,w).
identity("Fighter Class",w).
identity("Fighter Class",r).
printed("Fighter Class",type(enchantment)).
printed("Fighter Class",subtype(enchantment,"Class")).
printed("Fighter Class",color(w)).
printed("Fighter Class",color(r)).
printed("Fighter Class",ability(("Fighter Class",1))).
ability(("Fighter Class",1),triggered).
triggers(("Fighter Class",1),enters(filter(self,anything))).
instruction(("Fighter Class",1),1,game,might(cards)).
printed("Fighter Class",ability(("Fighter Class",2))).
ability(("Fighter Class",2),activated).
instruction(("Fighter Class",2),1,future,might(anything)).
printed("Fighter Class",ability(("Fighter Class",3))).
ability(("Fighter Class",3),static).
printed("Fighter Class",ability(("Fighter Class",4))).
ability(("Fighter Class",4),activated).
instruction(("Fighter Class",4),1,future,might(anything)).
printed("Fighter Class",ability(("Fighter Class",5))).
ability(("Fighter Class",5),static).
ability(("Fighter Class",6),triggered).
targeted(("Fighter Class",6)).
continuous(("Fighter Class",5),1,filter(self,anything),at_least(total(counters("level"),filter(self,anything)),3)).
change(("Fighter Class",5),1,add(ability(("Fighter Class",6)))).

card("Fighting Chance").
legal("Fighting Chance").
mana_value("Fighting Chance",1).
cost_symbol("Fighting Chance",1,r).
identity("Fighting Chance",r).
printed("Fighting Chance",type(instant)).
printed("Fighting Chance",color(r)).
printed("Fighting Chance",ability(("Fighting Chance",1))).
ability(("Fighting Chance",1),spell).
instruction(("Fighting Chance",1),1,future,might(shield)).

card("Fighting Drake").
legal("Fighting Drake").
printed_size("Fighting Drake",2,4).
mana_value("Fighting Drake",4).
cost_symbol("Fighting Drake",1,u).
cost_symbol("Fighting Drake",2,u).
identity("Fighting Drake",u).
printed("Fighting Drake",type(creature)).
printed("Fighting Drake",subtype(creature,"Drake")).
printed("Fighting Drake",color(u)).
printed("Fighting Drake",keyword("flying")).

card("Figure of Destiny").
legal("Figure of Destiny").
printed_size("Figure of Destiny",1,1).
mana_value("Figure of Destiny",1).
cost_symbol("Figure of Destiny",1,r).
cost_symbol("Figure of Destiny",1,w).
identity("Figure of Destiny",w).
identity("Figure of Destiny",r).
printed("Figure of Destiny",type(creature)).
printed("Figure of Destiny",subtype(creature,"Kithkin")).
printed("Figure of Destiny",color(w)).
printed("Figure of Destiny",color(r)).
printed("Figure of Destiny",ability(("Figure of Destiny",1))).
ability(("Figure of Destiny",1),activated).
lasting(("Figure of Destiny",1)).
on_source(("Figure of Destiny",1)).
continuous(("Figure of Destiny",1),1,filter(target,anything),always).
change(("Figure of Destiny",1),1,clear(subtypes(creature))).
change(("Figure of Destiny",1),1,add(subtype(creature,"Kithkin"))).
change(("Figure of Destiny",1),1,add(subtype(creature,"Spirit"))).
change(("Figure of Destiny",1),1,set_size(2,2)).
instruction(("Figure of Destiny",1),1,self,begin(game)).
instruction(("Figure of Destiny",1),1,self,otherwise(size)).
instruction(("Figure of Destiny",1),1,self,otherwise(presence)).
instruction(("Figure of Destiny",1),1,self,otherwise(traits)).
instruction(("Figure of Destiny",1),1,self,otherwise(counters)).
printed("Figure of Destiny",ability(("Figure of Destiny",2))).
ability(("Figure of Destiny",2),activated).
lasting(("Figure of Destiny",2)).
continuous(("Figure of Destiny",2),1,filter(target,anything),always).
change(("Figure of Destiny",2),1,clear(subtypes(creature))).
change(("Figure of Destiny",2),1,add(subtype(creature,"Kithkin"))).
change(("Figure of Destiny",2),1,add(subtype(creature,"Spirit"))).
change(("Figure of Destiny",2),1,add(subtype(creature,"Warrior"))).
change(("Figure of Destiny",2),1,set_size(4,4)).
instruction(("Figure of Destiny",2),1,self,might(size)).
instruction(("Figure of Destiny",2),1,self,might(presence)).
instruction(("Figure of Destiny",2),1,self,might(traits)).
instruction(("Figure of Destiny",2),1,self,might(counters)).
guard(("Figure of Destiny",2),1,only_if(exists(filter(self,subtype(creature,"Spirit"))))).
printed("Figure of Destiny",ability(("Figure of Destiny",3))).
ability(("Figure of Destiny",3),activated).
lasting(("Figure of Destiny",3)).
continuous(("Figure of Destiny",3),1,filter(target,anything),always).
change(("Figure of Destiny",3),1,clear(subtypes(creature))).
change(("Figure of Destiny",3),1,add(subtype(creature,"Kithkin"))).
change(("Figure of Destiny",3),1,add(subtype(creature,"Spirit"))).
change(("Figure of Destiny",3),1,add(subtype(creature,"Warrior"))).
change(("Figure of Destiny",3),1,add(subtype(creature,"Avatar"))).
change(("Figure of Destiny",3),1,set_size(8,8)).
change(("Figure of Destiny",3),1,add(keyword("flying"))).
change(("Figure of Destiny",3),1,add(keyword("first strike"))).
instruction(("Figure of Destiny",3),1,self,might(size)).
instruction(("Figure of Destiny",3),1,self,might(presence)).
instruction(("Figure of Destiny",3),1,self,might(traits)).
instruction(("Figure of Destiny",3),1,self,might(counters)).
guard(("Figure of Destiny",3),1,only_if(exists(filter(self,subtype(creature,"Warrior"))))).

card("Figure of Destiny Avatar").
printed("Figure of Destiny Avatar",type(vanguard)).
printed("Figure of Destiny Avatar",ability(("Figure of Destiny Avatar",1))).
ability(("Figure of Destiny Avatar",1),activated).
targeted(("Figure of Destiny Avatar",1)).
cost(("Figure of Destiny Avatar",1),x).
target(("Figure of Destiny Avatar",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Figure of Destiny Avatar",1),1,slot(1),put("+1/+1",1)).

card("Figure of Fable").
printed_size("Figure of Fable",1,1).
mana_value("Figure of Fable",1).
cost_symbol("Figure of Fable",1,g).
cost_symbol("Figure of Fable",1,w).
identity("Figure of Fable",w).
identity("Figure of Fable",g).
printed("Figure of Fable",type(creature)).
printed("Figure of Fable",subtype(creature,"Kithkin")).
printed("Figure of Fable",color(w)).
printed("Figure of Fable",color(g)).
printed("Figure of Fable",ability(("Figure of Fable",1))).
ability(("Figure of Fable",1),activated).
lasting(("Figure of Fable",1)).
on_source(("Figure of Fable",1)).
continuous(("Figure of Fable",1),1,filter(target,anything),always).
change(("Figure of Fable",1),1,clear(subtypes(creature))).
change(("Figure of Fable",1),1,add(subtype(creature,"Kithkin"))).
change(("Figure of Fable",1),1,add(subtype(creature,"Scout"))).
change(("Figure of Fable",1),1,set_size(2,3)).
instruction(("Figure of Fable",1),1,self,begin(game)).
instruction(("Figure of Fable",1),1,self,otherwise(size)).
instruction(("Figure of Fable",1),1,self,otherwise(presence)).
instruction(("Figure of Fable",1),1,self,otherwise(traits)).
instruction(("Figure of Fable",1),1,self,otherwise(counters)).
printed("Figure of Fable",ability(("Figure of Fable",2))).
ability(("Figure of Fable",2),activated).
lasting(("Figure of Fable",2)).
continuous(("Figure of Fable",2),1,filter(target,anything),always).
change(("Figure of Fable",2),1,clear(subtypes(creature))).
change(("Figure of Fable",2),1,add(subtype(creature,"Kithkin"))).
change(("Figure of Fable",2),1,add(subtype(creature,"Soldier"))).
change(("Figure of Fable",2),1,set_size(4,5)).
instruction(("Figure of Fable",2),1,self,might(size)).
instruction(("Figure of Fable",2),1,self,might(presence)).
instruction(("Figure of Fable",2),1,self,might(traits)).
instruction(("Figure of Fable",2),1,self,might(counters)).
guard(("Figure of Fable",2),1,only_if(exists(filter(self,subtype(creature,"Scout"))))).
printed("Figure of Fable",ability(("Figure of Fable",3))).
ability(("Figure of Fable",3),activated).
lasting(("Figure of Fable",3)).
continuous(("Figure of Fable",3),1,filter(target,anything),always).
change(("Figure of Fable",3),1,clear(subtypes(creature))).
change(("Figure of Fable",3),1,add(subtype(creature,"Kithkin"))).
change(("Figure of Fable",3),1,add(subtype(creature,"Avatar"))).
change(("Figure of Fable",3),1,set_size(7,8)).
change(("Figure of Fable",3),1,add(keyword("protection from each of your opponents"))).
instruction(("Figure of Fable",3),1,self,might(size)).
instruction(("Figure of Fable",3),1,self,might(presence)).
instruction(("Figure of Fable",3),1,self,might(traits)).
instruction(("Figure of Fable",3),1,self,might(counters)).
guard(("Figure of Fable",3),1,only_if(exists(filter(self,subtype(creature,"Soldier"))))).
shield(keyword("protection from each of your opponents"),protection,unknown).

card("Filigree Angel").
legal("Filigree Angel").
printed_size("Filigree Angel",4,4).
mana_value("Filigree Angel",8).
cost_symbol("Filigree Angel",1,w).
cost_symbol("Filigree Angel",2,w).
cost_symbol("Filigree Angel",3,u).
identity("Filigree Angel",w).
identity("Filigree Angel",u).
printed("Filigree Angel",type(artifact)).
printed("Filigree Angel",type(creature)).
printed("Filigree Angel",subtype(creature,"Angel")).
printed("Filigree Angel",color(w)).
printed("Filigree Angel",color(u)).
printed("Filigree Angel",keyword("flying")).
printed("Filigree Angel",ability(("Filigree Angel",1))).
ability(("Filigree Angel",1),triggered).
triggers(("Filigree Angel",1),enters(filter(self,anything))).
instruction(("Filigree Angel",1),1,game,might(life)).

card("Filigree Attendant").
legal("Filigree Attendant").
printed_size("Filigree Attendant",0,3).
mana_value("Filigree Attendant",4).
cost_symbol("Filigree Attendant",1,u).
cost_symbol("Filigree Attendant",2,u).
identity("Filigree Attendant",u).
printed("Filigree Attendant",type(artifact)).
printed("Filigree Attendant",type(creature)).
printed("Filigree Attendant",subtype(creature,"Homunculus")).
printed("Filigree Attendant",color(u)).
printed("Filigree Attendant",keyword("flying")).
printed("Filigree Attendant",ability(("Filigree Attendant",1))).
ability(("Filigree Attendant",1),static).
continuous(("Filigree Attendant",1),1,filter(self,anything),always).
change(("Filigree Attendant",1),1,define_size(count(filter(battlefield(you),type(artifact))),same)).

card("Filigree Crawler").
legal("Filigree Crawler").
printed_size("Filigree Crawler",2,2).
mana_value("Filigree Crawler",4).
printed("Filigree Crawler",type(artifact)).
printed("Filigree Crawler",type(creature)).
printed("Filigree Crawler",subtype(creature,"Insect")).
printed("Filigree Crawler",ability(("Filigree Crawler",1))).
ability(("Filigree Crawler",1),triggered).
triggers(("Filigree Crawler",1),dies(filter(self,anything))).
instruction(("Filigree Crawler",1),1,game,might(newcomers)).

card("Filigree Familiar").
legal("Filigree Familiar").
printed_size("Filigree Familiar",2,2).
mana_value("Filigree Familiar",3).
printed("Filigree Familiar",type(artifact)).
printed("Filigree Familiar",type(creature)).
printed("Filigree Familiar",subtype(creature,"Fox")).
printed("Filigree Familiar",ability(("Filigree Familiar",1))).
ability(("Filigree Familiar",1),triggered).
triggers(("Filigree Familiar",1),enters(filter(self,anything))).
instruction(("Filigree Familiar",1),1,players(you),gain_life(2)).
printed("Filigree Familiar",ability(("Filigree Familiar",2))).
ability(("Filigree Familiar",2),triggered).
triggers(("Filigree Familiar",2),dies(filter(self,anything))).
instruction(("Filigree Familiar",2),1,game,draw).

card("Filigree Fracture").
legal("Filigree Fracture").
mana_value("Filigree Fracture",3).
cost_symbol("Filigree Fracture",1,g).
identity("Filigree Fracture",g).
printed("Filigree Fracture",type(instant)).
printed("Filigree Fracture",color(g)).
printed("Filigree Fracture",ability(("Filigree Fracture",1))).
ability(("Filigree Fracture",1),spell).
targeted(("Filigree Fracture",1)).
target(("Filigree Fracture",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("Filigree Fracture",1),1,slot(1),move(destroy)).
instruction(("Filigree Fracture",1),2,game,might(cards)).

card("Filigree Racer").
legal("Filigree Racer").
printed_size("Filigree Racer",5,5).
mana_value("Filigree Racer",4).
cost_symbol("Filigree Racer",1,r).
identity("Filigree Racer",r).
printed("Filigree Racer",type(artifact)).
printed("Filigree Racer",subtype(artifact,"Vehicle")).
printed("Filigree Racer",color(r)).
printed("Filigree Racer",keyword("crew")).
printed("Filigree Racer",ability(("Filigree Racer",1))).
ability(("Filigree Racer",1),triggered).
triggers(("Filigree Racer",1),enters(filter(self,anything))).
instruction(("Filigree Racer",1),1,game,might(life)).
printed("Filigree Racer",ability(("Filigree Racer",2))).
ability(("Filigree Racer",2),triggered).
lasting(("Filigree Racer",2)).
continuous(("Filigree Racer",2),1,filter(target,anything),always).
change(("Filigree Racer",2),1,add(keyword("jump-start"))).
printed("Filigree Racer",ability(("Filigree Racer",3))).
ability(("Filigree Racer",3),activated).
lasting(("Filigree Racer",3)).
on_source(("Filigree Racer",3)).
continuous(("Filigree Racer",3),1,filter(target,anything),always).
change(("Filigree Racer",3),1,add(type(artifact))).
change(("Filigree Racer",3),1,add(type(creature))).
cost(("Filigree Racer",3),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Filigree Racer",3),1,self,begin(turn)).
instruction(("Filigree Racer",3),1,self,otherwise(brief(traits))).
instruction(("Filigree Racer",3),1,self,otherwise(brief(size))).
instruction(("Filigree Racer",3),1,self,otherwise(presence)).
instruction(("Filigree Racer",3),1,self,otherwise(counters)).

card("Filigree Sages").
legal("Filigree Sages").
printed_size("Filigree Sages",2,3).
mana_value("Filigree Sages",4).
cost_symbol("Filigree Sages",1,u).
identity("Filigree Sages",u).
printed("Filigree Sages",type(artifact)).
printed("Filigree Sages",type(creature)).
printed("Filigree Sages",subtype(creature,"Vedalken")).
printed("Filigree Sages",subtype(creature,"Wizard")).
printed("Filigree Sages",color(u)).
printed("Filigree Sages",ability(("Filigree Sages",1))).
ability(("Filigree Sages",1),activated).
targeted(("Filigree Sages",1)).
target(("Filigree Sages",1),1,1,1,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Filigree Sages",1),1,slot(1),untap).

card("Filigree Vector").
legal("Filigree Vector").
printed_size("Filigree Vector",1,1).
mana_value("Filigree Vector",4).
cost_symbol("Filigree Vector",1,w).
identity("Filigree Vector",w).
printed("Filigree Vector",type(artifact)).
printed("Filigree Vector",type(creature)).
printed("Filigree Vector",subtype(creature,"Phyrexian")).
printed("Filigree Vector",subtype(creature,"Construct")).
printed("Filigree Vector",color(w)).
printed("Filigree Vector",ability(("Filigree Vector",1))).
ability(("Filigree Vector",1),triggered).
targeted(("Filigree Vector",1)).
triggers(("Filigree Vector",1),enters(filter(self,anything))).
target(("Filigree Vector",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target(("Filigree Vector",1),1,0,many,permanent(filter(battlefield(everyone),type(artifact)))).
target_limit(("Filigree Vector",1),1,uncounted).
instruction(("Filigree Vector",1),1,slot(1),might(counters)).
printed("Filigree Vector",ability(("Filigree Vector",2))).
ability(("Filigree Vector",2),activated).
tap_cost(("Filigree Vector",2)).
cost(("Filigree Vector",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(artifact)))).
instruction(("Filigree Vector",2),1,all,might(counters)).
instruction(("Filigree Vector",2),1,all,might(presence)).
instruction(("Filigree Vector",2),1,game,might(life)).

card("Fill with Fright").
legal("Fill with Fright").
mana_value("Fill with Fright",4).
cost_symbol("Fill with Fright",1,b).
identity("Fill with Fright",b).
printed("Fill with Fright",type(sorcery)).
printed("Fill with Fright",color(b)).
printed("Fill with Fright",ability(("Fill with Fright",1))).
ability(("Fill with Fright",1),spell).
targeted(("Fill with Fright",1)).
target(("Fill with Fright",1),1,1,1,player(everyone)).
instruction(("Fill with Fright",1),1,game,might(cards)).

card("Filter Out").
legal("Filter Out").
mana_value("Filter Out",3).
cost_symbol("Filter Out",1,u).
cost_symbol("Filter Out",2,u).
identity("Filter Out",u).
printed("Filter Out",type(instant)).
printed("Filter Out",color(u)).
printed("Filter Out",ability(("Filter Out",1))).
ability(("Filter Out",1),spell).
instruction(("Filter Out",1),1,each(filter(battlefield(everyone),both(non(type(creature)),non(type(land))))),move(bounce)).

card("Filth").
legal("Filth").
printed_size("Filth",2,2).
mana_value("Filth",4).
cost_symbol("Filth",1,b).
identity("Filth",b).
printed("Filth",type(creature)).
printed("Filth",subtype(creature,"Incarnation")).
printed("Filth",color(b)).
printed("Filth",keyword("swampwalk")).
printed("Filth",ability(("Filth",1))).
ability(("Filth",1),static).
works_from(("Filth",1),graveyard).
continuous(("Filth",1),1,filter(battlefield(you),type(creature)),exists(filter(battlefield(you),subtype(land,"Swamp")))).
change(("Filth",1),1,add(keyword("swampwalk"))).

card("Filthy Cur").
legal("Filthy Cur").
printed_size("Filthy Cur",2,2).
mana_value("Filthy Cur",2).
cost_symbol("Filthy Cur",1,b).
identity("Filthy Cur",b).
printed("Filthy Cur",type(creature)).
printed("Filthy Cur",subtype(creature,"Dog")).
printed("Filthy Cur",color(b)).
printed("Filthy Cur",ability(("Filthy Cur",1))).
ability(("Filthy Cur",1),triggered).
may_trigger(("Filthy Cur",1),damage).
instruction(("Filthy Cur",1),1,game,might(life)).

card("Fin-Clade Fugitives").
legal("Fin-Clade Fugitives").
printed_size("Fin-Clade Fugitives",7,4).
mana_value("Fin-Clade Fugitives",6).
cost_symbol("Fin-Clade Fugitives",1,g).
identity("Fin-Clade Fugitives",g).
printed("Fin-Clade Fugitives",type(creature)).
printed("Fin-Clade Fugitives",subtype(creature,"Elf")).
printed("Fin-Clade Fugitives",subtype(creature,"Salamander")).
printed("Fin-Clade Fugitives",subtype(creature,"Rogue")).
printed("Fin-Clade Fugitives",color(g)).
printed("Fin-Clade Fugitives",keyword("encore")).
printed("Fin-Clade Fugitives",ability(("Fin-Clade Fugitives",1))).
ability(("Fin-Clade Fugitives",1),static).

card("Fin Fang Foom").
printed_size("Fin Fang Foom",3,5).
mana_value("Fin Fang Foom",4).
cost_symbol("Fin Fang Foom",1,r).
cost_symbol("Fin Fang Foom",2,r).
identity("Fin Fang Foom",r).
printed("Fin Fang Foom",supertype(legendary)).
printed("Fin Fang Foom",type(creature)).
printed("Fin Fang Foom",subtype(creature,"Alien")).
printed("Fin Fang Foom",subtype(creature,"Dragon")).
printed("Fin Fang Foom",subtype(creature,"Villain")).
printed("Fin Fang Foom",color(r)).
printed("Fin Fang Foom",keyword("flying")).
printed("Fin Fang Foom",ability(("Fin Fang Foom",1))).
ability(("Fin Fang Foom",1),triggered).
may_trigger(("Fin Fang Foom",1),cast(you,filter(self,anything))).
instruction(("Fin Fang Foom",1),1,future,might(anything)).
instruction(("Fin Fang Foom",1),2,self,put("+1/+1",2)).

card("Final Act").
legal("Final Act").
mana_value("Final Act",6).
cost_symbol("Final Act",1,b).
cost_symbol("Final Act",2,b).
identity("Final Act",b).
printed("Final Act",type(sorcery)).
printed("Final Act",color(b)).
printed("Final Act",ability(("Final Act",1))).
ability(("Final Act",1),spell).
instruction(("Final Act",1),1,all,might(presence)).
instruction(("Final Act",1),1,game,might(cards)).
instruction(("Final Act",1),1,self,might(counters)).
instruction(("Final Act",1),1,self,might(traits)).

card("Final Death").
legal("Final Death").
mana_value("Final Death",5).
cost_symbol("Final Death",1,b).
identity("Final Death",b).
printed("Final Death",type(instant)).
printed("Final Death",color(b)).
printed("Final Death",ability(("Final Death",1))).
ability(("Final Death",1),spell).
targeted(("Final Death",1)).
target(("Final Death",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Final Death",1),1,slot(1),move(exile)).

card("Final Flare").
legal("Final Flare").
mana_value("Final Flare",3).
cost_symbol("Final Flare",1,r).
identity("Final Flare",r).
printed("Final Flare",type(instant)).
printed("Final Flare",color(r)).
printed("Final Flare",ability(("Final Flare",1))).
ability(("Final Flare",1),spell).
targeted(("Final Flare",1)).
on_casting(("Final Flare",1)).
cost(("Final Flare",1),give(sacrifice,1,filter(battlefield(everyone),either(type(creature),type(enchantment))))).
target(("Final Flare",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Final Flare",1),1,slot(1),damage(5)).

card("Final Flourish").
legal("Final Flourish").
mana_value("Final Flourish",2).
cost_symbol("Final Flourish",1,b).
identity("Final Flourish",b).
printed("Final Flourish",type(instant)).
printed("Final Flourish",color(b)).
printed("Final Flourish",keyword("kicker")).
printed("Final Flourish",ability(("Final Flourish",1))).
ability(("Final Flourish",1),spell).
targeted(("Final Flourish",1)).
lasting(("Final Flourish",1)).
unmodelled(("Final Flourish",1),size,filter(target,anything)).
target(("Final Flourish",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Final Flourish",1),1,slot(1),might(brief(size))).
instruction(("Final Flourish",1),1,slot(1),might(presence)).
instruction(("Final Flourish",1),1,self,might(brief(size))).
instruction(("Final Flourish",1),1,self,might(presence)).

card("Final Fortune").
legal("Final Fortune").
mana_value("Final Fortune",2).
cost_symbol("Final Fortune",1,r).
cost_symbol("Final Fortune",2,r).
identity("Final Fortune",r).
printed("Final Fortune",type(instant)).
printed("Final Fortune",color(r)).
printed("Final Fortune",ability(("Final Fortune",1))).
ability(("Final Fortune",1),spell).
instruction(("Final Fortune",1),1,game,might(rules)).

card("Final Iteration").
legal("Final Iteration").
printed_size("Final Iteration",6,5).
mana_value("Final Iteration",5).
costless("Final Iteration").
identity("Final Iteration",u).
printed("Final Iteration",type(creature)).
printed("Final Iteration",subtype(creature,"Eldrazi")).
printed("Final Iteration",subtype(creature,"Insect")).
printed("Final Iteration",keyword("flying")).
printed("Final Iteration",ability(("Final Iteration",1))).
ability(("Final Iteration",1),static).
continuous(("Final Iteration",1),1,filter(battlefield(you),subtype(creature,"Wizard")),always).
change(("Final Iteration",1),1,boost(2,1)).
change(("Final Iteration",1),1,add(keyword("flying"))).
printed("Final Iteration",ability(("Final Iteration",2))).
ability(("Final Iteration",2),triggered).
triggers(("Final Iteration",2),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Final Iteration",2),1,game,might(newcomers)).
face_of("Final Iteration","Docent of Perfection // Final Iteration",2).

card("Final Judgment").
legal("Final Judgment").
mana_value("Final Judgment",6).
cost_symbol("Final Judgment",1,w).
cost_symbol("Final Judgment",2,w).
identity("Final Judgment",w).
printed("Final Judgment",type(sorcery)).
printed("Final Judgment",color(w)).
printed("Final Judgment",ability(("Final Judgment",1))).
ability(("Final Judgment",1),spell).
instruction(("Final Judgment",1),1,each(filter(battlefield(everyone),type(creature))),move(exile)).

card("Final Parting").
legal("Final Parting").
mana_value("Final Parting",5).
cost_symbol("Final Parting",1,b).
cost_symbol("Final Parting",2,b).
identity("Final Parting",b).
printed("Final Parting",type(sorcery)).
printed("Final Parting",color(b)).
printed("Final Parting",ability(("Final Parting",1))).
ability(("Final Parting",1),spell).
instruction(("Final Parting",1),1,game,might(cards)).

card("Final Payment").
legal("Final Payment").
mana_value("Final Payment",2).
cost_symbol("Final Payment",1,w).
cost_symbol("Final Payment",2,b).
identity("Final Payment",w).
identity("Final Payment",b).
printed("Final Payment",type(instant)).
printed("Final Payment",color(w)).
printed("Final Payment",color(b)).
printed("Final Payment",ability(("Final Payment",1))).
ability(("Final Payment",1),spell).
targeted(("Final Payment",1)).
on_casting(("Final Payment",1)).
cost(("Final Payment",1),unknown).
target(("Final Payment",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Final Payment",1),1,slot(1),move(destroy)).

card("Final Punishment").
legal("Final Punishment").
mana_value("Final Punishment",5).
cost_symbol("Final Punishment",1,b).
cost_symbol("Final Punishment",2,b).
identity("Final Punishment",b).
printed("Final Punishment",type(sorcery)).
printed("Final Punishment",color(b)).
printed("Final Punishment",ability(("Final Punishment",1))).
ability(("Final Punishment",1),spell).
targeted(("Final Punishment",1)).
target(("Final Punishment",1),1,1,1,player(everyone)).
instruction(("Final Punishment",1),1,game,might(life)).

card("Final Revels").
legal("Final Revels").
mana_value("Final Revels",5).
cost_symbol("Final Revels",1,b).
identity("Final Revels",b).
printed("Final Revels",type(sorcery)).
printed("Final Revels",color(b)).
printed("Final Revels",ability(("Final Revels",1))).
ability(("Final Revels",1),spell).
ability(("Final Revels",2),spell).
lasting(("Final Revels",2)).
continuous(("Final Revels",2),1,filter(battlefield(everyone),type(creature)),always).
change(("Final Revels",2),1,boost(2,0)).
ability(("Final Revels",3),spell).
lasting(("Final Revels",3)).
continuous(("Final Revels",3),1,filter(battlefield(everyone),type(creature)),always).
change(("Final Revels",3),1,boost(0,-2)).
instruction(("Final Revels",1),1,all,might(brief(size))).
instruction(("Final Revels",1),1,all,might(presence)).

card("Final Reward").
legal("Final Reward").
mana_value("Final Reward",5).
cost_symbol("Final Reward",1,b).
identity("Final Reward",b).
printed("Final Reward",type(instant)).
printed("Final Reward",color(b)).
printed("Final Reward",ability(("Final Reward",1))).
ability(("Final Reward",1),spell).
targeted(("Final Reward",1)).
target(("Final Reward",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Final Reward",1),1,slot(1),move(exile)).

card("Final Showdown").
legal("Final Showdown").
mana_value("Final Showdown",1).
cost_symbol("Final Showdown",1,w).
identity("Final Showdown",w).
printed("Final Showdown",type(instant)).
printed("Final Showdown",color(w)).
printed("Final Showdown",keyword("spree")).
printed("Final Showdown",ability(("Final Showdown",1))).
ability(("Final Showdown",1),spell).
ability(("Final Showdown",2),spell).
lasting(("Final Showdown",2)).
continuous(("Final Showdown",2),1,filter(battlefield(everyone),type(creature)),always).
change(("Final Showdown",2),1,clear(abilities)).
ability(("Final Showdown",3),spell).
lasting(("Final Showdown",3)).
continuous(("Final Showdown",3),1,filter(target,anything),always).
change(("Final Showdown",3),1,add(keyword("indestructible"))).
instruction(("Final Showdown",1),1,all,might(brief(traits))).
instruction(("Final Showdown",1),1,all,might(presence)).
instruction(("Final Showdown",1),1,game,might(cards)).

card("Final-Sting Faerie").
legal("Final-Sting Faerie").
printed_size("Final-Sting Faerie",2,2).
mana_value("Final-Sting Faerie",4).
cost_symbol("Final-Sting Faerie",1,b).
identity("Final-Sting Faerie",b).
printed("Final-Sting Faerie",type(creature)).
printed("Final-Sting Faerie",subtype(creature,"Faerie")).
printed("Final-Sting Faerie",subtype(creature,"Assassin")).
printed("Final-Sting Faerie",color(b)).
printed("Final-Sting Faerie",keyword("flying")).
printed("Final-Sting Faerie",ability(("Final-Sting Faerie",1))).
ability(("Final-Sting Faerie",1),triggered).
targeted(("Final-Sting Faerie",1)).
triggers(("Final-Sting Faerie",1),enters(filter(self,anything))).
target(("Final-Sting Faerie",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Final-Sting Faerie",1),1,slot(1),might(presence)).
instruction(("Final-Sting Faerie",1),1,game,might(cards)).

card("Final Strike").
legal("Final Strike").
mana_value("Final Strike",4).
cost_symbol("Final Strike",1,b).
cost_symbol("Final Strike",2,b).
identity("Final Strike",b).
printed("Final Strike",type(sorcery)).
printed("Final Strike",color(b)).
printed("Final Strike",ability(("Final Strike",1))).
ability(("Final Strike",1),spell).
targeted(("Final Strike",1)).
on_casting(("Final Strike",1)).
cost(("Final Strike",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Final Strike",1),1,1,1,player(opponents)).
target(("Final Strike",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Final Strike",1),1,slot(1),might(damage)).
instruction(("Final Strike",1),1,game,might(life)).

card("Final Vengeance").
legal("Final Vengeance").
mana_value("Final Vengeance",1).
cost_symbol("Final Vengeance",1,b).
identity("Final Vengeance",b).
printed("Final Vengeance",type(sorcery)).
printed("Final Vengeance",color(b)).
printed("Final Vengeance",ability(("Final Vengeance",1))).
ability(("Final Vengeance",1),spell).
targeted(("Final Vengeance",1)).
on_casting(("Final Vengeance",1)).
cost(("Final Vengeance",1),give(sacrifice,1,filter(battlefield(everyone),either(type(creature),type(enchantment))))).
target(("Final Vengeance",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Final Vengeance",1),1,slot(1),move(exile)).

card("Final-Word Phantom").
legal("Final-Word Phantom").
printed_size("Final-Word Phantom",1,4).
mana_value("Final-Word Phantom",3).
cost_symbol("Final-Word Phantom",1,u).
identity("Final-Word Phantom",u).
printed("Final-Word Phantom",type(creature)).
printed("Final-Word Phantom",subtype(creature,"Spirit")).
printed("Final-Word Phantom",subtype(creature,"Detective")).
printed("Final-Word Phantom",color(u)).
printed("Final-Word Phantom",keyword("flash")).
printed("Final-Word Phantom",keyword("flying")).
printed("Final-Word Phantom",ability(("Final-Word Phantom",1))).
ability(("Final-Word Phantom",1),static).

card("Finale of Devastation").
legal("Finale of Devastation").
mana_value("Finale of Devastation",2).
cost_symbol("Finale of Devastation",1,g).
cost_symbol("Finale of Devastation",2,g).
identity("Finale of Devastation",g).
printed("Finale of Devastation",type(sorcery)).
printed("Finale of Devastation",color(g)).
printed("Finale of Devastation",ability(("Finale of Devastation",1))).
ability(("Finale of Devastation",1),spell).
lasting(("Finale of Devastation",1)).
continuous(("Finale of Devastation",1),1,filter(battlefield(you),type(creature)),always).
change(("Finale of Devastation",1),1,add(keyword("haste"))).
unmodelled(("Finale of Devastation",1),size,filter(battlefield(you),type(creature))).
instruction(("Finale of Devastation",1),1,future,might(anything)).
instruction(("Finale of Devastation",1),2,each(filter(battlefield(you),type(creature))),boost(x,x)).
instruction(("Finale of Devastation",1),2,each(filter(battlefield(you),type(creature))),grant("haste")).
guard(("Finale of Devastation",1),2,only_if(at_least(x,10))).
x_symbols("Finale of Devastation",1).

card("Finale of Eternity").
legal("Finale of Eternity").
mana_value("Finale of Eternity",2).
cost_symbol("Finale of Eternity",1,b).
cost_symbol("Finale of Eternity",2,b).
identity("Finale of Eternity",b).
printed("Finale of Eternity",type(sorcery)).
printed("Finale of Eternity",color(b)).
printed("Finale of Eternity",ability(("Finale of Eternity",1))).
ability(("Finale of Eternity",1),spell).
targeted(("Finale of Eternity",1)).
target(("Finale of Eternity",1),1,0,3,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Finale of Eternity",1),1,slot(1),move(destroy)).
instruction(("Finale of Eternity",1),2,future,might(anything)).
guard(("Finale of Eternity",1),2,only_if(at_least(x,10))).
x_symbols("Finale of Eternity",1).

card("Finale of Glory").
legal("Finale of Glory").
mana_value("Finale of Glory",2).
cost_symbol("Finale of Glory",1,w).
cost_symbol("Finale of Glory",2,w).
identity("Finale of Glory",w).
printed("Finale of Glory",type(sorcery)).
printed("Finale of Glory",color(w)).
printed("Finale of Glory",ability(("Finale of Glory",1))).
ability(("Finale of Glory",1),spell).
instruction(("Finale of Glory",1),1,game,might(newcomers)).
instruction(("Finale of Glory",1),2,game,might(newcomers)).
guard(("Finale of Glory",1),2,only_if(at_least(x,10))).
x_symbols("Finale of Glory",1).

card("Finale of Promise").
legal("Finale of Promise").
mana_value("Finale of Promise",2).
cost_symbol("Finale of Promise",1,r).
cost_symbol("Finale of Promise",2,r).
identity("Finale of Promise",r).
printed("Finale of Promise",type(sorcery)).
printed("Finale of Promise",color(r)).
printed("Finale of Promise",ability(("Finale of Promise",1))).
ability(("Finale of Promise",1),spell).
targeted(("Finale of Promise",1)).
target(("Finale of Promise",1),1,0,many,roughly(card(unknown))).
target(("Finale of Promise",1),1,0,many,card(filter(graveyard(you),type(sorcery)))).
target_limit(("Finale of Promise",1),1,uncounted).
instruction(("Finale of Promise",1),1,future,might(anything)).
x_symbols("Finale of Promise",1).

card("Finale of Revelation").
legal("Finale of Revelation").
mana_value("Finale of Revelation",2).
cost_symbol("Finale of Revelation",1,u).
cost_symbol("Finale of Revelation",2,u).
identity("Finale of Revelation",u).
printed("Finale of Revelation",type(sorcery)).
printed("Finale of Revelation",color(u)).
printed("Finale of Revelation",ability(("Finale of Revelation",1))).
ability(("Finale of Revelation",1),spell).
instruction(("Finale of Revelation",1),1,game,might(cards)).
instruction(("Finale of Revelation",1),1,all,might(tapped)).
instruction(("Finale of Revelation",1),1,all,might(presence)).
instruction(("Finale of Revelation",1),1,self,might(presence)).
x_symbols("Finale of Revelation",1).

card("Finality").
legal("Finality").
mana_value("Finality",6).
cost_symbol("Finality",1,b).
cost_symbol("Finality",2,g).
identity("Finality",b).
identity("Finality",g).
printed("Finality",type(sorcery)).
printed("Finality",color(b)).
printed("Finality",color(g)).
printed("Finality",ability(("Finality",1))).
ability(("Finality",1),spell).
lasting(("Finality",1)).
unmodelled(("Finality",1),size,filter(battlefield(everyone),anything)).
instruction(("Finality",1),1,all,might(counters)).
instruction(("Finality",1),2,each(filter(battlefield(everyone),type(creature))),boost(-4,-4)).
face_of("Finality","Find // Finality",2).

card("Finally! Left-Handed Magic Cards").
printed("Finally! Left-Handed Magic Cards",type(plane)).
printed("Finally! Left-Handed Magic Cards",subtype(plane,"Secret")).
printed("Finally! Left-Handed Magic Cards",subtype(plane,"Lair")).
printed("Finally! Left-Handed Magic Cards",ability(("Finally! Left-Handed Magic Cards",1))).
ability(("Finally! Left-Handed Magic Cards",1),static).
unmodelled(("Finally! Left-Handed Magic Cards",1),size,filter(battlefield(everyone),anything)).
governs(("Finally! Left-Handed Magic Cards",1),unread(shrinking),all,always).
printed("Finally! Left-Handed Magic Cards",ability(("Finally! Left-Handed Magic Cards",2))).
ability(("Finally! Left-Handed Magic Cards",2),static).
unmodelled(("Finally! Left-Handed Magic Cards",2),size,filter(battlefield(everyone),anything)).
governs(("Finally! Left-Handed Magic Cards",2),unread(shrinking),all,always).
printed("Finally! Left-Handed Magic Cards",ability(("Finally! Left-Handed Magic Cards",3))).
ability(("Finally! Left-Handed Magic Cards",3),triggered).

card("Finch Formation").
legal("Finch Formation").
printed_size("Finch Formation",2,2).
mana_value("Finch Formation",3).
cost_symbol("Finch Formation",1,u).
identity("Finch Formation",u).
printed("Finch Formation",type(creature)).
printed("Finch Formation",subtype(creature,"Bird")).
printed("Finch Formation",subtype(creature,"Scout")).
printed("Finch Formation",color(u)).
printed("Finch Formation",keyword("offspring")).
printed("Finch Formation",keyword("flying")).
printed("Finch Formation",ability(("Finch Formation",1))).
ability(("Finch Formation",1),triggered).
targeted(("Finch Formation",1)).
lasting(("Finch Formation",1)).
continuous(("Finch Formation",1),1,filter(target,anything),always).
change(("Finch Formation",1),1,add(keyword("flying"))).
triggers(("Finch Formation",1),enters(filter(self,anything))).
target(("Finch Formation",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Finch Formation",1),1,slot(1),grant("flying")).

card("Finch Formation Token").
true_name("Finch Formation Token","Finch Formation").
token_card("Finch Formation Token").
printed_size("Finch Formation Token",1,1).
mana_value("Finch Formation Token",3).
cost_symbol("Finch Formation Token",1,u).
printed("Finch Formation Token",type(creature)).
printed("Finch Formation Token",subtype(creature,"Bird")).
printed("Finch Formation Token",subtype(creature,"Scout")).
printed("Finch Formation Token",color(u)).
printed("Finch Formation Token",keyword("flying")).
printed("Finch Formation Token",ability(("Finch Formation Token",1))).
ability(("Finch Formation Token",1),triggered).
targeted(("Finch Formation Token",1)).
lasting(("Finch Formation Token",1)).
continuous(("Finch Formation Token",1),1,filter(target,anything),always).
change(("Finch Formation Token",1),1,add(keyword("flying"))).
triggers(("Finch Formation Token",1),enters(filter(self,anything))).
target(("Finch Formation Token",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Finch Formation Token",1),1,slot(1),grant("flying")).

card("Find").
legal("Find").
mana_value("Find",2).
cost_symbol("Find",1,b).
cost_symbol("Find",1,g).
cost_symbol("Find",2,b).
cost_symbol("Find",2,g).
identity("Find",b).
identity("Find",g).
printed("Find",type(sorcery)).
printed("Find",color(b)).
printed("Find",color(g)).
printed("Find",ability(("Find",1))).
ability(("Find",1),spell).
targeted(("Find",1)).
target(("Find",1),1,0,2,card(filter(graveyard(you),type(creature)))).
instruction(("Find",1),1,slot(1),might(presence)).
instruction(("Find",1),1,game,might(cards)).
face_of("Find","Find // Finality",1).

card("Find // Finality").
legal("Find // Finality").
mana_value("Find // Finality",8).
cost_symbol("Find // Finality",1,b).
cost_symbol("Find // Finality",1,g).
cost_symbol("Find // Finality",2,b).
cost_symbol("Find // Finality",2,g).
cost_symbol("Find // Finality",3,b).
cost_symbol("Find // Finality",4,g).
identity("Find // Finality",b).
identity("Find // Finality",g).
printed("Find // Finality",type(sorcery)).
printed("Find // Finality",color(b)).
printed("Find // Finality",color(g)).

card("Find the Path").
legal("Find the Path").
mana_value("Find the Path",3).
cost_symbol("Find the Path",1,g).
identity("Find the Path",g).
printed("Find the Path",type(enchantment)).
printed("Find the Path",subtype(enchantment,"Aura")).
printed("Find the Path",color(g)).
printed("Find the Path",keyword("enchant")).
printed("Find the Path",ability(("Find the Path",1))).
ability(("Find the Path",1),static).
enchants(("Find the Path",1)).
target(("Find the Path",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Find the Path",ability(("Find the Path",2))).
ability(("Find the Path",2),triggered).
triggers(("Find the Path",2),enters(filter(self,anything))).
instruction(("Find the Path",2),1,future,might(anything)).
printed("Find the Path",ability(("Find the Path",3))).
ability(("Find the Path",3),static).
ability(("Find the Path",4),activated).
tap_cost(("Find the Path",4)).
adds(("Find the Path",4),mana(g,2)).
instruction(("Find the Path",4),1,game,might(mana)).
continuous(("Find the Path",3),1,filter(attached,anything),always).
change(("Find the Path",3),1,add(ability(("Find the Path",4)))).

card("Finders, Keepers").
mana_value("Finders, Keepers",6).
cost_symbol("Finders, Keepers",1,b).
identity("Finders, Keepers",b).
printed("Finders, Keepers",type(sorcery)).
printed("Finders, Keepers",color(b)).
printed("Finders, Keepers",ability(("Finders, Keepers",1))).
ability(("Finders, Keepers",1),spell).
targeted(("Finders, Keepers",1)).
target(("Finders, Keepers",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Finders, Keepers",1),1,all,might(presence)).
instruction(("Finders, Keepers",1),1,game,might(cards)).

card("Finest Hour").
legal("Finest Hour").
mana_value("Finest Hour",5).
cost_symbol("Finest Hour",1,g).
cost_symbol("Finest Hour",2,w).
cost_symbol("Finest Hour",3,u).
identity("Finest Hour",w).
identity("Finest Hour",u).
identity("Finest Hour",g).
printed("Finest Hour",type(enchantment)).
printed("Finest Hour",color(w)).
printed("Finest Hour",color(u)).
printed("Finest Hour",color(g)).
printed("Finest Hour",keyword("exalted")).
printed("Finest Hour",ability(("Finest Hour",1))).
ability(("Finest Hour",1),triggered).

card("Finish").
legal("Finish").
mana_value("Finish",3).
cost_symbol("Finish",1,b).
identity("Finish",w).
identity("Finish",b).
printed("Finish",type(sorcery)).
printed("Finish",color(b)).
printed("Finish",keyword("aftermath")).
printed("Finish",ability(("Finish",1))).
ability(("Finish",1),spell).
targeted(("Finish",1)).
on_casting(("Finish",1)).
cost(("Finish",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Finish",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Finish",1),1,slot(1),move(destroy)).
face_of("Finish","Start // Finish",2).

card("Finishing Blow").
legal("Finishing Blow").
mana_value("Finishing Blow",5).
cost_symbol("Finishing Blow",1,b).
identity("Finishing Blow",b).
printed("Finishing Blow",type(instant)).
printed("Finishing Blow",color(b)).
printed("Finishing Blow",ability(("Finishing Blow",1))).
ability(("Finishing Blow",1),spell).
targeted(("Finishing Blow",1)).
target(("Finishing Blow",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Finishing Blow",1),1,slot(1),move(destroy)).

card("Finishing Move").
legal("Finishing Move").
mana_value("Finishing Move",3).
cost_symbol("Finishing Move",1,g).
identity("Finishing Move",g).
printed("Finishing Move",type(sorcery)).
printed("Finishing Move",color(g)).
printed("Finishing Move",ability(("Finishing Move",1))).
ability(("Finishing Move",1),spell).
targeted(("Finishing Move",1)).
target(("Finishing Move",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Finishing Move",1),2,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Finishing Move",1),1,future,might(anything)).

card("Finneas, Ace Archer").
legal("Finneas, Ace Archer").
printed_size("Finneas, Ace Archer",2,2).
mana_value("Finneas, Ace Archer",2).
cost_symbol("Finneas, Ace Archer",1,g).
cost_symbol("Finneas, Ace Archer",2,w).
identity("Finneas, Ace Archer",w).
identity("Finneas, Ace Archer",g).
printed("Finneas, Ace Archer",supertype(legendary)).
printed("Finneas, Ace Archer",type(creature)).
printed("Finneas, Ace Archer",subtype(creature,"Rabbit")).
printed("Finneas, Ace Archer",subtype(creature,"Archer")).
printed("Finneas, Ace Archer",color(w)).
printed("Finneas, Ace Archer",color(g)).
printed("Finneas, Ace Archer",keyword("vigilance")).
printed("Finneas, Ace Archer",keyword("reach")).
printed("Finneas, Ace Archer",ability(("Finneas, Ace Archer",1))).
ability(("Finneas, Ace Archer",1),triggered).

card("Fioran Reformist").
printed_size("Fioran Reformist",3,3).
mana_value("Fioran Reformist",3).
cost_symbol("Fioran Reformist",1,w).
identity("Fioran Reformist",w).
printed("Fioran Reformist",type(creature)).
printed("Fioran Reformist",subtype(creature,"Human")).
printed("Fioran Reformist",subtype(creature,"Advisor")).
printed("Fioran Reformist",color(w)).
printed("Fioran Reformist",ability(("Fioran Reformist",1))).
ability(("Fioran Reformist",1),triggered).
may_trigger(("Fioran Reformist",1),enters(filter(self,anything))).
triggers_if(("Fioran Reformist",1),unknown).
instruction(("Fioran Reformist",1),1,game,might(life)).
printed("Fioran Reformist",ability(("Fioran Reformist",2))).
ability(("Fioran Reformist",2),static).

card("Firbolg Flutist").
legal("Firbolg Flutist").
printed_size("Firbolg Flutist",4,4).
mana_value("Firbolg Flutist",6).
cost_symbol("Firbolg Flutist",1,r).
cost_symbol("Firbolg Flutist",2,r).
identity("Firbolg Flutist",r).
printed("Firbolg Flutist",type(creature)).
printed("Firbolg Flutist",subtype(creature,"Giant")).
printed("Firbolg Flutist",subtype(creature,"Bard")).
printed("Firbolg Flutist",color(r)).
printed("Firbolg Flutist",ability(("Firbolg Flutist",1))).
ability(("Firbolg Flutist",1),triggered).
targeted(("Firbolg Flutist",1)).
lasting(("Firbolg Flutist",1)).
continuous(("Firbolg Flutist",1),1,filter(target,anything),always).
change(("Firbolg Flutist",1),1,take_control).
change(("Firbolg Flutist",1),1,add(keyword("haste"))).
change(("Firbolg Flutist",1),1,add(keyword("myriad"))).
triggers(("Firbolg Flutist",1),enters(filter(self,anything))).
target(("Firbolg Flutist",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Firbolg Flutist",1),1,slot(1),seize(turn)).
instruction(("Firbolg Flutist",1),2,self,might(tapped)).
instruction(("Firbolg Flutist",1),2,slot(1),might(tapped)).
instruction(("Firbolg Flutist",1),2,self,might(brief(traits))).
instruction(("Firbolg Flutist",1),2,slot(1),might(brief(traits))).

card("Firdoch Core").
mana_value("Firdoch Core",3).
printed("Firdoch Core",type(kindred)).
printed("Firdoch Core",type(artifact)).
printed("Firdoch Core",subtype(creature,"Shapeshifter")).
printed("Firdoch Core",keyword("changeling")).
printed("Firdoch Core",every(creature)).
printed("Firdoch Core",ability(("Firdoch Core",1))).
ability(("Firdoch Core",1),activated).
tap_cost(("Firdoch Core",1)).
adds(("Firdoch Core",1),mana(any_color,1)).
instruction(("Firdoch Core",1),1,game,might(mana)).
printed("Firdoch Core",ability(("Firdoch Core",2))).
ability(("Firdoch Core",2),activated).
lasting(("Firdoch Core",2)).
on_source(("Firdoch Core",2)).
continuous(("Firdoch Core",2),1,filter(target,anything),always).
change(("Firdoch Core",2),1,add(type(artifact))).
change(("Firdoch Core",2),1,add(type(creature))).
change(("Firdoch Core",2),1,set_size(4,4)).
instruction(("Firdoch Core",2),1,self,begin(turn)).
instruction(("Firdoch Core",2),1,self,otherwise(brief(traits))).
instruction(("Firdoch Core",2),1,self,otherwise(brief(size))).
instruction(("Firdoch Core",2),1,self,otherwise(presence)).
instruction(("Firdoch Core",2),1,self,otherwise(counters)).

card("Fire").
legal("Fire").
mana_value("Fire",2).
cost_symbol("Fire",1,r).
identity("Fire",u).
identity("Fire",r).
printed("Fire",type(instant)).
printed("Fire",color(r)).
printed("Fire",ability(("Fire",1))).
ability(("Fire",1),spell).
targeted(("Fire",1)).
target(("Fire",1),1,1,2,any).
instruction(("Fire",1),1,slot(1),might(damage)).
instruction(("Fire",1),1,game,might(life)).
face_of("Fire","Fire // Ice",1).

card("Fire Ambush").
legal("Fire Ambush").
mana_value("Fire Ambush",2).
cost_symbol("Fire Ambush",1,r).
identity("Fire Ambush",r).
printed("Fire Ambush",type(sorcery)).
printed("Fire Ambush",color(r)).
printed("Fire Ambush",ability(("Fire Ambush",1))).
ability(("Fire Ambush",1),spell).
targeted(("Fire Ambush",1)).
target(("Fire Ambush",1),1,1,1,any).
instruction(("Fire Ambush",1),1,slot(1),damage(3)).

card("Fire and Brimstone").
legal("Fire and Brimstone").
mana_value("Fire and Brimstone",5).
cost_symbol("Fire and Brimstone",1,w).
cost_symbol("Fire and Brimstone",2,w).
identity("Fire and Brimstone",w).
printed("Fire and Brimstone",type(instant)).
printed("Fire and Brimstone",color(w)).
printed("Fire and Brimstone",ability(("Fire and Brimstone",1))).
ability(("Fire and Brimstone",1),spell).
targeted(("Fire and Brimstone",1)).
target(("Fire and Brimstone",1),1,1,1,roughly(player(everyone))).
instruction(("Fire and Brimstone",1),1,slot(1),might(damage)).
instruction(("Fire and Brimstone",1),1,game,might(life)).
instruction(("Fire and Brimstone",1),2,players(you),damage(4)).

card("Fire Ants").
legal("Fire Ants").
printed_size("Fire Ants",2,1).
mana_value("Fire Ants",3).
cost_symbol("Fire Ants",1,r).
identity("Fire Ants",r).
printed("Fire Ants",type(creature)).
printed("Fire Ants",subtype(creature,"Insect")).
printed("Fire Ants",color(r)).
printed("Fire Ants",ability(("Fire Ants",1))).
ability(("Fire Ants",1),activated).
tap_cost(("Fire Ants",1)).
instruction(("Fire Ants",1),1,each(filter(except(battlefield(everyone),self),both(type(creature),non(keyword("flying"))))),damage(1)).

card("Fire at Will").
legal("Fire at Will").
mana_value("Fire at Will",3).
cost_symbol("Fire at Will",1,r).
cost_symbol("Fire at Will",1,w).
cost_symbol("Fire at Will",2,r).
cost_symbol("Fire at Will",2,w).
cost_symbol("Fire at Will",3,r).
cost_symbol("Fire at Will",3,w).
identity("Fire at Will",w).
identity("Fire at Will",r).
printed("Fire at Will",type(instant)).
printed("Fire at Will",color(w)).
printed("Fire at Will",color(r)).
printed("Fire at Will",ability(("Fire at Will",1))).
ability(("Fire at Will",1),spell).
targeted(("Fire at Will",1)).
target(("Fire at Will",1),1,1,3,permanent(filter(union(only(battlefield(everyone),attacking),only(battlefield(everyone),mark("blocking"))),type(creature)))).
instruction(("Fire at Will",1),1,slot(1),might(damage)).
instruction(("Fire at Will",1),1,game,might(life)).

card("Fire-Belly Changeling").
legal("Fire-Belly Changeling").
printed_size("Fire-Belly Changeling",1,1).
mana_value("Fire-Belly Changeling",2).
cost_symbol("Fire-Belly Changeling",1,r).
identity("Fire-Belly Changeling",r).
printed("Fire-Belly Changeling",type(creature)).
printed("Fire-Belly Changeling",subtype(creature,"Shapeshifter")).
printed("Fire-Belly Changeling",color(r)).
printed("Fire-Belly Changeling",keyword("changeling")).
printed("Fire-Belly Changeling",every(creature)).
printed("Fire-Belly Changeling",ability(("Fire-Belly Changeling",1))).
ability(("Fire-Belly Changeling",1),activated).
lasting(("Fire-Belly Changeling",1)).
on_source(("Fire-Belly Changeling",1)).
continuous(("Fire-Belly Changeling",1),1,filter(target,anything),always).
change(("Fire-Belly Changeling",1),1,boost(1,0)).
restriction(("Fire-Belly Changeling",1),each_turn(2)).
instruction(("Fire-Belly Changeling",1),1,self,boost(1,0)).

card("Fire Bowman").
legal("Fire Bowman").
printed_size("Fire Bowman",1,1).
mana_value("Fire Bowman",1).
cost_symbol("Fire Bowman",1,r).
identity("Fire Bowman",r).
printed("Fire Bowman",type(creature)).
printed("Fire Bowman",subtype(creature,"Human")).
printed("Fire Bowman",subtype(creature,"Soldier")).
printed("Fire Bowman",subtype(creature,"Archer")).
printed("Fire Bowman",color(r)).
printed("Fire Bowman",ability(("Fire Bowman",1))).
ability(("Fire Bowman",1),activated).
targeted(("Fire Bowman",1)).
cost(("Fire Bowman",1),give(sacrifice,1,filter(self,anything))).
restriction(("Fire Bowman",1),only_if(your_turn)).
target(("Fire Bowman",1),1,1,1,any).
instruction(("Fire Bowman",1),1,slot(1),damage(1)).

card("Fire Covenant").
legal("Fire Covenant").
mana_value("Fire Covenant",3).
cost_symbol("Fire Covenant",1,b).
cost_symbol("Fire Covenant",2,r).
identity("Fire Covenant",b).
identity("Fire Covenant",r).
printed("Fire Covenant",type(instant)).
printed("Fire Covenant",color(b)).
printed("Fire Covenant",color(r)).
printed("Fire Covenant",ability(("Fire Covenant",1))).
ability(("Fire Covenant",1),spell).
targeted(("Fire Covenant",1)).
on_casting(("Fire Covenant",1)).
cost(("Fire Covenant",1),x).
cost(("Fire Covenant",1),pay("life",x)).
target(("Fire Covenant",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fire Covenant",1),1,slot(1),might(damage)).
instruction(("Fire Covenant",1),1,game,might(life)).

card("Fire Diamond").
legal("Fire Diamond").
mana_value("Fire Diamond",2).
identity("Fire Diamond",r).
printed("Fire Diamond",type(artifact)).
printed("Fire Diamond",ability(("Fire Diamond",1))).
ability(("Fire Diamond",1),static).
on_entering(("Fire Diamond",1)).
instruction(("Fire Diamond",1),1,self,tap).
printed("Fire Diamond",ability(("Fire Diamond",2))).
ability(("Fire Diamond",2),activated).
tap_cost(("Fire Diamond",2)).
adds(("Fire Diamond",2),mana(r,1)).
instruction(("Fire Diamond",2),1,game,might(mana)).

card("Fire Dragon").
legal("Fire Dragon").
printed_size("Fire Dragon",6,6).
mana_value("Fire Dragon",9).
cost_symbol("Fire Dragon",1,r).
cost_symbol("Fire Dragon",2,r).
cost_symbol("Fire Dragon",3,r).
identity("Fire Dragon",r).
printed("Fire Dragon",type(creature)).
printed("Fire Dragon",subtype(creature,"Dragon")).
printed("Fire Dragon",color(r)).
printed("Fire Dragon",keyword("flying")).
printed("Fire Dragon",ability(("Fire Dragon",1))).
ability(("Fire Dragon",1),triggered).
targeted(("Fire Dragon",1)).
triggers(("Fire Dragon",1),enters(filter(self,anything))).
target(("Fire Dragon",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fire Dragon",1),1,slot(1),might(damage)).
instruction(("Fire Dragon",1),1,game,might(life)).

card("Fire Drake").
legal("Fire Drake").
printed_size("Fire Drake",1,2).
mana_value("Fire Drake",3).
cost_symbol("Fire Drake",1,r).
cost_symbol("Fire Drake",2,r).
identity("Fire Drake",r).
printed("Fire Drake",type(creature)).
printed("Fire Drake",subtype(creature,"Drake")).
printed("Fire Drake",color(r)).
printed("Fire Drake",keyword("flying")).
printed("Fire Drake",ability(("Fire Drake",1))).
ability(("Fire Drake",1),activated).
lasting(("Fire Drake",1)).
on_source(("Fire Drake",1)).
continuous(("Fire Drake",1),1,filter(target,anything),always).
change(("Fire Drake",1),1,boost(1,0)).
restriction(("Fire Drake",1),each_turn(1)).
instruction(("Fire Drake",1),1,self,boost(1,0)).

card("Fire Elemental").
legal("Fire Elemental").
printed_size("Fire Elemental",5,4).
mana_value("Fire Elemental",5).
cost_symbol("Fire Elemental",1,r).
cost_symbol("Fire Elemental",2,r).
identity("Fire Elemental",r).
printed("Fire Elemental",type(creature)).
printed("Fire Elemental",subtype(creature,"Elemental")).
printed("Fire Elemental",color(r)).

card("Fire-Field Ogre").
legal("Fire-Field Ogre").
printed_size("Fire-Field Ogre",4,2).
mana_value("Fire-Field Ogre",4).
cost_symbol("Fire-Field Ogre",1,u).
cost_symbol("Fire-Field Ogre",2,b).
cost_symbol("Fire-Field Ogre",3,r).
identity("Fire-Field Ogre",u).
identity("Fire-Field Ogre",b).
identity("Fire-Field Ogre",r).
printed("Fire-Field Ogre",type(creature)).
printed("Fire-Field Ogre",subtype(creature,"Ogre")).
printed("Fire-Field Ogre",subtype(creature,"Mutant")).
printed("Fire-Field Ogre",color(u)).
printed("Fire-Field Ogre",color(b)).
printed("Fire-Field Ogre",color(r)).
printed("Fire-Field Ogre",keyword("first strike")).
printed("Fire-Field Ogre",keyword("unearth")).

card("Fire Giant's Fury").
legal("Fire Giant's Fury").
mana_value("Fire Giant's Fury",2).
cost_symbol("Fire Giant's Fury",1,r).
identity("Fire Giant's Fury",r).
printed("Fire Giant's Fury",type(sorcery)).
printed("Fire Giant's Fury",color(r)).
printed("Fire Giant's Fury",ability(("Fire Giant's Fury",1))).
ability(("Fire Giant's Fury",1),spell).
targeted(("Fire Giant's Fury",1)).
lasting(("Fire Giant's Fury",1)).
continuous(("Fire Giant's Fury",1),1,filter(target,anything),always).
change(("Fire Giant's Fury",1),1,boost(2,2)).
change(("Fire Giant's Fury",1),1,add(keyword("trample"))).
target(("Fire Giant's Fury",1),1,1,1,permanent(filter(battlefield(you),subtype(creature,"Giant")))).
instruction(("Fire Giant's Fury",1),1,slot(1),boost(2,2)).
instruction(("Fire Giant's Fury",1),1,slot(1),grant("trample")).
instruction(("Fire Giant's Fury",1),2,future,might(presence)).
instruction(("Fire Giant's Fury",1),2,game,might(cards)).
instruction(("Fire Giant's Fury",1),2,future,might(damage)).
instruction(("Fire Giant's Fury",1),2,game,might(life)).

card("Fire // Ice").
legal("Fire // Ice").
mana_value("Fire // Ice",4).
cost_symbol("Fire // Ice",1,r).
cost_symbol("Fire // Ice",2,u).
identity("Fire // Ice",u).
identity("Fire // Ice",r).
printed("Fire // Ice",type(instant)).
printed("Fire // Ice",color(u)).
printed("Fire // Ice",color(r)).

card("Fire Imp").
legal("Fire Imp").
printed_size("Fire Imp",2,1).
mana_value("Fire Imp",3).
cost_symbol("Fire Imp",1,r).
identity("Fire Imp",r).
printed("Fire Imp",type(creature)).
printed("Fire Imp",subtype(creature,"Imp")).
printed("Fire Imp",color(r)).
printed("Fire Imp",ability(("Fire Imp",1))).
ability(("Fire Imp",1),triggered).
targeted(("Fire Imp",1)).
triggers(("Fire Imp",1),enters(filter(self,anything))).
target(("Fire Imp",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fire Imp",1),1,slot(1),damage(2)).

card("Fire Juggler").
legal("Fire Juggler").
printed_size("Fire Juggler",2,2).
mana_value("Fire Juggler",3).
cost_symbol("Fire Juggler",1,r).
identity("Fire Juggler",r).
printed("Fire Juggler",type(creature)).
printed("Fire Juggler",subtype(creature,"Goblin")).
printed("Fire Juggler",subtype(creature,"Shaman")).
printed("Fire Juggler",color(r)).
printed("Fire Juggler",ability(("Fire Juggler",1))).
ability(("Fire Juggler",1),triggered).

card("Fire-Lit Thicket").
legal("Fire-Lit Thicket").
identity("Fire-Lit Thicket",r).
identity("Fire-Lit Thicket",g).
printed("Fire-Lit Thicket",type(land)).
printed("Fire-Lit Thicket",ability(("Fire-Lit Thicket",1))).
ability(("Fire-Lit Thicket",1),activated).
tap_cost(("Fire-Lit Thicket",1)).
adds(("Fire-Lit Thicket",1),mana(c,1)).
instruction(("Fire-Lit Thicket",1),1,game,might(mana)).
printed("Fire-Lit Thicket",ability(("Fire-Lit Thicket",2))).
ability(("Fire-Lit Thicket",2),activated).
tap_cost(("Fire-Lit Thicket",2)).
adds(("Fire-Lit Thicket",2),choose(choose(mana(r,2),plus(mana(r,1),mana(g,1))),mana(g,2))).
instruction(("Fire-Lit Thicket",2),1,game,might(mana)).

card("Fire Lord Azula").
printed_size("Fire Lord Azula",4,4).
mana_value("Fire Lord Azula",4).
cost_symbol("Fire Lord Azula",1,u).
cost_symbol("Fire Lord Azula",2,b).
cost_symbol("Fire Lord Azula",3,r).
identity("Fire Lord Azula",u).
identity("Fire Lord Azula",b).
identity("Fire Lord Azula",r).
printed("Fire Lord Azula",supertype(legendary)).
printed("Fire Lord Azula",type(creature)).
printed("Fire Lord Azula",subtype(creature,"Human")).
printed("Fire Lord Azula",subtype(creature,"Noble")).
printed("Fire Lord Azula",color(u)).
printed("Fire Lord Azula",color(b)).
printed("Fire Lord Azula",color(r)).
printed("Fire Lord Azula",keyword("firebending")).
printed("Fire Lord Azula",ability(("Fire Lord Azula",1))).
ability(("Fire Lord Azula",1),triggered).
adds(("Fire Lord Azula",1),mana(r,2)).
printed("Fire Lord Azula",ability(("Fire Lord Azula",2))).
ability(("Fire Lord Azula",2),triggered).
may_trigger(("Fire Lord Azula",2),cast(you,filter(self,anything))).
instruction(("Fire Lord Azula",2),1,future,might(anything)).

card("Fire Lord Ozai").
printed_size("Fire Lord Ozai",4,4).
mana_value("Fire Lord Ozai",4).
cost_symbol("Fire Lord Ozai",1,b).
identity("Fire Lord Ozai",b).
identity("Fire Lord Ozai",r).
printed("Fire Lord Ozai",supertype(legendary)).
printed("Fire Lord Ozai",type(creature)).
printed("Fire Lord Ozai",subtype(creature,"Human")).
printed("Fire Lord Ozai",subtype(creature,"Noble")).
printed("Fire Lord Ozai",color(b)).
printed("Fire Lord Ozai",ability(("Fire Lord Ozai",1))).
ability(("Fire Lord Ozai",1),triggered).
unmodelled(("Fire Lord Ozai",1),mana,filter(self,anything)).
printed("Fire Lord Ozai",ability(("Fire Lord Ozai",2))).
ability(("Fire Lord Ozai",2),activated).
instruction(("Fire Lord Ozai",2),1,game,might(cards)).

card("Fire Lord Sozin").
printed_size("Fire Lord Sozin",5,5).
mana_value("Fire Lord Sozin",6).
costless("Fire Lord Sozin").
identity("Fire Lord Sozin",b).
printed("Fire Lord Sozin",supertype(legendary)).
printed("Fire Lord Sozin",type(creature)).
printed("Fire Lord Sozin",subtype(creature,"Human")).
printed("Fire Lord Sozin",subtype(creature,"Noble")).
printed("Fire Lord Sozin",color(b)).
printed("Fire Lord Sozin",keyword("menace")).
printed("Fire Lord Sozin",keyword("firebending")).
printed("Fire Lord Sozin",ability(("Fire Lord Sozin",1))).
ability(("Fire Lord Sozin",1),triggered).
adds(("Fire Lord Sozin",1),mana(r,3)).
printed("Fire Lord Sozin",ability(("Fire Lord Sozin",2))).
ability(("Fire Lord Sozin",2),triggered).
face_of("Fire Lord Sozin","The Rise of Sozin // Fire Lord Sozin",2).

card("Fire Lord Zuko").
printed_size("Fire Lord Zuko",2,4).
mana_value("Fire Lord Zuko",3).
cost_symbol("Fire Lord Zuko",1,r).
cost_symbol("Fire Lord Zuko",2,w).
cost_symbol("Fire Lord Zuko",3,b).
identity("Fire Lord Zuko",w).
identity("Fire Lord Zuko",b).
identity("Fire Lord Zuko",r).
printed("Fire Lord Zuko",supertype(legendary)).
printed("Fire Lord Zuko",type(creature)).
printed("Fire Lord Zuko",subtype(creature,"Human")).
printed("Fire Lord Zuko",subtype(creature,"Noble")).
printed("Fire Lord Zuko",subtype(creature,"Ally")).
printed("Fire Lord Zuko",color(w)).
printed("Fire Lord Zuko",color(b)).
printed("Fire Lord Zuko",color(r)).
printed("Fire Lord Zuko",keyword("firebending")).
printed("Fire Lord Zuko",ability(("Fire Lord Zuko",1))).
ability(("Fire Lord Zuko",1),triggered).
adds(("Fire Lord Zuko",1),mana(r,total(power,filter(self,anything)))).
printed("Fire Lord Zuko",ability(("Fire Lord Zuko",2))).
ability(("Fire Lord Zuko",2),triggered).
may_trigger(("Fire Lord Zuko",2),cast(you,filter(self,anything))).
may_trigger(("Fire Lord Zuko",2),enters(filter(battlefield(you),anything))).
may_trigger(("Fire Lord Zuko",2),leaves(filter(battlefield(you),anything))).
instruction(("Fire Lord Zuko",2),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).

card("Fire Magic").
legal("Fire Magic").
mana_value("Fire Magic",1).
cost_symbol("Fire Magic",1,r).
identity("Fire Magic",r).
printed("Fire Magic",type(instant)).
printed("Fire Magic",color(r)).
printed("Fire Magic",keyword("tiered")).
printed("Fire Magic",ability(("Fire Magic",1))).
ability(("Fire Magic",1),spell).
instruction(("Fire Magic",1),1,all,might(damage)).
instruction(("Fire Magic",1),1,game,might(life)).

card("Fire Nation Ambushers").
printed_size("Fire Nation Ambushers",3,2).
mana_value("Fire Nation Ambushers",3).
cost_symbol("Fire Nation Ambushers",1,b).
identity("Fire Nation Ambushers",b).
printed("Fire Nation Ambushers",type(creature)).
printed("Fire Nation Ambushers",subtype(creature,"Human")).
printed("Fire Nation Ambushers",subtype(creature,"Soldier")).
printed("Fire Nation Ambushers",color(b)).
printed("Fire Nation Ambushers",keyword("flash")).

card("Fire Nation Archers").
printed_size("Fire Nation Archers",3,4).
mana_value("Fire Nation Archers",4).
cost_symbol("Fire Nation Archers",1,r).
identity("Fire Nation Archers",r).
printed("Fire Nation Archers",type(creature)).
printed("Fire Nation Archers",subtype(creature,"Human")).
printed("Fire Nation Archers",subtype(creature,"Archer")).
printed("Fire Nation Archers",color(r)).
printed("Fire Nation Archers",keyword("reach")).
printed("Fire Nation Archers",ability(("Fire Nation Archers",1))).
ability(("Fire Nation Archers",1),activated).
instruction(("Fire Nation Archers",1),1,players(opponents),damage(2)).
instruction(("Fire Nation Archers",1),2,game,might(newcomers)).

card("Fire Nation Attacks").
mana_value("Fire Nation Attacks",5).
cost_symbol("Fire Nation Attacks",1,r).
identity("Fire Nation Attacks",r).
printed("Fire Nation Attacks",type(instant)).
printed("Fire Nation Attacks",color(r)).
printed("Fire Nation Attacks",keyword("flashback")).
printed("Fire Nation Attacks",ability(("Fire Nation Attacks",1))).
ability(("Fire Nation Attacks",1),spell).
instruction(("Fire Nation Attacks",1),1,game,might(newcomers)).

card("Fire Nation Cadets").
printed_size("Fire Nation Cadets",1,2).
mana_value("Fire Nation Cadets",1).
cost_symbol("Fire Nation Cadets",1,r).
identity("Fire Nation Cadets",r).
printed("Fire Nation Cadets",type(creature)).
printed("Fire Nation Cadets",subtype(creature,"Human")).
printed("Fire Nation Cadets",subtype(creature,"Soldier")).
printed("Fire Nation Cadets",color(r)).
printed("Fire Nation Cadets",ability(("Fire Nation Cadets",1))).
ability(("Fire Nation Cadets",1),static).
ability(("Fire Nation Cadets",3),triggered).
adds(("Fire Nation Cadets",3),mana(r,2)).
continuous(("Fire Nation Cadets",1),1,filter(self,anything),exists(filter(graveyard(you),subtype(instant,"Lesson")))).
change(("Fire Nation Cadets",1),1,add(keyword("firebending"))).
change(("Fire Nation Cadets",1),1,add(ability(("Fire Nation Cadets",3)))).
printed("Fire Nation Cadets",ability(("Fire Nation Cadets",2))).
ability(("Fire Nation Cadets",2),activated).
lasting(("Fire Nation Cadets",2)).
on_source(("Fire Nation Cadets",2)).
continuous(("Fire Nation Cadets",2),1,filter(target,anything),always).
change(("Fire Nation Cadets",2),1,boost(1,0)).
instruction(("Fire Nation Cadets",2),1,self,boost(1,0)).

card("Fire Nation Engineer").
printed_size("Fire Nation Engineer",2,3).
mana_value("Fire Nation Engineer",3).
cost_symbol("Fire Nation Engineer",1,b).
identity("Fire Nation Engineer",b).
printed("Fire Nation Engineer",type(creature)).
printed("Fire Nation Engineer",subtype(creature,"Human")).
printed("Fire Nation Engineer",subtype(creature,"Artificer")).
printed("Fire Nation Engineer",color(b)).
printed("Fire Nation Engineer",ability(("Fire Nation Engineer",1))).
ability(("Fire Nation Engineer",1),triggered).
targeted(("Fire Nation Engineer",1)).
may_trigger(("Fire Nation Engineer",1),turn_ends(you)).
triggers_if(("Fire Nation Engineer",1),at_least(stat(you,"attackers"),1)).
target(("Fire Nation Engineer",1),1,1,1,permanent(filter(battlefield(you),either(type(creature),subtype(artifact,"Vehicle"))))).
target_limit(("Fire Nation Engineer",1),1,not_source).
instruction(("Fire Nation Engineer",1),1,slot(1),put("+1/+1",1)).

card("Fire Nation Occupation").
mana_value("Fire Nation Occupation",3).
cost_symbol("Fire Nation Occupation",1,b).
identity("Fire Nation Occupation",b).
printed("Fire Nation Occupation",type(enchantment)).
printed("Fire Nation Occupation",color(b)).
printed("Fire Nation Occupation",ability(("Fire Nation Occupation",1))).
ability(("Fire Nation Occupation",1),triggered).
triggers(("Fire Nation Occupation",1),enters(filter(self,anything))).
instruction(("Fire Nation Occupation",1),1,game,might(newcomers)).
printed("Fire Nation Occupation",ability(("Fire Nation Occupation",2))).
ability(("Fire Nation Occupation",2),triggered).
may_trigger(("Fire Nation Occupation",2),cast(you,filter(self,anything))).
instruction(("Fire Nation Occupation",2),1,game,might(newcomers)).

card("Fire Nation Palace").
identity("Fire Nation Palace",r).
printed("Fire Nation Palace",type(land)).
printed("Fire Nation Palace",ability(("Fire Nation Palace",1))).
ability(("Fire Nation Palace",1),static).
on_entering(("Fire Nation Palace",1)).
instruction(("Fire Nation Palace",1),1,self,tap).
guard(("Fire Nation Palace",1),1,only_if(non(exists(filter(except(battlefield(you),self),both(supertype(basic),type(land))))))).
printed("Fire Nation Palace",ability(("Fire Nation Palace",2))).
ability(("Fire Nation Palace",2),activated).
tap_cost(("Fire Nation Palace",2)).
adds(("Fire Nation Palace",2),mana(r,1)).
instruction(("Fire Nation Palace",2),1,game,might(mana)).
printed("Fire Nation Palace",ability(("Fire Nation Palace",3))).
ability(("Fire Nation Palace",3),activated).
tap_cost(("Fire Nation Palace",3)).
targeted(("Fire Nation Palace",3)).
lasting(("Fire Nation Palace",3)).
ability(("Fire Nation Palace",4),triggered).
adds(("Fire Nation Palace",4),mana(r,4)).
continuous(("Fire Nation Palace",3),1,filter(target,anything),always).
change(("Fire Nation Palace",3),1,add(keyword("firebending"))).
change(("Fire Nation Palace",3),1,add(ability(("Fire Nation Palace",4)))).
target(("Fire Nation Palace",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Fire Nation Palace",3),1,slot(1),might(brief(traits))).

card("Fire Nation Raider").
printed_size("Fire Nation Raider",4,2).
mana_value("Fire Nation Raider",4).
cost_symbol("Fire Nation Raider",1,r).
identity("Fire Nation Raider",r).
printed("Fire Nation Raider",type(creature)).
printed("Fire Nation Raider",subtype(creature,"Human")).
printed("Fire Nation Raider",subtype(creature,"Soldier")).
printed("Fire Nation Raider",color(r)).
printed("Fire Nation Raider",ability(("Fire Nation Raider",1))).
ability(("Fire Nation Raider",1),triggered).
triggers(("Fire Nation Raider",1),enters(filter(self,anything))).
triggers_if(("Fire Nation Raider",1),at_least(stat(you,"attackers"),1)).
instruction(("Fire Nation Raider",1),1,game,might(newcomers)).

card("Fire Nation Salvagers").
printed_size("Fire Nation Salvagers",3,3).
mana_value("Fire Nation Salvagers",5).
cost_symbol("Fire Nation Salvagers",1,b).
cost_symbol("Fire Nation Salvagers",2,b).
identity("Fire Nation Salvagers",b).
printed("Fire Nation Salvagers",type(creature)).
printed("Fire Nation Salvagers",subtype(creature,"Human")).
printed("Fire Nation Salvagers",subtype(creature,"Soldier")).
printed("Fire Nation Salvagers",color(b)).
printed("Fire Nation Salvagers",keyword("menace")).
printed("Fire Nation Salvagers",ability(("Fire Nation Salvagers",1))).
ability(("Fire Nation Salvagers",1),triggered).
targeted(("Fire Nation Salvagers",1)).
triggers(("Fire Nation Salvagers",1),enters(filter(self,anything))).
target(("Fire Nation Salvagers",1),1,1,1,permanent(filter(battlefield(you),either(type(creature),subtype(artifact,"Vehicle"))))).
instruction(("Fire Nation Salvagers",1),1,slot(1),put("+1/+1",1)).
printed("Fire Nation Salvagers",ability(("Fire Nation Salvagers",2))).
ability(("Fire Nation Salvagers",2),triggered).
targeted(("Fire Nation Salvagers",2)).
may_trigger(("Fire Nation Salvagers",2),counters).
target(("Fire Nation Salvagers",2),1,1,1,roughly(card(unknown))).
instruction(("Fire Nation Salvagers",2),1,future,might(anything)).

card("Fire Nation Sentinels").
printed_size("Fire Nation Sentinels",4,4).
mana_value("Fire Nation Sentinels",5).
cost_symbol("Fire Nation Sentinels",1,b).
cost_symbol("Fire Nation Sentinels",2,b).
identity("Fire Nation Sentinels",b).
printed("Fire Nation Sentinels",type(creature)).
printed("Fire Nation Sentinels",subtype(creature,"Human")).
printed("Fire Nation Sentinels",subtype(creature,"Soldier")).
printed("Fire Nation Sentinels",color(b)).
printed("Fire Nation Sentinels",ability(("Fire Nation Sentinels",1))).
ability(("Fire Nation Sentinels",1),triggered).
triggers(("Fire Nation Sentinels",1),dies(filter(except(battlefield(opponents),token),type(creature)))).
instruction(("Fire Nation Sentinels",1),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).

card("Fire Nation Soldier").
printed_size("Fire Nation Soldier",3,2).
mana_value("Fire Nation Soldier",3).
cost_symbol("Fire Nation Soldier",1,r).
identity("Fire Nation Soldier",r).
printed("Fire Nation Soldier",type(creature)).
printed("Fire Nation Soldier",subtype(creature,"Human")).
printed("Fire Nation Soldier",subtype(creature,"Soldier")).
printed("Fire Nation Soldier",color(r)).
printed("Fire Nation Soldier",keyword("haste")).

card("Fire Nation Turret").
mana_value("Fire Nation Turret",3).
cost_symbol("Fire Nation Turret",1,r).
identity("Fire Nation Turret",r).
printed("Fire Nation Turret",type(artifact)).
printed("Fire Nation Turret",color(r)).
printed("Fire Nation Turret",ability(("Fire Nation Turret",1))).
ability(("Fire Nation Turret",1),triggered).
targeted(("Fire Nation Turret",1)).
lasting(("Fire Nation Turret",1)).
ability(("Fire Nation Turret",4),triggered).
adds(("Fire Nation Turret",4),mana(r,2)).
continuous(("Fire Nation Turret",1),1,filter(target,anything),always).
change(("Fire Nation Turret",1),1,boost(2,0)).
change(("Fire Nation Turret",1),1,add(keyword("firebending"))).
change(("Fire Nation Turret",1),1,add(ability(("Fire Nation Turret",4)))).
may_trigger(("Fire Nation Turret",1),turn_ends(you)).
target(("Fire Nation Turret",1),1,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fire Nation Turret",1),1,slot(1),might(brief(size))).
instruction(("Fire Nation Turret",1),1,slot(1),might(brief(traits))).
printed("Fire Nation Turret",ability(("Fire Nation Turret",2))).
ability(("Fire Nation Turret",2),activated).
instruction(("Fire Nation Turret",2),1,self,put("charge",1)).
printed("Fire Nation Turret",ability(("Fire Nation Turret",3))).
ability(("Fire Nation Turret",3),activated).
targeted(("Fire Nation Turret",3)).
cost(("Fire Nation Turret",3),unknown).
target(("Fire Nation Turret",3),1,1,1,any).
instruction(("Fire Nation Turret",3),1,slot(1),damage(50)).

card("Fire Nation Warship").
printed_size("Fire Nation Warship",4,4).
mana_value("Fire Nation Warship",3).
printed("Fire Nation Warship",type(artifact)).
printed("Fire Nation Warship",subtype(artifact,"Vehicle")).
printed("Fire Nation Warship",keyword("reach")).
printed("Fire Nation Warship",keyword("crew")).
printed("Fire Nation Warship",ability(("Fire Nation Warship",1))).
ability(("Fire Nation Warship",1),triggered).
triggers(("Fire Nation Warship",1),dies(filter(self,anything))).
instruction(("Fire Nation Warship",1),1,game,might(newcomers)).
printed("Fire Nation Warship",ability(("Fire Nation Warship",2))).
ability(("Fire Nation Warship",2),activated).
lasting(("Fire Nation Warship",2)).
on_source(("Fire Nation Warship",2)).
continuous(("Fire Nation Warship",2),1,filter(target,anything),always).
change(("Fire Nation Warship",2),1,add(type(artifact))).
change(("Fire Nation Warship",2),1,add(type(creature))).
cost(("Fire Nation Warship",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Fire Nation Warship",2),1,self,begin(turn)).
instruction(("Fire Nation Warship",2),1,self,otherwise(brief(traits))).
instruction(("Fire Nation Warship",2),1,self,otherwise(brief(size))).
instruction(("Fire Nation Warship",2),1,self,otherwise(presence)).
instruction(("Fire Nation Warship",2),1,self,otherwise(counters)).

card("Fire Nation's Conquest").
mana_value("Fire Nation's Conquest",3).
cost_symbol("Fire Nation's Conquest",1,r).
identity("Fire Nation's Conquest",r).
printed("Fire Nation's Conquest",type(enchantment)).
printed("Fire Nation's Conquest",color(r)).
printed("Fire Nation's Conquest",ability(("Fire Nation's Conquest",1))).
ability(("Fire Nation's Conquest",1),static).
continuous(("Fire Nation's Conquest",1),1,filter(battlefield(you),type(creature)),always).
change(("Fire Nation's Conquest",1),1,boost(1,0)).

card("Fire Navy Trebuchet").
printed_size("Fire Navy Trebuchet",0,4).
mana_value("Fire Navy Trebuchet",3).
cost_symbol("Fire Navy Trebuchet",1,b).
identity("Fire Navy Trebuchet",b).
printed("Fire Navy Trebuchet",type(artifact)).
printed("Fire Navy Trebuchet",type(creature)).
printed("Fire Navy Trebuchet",subtype(creature,"Wall")).
printed("Fire Navy Trebuchet",color(b)).
printed("Fire Navy Trebuchet",keyword("defender")).
printed("Fire Navy Trebuchet",keyword("reach")).
printed("Fire Navy Trebuchet",ability(("Fire Navy Trebuchet",1))).
ability(("Fire Navy Trebuchet",1),triggered).

card("Fire of Orthanc").
legal("Fire of Orthanc").
mana_value("Fire of Orthanc",4).
cost_symbol("Fire of Orthanc",1,r).
identity("Fire of Orthanc",r).
printed("Fire of Orthanc",type(sorcery)).
printed("Fire of Orthanc",color(r)).
printed("Fire of Orthanc",ability(("Fire of Orthanc",1))).
ability(("Fire of Orthanc",1),spell).
targeted(("Fire of Orthanc",1)).
target(("Fire of Orthanc",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(land))))).
instruction(("Fire of Orthanc",1),1,slot(1),move(destroy)).

card("Fire-Omen Crane").
legal("Fire-Omen Crane").
printed_size("Fire-Omen Crane",3,3).
mana_value("Fire-Omen Crane",5).
cost_symbol("Fire-Omen Crane",1,r).
cost_symbol("Fire-Omen Crane",2,r).
identity("Fire-Omen Crane",r).
printed("Fire-Omen Crane",type(creature)).
printed("Fire-Omen Crane",subtype(creature,"Bird")).
printed("Fire-Omen Crane",subtype(creature,"Spirit")).
printed("Fire-Omen Crane",color(r)).
printed("Fire-Omen Crane",keyword("flying")).
printed("Fire-Omen Crane",ability(("Fire-Omen Crane",1))).
ability(("Fire-Omen Crane",1),triggered).
targeted(("Fire-Omen Crane",1)).

card("Fire Prophecy").
legal("Fire Prophecy").
mana_value("Fire Prophecy",2).
cost_symbol("Fire Prophecy",1,r).
identity("Fire Prophecy",r).
printed("Fire Prophecy",type(instant)).
printed("Fire Prophecy",color(r)).
printed("Fire Prophecy",ability(("Fire Prophecy",1))).
ability(("Fire Prophecy",1),spell).
targeted(("Fire Prophecy",1)).
target(("Fire Prophecy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fire Prophecy",1),1,slot(1),damage(3)).
instruction(("Fire Prophecy",1),2,game,might(cards)).

card("Fire-Rim Form").
legal("Fire-Rim Form").
mana_value("Fire-Rim Form",2).
cost_symbol("Fire-Rim Form",1,r).
identity("Fire-Rim Form",r).
printed("Fire-Rim Form",type(enchantment)).
printed("Fire-Rim Form",subtype(enchantment,"Aura")).
printed("Fire-Rim Form",color(r)).
printed("Fire-Rim Form",keyword("flash")).
printed("Fire-Rim Form",keyword("enchant")).
printed("Fire-Rim Form",ability(("Fire-Rim Form",1))).
ability(("Fire-Rim Form",1),static).
enchants(("Fire-Rim Form",1)).
target(("Fire-Rim Form",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Fire-Rim Form",ability(("Fire-Rim Form",2))).
ability(("Fire-Rim Form",2),triggered).
lasting(("Fire-Rim Form",2)).
continuous(("Fire-Rim Form",2),1,filter(target,anything),always).
change(("Fire-Rim Form",2),1,add(keyword("first strike"))).
triggers(("Fire-Rim Form",2),enters(filter(self,anything))).
instruction(("Fire-Rim Form",2),1,each(filter(attached,anything)),grant("first strike")).
printed("Fire-Rim Form",ability(("Fire-Rim Form",3))).
ability(("Fire-Rim Form",3),static).
continuous(("Fire-Rim Form",3),1,filter(attached,anything),always).
change(("Fire-Rim Form",3),1,boost(2,0)).

card("Fire Sages").
printed_size("Fire Sages",2,2).
mana_value("Fire Sages",2).
cost_symbol("Fire Sages",1,r).
identity("Fire Sages",r).
printed("Fire Sages",type(creature)).
printed("Fire Sages",subtype(creature,"Human")).
printed("Fire Sages",subtype(creature,"Cleric")).
printed("Fire Sages",color(r)).
printed("Fire Sages",keyword("firebending")).
printed("Fire Sages",ability(("Fire Sages",1))).
ability(("Fire Sages",1),triggered).
adds(("Fire Sages",1),mana(r,1)).
printed("Fire Sages",ability(("Fire Sages",2))).
ability(("Fire Sages",2),activated).
instruction(("Fire Sages",2),1,self,put("+1/+1",1)).

card("Fire Servant").
legal("Fire Servant").
printed_size("Fire Servant",4,3).
mana_value("Fire Servant",5).
cost_symbol("Fire Servant",1,r).
cost_symbol("Fire Servant",2,r).
identity("Fire Servant",r).
printed("Fire Servant",type(creature)).
printed("Fire Servant",subtype(creature,"Elemental")).
printed("Fire Servant",color(r)).
printed("Fire Servant",ability(("Fire Servant",1))).
ability(("Fire Servant",1),static).
governs(("Fire Servant",1),unread(damage),all,always).

card("Fire Shrine Keeper").
legal("Fire Shrine Keeper").
printed_size("Fire Shrine Keeper",1,1).
mana_value("Fire Shrine Keeper",1).
cost_symbol("Fire Shrine Keeper",1,r).
identity("Fire Shrine Keeper",r).
printed("Fire Shrine Keeper",type(creature)).
printed("Fire Shrine Keeper",subtype(creature,"Elemental")).
printed("Fire Shrine Keeper",color(r)).
printed("Fire Shrine Keeper",keyword("menace")).
printed("Fire Shrine Keeper",ability(("Fire Shrine Keeper",1))).
ability(("Fire Shrine Keeper",1),activated).
tap_cost(("Fire Shrine Keeper",1)).
targeted(("Fire Shrine Keeper",1)).
cost(("Fire Shrine Keeper",1),give(sacrifice,1,filter(self,anything))).
target(("Fire Shrine Keeper",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fire Shrine Keeper",1),1,slot(1),damage(3)).

card("Fire Snake").
legal("Fire Snake").
printed_size("Fire Snake",3,1).
mana_value("Fire Snake",5).
cost_symbol("Fire Snake",1,r).
identity("Fire Snake",r).
printed("Fire Snake",type(creature)).
printed("Fire Snake",subtype(creature,"Snake")).
printed("Fire Snake",color(r)).
printed("Fire Snake",ability(("Fire Snake",1))).
ability(("Fire Snake",1),triggered).
targeted(("Fire Snake",1)).
triggers(("Fire Snake",1),dies(filter(self,anything))).
target(("Fire Snake",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Fire Snake",1),1,slot(1),move(destroy)).

card("Fire Sprites").
legal("Fire Sprites").
printed_size("Fire Sprites",1,1).
mana_value("Fire Sprites",2).
cost_symbol("Fire Sprites",1,g).
identity("Fire Sprites",r).
identity("Fire Sprites",g).
printed("Fire Sprites",type(creature)).
printed("Fire Sprites",subtype(creature,"Faerie")).
printed("Fire Sprites",color(g)).
printed("Fire Sprites",keyword("flying")).
printed("Fire Sprites",ability(("Fire Sprites",1))).
ability(("Fire Sprites",1),activated).
tap_cost(("Fire Sprites",1)).
adds(("Fire Sprites",1),mana(r,1)).
instruction(("Fire Sprites",1),1,game,might(mana)).

card("Fire (Start)").
true_name("Fire (Start)","Fire").
mana_value("Fire (Start)",2).
cost_symbol("Fire (Start)",1,r).
identity("Fire (Start)",w).
identity("Fire (Start)",r).
printed("Fire (Start)",type(instant)).
printed("Fire (Start)",color(r)).
printed("Fire (Start)",ability(("Fire (Start)",1))).
ability(("Fire (Start)",1),spell).
targeted(("Fire (Start)",1)).
target(("Fire (Start)",1),1,1,2,any).
instruction(("Fire (Start)",1),1,slot(1),might(damage)).
instruction(("Fire (Start)",1),1,game,might(life)).
face_of("Fire (Start)","Start // Fire",2).

card("Fire Tempest").
legal("Fire Tempest").
mana_value("Fire Tempest",7).
cost_symbol("Fire Tempest",1,r).
cost_symbol("Fire Tempest",2,r).
identity("Fire Tempest",r).
printed("Fire Tempest",type(sorcery)).
printed("Fire Tempest",color(r)).
printed("Fire Tempest",ability(("Fire Tempest",1))).
ability(("Fire Tempest",1),spell).
instruction(("Fire Tempest",1),1,each(filter(battlefield(everyone),type(creature))),damage(6)).
instruction(("Fire Tempest",1),1,players(everyone),damage(6)).

card("Fire Urchin").
legal("Fire Urchin").
printed_size("Fire Urchin",1,3).
mana_value("Fire Urchin",2).
cost_symbol("Fire Urchin",1,r).
identity("Fire Urchin",r).
printed("Fire Urchin",type(creature)).
printed("Fire Urchin",subtype(creature,"Elemental")).
printed("Fire Urchin",color(r)).
printed("Fire Urchin",keyword("trample")).
printed("Fire Urchin",ability(("Fire Urchin",1))).
ability(("Fire Urchin",1),triggered).
lasting(("Fire Urchin",1)).
on_source(("Fire Urchin",1)).
continuous(("Fire Urchin",1),1,filter(target,anything),always).
change(("Fire Urchin",1),1,boost(1,0)).
triggers(("Fire Urchin",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Fire Urchin",1),1,self,boost(1,0)).

card("Fire Whip").
legal("Fire Whip").
mana_value("Fire Whip",2).
cost_symbol("Fire Whip",1,r).
identity("Fire Whip",r).
printed("Fire Whip",type(enchantment)).
printed("Fire Whip",subtype(enchantment,"Aura")).
printed("Fire Whip",color(r)).
printed("Fire Whip",keyword("enchant")).
printed("Fire Whip",ability(("Fire Whip",1))).
ability(("Fire Whip",1),static).
enchants(("Fire Whip",1)).
target(("Fire Whip",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Fire Whip",ability(("Fire Whip",2))).
ability(("Fire Whip",2),static).
ability(("Fire Whip",4),activated).
tap_cost(("Fire Whip",4)).
targeted(("Fire Whip",4)).
target(("Fire Whip",4),1,1,1,any).
instruction(("Fire Whip",4),1,slot(1),damage(1)).
continuous(("Fire Whip",2),1,filter(attached,anything),always).
change(("Fire Whip",2),1,add(ability(("Fire Whip",4)))).
printed("Fire Whip",ability(("Fire Whip",3))).
ability(("Fire Whip",3),activated).
targeted(("Fire Whip",3)).
cost(("Fire Whip",3),give(sacrifice,1,filter(self,anything))).
target(("Fire Whip",3),1,1,1,any).
instruction(("Fire Whip",3),1,slot(1),damage(1)).

card("Fireball").
legal("Fireball").
mana_value("Fireball",1).
cost_symbol("Fireball",1,r).
identity("Fireball",r).
printed("Fireball",type(sorcery)).
printed("Fireball",color(r)).
printed("Fireball",ability(("Fireball",1))).
ability(("Fireball",1),spell).
targeted(("Fireball",1)).
target(("Fireball",1),1,0,many,any).
instruction(("Fireball",1),1,slot(1),might(damage)).
instruction(("Fireball",1),1,game,might(life)).
x_symbols("Fireball",1).

card("Firebender Ascension").
mana_value("Firebender Ascension",2).
cost_symbol("Firebender Ascension",1,r).
identity("Firebender Ascension",r).
printed("Firebender Ascension",type(enchantment)).
printed("Firebender Ascension",color(r)).
printed("Firebender Ascension",ability(("Firebender Ascension",1))).
ability(("Firebender Ascension",1),triggered).
triggers(("Firebender Ascension",1),enters(filter(self,anything))).
instruction(("Firebender Ascension",1),1,game,might(newcomers)).
printed("Firebender Ascension",ability(("Firebender Ascension",2))).
ability(("Firebender Ascension",2),triggered).

card("Firebending Lesson").
mana_value("Firebending Lesson",1).
cost_symbol("Firebending Lesson",1,r).
identity("Firebending Lesson",r).
printed("Firebending Lesson",type(instant)).
printed("Firebending Lesson",subtype(instant,"Lesson")).
printed("Firebending Lesson",color(r)).
printed("Firebending Lesson",keyword("kicker")).
printed("Firebending Lesson",ability(("Firebending Lesson",1))).
ability(("Firebending Lesson",1),spell).
targeted(("Firebending Lesson",1)).
target(("Firebending Lesson",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Firebending Lesson",1),1,slot(1),might(damage)).
instruction(("Firebending Lesson",1),1,game,might(life)).
instruction(("Firebending Lesson",1),1,self,might(damage)).

card("Firebending Student").
printed_size("Firebending Student",1,2).
mana_value("Firebending Student",2).
cost_symbol("Firebending Student",1,r).
identity("Firebending Student",r).
printed("Firebending Student",type(creature)).
printed("Firebending Student",subtype(creature,"Human")).
printed("Firebending Student",subtype(creature,"Monk")).
printed("Firebending Student",color(r)).
printed("Firebending Student",keyword("prowess")).
printed("Firebending Student",keyword("firebending")).
printed("Firebending Student",ability(("Firebending Student",1))).
ability(("Firebending Student",1),triggered).
adds(("Firebending Student",1),mana(r,total(power,filter(self,anything)))).
triggers(keyword("prowess"),cast(you,filter(self,non(type(creature))))).
instruction(keyword("prowess"),1,self,boost(1,1)).

card("Firebird, Blazing Ranger").
printed_size("Firebird, Blazing Ranger",1,3).
mana_value("Firebird, Blazing Ranger",3).
cost_symbol("Firebird, Blazing Ranger",1,r).
identity("Firebird, Blazing Ranger",r).
printed("Firebird, Blazing Ranger",supertype(legendary)).
printed("Firebird, Blazing Ranger",type(creature)).
printed("Firebird, Blazing Ranger",subtype(creature,"Human")).
printed("Firebird, Blazing Ranger",subtype(creature,"Ranger")).
printed("Firebird, Blazing Ranger",subtype(creature,"Hero")).
printed("Firebird, Blazing Ranger",color(r)).
printed("Firebird, Blazing Ranger",keyword("flying")).
printed("Firebird, Blazing Ranger",ability(("Firebird, Blazing Ranger",1))).
ability(("Firebird, Blazing Ranger",1),triggered).
lasting(("Firebird, Blazing Ranger",1)).
unmodelled(("Firebird, Blazing Ranger",1),size,filter(only(except(battlefield(everyone),self),attacking),type(creature))).

card("Fireblade Artist").
legal("Fireblade Artist").
printed_size("Fireblade Artist",2,2).
mana_value("Fireblade Artist",2).
cost_symbol("Fireblade Artist",1,b).
cost_symbol("Fireblade Artist",2,r).
identity("Fireblade Artist",b).
identity("Fireblade Artist",r).
printed("Fireblade Artist",type(creature)).
printed("Fireblade Artist",subtype(creature,"Human")).
printed("Fireblade Artist",subtype(creature,"Shaman")).
printed("Fireblade Artist",color(b)).
printed("Fireblade Artist",color(r)).
printed("Fireblade Artist",keyword("haste")).
printed("Fireblade Artist",ability(("Fireblade Artist",1))).
ability(("Fireblade Artist",1),triggered).
may_trigger(("Fireblade Artist",1),turn_begins(you)).
instruction(("Fireblade Artist",1),1,each(filter(battlefield(you),type(creature))),might(presence)).
instruction(("Fireblade Artist",1),1,game,might(cards)).
instruction(("Fireblade Artist",1),1,all,might(damage)).
instruction(("Fireblade Artist",1),1,game,might(life)).

card("Fireblade Charger").
legal("Fireblade Charger").
printed_size("Fireblade Charger",1,1).
mana_value("Fireblade Charger",1).
cost_symbol("Fireblade Charger",1,r).
identity("Fireblade Charger",r).
printed("Fireblade Charger",type(creature)).
printed("Fireblade Charger",subtype(creature,"Goblin")).
printed("Fireblade Charger",subtype(creature,"Warrior")).
printed("Fireblade Charger",color(r)).
printed("Fireblade Charger",ability(("Fireblade Charger",1))).
ability(("Fireblade Charger",1),static).
continuous(("Fireblade Charger",1),1,filter(self,anything),exists(filter(only(self,equipped),anything))).
change(("Fireblade Charger",1),1,add(keyword("haste"))).
printed("Fireblade Charger",ability(("Fireblade Charger",2))).
ability(("Fireblade Charger",2),triggered).
targeted(("Fireblade Charger",2)).
triggers(("Fireblade Charger",2),dies(filter(self,anything))).
target(("Fireblade Charger",2),1,1,1,any).
instruction(("Fireblade Charger",2),1,slot(1),might(damage)).
instruction(("Fireblade Charger",2),1,game,might(life)).

card("Fireblast").
legal("Fireblast").
mana_value("Fireblast",6).
cost_symbol("Fireblast",1,r).
cost_symbol("Fireblast",2,r).
identity("Fireblast",r).
printed("Fireblast",type(instant)).
printed("Fireblast",color(r)).
printed("Fireblast",ability(("Fireblast",1))).
ability(("Fireblast",1),spell).
targeted(("Fireblast",1)).
target(("Fireblast",1),1,1,1,any).
instruction(("Fireblast",1),1,slot(1),damage(4)).

card("Firebolt").
legal("Firebolt").
mana_value("Firebolt",1).
cost_symbol("Firebolt",1,r).
identity("Firebolt",r).
printed("Firebolt",type(sorcery)).
printed("Firebolt",color(r)).
printed("Firebolt",keyword("flashback")).
printed("Firebolt",ability(("Firebolt",1))).
ability(("Firebolt",1),spell).
targeted(("Firebolt",1)).
target(("Firebolt",1),1,1,1,any).
instruction(("Firebolt",1),1,slot(1),damage(2)).

card("Fireborn Knight").
legal("Fireborn Knight").
printed_size("Fireborn Knight",2,3).
mana_value("Fireborn Knight",4).
cost_symbol("Fireborn Knight",1,r).
cost_symbol("Fireborn Knight",1,w).
cost_symbol("Fireborn Knight",2,r).
cost_symbol("Fireborn Knight",2,w).
cost_symbol("Fireborn Knight",3,r).
cost_symbol("Fireborn Knight",3,w).
cost_symbol("Fireborn Knight",4,r).
cost_symbol("Fireborn Knight",4,w).
identity("Fireborn Knight",w).
identity("Fireborn Knight",r).
printed("Fireborn Knight",type(creature)).
printed("Fireborn Knight",subtype(creature,"Human")).
printed("Fireborn Knight",subtype(creature,"Knight")).
printed("Fireborn Knight",color(w)).
printed("Fireborn Knight",color(r)).
printed("Fireborn Knight",keyword("double strike")).
printed("Fireborn Knight",ability(("Fireborn Knight",1))).
ability(("Fireborn Knight",1),activated).
lasting(("Fireborn Knight",1)).
on_source(("Fireborn Knight",1)).
continuous(("Fireborn Knight",1),1,filter(target,anything),always).
change(("Fireborn Knight",1),1,boost(1,1)).
instruction(("Fireborn Knight",1),1,self,boost(1,1)).

card("Firebrand Archer").
legal("Firebrand Archer").
printed_size("Firebrand Archer",2,1).
mana_value("Firebrand Archer",2).
cost_symbol("Firebrand Archer",1,r).
identity("Firebrand Archer",r).
printed("Firebrand Archer",type(creature)).
printed("Firebrand Archer",subtype(creature,"Human")).
printed("Firebrand Archer",subtype(creature,"Archer")).
printed("Firebrand Archer",color(r)).
printed("Firebrand Archer",ability(("Firebrand Archer",1))).
ability(("Firebrand Archer",1),triggered).
triggers(("Firebrand Archer",1),cast(you,filter(self,non(type(creature))))).
instruction(("Firebrand Archer",1),1,players(opponents),damage(1)).

card("Firebrand Ranger").
legal("Firebrand Ranger").
printed_size("Firebrand Ranger",2,1).
mana_value("Firebrand Ranger",2).
cost_symbol("Firebrand Ranger",1,r).
identity("Firebrand Ranger",r).
identity("Firebrand Ranger",g).
printed("Firebrand Ranger",type(creature)).
printed("Firebrand Ranger",subtype(creature,"Human")).
printed("Firebrand Ranger",subtype(creature,"Soldier")).
printed("Firebrand Ranger",subtype(creature,"Ranger")).
printed("Firebrand Ranger",color(r)).
printed("Firebrand Ranger",ability(("Firebrand Ranger",1))).
ability(("Firebrand Ranger",1),activated).
tap_cost(("Firebrand Ranger",1)).
instruction(("Firebrand Ranger",1),1,game,might(newcomers)).
instruction(("Firebrand Ranger",1),1,game,might(cards)).

card("Firebreathing").
legal("Firebreathing").
mana_value("Firebreathing",1).
cost_symbol("Firebreathing",1,r).
identity("Firebreathing",r).
printed("Firebreathing",type(enchantment)).
printed("Firebreathing",subtype(enchantment,"Aura")).
printed("Firebreathing",color(r)).
printed("Firebreathing",keyword("enchant")).
printed("Firebreathing",ability(("Firebreathing",1))).
ability(("Firebreathing",1),static).
enchants(("Firebreathing",1)).
target(("Firebreathing",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Firebreathing",ability(("Firebreathing",2))).
ability(("Firebreathing",2),activated).
lasting(("Firebreathing",2)).
continuous(("Firebreathing",2),1,filter(target,anything),always).
change(("Firebreathing",2),1,boost(1,0)).
instruction(("Firebreathing",2),1,each(filter(attached,anything)),boost(1,0)).

card("Firecannon Blast").
legal("Firecannon Blast").
mana_value("Firecannon Blast",3).
cost_symbol("Firecannon Blast",1,r).
cost_symbol("Firecannon Blast",2,r).
identity("Firecannon Blast",r).
printed("Firecannon Blast",type(sorcery)).
printed("Firecannon Blast",color(r)).
printed("Firecannon Blast",ability(("Firecannon Blast",1))).
ability(("Firecannon Blast",1),spell).
targeted(("Firecannon Blast",1)).
target(("Firecannon Blast",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Firecannon Blast",1),1,slot(1),might(damage)).
instruction(("Firecannon Blast",1),1,game,might(life)).
instruction(("Firecannon Blast",1),1,self,might(damage)).

card("Firecat Blitz").
legal("Firecat Blitz").
mana_value("Firecat Blitz",2).
cost_symbol("Firecat Blitz",1,r).
cost_symbol("Firecat Blitz",2,r).
identity("Firecat Blitz",r).
printed("Firecat Blitz",type(sorcery)).
printed("Firecat Blitz",color(r)).
printed("Firecat Blitz",keyword("flashback")).
printed("Firecat Blitz",ability(("Firecat Blitz",1))).
ability(("Firecat Blitz",1),spell).
instruction(("Firecat Blitz",1),1,game,might(newcomers)).
instruction(("Firecat Blitz",1),1,future,might(presence)).
instruction(("Firecat Blitz",1),1,game,might(cards)).
x_symbols("Firecat Blitz",1).

card("Firedrinker Satyr").
legal("Firedrinker Satyr").
printed_size("Firedrinker Satyr",2,1).
mana_value("Firedrinker Satyr",1).
cost_symbol("Firedrinker Satyr",1,r).
identity("Firedrinker Satyr",r).
printed("Firedrinker Satyr",type(creature)).
printed("Firedrinker Satyr",subtype(creature,"Satyr")).
printed("Firedrinker Satyr",subtype(creature,"Shaman")).
printed("Firedrinker Satyr",color(r)).
printed("Firedrinker Satyr",ability(("Firedrinker Satyr",1))).
ability(("Firedrinker Satyr",1),triggered).
may_trigger(("Firedrinker Satyr",1),damage).
instruction(("Firedrinker Satyr",1),1,all,might(damage)).
instruction(("Firedrinker Satyr",1),1,game,might(life)).
printed("Firedrinker Satyr",ability(("Firedrinker Satyr",2))).
ability(("Firedrinker Satyr",2),activated).
lasting(("Firedrinker Satyr",2)).
on_source(("Firedrinker Satyr",2)).
continuous(("Firedrinker Satyr",2),1,filter(target,anything),always).
change(("Firedrinker Satyr",2),1,boost(1,0)).
instruction(("Firedrinker Satyr",2),1,self,might(damage)).
instruction(("Firedrinker Satyr",2),1,game,might(life)).
instruction(("Firedrinker Satyr",2),1,self,might(brief(size))).

card("Firefiend Elemental").
legal("Firefiend Elemental").
printed_size("Firefiend Elemental",3,2).
mana_value("Firefiend Elemental",4).
cost_symbol("Firefiend Elemental",1,r).
identity("Firefiend Elemental",r).
printed("Firefiend Elemental",type(creature)).
printed("Firefiend Elemental",subtype(creature,"Elemental")).
printed("Firefiend Elemental",color(r)).
printed("Firefiend Elemental",keyword("haste")).
printed("Firefiend Elemental",keyword("renown")).

card("Firefist Adept").
legal("Firefist Adept").
printed_size("Firefist Adept",3,3).
mana_value("Firefist Adept",5).
cost_symbol("Firefist Adept",1,r).
identity("Firefist Adept",r).
printed("Firefist Adept",type(creature)).
printed("Firefist Adept",subtype(creature,"Human")).
printed("Firefist Adept",subtype(creature,"Wizard")).
printed("Firefist Adept",color(r)).
printed("Firefist Adept",ability(("Firefist Adept",1))).
ability(("Firefist Adept",1),triggered).
targeted(("Firefist Adept",1)).
triggers(("Firefist Adept",1),enters(filter(self,anything))).
target(("Firefist Adept",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Firefist Adept",1),1,slot(1),might(damage)).
instruction(("Firefist Adept",1),1,game,might(life)).

card("Firefist Striker").
legal("Firefist Striker").
printed_size("Firefist Striker",2,1).
mana_value("Firefist Striker",2).
cost_symbol("Firefist Striker",1,r).
identity("Firefist Striker",r).
printed("Firefist Striker",type(creature)).
printed("Firefist Striker",subtype(creature,"Human")).
printed("Firefist Striker",subtype(creature,"Soldier")).
printed("Firefist Striker",color(r)).
printed("Firefist Striker",ability(("Firefist Striker",1))).
ability(("Firefist Striker",1),triggered).
targeted(("Firefist Striker",1)).

card("Fireflux Squad").
legal("Fireflux Squad").
printed_size("Fireflux Squad",4,3).
mana_value("Fireflux Squad",4).
cost_symbol("Fireflux Squad",1,r).
identity("Fireflux Squad",r).
printed("Fireflux Squad",type(creature)).
printed("Fireflux Squad",subtype(creature,"Human")).
printed("Fireflux Squad",subtype(creature,"Soldier")).
printed("Fireflux Squad",color(r)).
printed("Fireflux Squad",keyword("haste")).
printed("Fireflux Squad",ability(("Fireflux Squad",1))).
ability(("Fireflux Squad",1),triggered).
targeted(("Fireflux Squad",1)).

card("Firefly").
legal("Firefly").
printed_size("Firefly",1,1).
mana_value("Firefly",4).
cost_symbol("Firefly",1,r).
identity("Firefly",r).
printed("Firefly",type(creature)).
printed("Firefly",subtype(creature,"Insect")).
printed("Firefly",color(r)).
printed("Firefly",keyword("flying")).
printed("Firefly",ability(("Firefly",1))).
ability(("Firefly",1),activated).
lasting(("Firefly",1)).
on_source(("Firefly",1)).
continuous(("Firefly",1),1,filter(target,anything),always).
change(("Firefly",1),1,boost(1,0)).
instruction(("Firefly",1),1,self,boost(1,0)).

card("Fireforger's Puzzleknot").
legal("Fireforger's Puzzleknot").
mana_value("Fireforger's Puzzleknot",2).
identity("Fireforger's Puzzleknot",r).
printed("Fireforger's Puzzleknot",type(artifact)).
printed("Fireforger's Puzzleknot",ability(("Fireforger's Puzzleknot",1))).
ability(("Fireforger's Puzzleknot",1),triggered).
targeted(("Fireforger's Puzzleknot",1)).
triggers(("Fireforger's Puzzleknot",1),enters(filter(self,anything))).
target(("Fireforger's Puzzleknot",1),1,1,1,any).
instruction(("Fireforger's Puzzleknot",1),1,slot(1),damage(1)).
printed("Fireforger's Puzzleknot",ability(("Fireforger's Puzzleknot",2))).
ability(("Fireforger's Puzzleknot",2),activated).
targeted(("Fireforger's Puzzleknot",2)).
cost(("Fireforger's Puzzleknot",2),give(sacrifice,1,filter(self,anything))).
target(("Fireforger's Puzzleknot",2),1,1,1,any).
instruction(("Fireforger's Puzzleknot",2),1,slot(1),damage(1)).

card("Firefright Mage").
legal("Firefright Mage").
printed_size("Firefright Mage",1,1).
mana_value("Firefright Mage",1).
cost_symbol("Firefright Mage",1,r).
identity("Firefright Mage",r).
printed("Firefright Mage",type(creature)).
printed("Firefright Mage",subtype(creature,"Goblin")).
printed("Firefright Mage",subtype(creature,"Spellshaper")).
printed("Firefright Mage",color(r)).
printed("Firefright Mage",ability(("Firefright Mage",1))).
ability(("Firefright Mage",1),activated).
tap_cost(("Firefright Mage",1)).
targeted(("Firefright Mage",1)).
cost(("Firefright Mage",1),give(discard,1,filter(hand(you),anything))).
target(("Firefright Mage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).

card("Fireglass Mentor").
legal("Fireglass Mentor").
printed_size("Fireglass Mentor",2,1).
mana_value("Fireglass Mentor",2).
cost_symbol("Fireglass Mentor",1,b).
cost_symbol("Fireglass Mentor",2,r).
identity("Fireglass Mentor",b).
identity("Fireglass Mentor",r).
printed("Fireglass Mentor",type(creature)).
printed("Fireglass Mentor",subtype(creature,"Lizard")).
printed("Fireglass Mentor",subtype(creature,"Warlock")).
printed("Fireglass Mentor",color(b)).
printed("Fireglass Mentor",color(r)).
printed("Fireglass Mentor",ability(("Fireglass Mentor",1))).
ability(("Fireglass Mentor",1),triggered).
may_trigger(("Fireglass Mentor",1),turn_ends(you)).
triggers_if(("Fireglass Mentor",1),at_least(players_with(opponents,"life_lost"),1)).
instruction(("Fireglass Mentor",1),1,game,might(cards)).

card("Firehoof Cavalry").
legal("Firehoof Cavalry").
printed_size("Firehoof Cavalry",1,1).
mana_value("Firehoof Cavalry",1).
cost_symbol("Firehoof Cavalry",1,w).
identity("Firehoof Cavalry",w).
identity("Firehoof Cavalry",r).
printed("Firehoof Cavalry",type(creature)).
printed("Firehoof Cavalry",subtype(creature,"Human")).
printed("Firehoof Cavalry",subtype(creature,"Berserker")).
printed("Firehoof Cavalry",color(w)).
printed("Firehoof Cavalry",ability(("Firehoof Cavalry",1))).
ability(("Firehoof Cavalry",1),activated).
lasting(("Firehoof Cavalry",1)).
on_source(("Firehoof Cavalry",1)).
continuous(("Firehoof Cavalry",1),1,filter(target,anything),always).
change(("Firehoof Cavalry",1),1,boost(2,0)).
change(("Firehoof Cavalry",1),1,add(keyword("trample"))).
instruction(("Firehoof Cavalry",1),1,self,boost(2,0)).
instruction(("Firehoof Cavalry",1),1,self,grant("trample")).

card("Firemane Angel").
legal("Firemane Angel").
printed_size("Firemane Angel",4,3).
mana_value("Firemane Angel",6).
cost_symbol("Firemane Angel",1,r).
cost_symbol("Firemane Angel",2,w).
cost_symbol("Firemane Angel",3,w).
identity("Firemane Angel",w).
identity("Firemane Angel",r).
printed("Firemane Angel",type(creature)).
printed("Firemane Angel",subtype(creature,"Angel")).
printed("Firemane Angel",color(w)).
printed("Firemane Angel",color(r)).
printed("Firemane Angel",keyword("flying")).
printed("Firemane Angel",keyword("first strike")).
printed("Firemane Angel",ability(("Firemane Angel",1))).
ability(("Firemane Angel",1),triggered).
may_trigger(("Firemane Angel",1),turn_begins(you)).
works_in_graveyard_too(("Firemane Angel",1)).
triggers_if(("Firemane Angel",1),unknown).
instruction(("Firemane Angel",1),1,game,might(life)).
printed("Firemane Angel",ability(("Firemane Angel",2))).
ability(("Firemane Angel",2),activated).
restriction(("Firemane Angel",2),elsewhere).
restriction(("Firemane Angel",2),only_if(your_turn)).

card("Firemane Avenger").
legal("Firemane Avenger").
printed_size("Firemane Avenger",3,3).
mana_value("Firemane Avenger",4).
cost_symbol("Firemane Avenger",1,r).
cost_symbol("Firemane Avenger",2,w).
identity("Firemane Avenger",w).
identity("Firemane Avenger",r).
printed("Firemane Avenger",type(creature)).
printed("Firemane Avenger",subtype(creature,"Angel")).
printed("Firemane Avenger",color(w)).
printed("Firemane Avenger",color(r)).
printed("Firemane Avenger",keyword("flying")).
printed("Firemane Avenger",ability(("Firemane Avenger",1))).
ability(("Firemane Avenger",1),triggered).
targeted(("Firemane Avenger",1)).

card("Firemane Commando").
legal("Firemane Commando").
printed_size("Firemane Commando",4,3).
mana_value("Firemane Commando",4).
cost_symbol("Firemane Commando",1,w).
identity("Firemane Commando",w).
printed("Firemane Commando",type(creature)).
printed("Firemane Commando",subtype(creature,"Angel")).
printed("Firemane Commando",subtype(creature,"Soldier")).
printed("Firemane Commando",color(w)).
printed("Firemane Commando",keyword("flying")).
printed("Firemane Commando",ability(("Firemane Commando",1))).
ability(("Firemane Commando",1),triggered).
printed("Firemane Commando",ability(("Firemane Commando",2))).
ability(("Firemane Commando",2),triggered).

card("Firemantle Mage").
legal("Firemantle Mage").
printed_size("Firemantle Mage",2,2).
mana_value("Firemantle Mage",3).
cost_symbol("Firemantle Mage",1,r).
identity("Firemantle Mage",r).
printed("Firemantle Mage",type(creature)).
printed("Firemantle Mage",subtype(creature,"Human")).
printed("Firemantle Mage",subtype(creature,"Shaman")).
printed("Firemantle Mage",subtype(creature,"Ally")).
printed("Firemantle Mage",color(r)).
printed("Firemantle Mage",ability(("Firemantle Mage",1))).
ability(("Firemantle Mage",1),triggered).
lasting(("Firemantle Mage",1)).
continuous(("Firemantle Mage",1),1,filter(battlefield(you),type(creature)),always).
change(("Firemantle Mage",1),1,add(keyword("menace"))).
triggers(("Firemantle Mage",1),enters(filter(self,anything))).
triggers(("Firemantle Mage",1),enters(filter(except(battlefield(you),self),subtype(creature,"Ally")))).
instruction(("Firemantle Mage",1),1,each(filter(battlefield(you),type(creature))),grant("menace")).

card("Firemaw Kavu").
legal("Firemaw Kavu").
printed_size("Firemaw Kavu",4,2).
mana_value("Firemaw Kavu",6).
cost_symbol("Firemaw Kavu",1,r).
identity("Firemaw Kavu",r).
printed("Firemaw Kavu",type(creature)).
printed("Firemaw Kavu",subtype(creature,"Kavu")).
printed("Firemaw Kavu",color(r)).
printed("Firemaw Kavu",keyword("echo")).
printed("Firemaw Kavu",ability(("Firemaw Kavu",1))).
ability(("Firemaw Kavu",1),triggered).
targeted(("Firemaw Kavu",1)).
triggers(("Firemaw Kavu",1),enters(filter(self,anything))).
target(("Firemaw Kavu",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Firemaw Kavu",1),1,slot(1),damage(2)).
printed("Firemaw Kavu",ability(("Firemaw Kavu",2))).
ability(("Firemaw Kavu",2),triggered).
targeted(("Firemaw Kavu",2)).
triggers(("Firemaw Kavu",2),leaves(filter(self,anything))).
target(("Firemaw Kavu",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Firemaw Kavu",2),1,slot(1),damage(4)).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Firemind Vessel").
legal("Firemind Vessel").
mana_value("Firemind Vessel",4).
printed("Firemind Vessel",type(artifact)).
printed("Firemind Vessel",ability(("Firemind Vessel",1))).
ability(("Firemind Vessel",1),static).
on_entering(("Firemind Vessel",1)).
instruction(("Firemind Vessel",1),1,self,tap).
printed("Firemind Vessel",ability(("Firemind Vessel",2))).
ability(("Firemind Vessel",2),activated).
tap_cost(("Firemind Vessel",2)).
adds(("Firemind Vessel",2),different(any_color,2)).
instruction(("Firemind Vessel",2),1,game,might(mana)).

card("Firemind's Foresight").
legal("Firemind's Foresight").
mana_value("Firemind's Foresight",7).
cost_symbol("Firemind's Foresight",1,u).
cost_symbol("Firemind's Foresight",2,r).
identity("Firemind's Foresight",u).
identity("Firemind's Foresight",r).
printed("Firemind's Foresight",type(instant)).
printed("Firemind's Foresight",color(u)).
printed("Firemind's Foresight",color(r)).
printed("Firemind's Foresight",ability(("Firemind's Foresight",1))).
ability(("Firemind's Foresight",1),spell).
instruction(("Firemind's Foresight",1),1,future,might(anything)).

card("Firemind's Research").
legal("Firemind's Research").
mana_value("Firemind's Research",2).
cost_symbol("Firemind's Research",1,u).
cost_symbol("Firemind's Research",2,r).
identity("Firemind's Research",u).
identity("Firemind's Research",r).
printed("Firemind's Research",type(enchantment)).
printed("Firemind's Research",color(u)).
printed("Firemind's Research",color(r)).
printed("Firemind's Research",ability(("Firemind's Research",1))).
ability(("Firemind's Research",1),triggered).
triggers(("Firemind's Research",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Firemind's Research",1),1,self,put("charge",1)).
printed("Firemind's Research",ability(("Firemind's Research",2))).
ability(("Firemind's Research",2),activated).
cost(("Firemind's Research",2),remove("charge",2)).
instruction(("Firemind's Research",2),1,game,draw).
printed("Firemind's Research",ability(("Firemind's Research",3))).
ability(("Firemind's Research",3),activated).
targeted(("Firemind's Research",3)).
cost(("Firemind's Research",3),remove("charge",5)).
target(("Firemind's Research",3),1,1,1,any).
instruction(("Firemind's Research",3),1,slot(1),damage(5)).

card("Fires of Invention").
legal("Fires of Invention").
mana_value("Fires of Invention",4).
cost_symbol("Fires of Invention",1,r).
identity("Fires of Invention",r).
printed("Fires of Invention",type(enchantment)).
printed("Fires of Invention",color(r)).
printed("Fires of Invention",ability(("Fires of Invention",1))).
ability(("Fires of Invention",1),static).
governs(("Fires of Invention",1),unread(casting),all,always).
printed("Fires of Invention",ability(("Fires of Invention",2))).
ability(("Fires of Invention",2),static).

card("Fires of Mount Doom").
legal("Fires of Mount Doom").
mana_value("Fires of Mount Doom",3).
cost_symbol("Fires of Mount Doom",1,r).
identity("Fires of Mount Doom",r).
printed("Fires of Mount Doom",supertype(legendary)).
printed("Fires of Mount Doom",type(enchantment)).
printed("Fires of Mount Doom",color(r)).
printed("Fires of Mount Doom",ability(("Fires of Mount Doom",1))).
ability(("Fires of Mount Doom",1),triggered).
targeted(("Fires of Mount Doom",1)).
triggers(("Fires of Mount Doom",1),enters(filter(self,anything))).
target(("Fires of Mount Doom",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Fires of Mount Doom",1),1,slot(1),damage(2)).
instruction(("Fires of Mount Doom",1),2,all,might(presence)).
instruction(("Fires of Mount Doom",1),2,game,might(cards)).
printed("Fires of Mount Doom",ability(("Fires of Mount Doom",2))).
ability(("Fires of Mount Doom",2),activated).
instruction(("Fires of Mount Doom",2),1,game,might(cards)).
instruction(("Fires of Mount Doom",2),1,future,might(damage)).
instruction(("Fires of Mount Doom",2),1,game,might(life)).

card("Fires of Undeath").
legal("Fires of Undeath").
mana_value("Fires of Undeath",3).
cost_symbol("Fires of Undeath",1,r).
identity("Fires of Undeath",b).
identity("Fires of Undeath",r).
printed("Fires of Undeath",type(instant)).
printed("Fires of Undeath",color(r)).
printed("Fires of Undeath",keyword("flashback")).
printed("Fires of Undeath",ability(("Fires of Undeath",1))).
ability(("Fires of Undeath",1),spell).
targeted(("Fires of Undeath",1)).
target(("Fires of Undeath",1),1,1,1,any).
instruction(("Fires of Undeath",1),1,slot(1),damage(2)).

card("Fires of Victory").
legal("Fires of Victory").
mana_value("Fires of Victory",2).
cost_symbol("Fires of Victory",1,r).
identity("Fires of Victory",u).
identity("Fires of Victory",r).
printed("Fires of Victory",type(instant)).
printed("Fires of Victory",color(r)).
printed("Fires of Victory",keyword("kicker")).
printed("Fires of Victory",ability(("Fires of Victory",1))).
ability(("Fires of Victory",1),spell).
targeted(("Fires of Victory",1)).
target(("Fires of Victory",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Fires of Victory",1),1,game,draw).
instruction(("Fires of Victory",1),2,slot(1),might(damage)).
instruction(("Fires of Victory",1),2,game,might(life)).
guard(("Fires of Victory",1),1,only_if(exists(filter(only(self,mark("kicked")),anything)))).

card("Fires of Yavimaya").
legal("Fires of Yavimaya").
mana_value("Fires of Yavimaya",3).
cost_symbol("Fires of Yavimaya",1,r).
cost_symbol("Fires of Yavimaya",2,g).
identity("Fires of Yavimaya",r).
identity("Fires of Yavimaya",g).
printed("Fires of Yavimaya",type(enchantment)).
printed("Fires of Yavimaya",color(r)).
printed("Fires of Yavimaya",color(g)).
printed("Fires of Yavimaya",ability(("Fires of Yavimaya",1))).
ability(("Fires of Yavimaya",1),static).
continuous(("Fires of Yavimaya",1),1,filter(battlefield(you),type(creature)),always).
change(("Fires of Yavimaya",1),1,add(keyword("haste"))).
printed("Fires of Yavimaya",ability(("Fires of Yavimaya",2))).
ability(("Fires of Yavimaya",2),activated).
targeted(("Fires of Yavimaya",2)).
lasting(("Fires of Yavimaya",2)).
continuous(("Fires of Yavimaya",2),1,filter(target,anything),always).
change(("Fires of Yavimaya",2),1,boost(2,2)).
cost(("Fires of Yavimaya",2),give(sacrifice,1,filter(self,anything))).
target(("Fires of Yavimaya",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fires of Yavimaya",2),1,slot(1),boost(2,2)).

card("Firescreamer").
legal("Firescreamer").
printed_size("Firescreamer",2,2).
mana_value("Firescreamer",4).
cost_symbol("Firescreamer",1,b).
identity("Firescreamer",b).
identity("Firescreamer",r).
printed("Firescreamer",type(creature)).
printed("Firescreamer",subtype(creature,"Kavu")).
printed("Firescreamer",color(b)).
printed("Firescreamer",ability(("Firescreamer",1))).
ability(("Firescreamer",1),activated).
lasting(("Firescreamer",1)).
on_source(("Firescreamer",1)).
continuous(("Firescreamer",1),1,filter(target,anything),always).
change(("Firescreamer",1),1,boost(1,0)).
instruction(("Firescreamer",1),1,self,boost(1,0)).

card("Fireshrieker").
legal("Fireshrieker").
mana_value("Fireshrieker",3).
printed("Fireshrieker",type(artifact)).
printed("Fireshrieker",subtype(artifact,"Equipment")).
printed("Fireshrieker",keyword("equip")).
printed("Fireshrieker",ability(("Fireshrieker",1))).
ability(("Fireshrieker",1),static).
continuous(("Fireshrieker",1),1,filter(attached,anything),always).
change(("Fireshrieker",1),1,add(keyword("double strike"))).
printed("Fireshrieker",ability(("Fireshrieker",2))).
ability(("Fireshrieker",2),activated).
targeted(("Fireshrieker",2)).
target(("Fireshrieker",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Fireshrieker",2),1,slot(1),attach).

card("Fireslinger").
legal("Fireslinger").
printed_size("Fireslinger",1,1).
mana_value("Fireslinger",2).
cost_symbol("Fireslinger",1,r).
identity("Fireslinger",r).
printed("Fireslinger",type(creature)).
printed("Fireslinger",subtype(creature,"Human")).
printed("Fireslinger",subtype(creature,"Wizard")).
printed("Fireslinger",color(r)).
printed("Fireslinger",ability(("Fireslinger",1))).
ability(("Fireslinger",1),activated).
tap_cost(("Fireslinger",1)).
targeted(("Fireslinger",1)).
target(("Fireslinger",1),1,1,1,any).
instruction(("Fireslinger",1),1,slot(1),damage(1)).
instruction(("Fireslinger",1),2,players(you),damage(1)).

card("Firesong and Sunspeaker").
legal("Firesong and Sunspeaker").
printed_size("Firesong and Sunspeaker",4,6).
mana_value("Firesong and Sunspeaker",6).
cost_symbol("Firesong and Sunspeaker",1,r).
cost_symbol("Firesong and Sunspeaker",2,w).
identity("Firesong and Sunspeaker",w).
identity("Firesong and Sunspeaker",r).
printed("Firesong and Sunspeaker",supertype(legendary)).
printed("Firesong and Sunspeaker",type(creature)).
printed("Firesong and Sunspeaker",subtype(creature,"Minotaur")).
printed("Firesong and Sunspeaker",subtype(creature,"Cleric")).
printed("Firesong and Sunspeaker",color(w)).
printed("Firesong and Sunspeaker",color(r)).
printed("Firesong and Sunspeaker",ability(("Firesong and Sunspeaker",1))).
ability(("Firesong and Sunspeaker",1),static).
printed("Firesong and Sunspeaker",ability(("Firesong and Sunspeaker",2))).
ability(("Firesong and Sunspeaker",2),triggered).
targeted(("Firesong and Sunspeaker",2)).
may_trigger(("Firesong and Sunspeaker",2),life).
target(("Firesong and Sunspeaker",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target(("Firesong and Sunspeaker",2),1,1,1,player(everyone)).
instruction(("Firesong and Sunspeaker",2),1,slot(1),damage(3)).

card("Firespitter Whelp").
legal("Firespitter Whelp").
printed_size("Firespitter Whelp",2,2).
mana_value("Firespitter Whelp",3).
cost_symbol("Firespitter Whelp",1,r).
identity("Firespitter Whelp",r).
printed("Firespitter Whelp",type(creature)).
printed("Firespitter Whelp",subtype(creature,"Dragon")).
printed("Firespitter Whelp",color(r)).
printed("Firespitter Whelp",keyword("flying")).
printed("Firespitter Whelp",ability(("Firespitter Whelp",1))).
ability(("Firespitter Whelp",1),triggered).
triggers(("Firespitter Whelp",1),cast(you,filter(self,either(non(type(creature)),subtype(creature,"Dragon"))))).
instruction(("Firespitter Whelp",1),1,players(opponents),damage(1)).

card("Firespout").
legal("Firespout").
mana_value("Firespout",3).
cost_symbol("Firespout",1,r).
cost_symbol("Firespout",1,g).
identity("Firespout",r).
identity("Firespout",g).
printed("Firespout",type(sorcery)).
printed("Firespout",color(r)).
printed("Firespout",color(g)).
printed("Firespout",ability(("Firespout",1))).
ability(("Firespout",1),spell).
instruction(("Firespout",1),1,all,might(damage)).
instruction(("Firespout",1),1,game,might(life)).

card("Firestorm").
legal("Firestorm").
mana_value("Firestorm",1).
cost_symbol("Firestorm",1,r).
identity("Firestorm",r).
printed("Firestorm",type(instant)).
printed("Firestorm",color(r)).
printed("Firestorm",ability(("Firestorm",1))).
ability(("Firestorm",1),spell).
targeted(("Firestorm",1)).
on_casting(("Firestorm",1)).
cost(("Firestorm",1),x).
cost(("Firestorm",1),give(discard,x,filter(hand(you),anything))).
target(("Firestorm",1),1,x,x,any).
instruction(("Firestorm",1),1,slot(1),damage(x)).

card("Firestorm Hellkite").
legal("Firestorm Hellkite").
printed_size("Firestorm Hellkite",6,6).
mana_value("Firestorm Hellkite",6).
cost_symbol("Firestorm Hellkite",1,u).
cost_symbol("Firestorm Hellkite",2,r).
identity("Firestorm Hellkite",u).
identity("Firestorm Hellkite",r).
printed("Firestorm Hellkite",type(creature)).
printed("Firestorm Hellkite",subtype(creature,"Dragon")).
printed("Firestorm Hellkite",color(u)).
printed("Firestorm Hellkite",color(r)).
printed("Firestorm Hellkite",keyword("flying")).
printed("Firestorm Hellkite",keyword("trample")).
printed("Firestorm Hellkite",keyword("cumulative upkeep")).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Firestorm Phoenix").
legal("Firestorm Phoenix").
printed_size("Firestorm Phoenix",3,2).
mana_value("Firestorm Phoenix",6).
cost_symbol("Firestorm Phoenix",1,r).
cost_symbol("Firestorm Phoenix",2,r).
identity("Firestorm Phoenix",r).
printed("Firestorm Phoenix",type(creature)).
printed("Firestorm Phoenix",subtype(creature,"Phoenix")).
printed("Firestorm Phoenix",color(r)).
printed("Firestorm Phoenix",keyword("flying")).
printed("Firestorm Phoenix",ability(("Firestorm Phoenix",1))).
ability(("Firestorm Phoenix",1),static).
governs(("Firestorm Phoenix",1),unread(leaving),filter(self,anything),always).

card("Firewake Sliver").
legal("Firewake Sliver").
printed_size("Firewake Sliver",1,1).
mana_value("Firewake Sliver",3).
cost_symbol("Firewake Sliver",1,r).
cost_symbol("Firewake Sliver",2,g).
identity("Firewake Sliver",r).
identity("Firewake Sliver",g).
printed("Firewake Sliver",type(creature)).
printed("Firewake Sliver",subtype(creature,"Sliver")).
printed("Firewake Sliver",color(r)).
printed("Firewake Sliver",color(g)).
printed("Firewake Sliver",ability(("Firewake Sliver",1))).
ability(("Firewake Sliver",1),static).
continuous(("Firewake Sliver",1),1,filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))),always).
change(("Firewake Sliver",1),1,add(keyword("haste"))).
printed("Firewake Sliver",ability(("Firewake Sliver",2))).
ability(("Firewake Sliver",2),static).
ability(("Firewake Sliver",3),activated).
targeted(("Firewake Sliver",3)).
lasting(("Firewake Sliver",3)).
continuous(("Firewake Sliver",3),1,filter(target,anything),always).
change(("Firewake Sliver",3),1,boost(2,2)).
cost(("Firewake Sliver",3),give(sacrifice,1,filter(self,anything))).
target(("Firewake Sliver",3),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Sliver"),type(creature))))).
instruction(("Firewake Sliver",3),1,slot(1),boost(2,2)).
continuous(("Firewake Sliver",2),1,filter(battlefield(everyone),subtype(creature,"Sliver")),always).
change(("Firewake Sliver",2),1,add(ability(("Firewake Sliver",3)))).

card("Firewild Borderpost").
legal("Firewild Borderpost").
mana_value("Firewild Borderpost",3).
cost_symbol("Firewild Borderpost",1,r).
cost_symbol("Firewild Borderpost",2,g).
identity("Firewild Borderpost",r).
identity("Firewild Borderpost",g).
printed("Firewild Borderpost",type(artifact)).
printed("Firewild Borderpost",color(r)).
printed("Firewild Borderpost",color(g)).
printed("Firewild Borderpost",ability(("Firewild Borderpost",1))).
ability(("Firewild Borderpost",1),static).
printed("Firewild Borderpost",ability(("Firewild Borderpost",2))).
ability(("Firewild Borderpost",2),static).
on_entering(("Firewild Borderpost",2)).
instruction(("Firewild Borderpost",2),1,self,tap).
printed("Firewild Borderpost",ability(("Firewild Borderpost",3))).
ability(("Firewild Borderpost",3),activated).
tap_cost(("Firewild Borderpost",3)).
adds(("Firewild Borderpost",3),mana(or(r,g),1)).
instruction(("Firewild Borderpost",3),1,game,might(mana)).

card("Firewing Phoenix").
legal("Firewing Phoenix").
printed_size("Firewing Phoenix",4,2).
mana_value("Firewing Phoenix",4).
cost_symbol("Firewing Phoenix",1,r).
identity("Firewing Phoenix",r).
printed("Firewing Phoenix",type(creature)).
printed("Firewing Phoenix",subtype(creature,"Phoenix")).
printed("Firewing Phoenix",color(r)).
printed("Firewing Phoenix",keyword("flying")).
printed("Firewing Phoenix",ability(("Firewing Phoenix",1))).
ability(("Firewing Phoenix",1),activated).
restriction(("Firewing Phoenix",1),elsewhere).

card("Firion, Wild Rose Warrior").
legal("Firion, Wild Rose Warrior").
printed_size("Firion, Wild Rose Warrior",3,3).
mana_value("Firion, Wild Rose Warrior",3).
cost_symbol("Firion, Wild Rose Warrior",1,r).
identity("Firion, Wild Rose Warrior",r).
printed("Firion, Wild Rose Warrior",supertype(legendary)).
printed("Firion, Wild Rose Warrior",type(creature)).
printed("Firion, Wild Rose Warrior",subtype(creature,"Human")).
printed("Firion, Wild Rose Warrior",subtype(creature,"Rebel")).
printed("Firion, Wild Rose Warrior",subtype(creature,"Warrior")).
printed("Firion, Wild Rose Warrior",color(r)).
printed("Firion, Wild Rose Warrior",ability(("Firion, Wild Rose Warrior",1))).
ability(("Firion, Wild Rose Warrior",1),static).
continuous(("Firion, Wild Rose Warrior",1),1,filter(only(battlefield(you),equipped),type(creature)),always).
change(("Firion, Wild Rose Warrior",1),1,add(keyword("haste"))).
printed("Firion, Wild Rose Warrior",ability(("Firion, Wild Rose Warrior",2))).
ability(("Firion, Wild Rose Warrior",2),triggered).
triggers(("Firion, Wild Rose Warrior",2),enters(filter(except(battlefield(you),token),subtype(artifact,"Equipment")))).
instruction(("Firion, Wild Rose Warrior",2),1,future,might(anything)).

card("Firja, Judge of Valor").
legal("Firja, Judge of Valor").
printed_size("Firja, Judge of Valor",2,4).
mana_value("Firja, Judge of Valor",5).
cost_symbol("Firja, Judge of Valor",1,w).
cost_symbol("Firja, Judge of Valor",2,b).
cost_symbol("Firja, Judge of Valor",3,b).
identity("Firja, Judge of Valor",w).
identity("Firja, Judge of Valor",b).
printed("Firja, Judge of Valor",supertype(legendary)).
printed("Firja, Judge of Valor",type(creature)).
printed("Firja, Judge of Valor",subtype(creature,"Angel")).
printed("Firja, Judge of Valor",subtype(creature,"Cleric")).
printed("Firja, Judge of Valor",color(w)).
printed("Firja, Judge of Valor",color(b)).
printed("Firja, Judge of Valor",keyword("flying")).
printed("Firja, Judge of Valor",keyword("lifelink")).
printed("Firja, Judge of Valor",ability(("Firja, Judge of Valor",1))).
ability(("Firja, Judge of Valor",1),triggered).
may_trigger(("Firja, Judge of Valor",1),cast(you,filter(self,anything))).
instruction(("Firja, Judge of Valor",1),1,game,might(cards)).

card("Firja's Retribution").
legal("Firja's Retribution").
mana_value("Firja's Retribution",4).
cost_symbol("Firja's Retribution",1,w).
cost_symbol("Firja's Retribution",2,w).
cost_symbol("Firja's Retribution",3,b).
identity("Firja's Retribution",w).
identity("Firja's Retribution",b).
printed("Firja's Retribution",type(enchantment)).
printed("Firja's Retribution",subtype(enchantment,"Saga")).
printed("Firja's Retribution",color(w)).
printed("Firja's Retribution",color(b)).
printed("Firja's Retribution",ability(("Firja's Retribution",1))).
ability(("Firja's Retribution",1),triggered).
triggers(("Firja's Retribution",1),enters(filter(self,anything))).
instruction(("Firja's Retribution",1),1,game,might(newcomers)).
printed("Firja's Retribution",ability(("Firja's Retribution",2))).
ability(("Firja's Retribution",2),triggered).
lasting(("Firja's Retribution",2)).
ability(("Firja's Retribution",4),activated).
tap_cost(("Firja's Retribution",4)).
targeted(("Firja's Retribution",4)).
target(("Firja's Retribution",4),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Firja's Retribution",4),1,slot(1),might(presence)).
instruction(("Firja's Retribution",4),1,game,might(cards)).
continuous(("Firja's Retribution",2),1,filter(battlefield(you),subtype(creature,"Angel")),always).
change(("Firja's Retribution",2),1,add(ability(("Firja's Retribution",4)))).
may_trigger(("Firja's Retribution",2),turn_begins(you)).
may_trigger(("Firja's Retribution",2),more_lore).
instruction(("Firja's Retribution",2),1,game,begin(turn)).
instruction(("Firja's Retribution",2),1,all,otherwise(brief(traits))).
printed("Firja's Retribution",ability(("Firja's Retribution",3))).
ability(("Firja's Retribution",3),triggered).
lasting(("Firja's Retribution",3)).
continuous(("Firja's Retribution",3),1,filter(battlefield(you),subtype(creature,"Angel")),always).
change(("Firja's Retribution",3),1,add(keyword("double strike"))).
may_trigger(("Firja's Retribution",3),turn_begins(you)).
may_trigger(("Firja's Retribution",3),more_lore).
instruction(("Firja's Retribution",3),1,each(filter(battlefield(you),subtype(creature,"Angel"))),grant("double strike")).
starts_with("Firja's Retribution","lore",1).

card("Firkraag, Cunning Instigator").
legal("Firkraag, Cunning Instigator").
printed_size("Firkraag, Cunning Instigator",3,3).
mana_value("Firkraag, Cunning Instigator",5).
cost_symbol("Firkraag, Cunning Instigator",1,u).
cost_symbol("Firkraag, Cunning Instigator",2,r).
identity("Firkraag, Cunning Instigator",u).
identity("Firkraag, Cunning Instigator",r).
printed("Firkraag, Cunning Instigator",supertype(legendary)).
printed("Firkraag, Cunning Instigator",type(creature)).
printed("Firkraag, Cunning Instigator",subtype(creature,"Dragon")).
printed("Firkraag, Cunning Instigator",color(u)).
printed("Firkraag, Cunning Instigator",color(r)).
printed("Firkraag, Cunning Instigator",keyword("flying")).
printed("Firkraag, Cunning Instigator",keyword("haste")).
printed("Firkraag, Cunning Instigator",ability(("Firkraag, Cunning Instigator",1))).
ability(("Firkraag, Cunning Instigator",1),triggered).
targeted(("Firkraag, Cunning Instigator",1)).
printed("Firkraag, Cunning Instigator",ability(("Firkraag, Cunning Instigator",2))).
ability(("Firkraag, Cunning Instigator",2),triggered).

card("Firmament Sage").
legal("Firmament Sage").
printed_size("Firmament Sage",2,3).
mana_value("Firmament Sage",4).
cost_symbol("Firmament Sage",1,u).
identity("Firmament Sage",u).
printed("Firmament Sage",type(creature)).
printed("Firmament Sage",subtype(creature,"Human")).
printed("Firmament Sage",subtype(creature,"Wizard")).
printed("Firmament Sage",color(u)).
printed("Firmament Sage",ability(("Firmament Sage",1))).
ability(("Firmament Sage",1),static).
on_entering(("Firmament Sage",1)).
instruction(("Firmament Sage",1),1,self,might(traits)).
instruction(("Firmament Sage",1),1,self,might(size)).
guard(("Firmament Sage",1),1,only_if(unknown)).
printed("Firmament Sage",ability(("Firmament Sage",2))).
ability(("Firmament Sage",2),triggered).
may_trigger(("Firmament Sage",2),effect).
instruction(("Firmament Sage",2),1,game,draw).

card("First Come, First Served").
mana_value("First Come, First Served",2).
cost_symbol("First Come, First Served",1,w).
identity("First Come, First Served",w).
printed("First Come, First Served",type(enchantment)).
printed("First Come, First Served",color(w)).
printed("First Come, First Served",ability(("First Come, First Served",1))).
ability(("First Come, First Served",1),static).
unmodelled(("First Come, First Served",1),keyword("first strike"),filter(battlefield(everyone),anything)).

card("First Day of Class").
legal("First Day of Class").
mana_value("First Day of Class",2).
cost_symbol("First Day of Class",1,r).
identity("First Day of Class",r).
printed("First Day of Class",type(instant)).
printed("First Day of Class",color(r)).
printed("First Day of Class",ability(("First Day of Class",1))).
ability(("First Day of Class",1),spell).
lasting(("First Day of Class",1)).
continuous(("First Day of Class",1),1,filter(target,anything),always).
change(("First Day of Class",1),1,add(keyword("haste"))).
instruction(("First Day of Class",1),1,future,might(counters)).
instruction(("First Day of Class",1),1,future,might(traits)).
instruction(("First Day of Class",1),1,game,might(cards)).

card("First Family").
mana_value("First Family",4).
cost_symbol("First Family",1,g).
cost_symbol("First Family",2,u).
identity("First Family",u).
identity("First Family",g).
printed("First Family",type(instant)).
printed("First Family",color(u)).
printed("First Family",color(g)).
printed("First Family",ability(("First Family",1))).
ability(("First Family",1),spell).
instruction(("First Family",1),1,game,might(life)).
instruction(("First Family",1),1,game,might(cards)).

card("First Little Pig").
printed_size("First Little Pig",2,2).
mana_value("First Little Pig",2).
cost_symbol("First Little Pig",1,g).
cost_symbol("First Little Pig",1,w).
identity("First Little Pig",w).
identity("First Little Pig",g).
printed("First Little Pig",type(creature)).
printed("First Little Pig",subtype(creature,"Boar")).
printed("First Little Pig",color(w)).
printed("First Little Pig",color(g)).
printed("First Little Pig",ability(("First Little Pig",1))).
ability(("First Little Pig",1),activated).
targeted(("First Little Pig",1)).
restriction(("First Little Pig",1),once).
target(("First Little Pig",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("First Little Pig",1),1,slot(1),move(exile)).

card("First Mate Ragavan").
token_card("First Mate Ragavan").
printed_size("First Mate Ragavan",2,1).
printed("First Mate Ragavan",supertype(legendary)).
printed("First Mate Ragavan",type(creature)).
printed("First Mate Ragavan",subtype(creature,"Monkey")).
printed("First Mate Ragavan",subtype(creature,"Pirate")).
printed("First Mate Ragavan",color(r)).

card("First Pick").
mana_value("First Pick",4).
cost_symbol("First Pick",1,g).
identity("First Pick",g).
printed("First Pick",type(instant)).
printed("First Pick",color(g)).
printed("First Pick",ability(("First Pick",1))).
ability(("First Pick",1),spell).
targeted(("First Pick",1)).
target(("First Pick",1),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(enchantment))))).
instruction(("First Pick",1),1,slot(1),move(destroy)).
instruction(("First Pick",1),2,future,might(anything)).

card("First Responder").
legal("First Responder").
printed_size("First Responder",3,3).
mana_value("First Responder",4).
cost_symbol("First Responder",1,g).
identity("First Responder",g).
printed("First Responder",type(creature)).
printed("First Responder",subtype(creature,"Ogre")).
printed("First Responder",subtype(creature,"Citizen")).
printed("First Responder",color(g)).
printed("First Responder",keyword("vigilance")).
printed("First Responder",ability(("First Responder",1))).
ability(("First Responder",1),triggered).
may_trigger(("First Responder",1),turn_ends(you)).
instruction(("First Responder",1),1,all,might(counters)).
instruction(("First Responder",1),1,all,might(presence)).
instruction(("First Responder",1),1,game,might(cards)).

card("First Response").
legal("First Response").
mana_value("First Response",4).
cost_symbol("First Response",1,w).
identity("First Response",w).
printed("First Response",type(enchantment)).
printed("First Response",color(w)).
printed("First Response",ability(("First Response",1))).
ability(("First Response",1),triggered).
may_trigger(("First Response",1),turn_begins(everyone)).
triggers_if(("First Response",1),unknown).
instruction(("First Response",1),1,game,might(newcomers)).

card("First Sliver's Chosen").
legal("First Sliver's Chosen").
printed_size("First Sliver's Chosen",3,3).
mana_value("First Sliver's Chosen",5).
cost_symbol("First Sliver's Chosen",1,w).
identity("First Sliver's Chosen",w).
printed("First Sliver's Chosen",type(creature)).
printed("First Sliver's Chosen",subtype(creature,"Sliver")).
printed("First Sliver's Chosen",color(w)).
printed("First Sliver's Chosen",ability(("First Sliver's Chosen",1))).
ability(("First Sliver's Chosen",1),static).
continuous(("First Sliver's Chosen",1),1,filter(battlefield(you),both(subtype(creature,"Sliver"),type(creature))),always).
change(("First Sliver's Chosen",1),1,add(keyword("exalted"))).

card("First-Sphere Gargantua").
legal("First-Sphere Gargantua").
printed_size("First-Sphere Gargantua",5,4).
mana_value("First-Sphere Gargantua",6).
cost_symbol("First-Sphere Gargantua",1,b).
cost_symbol("First-Sphere Gargantua",2,b).
identity("First-Sphere Gargantua",b).
printed("First-Sphere Gargantua",type(creature)).
printed("First-Sphere Gargantua",subtype(creature,"Phyrexian")).
printed("First-Sphere Gargantua",subtype(creature,"Horror")).
printed("First-Sphere Gargantua",color(b)).
printed("First-Sphere Gargantua",keyword("unearth")).
printed("First-Sphere Gargantua",ability(("First-Sphere Gargantua",1))).
ability(("First-Sphere Gargantua",1),triggered).
triggers(("First-Sphere Gargantua",1),enters(filter(self,anything))).
instruction(("First-Sphere Gargantua",1),1,game,draw).
instruction(("First-Sphere Gargantua",1),2,players(you),lose_life(1)).

card("First Stage of Magic Design").
mana_value("First Stage of Magic Design",5).
cost_symbol("First Stage of Magic Design",1,w).
cost_symbol("First Stage of Magic Design",2,u).
cost_symbol("First Stage of Magic Design",3,b).
cost_symbol("First Stage of Magic Design",4,r).
cost_symbol("First Stage of Magic Design",5,g).
identity("First Stage of Magic Design",w).
identity("First Stage of Magic Design",u).
identity("First Stage of Magic Design",b).
identity("First Stage of Magic Design",r).
identity("First Stage of Magic Design",g).
printed("First Stage of Magic Design",type(instant)).
printed("First Stage of Magic Design",color(w)).
printed("First Stage of Magic Design",color(u)).
printed("First Stage of Magic Design",color(b)).
printed("First Stage of Magic Design",color(r)).
printed("First Stage of Magic Design",color(g)).
printed("First Stage of Magic Design",ability(("First Stage of Magic Design",1))).
ability(("First Stage of Magic Design",1),spell).
targeted(("First Stage of Magic Design",1)).
moves_library(("First Stage of Magic Design",1)).
adds(("First Stage of Magic Design",1),mana(b,3)).
lasting(("First Stage of Magic Design",1)).
continuous(("First Stage of Magic Design",1),1,filter(target,anything),always).
change(("First Stage of Magic Design",1),1,boost(3,3)).
target(("First Stage of Magic Design",1),1,1,1,any).
target(("First Stage of Magic Design",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("First Stage of Magic Design",1),1,players(you),gain_life(3)).
instruction(("First Stage of Magic Design",1),2,game,draw).
instruction(("First Stage of Magic Design",1),3,game,might(mana)).
instruction(("First Stage of Magic Design",1),4,slot(1),damage(3)).
instruction(("First Stage of Magic Design",1),5,slot(2),boost(3,3)).

card("First-Time Flyer").
printed_size("First-Time Flyer",1,2).
mana_value("First-Time Flyer",2).
cost_symbol("First-Time Flyer",1,u).
identity("First-Time Flyer",u).
printed("First-Time Flyer",type(creature)).
printed("First-Time Flyer",subtype(creature,"Human")).
printed("First-Time Flyer",subtype(creature,"Pilot")).
printed("First-Time Flyer",subtype(creature,"Ally")).
printed("First-Time Flyer",color(u)).
printed("First-Time Flyer",keyword("flying")).
printed("First-Time Flyer",ability(("First-Time Flyer",1))).
ability(("First-Time Flyer",1),static).
continuous(("First-Time Flyer",1),1,filter(self,anything),exists(filter(graveyard(you),subtype(instant,"Lesson")))).
change(("First-Time Flyer",1),1,boost(1,1)).

card("First Volley").
legal("First Volley").
mana_value("First Volley",2).
cost_symbol("First Volley",1,r).
identity("First Volley",r).
printed("First Volley",type(instant)).
printed("First Volley",subtype(instant,"Arcane")).
printed("First Volley",color(r)).
printed("First Volley",ability(("First Volley",1))).
ability(("First Volley",1),spell).
targeted(("First Volley",1)).
target(("First Volley",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("First Volley",1),1,slot(1),damage(1)).
instruction(("First Volley",1),2,slot(1),might(damage)).
instruction(("First Volley",1),2,game,might(life)).

card("Fish").
token_card("Fish").
printed("Fish",type(creature)).
printed("Fish",subtype(creature,"Fish")).
printed("Fish",color(u)).
variant("Fish","Fish (1/1 blue)").
variant("Fish","Fish (1/1 blue) (2)").
variant("Fish","Fish (3/3 blue)").
printed("Fish",ability(("Fish",0))).
ability(("Fish",0),static).
unmodelled(("Fish",0),nonmana_abilities,filter(self,anything)).
unmodelled(("Fish",0),size,filter(self,anything)).

card("Fish (1/1 blue)").
true_name("Fish (1/1 blue)","Fish").
token_card("Fish (1/1 blue)").
printed_size("Fish (1/1 blue)",1,1).
printed("Fish (1/1 blue)",type(creature)).
printed("Fish (1/1 blue)",subtype(creature,"Fish")).
printed("Fish (1/1 blue)",color(u)).

card("Fish (1/1 blue) (2)").
true_name("Fish (1/1 blue) (2)","Fish").
token_card("Fish (1/1 blue) (2)").
printed_size("Fish (1/1 blue) (2)",1,1).
printed("Fish (1/1 blue) (2)",type(creature)).
printed("Fish (1/1 blue) (2)",subtype(creature,"Fish")).
printed("Fish (1/1 blue) (2)",color(u)).
printed("Fish (1/1 blue) (2)",ability(("Fish (1/1 blue) (2)",1))).
ability(("Fish (1/1 blue) (2)",1),static).

card("Fish (3/3 blue)").
true_name("Fish (3/3 blue)","Fish").
token_card("Fish (3/3 blue)").
printed_size("Fish (3/3 blue)",3,3).
printed("Fish (3/3 blue)",type(creature)).
printed("Fish (3/3 blue)",subtype(creature,"Fish")).
printed("Fish (3/3 blue)",color(u)).
printed("Fish (3/3 blue)",ability(("Fish (3/3 blue)",1))).
ability(("Fish (3/3 blue)",1),triggered).
triggers(("Fish (3/3 blue)",1),dies(filter(self,anything))).
instruction(("Fish (3/3 blue)",1),1,future,might(anything)).

card("Fisher's Talent").
legal("Fisher's Talent").
mana_value("Fisher's Talent",4).
cost_symbol("Fisher's Talent",1,g).
cost_symbol("Fisher's Talent",2,u).
identity("Fisher's Talent",u).
identity("Fisher's Talent",g).
printed("Fisher's Talent",type(enchantment)).
printed("Fisher's Talent",subtype(enchantment,"Class")).
printed("Fisher's Talent",color(u)).
printed("Fisher's Talent",color(g)).
printed("Fisher's Talent",ability(("Fisher's Talent",1))).
ability(("Fisher's Talent",1),triggered).
may_trigger(("Fisher's Talent",1),turn_begins(you)).
instruction(("Fisher's Talent",1),1,game,might(newcomers)).
instruction(("Fisher's Talent",1),2,game,draw).
printed("Fisher's Talent",ability(("Fisher's Talent",2))).
ability(("Fisher's Talent",2),activated).
instruction(("Fisher's Talent",2),1,future,might(anything)).
printed("Fisher's Talent",ability(("Fisher's Talent",3))).
ability(("Fisher's Talent",3),static).
printed("Fisher's Talent",ability(("Fisher's Talent",4))).
ability(("Fisher's Talent",4),activated).
instruction(("Fisher's Talent",4),1,future,might(anything)).
printed("Fisher's Talent",ability(("Fisher's Talent",5))).
ability(("Fisher's Talent",5),static).

card("Fishing Gear").
mana_value("Fishing Gear",3).
printed("Fishing Gear",type(artifact)).
printed("Fishing Gear",subtype(artifact,"Equipment")).
printed("Fishing Gear",keyword("equip")).
printed("Fishing Gear",ability(("Fishing Gear",1))).
ability(("Fishing Gear",1),triggered).
printed("Fishing Gear",ability(("Fishing Gear",2))).
ability(("Fishing Gear",2),activated).
targeted(("Fishing Gear",2)).
target(("Fishing Gear",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Fishing Gear",2),1,slot(1),attach).

card("Fishing Pole").
legal("Fishing Pole").
mana_value("Fishing Pole",1).
printed("Fishing Pole",type(artifact)).
printed("Fishing Pole",subtype(artifact,"Equipment")).
printed("Fishing Pole",keyword("equip")).
printed("Fishing Pole",ability(("Fishing Pole",1))).
ability(("Fishing Pole",1),static).
ability(("Fishing Pole",4),activated).
tap_cost(("Fishing Pole",4)).
cost(("Fishing Pole",4),unknown).
instruction(("Fishing Pole",4),1,all,might(counters)).
continuous(("Fishing Pole",1),1,filter(attached,anything),always).
change(("Fishing Pole",1),1,add(ability(("Fishing Pole",4)))).
printed("Fishing Pole",ability(("Fishing Pole",2))).
ability(("Fishing Pole",2),triggered).
triggers(("Fishing Pole",2),untaps(filter(attached,anything))).
instruction(("Fishing Pole",2),1,self,might(counters)).
instruction(("Fishing Pole",2),1,self,might(presence)).
instruction(("Fishing Pole",2),1,game,might(newcomers)).
printed("Fishing Pole",ability(("Fishing Pole",3))).
ability(("Fishing Pole",3),activated).
targeted(("Fishing Pole",3)).
target(("Fishing Pole",3),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Fishing Pole",3),1,slot(1),attach).

card("Fishliver Oil").
legal("Fishliver Oil").
mana_value("Fishliver Oil",2).
cost_symbol("Fishliver Oil",1,u).
identity("Fishliver Oil",u).
printed("Fishliver Oil",type(enchantment)).
printed("Fishliver Oil",subtype(enchantment,"Aura")).
printed("Fishliver Oil",color(u)).
printed("Fishliver Oil",keyword("enchant")).
printed("Fishliver Oil",ability(("Fishliver Oil",1))).
ability(("Fishliver Oil",1),static).
enchants(("Fishliver Oil",1)).
target(("Fishliver Oil",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Fishliver Oil",ability(("Fishliver Oil",2))).
ability(("Fishliver Oil",2),static).
continuous(("Fishliver Oil",2),1,filter(attached,anything),always).
change(("Fishliver Oil",2),1,add(keyword("islandwalk"))).

card("Fisk Tower").
identity("Fisk Tower",w).
identity("Fisk Tower",b).
printed("Fisk Tower",type(land)).
printed("Fisk Tower",ability(("Fisk Tower",1))).
ability(("Fisk Tower",1),static).
on_entering(("Fisk Tower",1)).
instruction(("Fisk Tower",1),1,self,tap).
printed("Fisk Tower",ability(("Fisk Tower",2))).
ability(("Fisk Tower",2),triggered).
triggers(("Fisk Tower",2),enters(filter(self,anything))).
instruction(("Fisk Tower",2),1,players(you),gain_life(1)).
printed("Fisk Tower",ability(("Fisk Tower",3))).
ability(("Fisk Tower",3),activated).
tap_cost(("Fisk Tower",3)).
adds(("Fisk Tower",3),mana(or(w,b),1)).
instruction(("Fisk Tower",3),1,game,might(mana)).

card("Fissure").
legal("Fissure").
mana_value("Fissure",5).
cost_symbol("Fissure",1,r).
cost_symbol("Fissure",2,r).
identity("Fissure",r).
printed("Fissure",type(instant)).
printed("Fissure",color(r)).
printed("Fissure",ability(("Fissure",1))).
ability(("Fissure",1),spell).
targeted(("Fissure",1)).
target(("Fissure",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(land))))).
instruction(("Fissure",1),1,slot(1),move(destroy)).

card("Fissure Vent").
legal("Fissure Vent").
mana_value("Fissure Vent",5).
cost_symbol("Fissure Vent",1,r).
cost_symbol("Fissure Vent",2,r).
identity("Fissure Vent",r).
printed("Fissure Vent",type(sorcery)).
printed("Fissure Vent",color(r)).
printed("Fissure Vent",ability(("Fissure Vent",1))).
ability(("Fissure Vent",1),spell).
targeted(("Fissure Vent",1)).
mode_target(("Fissure Vent",1),1,permanent(filter(battlefield(everyone),type(artifact)))).
mode_target(("Fissure Vent",1),2,permanent(filter(battlefield(everyone),both(non(supertype(basic)),type(land))))).
target(("Fissure Vent",1),1,1,2,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Fissure Vent",1),1,1,2,permanent(filter(battlefield(everyone),both(non(supertype(basic)),type(land))))).
target_limit(("Fissure Vent",1),1,modal).
instruction(("Fissure Vent",1),1,slot(1),might(presence)).
instruction(("Fissure Vent",1),1,game,might(cards)).

card("Fissure Wizard").
legal("Fissure Wizard").
printed_size("Fissure Wizard",2,1).
mana_value("Fissure Wizard",2).
cost_symbol("Fissure Wizard",1,r).
identity("Fissure Wizard",r).
printed("Fissure Wizard",type(creature)).
printed("Fissure Wizard",subtype(creature,"Goblin")).
printed("Fissure Wizard",subtype(creature,"Wizard")).
printed("Fissure Wizard",color(r)).
printed("Fissure Wizard",ability(("Fissure Wizard",1))).
ability(("Fissure Wizard",1),triggered).
triggers(("Fissure Wizard",1),enters(filter(self,anything))).
instruction(("Fissure Wizard",1),1,game,might(cards)).

card("Fist of Suns").
legal("Fist of Suns").
mana_value("Fist of Suns",3).
identity("Fist of Suns",w).
identity("Fist of Suns",u).
identity("Fist of Suns",b).
identity("Fist of Suns",r).
identity("Fist of Suns",g).
printed("Fist of Suns",type(artifact)).
printed("Fist of Suns",ability(("Fist of Suns",1))).
ability(("Fist of Suns",1),static).

card("Fistful of Force").
legal("Fistful of Force").
mana_value("Fistful of Force",2).
cost_symbol("Fistful of Force",1,g).
identity("Fistful of Force",g).
printed("Fistful of Force",type(instant)).
printed("Fistful of Force",color(g)).
printed("Fistful of Force",ability(("Fistful of Force",1))).
ability(("Fistful of Force",1),spell).
targeted(("Fistful of Force",1)).
lasting(("Fistful of Force",1)).
unmodelled(("Fistful of Force",1),size,filter(target,anything)).
unmodelled(("Fistful of Force",1),keyword("trample"),filter(target,anything)).
target(("Fistful of Force",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fistful of Force",1),1,slot(1),boost(2,2)).
instruction(("Fistful of Force",1),2,slot(1),might(brief(traits))).

card("Fists of Flame").
legal("Fists of Flame").
mana_value("Fists of Flame",2).
cost_symbol("Fists of Flame",1,r).
identity("Fists of Flame",r).
printed("Fists of Flame",type(instant)).
printed("Fists of Flame",color(r)).
printed("Fists of Flame",ability(("Fists of Flame",1))).
ability(("Fists of Flame",1),spell).
targeted(("Fists of Flame",1)).
lasting(("Fists of Flame",1)).
continuous(("Fists of Flame",1),1,filter(target,anything),always).
change(("Fists of Flame",1),1,add(keyword("trample"))).
unmodelled(("Fists of Flame",1),size,filter(target,anything)).
target(("Fists of Flame",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fists of Flame",1),1,game,draw).
instruction(("Fists of Flame",1),2,slot(1),might(brief(size))).
instruction(("Fists of Flame",1),2,slot(1),might(brief(traits))).

card("Fists of Ironwood").
legal("Fists of Ironwood").
mana_value("Fists of Ironwood",2).
cost_symbol("Fists of Ironwood",1,g).
identity("Fists of Ironwood",g).
printed("Fists of Ironwood",type(enchantment)).
printed("Fists of Ironwood",subtype(enchantment,"Aura")).
printed("Fists of Ironwood",color(g)).
printed("Fists of Ironwood",keyword("enchant")).
printed("Fists of Ironwood",ability(("Fists of Ironwood",1))).
ability(("Fists of Ironwood",1),static).
enchants(("Fists of Ironwood",1)).
target(("Fists of Ironwood",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Fists of Ironwood",ability(("Fists of Ironwood",2))).
ability(("Fists of Ironwood",2),triggered).
triggers(("Fists of Ironwood",2),enters(filter(self,anything))).
instruction(("Fists of Ironwood",2),1,game,might(newcomers)).
printed("Fists of Ironwood",ability(("Fists of Ironwood",3))).
ability(("Fists of Ironwood",3),static).
continuous(("Fists of Ironwood",3),1,filter(attached,anything),always).
change(("Fists of Ironwood",3),1,add(keyword("trample"))).

card("Fists of the Anvil").
legal("Fists of the Anvil").
mana_value("Fists of the Anvil",2).
cost_symbol("Fists of the Anvil",1,r).
identity("Fists of the Anvil",r).
printed("Fists of the Anvil",type(instant)).
printed("Fists of the Anvil",color(r)).
printed("Fists of the Anvil",ability(("Fists of the Anvil",1))).
ability(("Fists of the Anvil",1),spell).
targeted(("Fists of the Anvil",1)).
lasting(("Fists of the Anvil",1)).
continuous(("Fists of the Anvil",1),1,filter(target,anything),always).
change(("Fists of the Anvil",1),1,boost(4,0)).
target(("Fists of the Anvil",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fists of the Anvil",1),1,slot(1),boost(4,0)).

card("Fists of the Demigod").
legal("Fists of the Demigod").
mana_value("Fists of the Demigod",2).
cost_symbol("Fists of the Demigod",1,b).
cost_symbol("Fists of the Demigod",1,r).
identity("Fists of the Demigod",b).
identity("Fists of the Demigod",r).
printed("Fists of the Demigod",type(enchantment)).
printed("Fists of the Demigod",subtype(enchantment,"Aura")).
printed("Fists of the Demigod",color(b)).
printed("Fists of the Demigod",color(r)).
printed("Fists of the Demigod",keyword("enchant")).
printed("Fists of the Demigod",ability(("Fists of the Demigod",1))).
ability(("Fists of the Demigod",1),static).
enchants(("Fists of the Demigod",1)).
target(("Fists of the Demigod",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Fists of the Demigod",ability(("Fists of the Demigod",2))).
ability(("Fists of the Demigod",2),static).
continuous(("Fists of the Demigod",2),1,filter(attached,anything),exists(filter(attached,color(b)))).
change(("Fists of the Demigod",2),1,boost(1,1)).
change(("Fists of the Demigod",2),1,add(keyword("wither"))).
printed("Fists of the Demigod",ability(("Fists of the Demigod",3))).
ability(("Fists of the Demigod",3),static).
continuous(("Fists of the Demigod",3),1,filter(attached,anything),exists(filter(attached,color(r)))).
change(("Fists of the Demigod",3),1,boost(1,1)).
change(("Fists of the Demigod",3),1,add(keyword("first strike"))).

card("Fit of Rage").
legal("Fit of Rage").
mana_value("Fit of Rage",2).
cost_symbol("Fit of Rage",1,r).
identity("Fit of Rage",r).
printed("Fit of Rage",type(sorcery)).
printed("Fit of Rage",color(r)).
printed("Fit of Rage",ability(("Fit of Rage",1))).
ability(("Fit of Rage",1),spell).
targeted(("Fit of Rage",1)).
lasting(("Fit of Rage",1)).
continuous(("Fit of Rage",1),1,filter(target,anything),always).
change(("Fit of Rage",1),1,boost(3,3)).
change(("Fit of Rage",1),1,add(keyword("first strike"))).
target(("Fit of Rage",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fit of Rage",1),1,slot(1),boost(3,3)).
instruction(("Fit of Rage",1),1,slot(1),grant("first strike")).

card("Five-Alarm Fire").
legal("Five-Alarm Fire").
mana_value("Five-Alarm Fire",3).
cost_symbol("Five-Alarm Fire",1,r).
cost_symbol("Five-Alarm Fire",2,r).
identity("Five-Alarm Fire",r).
printed("Five-Alarm Fire",type(enchantment)).
printed("Five-Alarm Fire",color(r)).
printed("Five-Alarm Fire",ability(("Five-Alarm Fire",1))).
ability(("Five-Alarm Fire",1),triggered).
printed("Five-Alarm Fire",ability(("Five-Alarm Fire",2))).
ability(("Five-Alarm Fire",2),activated).
targeted(("Five-Alarm Fire",2)).
cost(("Five-Alarm Fire",2),remove("blaze",5)).
target(("Five-Alarm Fire",2),1,1,1,any).
instruction(("Five-Alarm Fire",2),1,slot(1),damage(5)).

card("Five-Finger Discount").
mana_value("Five-Finger Discount",6).
cost_symbol("Five-Finger Discount",1,u).
cost_symbol("Five-Finger Discount",2,u).
identity("Five-Finger Discount",u).
printed("Five-Finger Discount",type(sorcery)).
printed("Five-Finger Discount",color(u)).
printed("Five-Finger Discount",ability(("Five-Finger Discount",1))).
ability(("Five-Finger Discount",1),spell).
targeted(("Five-Finger Discount",1)).
target(("Five-Finger Discount",1),1,1,1,permanent(filter(battlefield(everyone),non(type(land))))).
instruction(("Five-Finger Discount",1),1,slot(1),might(presence)).
instruction(("Five-Finger Discount",1),1,game,might(cards)).

card("Five Hundred Year Diary").
legal("Five Hundred Year Diary").
mana_value("Five Hundred Year Diary",4).
cost_symbol("Five Hundred Year Diary",1,u).
identity("Five Hundred Year Diary",u).
printed("Five Hundred Year Diary",supertype(legendary)).
printed("Five Hundred Year Diary",type(artifact)).
printed("Five Hundred Year Diary",subtype(artifact,"Book")).
printed("Five Hundred Year Diary",subtype(artifact,"Clue")).
printed("Five Hundred Year Diary",color(u)).
printed("Five Hundred Year Diary",ability(("Five Hundred Year Diary",1))).
ability(("Five Hundred Year Diary",1),static).
on_entering(("Five Hundred Year Diary",1)).
instruction(("Five Hundred Year Diary",1),1,self,tap).
printed("Five Hundred Year Diary",ability(("Five Hundred Year Diary",2))).
ability(("Five Hundred Year Diary",2),activated).
tap_cost(("Five Hundred Year Diary",2)).
adds(("Five Hundred Year Diary",2),mana(u,count(filter(battlefield(you),subtype(artifact,"Clue"))))).
instruction(("Five Hundred Year Diary",2),1,game,might(mana)).
printed("Five Hundred Year Diary",ability(("Five Hundred Year Diary",3))).
ability(("Five Hundred Year Diary",3),activated).
cost(("Five Hundred Year Diary",3),give(sacrifice,1,filter(self,anything))).
instruction(("Five Hundred Year Diary",3),1,game,draw).

card("Five Kids in a Trenchcoat").
printed_size("Five Kids in a Trenchcoat",1,5).
mana_value("Five Kids in a Trenchcoat",3).
cost_symbol("Five Kids in a Trenchcoat",1,w).
identity("Five Kids in a Trenchcoat",w).
printed("Five Kids in a Trenchcoat",type(creature)).
printed("Five Kids in a Trenchcoat",subtype(creature,"Human")).
printed("Five Kids in a Trenchcoat",subtype(creature,"Citizen")).
printed("Five Kids in a Trenchcoat",color(w)).
printed("Five Kids in a Trenchcoat",ability(("Five Kids in a Trenchcoat",1))).
ability(("Five Kids in a Trenchcoat",1),static).
unmodelled(("Five Kids in a Trenchcoat",1),types,filter(battlefield(everyone),anything)).

card("Fix What's Broken").
mana_value("Fix What's Broken",4).
cost_symbol("Fix What's Broken",1,w).
cost_symbol("Fix What's Broken",2,b).
identity("Fix What's Broken",w).
identity("Fix What's Broken",b).
printed("Fix What's Broken",type(sorcery)).
printed("Fix What's Broken",color(w)).
printed("Fix What's Broken",color(b)).
printed("Fix What's Broken",ability(("Fix What's Broken",1))).
ability(("Fix What's Broken",1),spell).
on_casting(("Fix What's Broken",1)).
cost(("Fix What's Broken",1),x).
cost(("Fix What's Broken",1),pay("life",x)).
instruction(("Fix What's Broken",1),1,future,might(anything)).

card("Fixed Point in Time").
printed("Fixed Point in Time",type(phenomenon)).
printed("Fixed Point in Time",ability(("Fixed Point in Time",1))).
ability(("Fixed Point in Time",1),triggered).

card("Fixer, Techno Terror").
printed_size("Fixer, Techno Terror",2,1).
mana_value("Fixer, Techno Terror",2).
cost_symbol("Fixer, Techno Terror",1,b).
identity("Fixer, Techno Terror",b).
printed("Fixer, Techno Terror",supertype(legendary)).
printed("Fixer, Techno Terror",type(creature)).
printed("Fixer, Techno Terror",subtype(creature,"Human")).
printed("Fixer, Techno Terror",subtype(creature,"Artificer")).
printed("Fixer, Techno Terror",subtype(creature,"Villain")).
printed("Fixer, Techno Terror",color(b)).
printed("Fixer, Techno Terror",ability(("Fixer, Techno Terror",1))).
ability(("Fixer, Techno Terror",1),activated).
tap_cost(("Fixer, Techno Terror",1)).
cost(("Fixer, Techno Terror",1),pay("life",2)).
restriction(("Fixer, Techno Terror",1),only_if(unknown)).
instruction(("Fixer, Techno Terror",1),1,game,draw).

card("Flaccify").
mana_value("Flaccify",3).
cost_symbol("Flaccify",1,u).
identity("Flaccify",u).
printed("Flaccify",type(instant)).
printed("Flaccify",color(u)).
printed("Flaccify",ability(("Flaccify",1))).
ability(("Flaccify",1),spell).
targeted(("Flaccify",1)).
target(("Flaccify",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Flaccify",1),1,slot(1),might(stack)).

card("Flagstones of Trokair").
legal("Flagstones of Trokair").
identity("Flagstones of Trokair",w).
printed("Flagstones of Trokair",supertype(legendary)).
printed("Flagstones of Trokair",type(land)).
printed("Flagstones of Trokair",ability(("Flagstones of Trokair",1))).
ability(("Flagstones of Trokair",1),activated).
tap_cost(("Flagstones of Trokair",1)).
adds(("Flagstones of Trokair",1),mana(w,1)).
instruction(("Flagstones of Trokair",1),1,game,might(mana)).
printed("Flagstones of Trokair",ability(("Flagstones of Trokair",2))).
ability(("Flagstones of Trokair",2),triggered).
triggers(("Flagstones of Trokair",2),dies(filter(self,anything))).
instruction(("Flagstones of Trokair",2),1,game,might(newcomers)).
instruction(("Flagstones of Trokair",2),1,game,might(cards)).
instruction(("Flagstones of Trokair",2),1,game,might(life)).
instruction(("Flagstones of Trokair",2),1,all,might(counters)).

card("Flailing Drake").
legal("Flailing Drake").
printed_size("Flailing Drake",2,3).
mana_value("Flailing Drake",4).
cost_symbol("Flailing Drake",1,g).
identity("Flailing Drake",g).
printed("Flailing Drake",type(creature)).
printed("Flailing Drake",subtype(creature,"Drake")).
printed("Flailing Drake",color(g)).
printed("Flailing Drake",keyword("flying")).
printed("Flailing Drake",ability(("Flailing Drake",1))).
ability(("Flailing Drake",1),triggered).
lasting(("Flailing Drake",1)).
continuous(("Flailing Drake",1),1,filter(target,anything),always).
change(("Flailing Drake",1),1,boost(1,1)).

card("Flailing Manticore").
legal("Flailing Manticore").
printed_size("Flailing Manticore",3,3).
mana_value("Flailing Manticore",4).
cost_symbol("Flailing Manticore",1,r).
identity("Flailing Manticore",r).
printed("Flailing Manticore",type(creature)).
printed("Flailing Manticore",subtype(creature,"Manticore")).
printed("Flailing Manticore",color(r)).
printed("Flailing Manticore",keyword("flying")).
printed("Flailing Manticore",keyword("first strike")).
printed("Flailing Manticore",ability(("Flailing Manticore",1))).
ability(("Flailing Manticore",1),activated).
lasting(("Flailing Manticore",1)).
on_source(("Flailing Manticore",1)).
continuous(("Flailing Manticore",1),1,filter(target,anything),always).
change(("Flailing Manticore",1),1,boost(1,1)).
restriction(("Flailing Manticore",1),activator(everyone)).
instruction(("Flailing Manticore",1),1,self,boost(1,1)).
printed("Flailing Manticore",ability(("Flailing Manticore",2))).
ability(("Flailing Manticore",2),activated).
lasting(("Flailing Manticore",2)).
on_source(("Flailing Manticore",2)).
continuous(("Flailing Manticore",2),1,filter(target,anything),always).
change(("Flailing Manticore",2),1,boost(-1,-1)).
restriction(("Flailing Manticore",2),activator(everyone)).
instruction(("Flailing Manticore",2),1,self,boost(-1,-1)).

card("Flailing Ogre").
legal("Flailing Ogre").
printed_size("Flailing Ogre",3,3).
mana_value("Flailing Ogre",3).
cost_symbol("Flailing Ogre",1,r).
identity("Flailing Ogre",r).
printed("Flailing Ogre",type(creature)).
printed("Flailing Ogre",subtype(creature,"Ogre")).
printed("Flailing Ogre",color(r)).
printed("Flailing Ogre",ability(("Flailing Ogre",1))).
ability(("Flailing Ogre",1),activated).
lasting(("Flailing Ogre",1)).
on_source(("Flailing Ogre",1)).
continuous(("Flailing Ogre",1),1,filter(target,anything),always).
change(("Flailing Ogre",1),1,boost(1,1)).
restriction(("Flailing Ogre",1),activator(everyone)).
instruction(("Flailing Ogre",1),1,self,boost(1,1)).
printed("Flailing Ogre",ability(("Flailing Ogre",2))).
ability(("Flailing Ogre",2),activated).
lasting(("Flailing Ogre",2)).
on_source(("Flailing Ogre",2)).
continuous(("Flailing Ogre",2),1,filter(target,anything),always).
change(("Flailing Ogre",2),1,boost(-1,-1)).
restriction(("Flailing Ogre",2),activator(everyone)).
instruction(("Flailing Ogre",2),1,self,boost(-1,-1)).

card("Flailing Soldier").
legal("Flailing Soldier").
printed_size("Flailing Soldier",2,2).
mana_value("Flailing Soldier",1).
cost_symbol("Flailing Soldier",1,r).
identity("Flailing Soldier",r).
printed("Flailing Soldier",type(creature)).
printed("Flailing Soldier",subtype(creature,"Human")).
printed("Flailing Soldier",subtype(creature,"Soldier")).
printed("Flailing Soldier",color(r)).
printed("Flailing Soldier",ability(("Flailing Soldier",1))).
ability(("Flailing Soldier",1),activated).
lasting(("Flailing Soldier",1)).
on_source(("Flailing Soldier",1)).
continuous(("Flailing Soldier",1),1,filter(target,anything),always).
change(("Flailing Soldier",1),1,boost(1,1)).
restriction(("Flailing Soldier",1),activator(everyone)).
instruction(("Flailing Soldier",1),1,self,boost(1,1)).
printed("Flailing Soldier",ability(("Flailing Soldier",2))).
ability(("Flailing Soldier",2),activated).
lasting(("Flailing Soldier",2)).
on_source(("Flailing Soldier",2)).
continuous(("Flailing Soldier",2),1,filter(target,anything),always).
change(("Flailing Soldier",2),1,boost(-1,-1)).
restriction(("Flailing Soldier",2),activator(everyone)).
instruction(("Flailing Soldier",2),1,self,boost(-1,-1)).

card("Flame-Blessed Bolt").
legal("Flame-Blessed Bolt").
mana_value("Flame-Blessed Bolt",1).
cost_symbol("Flame-Blessed Bolt",1,r).
identity("Flame-Blessed Bolt",r).
printed("Flame-Blessed Bolt",type(instant)).
printed("Flame-Blessed Bolt",color(r)).
printed("Flame-Blessed Bolt",ability(("Flame-Blessed Bolt",1))).
ability(("Flame-Blessed Bolt",1),spell).
targeted(("Flame-Blessed Bolt",1)).
target(("Flame-Blessed Bolt",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Flame-Blessed Bolt",1),1,slot(1),might(damage)).
instruction(("Flame-Blessed Bolt",1),1,game,might(life)).
instruction(("Flame-Blessed Bolt",1),1,slot(1),might(presence)).
instruction(("Flame-Blessed Bolt",1),1,self,might(presence)).
instruction(("Flame-Blessed Bolt",1),1,game,might(cards)).

card("Flame Blitz").
legal("Flame Blitz").
mana_value("Flame Blitz",1).
cost_symbol("Flame Blitz",1,r).
identity("Flame Blitz",r).
printed("Flame Blitz",type(enchantment)).
printed("Flame Blitz",color(r)).
printed("Flame Blitz",keyword("cycling")).
printed("Flame Blitz",ability(("Flame Blitz",1))).
ability(("Flame Blitz",1),triggered).
may_trigger(("Flame Blitz",1),turn_ends(you)).
instruction(("Flame Blitz",1),1,each(filter(battlefield(everyone),type(planeswalker))),damage(5)).
printed("Flame Blitz",ability(("Flame Blitz",2))).
ability(("Flame Blitz",2),activated).
cost(("Flame Blitz",2),give(discard,1,filter(self,anything))).
restriction(("Flame Blitz",2),elsewhere).

card("Flame Burst").
legal("Flame Burst").
mana_value("Flame Burst",2).
cost_symbol("Flame Burst",1,r).
identity("Flame Burst",r).
printed("Flame Burst",type(instant)).
printed("Flame Burst",color(r)).
printed("Flame Burst",ability(("Flame Burst",1))).
ability(("Flame Burst",1),spell).
targeted(("Flame Burst",1)).
target(("Flame Burst",1),1,1,1,any).
instruction(("Flame Burst",1),1,slot(1),might(damage)).
instruction(("Flame Burst",1),1,game,might(life)).

card("Flame-Chain Mauler").
printed_size("Flame-Chain Mauler",2,2).
mana_value("Flame-Chain Mauler",2).
cost_symbol("Flame-Chain Mauler",1,r).
identity("Flame-Chain Mauler",r).
printed("Flame-Chain Mauler",type(creature)).
printed("Flame-Chain Mauler",subtype(creature,"Elemental")).
printed("Flame-Chain Mauler",subtype(creature,"Warrior")).
printed("Flame-Chain Mauler",color(r)).
printed("Flame-Chain Mauler",ability(("Flame-Chain Mauler",1))).
ability(("Flame-Chain Mauler",1),activated).
lasting(("Flame-Chain Mauler",1)).
on_source(("Flame-Chain Mauler",1)).
continuous(("Flame-Chain Mauler",1),1,filter(target,anything),always).
change(("Flame-Chain Mauler",1),1,boost(1,0)).
change(("Flame-Chain Mauler",1),1,add(keyword("menace"))).
instruction(("Flame-Chain Mauler",1),1,self,boost(1,0)).
instruction(("Flame-Chain Mauler",1),1,self,grant("menace")).

card("Flame Channeler").
legal("Flame Channeler").
printed_size("Flame Channeler",2,2).
mana_value("Flame Channeler",2).
cost_symbol("Flame Channeler",1,r).
identity("Flame Channeler",r).
printed("Flame Channeler",type(creature)).
printed("Flame Channeler",subtype(creature,"Human")).
printed("Flame Channeler",subtype(creature,"Wizard")).
printed("Flame Channeler",color(r)).
printed("Flame Channeler",ability(("Flame Channeler",1))).
ability(("Flame Channeler",1),triggered).
may_trigger(("Flame Channeler",1),damage).
instruction(("Flame Channeler",1),1,self,might(traits)).
instruction(("Flame Channeler",1),1,self,might(size)).
instruction(("Flame Channeler",1),1,self,might(presence)).
instruction(("Flame Channeler",1),1,self,might(counters)).
face_of("Flame Channeler","Flame Channeler // Embodiment of Flame",1).

card("Flame Discharge").
legal("Flame Discharge").
mana_value("Flame Discharge",1).
cost_symbol("Flame Discharge",1,r).
identity("Flame Discharge",r).
printed("Flame Discharge",type(instant)).
printed("Flame Discharge",color(r)).
printed("Flame Discharge",ability(("Flame Discharge",1))).
ability(("Flame Discharge",1),spell).
targeted(("Flame Discharge",1)).
target(("Flame Discharge",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Flame Discharge",1),1,slot(1),might(damage)).
instruction(("Flame Discharge",1),1,game,might(life)).
instruction(("Flame Discharge",1),1,self,might(damage)).
x_symbols("Flame Discharge",1).

card("Flame Elemental").
legal("Flame Elemental").
printed_size("Flame Elemental",3,2).
mana_value("Flame Elemental",4).
cost_symbol("Flame Elemental",1,r).
cost_symbol("Flame Elemental",2,r).
identity("Flame Elemental",r).
printed("Flame Elemental",type(creature)).
printed("Flame Elemental",subtype(creature,"Elemental")).
printed("Flame Elemental",color(r)).
printed("Flame Elemental",ability(("Flame Elemental",1))).
ability(("Flame Elemental",1),activated).
tap_cost(("Flame Elemental",1)).
targeted(("Flame Elemental",1)).
cost(("Flame Elemental",1),give(sacrifice,1,filter(self,anything))).
target(("Flame Elemental",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Flame Elemental",1),1,slot(1),might(damage)).
instruction(("Flame Elemental",1),1,game,might(life)).

card("Flame Fusillade").
legal("Flame Fusillade").
mana_value("Flame Fusillade",4).
cost_symbol("Flame Fusillade",1,r).
identity("Flame Fusillade",r).
printed("Flame Fusillade",type(sorcery)).
printed("Flame Fusillade",color(r)).
printed("Flame Fusillade",ability(("Flame Fusillade",1))).
ability(("Flame Fusillade",1),spell).
lasting(("Flame Fusillade",1)).
ability(("Flame Fusillade",2),activated).
tap_cost(("Flame Fusillade",2)).
targeted(("Flame Fusillade",2)).
target(("Flame Fusillade",2),1,1,1,any).
instruction(("Flame Fusillade",2),1,slot(1),damage(1)).
continuous(("Flame Fusillade",1),1,filter(battlefield(you),anything),always).
change(("Flame Fusillade",1),1,add(ability(("Flame Fusillade",2)))).
instruction(("Flame Fusillade",1),1,game,begin(turn)).
instruction(("Flame Fusillade",1),1,all,otherwise(brief(traits))).

card("Flame Jab").
legal("Flame Jab").
mana_value("Flame Jab",1).
cost_symbol("Flame Jab",1,r).
identity("Flame Jab",r).
printed("Flame Jab",type(sorcery)).
printed("Flame Jab",color(r)).
printed("Flame Jab",keyword("retrace")).
printed("Flame Jab",ability(("Flame Jab",1))).
ability(("Flame Jab",1),spell).
targeted(("Flame Jab",1)).
target(("Flame Jab",1),1,1,1,any).
instruction(("Flame Jab",1),1,slot(1),damage(1)).

card("Flame Javelin").
legal("Flame Javelin").
mana_value("Flame Javelin",6).
cost_symbol("Flame Javelin",1,r).
cost_symbol("Flame Javelin",1,generic(2)).
cost_symbol("Flame Javelin",2,r).
cost_symbol("Flame Javelin",2,generic(2)).
cost_symbol("Flame Javelin",3,r).
cost_symbol("Flame Javelin",3,generic(2)).
identity("Flame Javelin",r).
printed("Flame Javelin",type(instant)).
printed("Flame Javelin",color(r)).
printed("Flame Javelin",ability(("Flame Javelin",1))).
ability(("Flame Javelin",1),spell).
targeted(("Flame Javelin",1)).
target(("Flame Javelin",1),1,1,1,any).
instruction(("Flame Javelin",1),1,slot(1),damage(4)).

card("Flame Jet").
legal("Flame Jet").
mana_value("Flame Jet",2).
cost_symbol("Flame Jet",1,r).
identity("Flame Jet",r).
printed("Flame Jet",type(sorcery)).
printed("Flame Jet",color(r)).
printed("Flame Jet",keyword("cycling")).
printed("Flame Jet",ability(("Flame Jet",1))).
ability(("Flame Jet",1),spell).
targeted(("Flame Jet",1)).
target(("Flame Jet",1),1,1,1,player(everyone)).
target(("Flame Jet",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Flame Jet",1),1,slot(1),damage(3)).
printed("Flame Jet",ability(("Flame Jet",2))).
ability(("Flame Jet",2),activated).
cost(("Flame Jet",2),give(discard,1,filter(self,anything))).
restriction(("Flame Jet",2),elsewhere).

card("Flame-Kin War Scout").
legal("Flame-Kin War Scout").
printed_size("Flame-Kin War Scout",2,4).
mana_value("Flame-Kin War Scout",4).
cost_symbol("Flame-Kin War Scout",1,r).
identity("Flame-Kin War Scout",r).
printed("Flame-Kin War Scout",type(creature)).
printed("Flame-Kin War Scout",subtype(creature,"Elemental")).
printed("Flame-Kin War Scout",subtype(creature,"Scout")).
printed("Flame-Kin War Scout",color(r)).
printed("Flame-Kin War Scout",ability(("Flame-Kin War Scout",1))).
ability(("Flame-Kin War Scout",1),triggered).
triggers(("Flame-Kin War Scout",1),enters(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Flame-Kin War Scout",1),1,self,move(sacrifice)).
instruction(("Flame-Kin War Scout",1),2,subject,might(damage)).
instruction(("Flame-Kin War Scout",1),2,game,might(life)).

card("Flame-Kin Zealot").
legal("Flame-Kin Zealot").
printed_size("Flame-Kin Zealot",2,2).
mana_value("Flame-Kin Zealot",4).
cost_symbol("Flame-Kin Zealot",1,r).
cost_symbol("Flame-Kin Zealot",2,r).
cost_symbol("Flame-Kin Zealot",3,w).
identity("Flame-Kin Zealot",w).
identity("Flame-Kin Zealot",r).
printed("Flame-Kin Zealot",type(creature)).
printed("Flame-Kin Zealot",subtype(creature,"Elemental")).
printed("Flame-Kin Zealot",subtype(creature,"Berserker")).
printed("Flame-Kin Zealot",color(w)).
printed("Flame-Kin Zealot",color(r)).
printed("Flame-Kin Zealot",ability(("Flame-Kin Zealot",1))).
ability(("Flame-Kin Zealot",1),triggered).
lasting(("Flame-Kin Zealot",1)).
continuous(("Flame-Kin Zealot",1),1,filter(battlefield(you),type(creature)),always).
change(("Flame-Kin Zealot",1),1,boost(1,1)).
change(("Flame-Kin Zealot",1),1,add(keyword("haste"))).
triggers(("Flame-Kin Zealot",1),enters(filter(self,anything))).
instruction(("Flame-Kin Zealot",1),1,each(filter(battlefield(you),type(creature))),boost(1,1)).
instruction(("Flame-Kin Zealot",1),1,each(filter(battlefield(you),type(creature))),grant("haste")).

card("Flame Lash").
legal("Flame Lash").
mana_value("Flame Lash",4).
cost_symbol("Flame Lash",1,r).
identity("Flame Lash",r).
printed("Flame Lash",type(instant)).
printed("Flame Lash",color(r)).
printed("Flame Lash",ability(("Flame Lash",1))).
ability(("Flame Lash",1),spell).
targeted(("Flame Lash",1)).
target(("Flame Lash",1),1,1,1,any).
instruction(("Flame Lash",1),1,slot(1),damage(4)).

card("Flame of Anor").
legal("Flame of Anor").
mana_value("Flame of Anor",3).
cost_symbol("Flame of Anor",1,u).
cost_symbol("Flame of Anor",2,r).
identity("Flame of Anor",u).
identity("Flame of Anor",r).
printed("Flame of Anor",type(instant)).
printed("Flame of Anor",color(u)).
printed("Flame of Anor",color(r)).
printed("Flame of Anor",ability(("Flame of Anor",1))).
ability(("Flame of Anor",1),spell).
targeted(("Flame of Anor",1)).
target(("Flame of Anor",1),1,0,many,player(everyone)).
target(("Flame of Anor",1),1,0,many,permanent(filter(battlefield(everyone),type(artifact)))).
target(("Flame of Anor",1),1,0,many,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Flame of Anor",1),1,uncounted).
instruction(("Flame of Anor",1),1,game,might(cards)).
instruction(("Flame of Anor",1),1,slot(1),might(presence)).
instruction(("Flame of Anor",1),1,slot(1),might(damage)).
instruction(("Flame of Anor",1),1,game,might(life)).

card("Flame On!").
mana_value("Flame On!",5).
cost_symbol("Flame On!",1,r).
identity("Flame On!",r).
printed("Flame On!",type(sorcery)).
printed("Flame On!",color(r)).
printed("Flame On!",keyword("rebound")).
printed("Flame On!",ability(("Flame On!",1))).
ability(("Flame On!",1),spell).
targeted(("Flame On!",1)).
lasting(("Flame On!",1)).
continuous(("Flame On!",1),1,filter(target,anything),always).
change(("Flame On!",1),1,add(keyword("flying"))).
target(("Flame On!",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Flame On!",1),1,slot(1),might(counters)).
instruction(("Flame On!",1),1,slot(1),might(presence)).
instruction(("Flame On!",1),1,game,might(cards)).
instruction(("Flame On!",1),2,slot(1),grant("flying")).

card("Flame Rift").
legal("Flame Rift").
mana_value("Flame Rift",2).
cost_symbol("Flame Rift",1,r).
identity("Flame Rift",r).
printed("Flame Rift",type(sorcery)).
printed("Flame Rift",color(r)).
printed("Flame Rift",ability(("Flame Rift",1))).
ability(("Flame Rift",1),spell).
instruction(("Flame Rift",1),1,players(everyone),damage(4)).

card("Flame Slash").
legal("Flame Slash").
mana_value("Flame Slash",1).
cost_symbol("Flame Slash",1,r).
identity("Flame Slash",r).
printed("Flame Slash",type(sorcery)).
printed("Flame Slash",color(r)).
printed("Flame Slash",ability(("Flame Slash",1))).
ability(("Flame Slash",1),spell).
targeted(("Flame Slash",1)).
target(("Flame Slash",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Flame Slash",1),1,slot(1),damage(4)).

card("Flame Spill").
legal("Flame Spill").
mana_value("Flame Spill",3).
cost_symbol("Flame Spill",1,r).
identity("Flame Spill",r).
printed("Flame Spill",type(instant)).
printed("Flame Spill",color(r)).
printed("Flame Spill",ability(("Flame Spill",1))).
ability(("Flame Spill",1),spell).
targeted(("Flame Spill",1)).
target(("Flame Spill",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Flame Spill",1),1,future,might(anything)).

card("Flame Spirit").
legal("Flame Spirit").
printed_size("Flame Spirit",2,3).
mana_value("Flame Spirit",5).
cost_symbol("Flame Spirit",1,r).
identity("Flame Spirit",r).
printed("Flame Spirit",type(creature)).
printed("Flame Spirit",subtype(creature,"Elemental")).
printed("Flame Spirit",subtype(creature,"Spirit")).
printed("Flame Spirit",color(r)).
printed("Flame Spirit",ability(("Flame Spirit",1))).
ability(("Flame Spirit",1),activated).
lasting(("Flame Spirit",1)).
on_source(("Flame Spirit",1)).
continuous(("Flame Spirit",1),1,filter(target,anything),always).
change(("Flame Spirit",1),1,boost(1,0)).
instruction(("Flame Spirit",1),1,self,boost(1,0)).

card("Flame Sweep").
legal("Flame Sweep").
mana_value("Flame Sweep",3).
cost_symbol("Flame Sweep",1,r).
identity("Flame Sweep",r).
printed("Flame Sweep",type(instant)).
printed("Flame Sweep",color(r)).
printed("Flame Sweep",ability(("Flame Sweep",1))).
ability(("Flame Sweep",1),spell).
instruction(("Flame Sweep",1),1,all,might(damage)).
instruction(("Flame Sweep",1),1,game,might(life)).

card("Flame Wave").
legal("Flame Wave").
mana_value("Flame Wave",7).
cost_symbol("Flame Wave",1,r).
cost_symbol("Flame Wave",2,r).
cost_symbol("Flame Wave",3,r).
cost_symbol("Flame Wave",4,r).
identity("Flame Wave",r).
printed("Flame Wave",type(sorcery)).
printed("Flame Wave",color(r)).
printed("Flame Wave",ability(("Flame Wave",1))).
ability(("Flame Wave",1),spell).
targeted(("Flame Wave",1)).
target(("Flame Wave",1),1,1,1,player(everyone)).
target(("Flame Wave",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Flame Wave",1),1,all,might(damage)).
instruction(("Flame Wave",1),1,game,might(life)).

card("Flame-Wreathed Phoenix").
legal("Flame-Wreathed Phoenix").
printed_size("Flame-Wreathed Phoenix",3,3).
mana_value("Flame-Wreathed Phoenix",4).
cost_symbol("Flame-Wreathed Phoenix",1,r).
cost_symbol("Flame-Wreathed Phoenix",2,r).
identity("Flame-Wreathed Phoenix",r).
printed("Flame-Wreathed Phoenix",type(creature)).
printed("Flame-Wreathed Phoenix",subtype(creature,"Phoenix")).
printed("Flame-Wreathed Phoenix",color(r)).
printed("Flame-Wreathed Phoenix",keyword("flying")).
printed("Flame-Wreathed Phoenix",keyword("tribute")).
printed("Flame-Wreathed Phoenix",ability(("Flame-Wreathed Phoenix",1))).
ability(("Flame-Wreathed Phoenix",1),triggered).
lasting(("Flame-Wreathed Phoenix",1)).
on_source(("Flame-Wreathed Phoenix",1)).
ability(("Flame-Wreathed Phoenix",2),triggered).
triggers(("Flame-Wreathed Phoenix",2),dies(filter(self,anything))).
instruction(("Flame-Wreathed Phoenix",2),1,self,move(bounce)).
continuous(("Flame-Wreathed Phoenix",1),1,filter(target,anything),always).
change(("Flame-Wreathed Phoenix",1),1,add(keyword("haste"))).
change(("Flame-Wreathed Phoenix",1),1,add(ability(("Flame-Wreathed Phoenix",2)))).
triggers(("Flame-Wreathed Phoenix",1),enters(filter(self,anything))).
triggers_if(("Flame-Wreathed Phoenix",1),unknown).
instruction(("Flame-Wreathed Phoenix",1),1,self,might(traits)).
on_entering(keyword("tribute")).
instruction(keyword("tribute"),1,self,might(counters)).

card("Flameblade Adept").
legal("Flameblade Adept").
printed_size("Flameblade Adept",1,2).
mana_value("Flameblade Adept",1).
cost_symbol("Flameblade Adept",1,r).
identity("Flameblade Adept",r).
printed("Flameblade Adept",type(creature)).
printed("Flameblade Adept",subtype(creature,"Jackal")).
printed("Flameblade Adept",subtype(creature,"Warrior")).
printed("Flameblade Adept",color(r)).
printed("Flameblade Adept",keyword("menace")).
printed("Flameblade Adept",ability(("Flameblade Adept",1))).
ability(("Flameblade Adept",1),triggered).
lasting(("Flameblade Adept",1)).
on_source(("Flameblade Adept",1)).
continuous(("Flameblade Adept",1),1,filter(target,anything),always).
change(("Flameblade Adept",1),1,boost(1,0)).
may_trigger(("Flameblade Adept",1),cards).
instruction(("Flameblade Adept",1),1,self,boost(1,0)).

card("Flameblade Angel").
legal("Flameblade Angel").
printed_size("Flameblade Angel",4,4).
mana_value("Flameblade Angel",6).
cost_symbol("Flameblade Angel",1,r).
cost_symbol("Flameblade Angel",2,r).
identity("Flameblade Angel",r).
printed("Flameblade Angel",type(creature)).
printed("Flameblade Angel",subtype(creature,"Angel")).
printed("Flameblade Angel",color(r)).
printed("Flameblade Angel",keyword("flying")).
printed("Flameblade Angel",ability(("Flameblade Angel",1))).
ability(("Flameblade Angel",1),triggered).
may_trigger(("Flameblade Angel",1),damage).
instruction(("Flameblade Angel",1),1,self,might(damage)).
instruction(("Flameblade Angel",1),1,all,might(damage)).
instruction(("Flameblade Angel",1),1,game,might(life)).

card("Flameblast Dragon").
legal("Flameblast Dragon").
printed_size("Flameblast Dragon",5,5).
mana_value("Flameblast Dragon",6).
cost_symbol("Flameblast Dragon",1,r).
cost_symbol("Flameblast Dragon",2,r).
identity("Flameblast Dragon",r).
printed("Flameblast Dragon",type(creature)).
printed("Flameblast Dragon",subtype(creature,"Dragon")).
printed("Flameblast Dragon",color(r)).
printed("Flameblast Dragon",keyword("flying")).
printed("Flameblast Dragon",ability(("Flameblast Dragon",1))).
ability(("Flameblast Dragon",1),triggered).
targeted(("Flameblast Dragon",1)).

card("Flameborn Hellion").
legal("Flameborn Hellion").
printed_size("Flameborn Hellion",5,4).
mana_value("Flameborn Hellion",6).
cost_symbol("Flameborn Hellion",1,r).
identity("Flameborn Hellion",r).
printed("Flameborn Hellion",type(creature)).
printed("Flameborn Hellion",subtype(creature,"Hellion")).
printed("Flameborn Hellion",color(r)).
printed("Flameborn Hellion",keyword("haste")).
printed("Flameborn Hellion",ability(("Flameborn Hellion",1))).
ability(("Flameborn Hellion",1),static).

card("Flameborn Viron").
legal("Flameborn Viron").
printed_size("Flameborn Viron",6,4).
mana_value("Flameborn Viron",6).
cost_symbol("Flameborn Viron",1,r).
cost_symbol("Flameborn Viron",2,r).
identity("Flameborn Viron",r).
printed("Flameborn Viron",type(creature)).
printed("Flameborn Viron",subtype(creature,"Phyrexian")).
printed("Flameborn Viron",subtype(creature,"Insect")).
printed("Flameborn Viron",color(r)).

card("Flamebraider").
printed_size("Flamebraider",2,2).
mana_value("Flamebraider",2).
cost_symbol("Flamebraider",1,r).
identity("Flamebraider",r).
printed("Flamebraider",type(creature)).
printed("Flamebraider",subtype(creature,"Elemental")).
printed("Flamebraider",subtype(creature,"Bard")).
printed("Flamebraider",color(r)).
printed("Flamebraider",ability(("Flamebraider",1))).
ability(("Flamebraider",1),activated).
tap_cost(("Flamebraider",1)).
adds(("Flamebraider",1),combination(any_color,2)).
spending(("Flamebraider",1),only_to(either(cast(subtype(creature,"Elemental")),activate(subtype(creature,"Elemental"))))).
instruction(("Flamebraider",1),1,game,might(mana)).

card("Flamebreak").
legal("Flamebreak").
mana_value("Flamebreak",3).
cost_symbol("Flamebreak",1,r).
cost_symbol("Flamebreak",2,r).
cost_symbol("Flamebreak",3,r).
identity("Flamebreak",r).
printed("Flamebreak",type(sorcery)).
printed("Flamebreak",color(r)).
printed("Flamebreak",ability(("Flamebreak",1))).
ability(("Flamebreak",1),spell).
instruction(("Flamebreak",1),1,each(filter(battlefield(everyone),both(type(creature),non(keyword("flying"))))),damage(3)).
instruction(("Flamebreak",1),1,players(everyone),damage(3)).

card("Flamecache Gecko").
legal("Flamecache Gecko").
printed_size("Flamecache Gecko",2,2).
mana_value("Flamecache Gecko",2).
cost_symbol("Flamecache Gecko",1,r).
identity("Flamecache Gecko",b).
identity("Flamecache Gecko",r).
printed("Flamecache Gecko",type(creature)).
printed("Flamecache Gecko",subtype(creature,"Lizard")).
printed("Flamecache Gecko",subtype(creature,"Warlock")).
printed("Flamecache Gecko",color(r)).
printed("Flamecache Gecko",ability(("Flamecache Gecko",1))).
ability(("Flamecache Gecko",1),triggered).
adds(("Flamecache Gecko",1),if(at_least(players_with(opponents,"life_lost"),1),plus(mana(b,1),mana(r,1)),nothing)).
triggers(("Flamecache Gecko",1),enters(filter(self,anything))).
triggers_if(("Flamecache Gecko",1),at_least(players_with(opponents,"life_lost"),1)).
instruction(("Flamecache Gecko",1),1,game,might(mana)).
printed("Flamecache Gecko",ability(("Flamecache Gecko",2))).
ability(("Flamecache Gecko",2),activated).
cost(("Flamecache Gecko",2),give(discard,1,filter(hand(you),anything))).
instruction(("Flamecache Gecko",2),1,game,draw).

card("Flamecast Wheel").
legal("Flamecast Wheel").
mana_value("Flamecast Wheel",1).
printed("Flamecast Wheel",type(artifact)).
printed("Flamecast Wheel",ability(("Flamecast Wheel",1))).
ability(("Flamecast Wheel",1),activated).
tap_cost(("Flamecast Wheel",1)).
targeted(("Flamecast Wheel",1)).
cost(("Flamecast Wheel",1),give(sacrifice,1,filter(self,anything))).
target(("Flamecast Wheel",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Flamecast Wheel",1),1,slot(1),damage(3)).

card("Flamecore Elemental").
legal("Flamecore Elemental").
printed_size("Flamecore Elemental",5,4).
mana_value("Flamecore Elemental",4).
cost_symbol("Flamecore Elemental",1,r).
cost_symbol("Flamecore Elemental",2,r).
identity("Flamecore Elemental",r).
printed("Flamecore Elemental",type(creature)).
printed("Flamecore Elemental",subtype(creature,"Elemental")).
printed("Flamecore Elemental",color(r)).
printed("Flamecore Elemental",keyword("echo")).
may_trigger(keyword("echo"),turn_begins(you)).
instruction(keyword("echo"),1,self,might(presence)).

card("Flameheart Werewolf").
legal("Flameheart Werewolf").
printed_size("Flameheart Werewolf",3,2).
mana_value("Flameheart Werewolf",2).
costless("Flameheart Werewolf").
identity("Flameheart Werewolf",r).
printed("Flameheart Werewolf",type(creature)).
printed("Flameheart Werewolf",subtype(creature,"Werewolf")).
printed("Flameheart Werewolf",color(r)).
printed("Flameheart Werewolf",ability(("Flameheart Werewolf",1))).
ability(("Flameheart Werewolf",1),triggered).
printed("Flameheart Werewolf",ability(("Flameheart Werewolf",2))).
ability(("Flameheart Werewolf",2),triggered).
may_trigger(("Flameheart Werewolf",2),turn_begins(everyone)).
triggers_if(("Flameheart Werewolf",2),unknown).
instruction(("Flameheart Werewolf",2),1,self,might(traits)).
instruction(("Flameheart Werewolf",2),1,self,might(size)).
instruction(("Flameheart Werewolf",2),1,self,might(presence)).
instruction(("Flameheart Werewolf",2),1,self,might(counters)).
face_of("Flameheart Werewolf","Kessig Forgemaster // Flameheart Werewolf",2).

card("Flamehold Grappler").
legal("Flamehold Grappler").
printed_size("Flamehold Grappler",3,3).
mana_value("Flamehold Grappler",3).
cost_symbol("Flamehold Grappler",1,u).
cost_symbol("Flamehold Grappler",2,r).
cost_symbol("Flamehold Grappler",3,w).
identity("Flamehold Grappler",w).
identity("Flamehold Grappler",u).
identity("Flamehold Grappler",r).
printed("Flamehold Grappler",type(creature)).
printed("Flamehold Grappler",subtype(creature,"Human")).
printed("Flamehold Grappler",subtype(creature,"Monk")).
printed("Flamehold Grappler",color(w)).
printed("Flamehold Grappler",color(u)).
printed("Flamehold Grappler",color(r)).
printed("Flamehold Grappler",keyword("first strike")).
printed("Flamehold Grappler",ability(("Flamehold Grappler",1))).
ability(("Flamehold Grappler",1),triggered).
triggers(("Flamehold Grappler",1),enters(filter(self,anything))).
instruction(("Flamehold Grappler",1),1,future,might(anything)).

card("Flamekin Bladewhirl").
legal("Flamekin Bladewhirl").
printed_size("Flamekin Bladewhirl",2,1).
mana_value("Flamekin Bladewhirl",1).
cost_symbol("Flamekin Bladewhirl",1,r).
identity("Flamekin Bladewhirl",r).
printed("Flamekin Bladewhirl",type(creature)).
printed("Flamekin Bladewhirl",subtype(creature,"Elemental")).
printed("Flamekin Bladewhirl",subtype(creature,"Warrior")).
printed("Flamekin Bladewhirl",color(r)).
printed("Flamekin Bladewhirl",ability(("Flamekin Bladewhirl",1))).
ability(("Flamekin Bladewhirl",1),static).
on_casting(("Flamekin Bladewhirl",1)).
cost(("Flamekin Bladewhirl",1),unknown).

card("Flamekin Brawler").
legal("Flamekin Brawler").
printed_size("Flamekin Brawler",0,2).
mana_value("Flamekin Brawler",1).
cost_symbol("Flamekin Brawler",1,r).
identity("Flamekin Brawler",r).
printed("Flamekin Brawler",type(creature)).
printed("Flamekin Brawler",subtype(creature,"Elemental")).
printed("Flamekin Brawler",subtype(creature,"Warrior")).
printed("Flamekin Brawler",color(r)).
printed("Flamekin Brawler",ability(("Flamekin Brawler",1))).
ability(("Flamekin Brawler",1),activated).
lasting(("Flamekin Brawler",1)).
on_source(("Flamekin Brawler",1)).
continuous(("Flamekin Brawler",1),1,filter(target,anything),always).
change(("Flamekin Brawler",1),1,boost(1,0)).
instruction(("Flamekin Brawler",1),1,self,boost(1,0)).

card("Flamekin Gildweaver").
printed_size("Flamekin Gildweaver",4,3).
mana_value("Flamekin Gildweaver",4).
cost_symbol("Flamekin Gildweaver",1,r).
identity("Flamekin Gildweaver",r).
printed("Flamekin Gildweaver",type(creature)).
printed("Flamekin Gildweaver",subtype(creature,"Elemental")).
printed("Flamekin Gildweaver",subtype(creature,"Sorcerer")).
printed("Flamekin Gildweaver",color(r)).
printed("Flamekin Gildweaver",keyword("trample")).
printed("Flamekin Gildweaver",ability(("Flamekin Gildweaver",1))).
ability(("Flamekin Gildweaver",1),triggered).
triggers(("Flamekin Gildweaver",1),enters(filter(self,anything))).
instruction(("Flamekin Gildweaver",1),1,game,might(newcomers)).

card("Flamekin Harbinger").
legal("Flamekin Harbinger").
printed_size("Flamekin Harbinger",1,1).
mana_value("Flamekin Harbinger",1).
cost_symbol("Flamekin Harbinger",1,r).
identity("Flamekin Harbinger",r).
printed("Flamekin Harbinger",type(creature)).
printed("Flamekin Harbinger",subtype(creature,"Elemental")).
printed("Flamekin Harbinger",subtype(creature,"Shaman")).
printed("Flamekin Harbinger",color(r)).
printed("Flamekin Harbinger",ability(("Flamekin Harbinger",1))).
ability(("Flamekin Harbinger",1),triggered).
triggers(("Flamekin Harbinger",1),enters(filter(self,anything))).
instruction(("Flamekin Harbinger",1),1,game,might(cards)).

card("Flamekin Herald").
legal("Flamekin Herald").
printed_size("Flamekin Herald",3,2).
mana_value("Flamekin Herald",3).
cost_symbol("Flamekin Herald",1,r).
identity("Flamekin Herald",r).
printed("Flamekin Herald",type(creature)).
printed("Flamekin Herald",subtype(creature,"Elemental")).
printed("Flamekin Herald",subtype(creature,"Wizard")).
printed("Flamekin Herald",color(r)).
printed("Flamekin Herald",ability(("Flamekin Herald",1))).
ability(("Flamekin Herald",1),static).
triggers(keyword("cascade"),cast_itself).
instruction(keyword("cascade"),1,future,might(anything)).

card("Flamekin Spitfire").
legal("Flamekin Spitfire").
printed_size("Flamekin Spitfire",1,1).
mana_value("Flamekin Spitfire",2).
cost_symbol("Flamekin Spitfire",1,r).
identity("Flamekin Spitfire",r).
printed("Flamekin Spitfire",type(creature)).
printed("Flamekin Spitfire",subtype(creature,"Elemental")).
printed("Flamekin Spitfire",subtype(creature,"Shaman")).
printed("Flamekin Spitfire",color(r)).
printed("Flamekin Spitfire",ability(("Flamekin Spitfire",1))).
ability(("Flamekin Spitfire",1),activated).
targeted(("Flamekin Spitfire",1)).
target(("Flamekin Spitfire",1),1,1,1,any).
instruction(("Flamekin Spitfire",1),1,slot(1),damage(1)).

card("Flamekin Village").
legal("Flamekin Village").
identity("Flamekin Village",r).
printed("Flamekin Village",type(land)).
printed("Flamekin Village",ability(("Flamekin Village",1))).
ability(("Flamekin Village",1),static).
on_entering(("Flamekin Village",1)).
instruction(("Flamekin Village",1),2,self,tap).
guard(("Flamekin Village",1),2,only_if(unknown)).
printed("Flamekin Village",ability(("Flamekin Village",2))).
ability(("Flamekin Village",2),activated).
tap_cost(("Flamekin Village",2)).
adds(("Flamekin Village",2),mana(r,1)).
instruction(("Flamekin Village",2),1,game,might(mana)).
printed("Flamekin Village",ability(("Flamekin Village",3))).
ability(("Flamekin Village",3),activated).
tap_cost(("Flamekin Village",3)).
targeted(("Flamekin Village",3)).
lasting(("Flamekin Village",3)).
continuous(("Flamekin Village",3),1,filter(target,anything),always).
change(("Flamekin Village",3),1,add(keyword("haste"))).
target(("Flamekin Village",3),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Flamekin Village",3),1,slot(1),grant("haste")).

card("Flamerush Rider").
legal("Flamerush Rider").
printed_size("Flamerush Rider",3,3).
mana_value("Flamerush Rider",5).
cost_symbol("Flamerush Rider",1,r).
identity("Flamerush Rider",r).
printed("Flamerush Rider",type(creature)).
printed("Flamerush Rider",subtype(creature,"Human")).
printed("Flamerush Rider",subtype(creature,"Warrior")).
printed("Flamerush Rider",color(r)).
printed("Flamerush Rider",keyword("dash")).
printed("Flamerush Rider",ability(("Flamerush Rider",1))).
ability(("Flamerush Rider",1),triggered).
targeted(("Flamerush Rider",1)).

card("Flames of Moradin").
mana_value("Flames of Moradin",4).
cost_symbol("Flames of Moradin",1,r).
cost_symbol("Flames of Moradin",2,r).
identity("Flames of Moradin",r).
printed("Flames of Moradin",type(sorcery)).
printed("Flames of Moradin",color(r)).
printed("Flames of Moradin",ability(("Flames of Moradin",1))).
ability(("Flames of Moradin",1),spell).
targeted(("Flames of Moradin",1)).
lasting(("Flames of Moradin",1)).
unmodelled(("Flames of Moradin",1),nonmana_abilities,filter(target,anything)).
target(("Flames of Moradin",1),1,0,3,permanent(filter(battlefield(everyone),type(artifact)))).
instruction(("Flames of Moradin",1),1,future,might(anything)).

card("Flames of the Blood Hand").
legal("Flames of the Blood Hand").
mana_value("Flames of the Blood Hand",3).
cost_symbol("Flames of the Blood Hand",1,r).
identity("Flames of the Blood Hand",r).
printed("Flames of the Blood Hand",type(instant)).
printed("Flames of the Blood Hand",color(r)).
printed("Flames of the Blood Hand",ability(("Flames of the Blood Hand",1))).
ability(("Flames of the Blood Hand",1),spell).
targeted(("Flames of the Blood Hand",1)).
target(("Flames of the Blood Hand",1),1,1,1,player(everyone)).
target(("Flames of the Blood Hand",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Flames of the Blood Hand",1),1,slot(1),might(damage)).
instruction(("Flames of the Blood Hand",1),1,game,might(life)).
instruction(("Flames of the Blood Hand",1),1,self,might(shield)).

card("Flames of the Firebrand").
legal("Flames of the Firebrand").
mana_value("Flames of the Firebrand",3).
cost_symbol("Flames of the Firebrand",1,r).
identity("Flames of the Firebrand",r).
printed("Flames of the Firebrand",type(sorcery)).
printed("Flames of the Firebrand",color(r)).
printed("Flames of the Firebrand",ability(("Flames of the Firebrand",1))).
ability(("Flames of the Firebrand",1),spell).
targeted(("Flames of the Firebrand",1)).
target(("Flames of the Firebrand",1),1,1,3,any).
instruction(("Flames of the Firebrand",1),1,slot(1),might(damage)).
instruction(("Flames of the Firebrand",1),1,game,might(life)).

card("Flames of the Raze-Boar").
legal("Flames of the Raze-Boar").
mana_value("Flames of the Raze-Boar",6).
cost_symbol("Flames of the Raze-Boar",1,r).
identity("Flames of the Raze-Boar",r).
printed("Flames of the Raze-Boar",type(instant)).
printed("Flames of the Raze-Boar",color(r)).
printed("Flames of the Raze-Boar",ability(("Flames of the Raze-Boar",1))).
ability(("Flames of the Raze-Boar",1),spell).
targeted(("Flames of the Raze-Boar",1)).
target(("Flames of the Raze-Boar",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Flames of the Raze-Boar",1),1,slot(1),damage(4)).
instruction(("Flames of the Raze-Boar",1),2,all,might(damage)).
instruction(("Flames of the Raze-Boar",1),2,game,might(life)).

card("Flamescroll Celebrant").
legal("Flamescroll Celebrant").
printed_size("Flamescroll Celebrant",2,1).
mana_value("Flamescroll Celebrant",2).
cost_symbol("Flamescroll Celebrant",1,r).
identity("Flamescroll Celebrant",w).
identity("Flamescroll Celebrant",r).
printed("Flamescroll Celebrant",type(creature)).
printed("Flamescroll Celebrant",subtype(creature,"Human")).
printed("Flamescroll Celebrant",subtype(creature,"Shaman")).
printed("Flamescroll Celebrant",color(r)).
printed("Flamescroll Celebrant",ability(("Flamescroll Celebrant",1))).
ability(("Flamescroll Celebrant",1),triggered).
may_trigger(("Flamescroll Celebrant",1),mana).
may_trigger(("Flamescroll Celebrant",1),activated).
instruction(("Flamescroll Celebrant",1),1,self,might(damage)).
instruction(("Flamescroll Celebrant",1),1,game,might(life)).
printed("Flamescroll Celebrant",ability(("Flamescroll Celebrant",2))).
ability(("Flamescroll Celebrant",2),activated).
lasting(("Flamescroll Celebrant",2)).
on_source(("Flamescroll Celebrant",2)).
continuous(("Flamescroll Celebrant",2),1,filter(target,anything),always).
change(("Flamescroll Celebrant",2),1,boost(2,0)).
instruction(("Flamescroll Celebrant",2),1,self,boost(2,0)).
face_of("Flamescroll Celebrant","Flamescroll Celebrant // Revel in Silence",1).

card("Flameshadow Conjuring").
legal("Flameshadow Conjuring").
mana_value("Flameshadow Conjuring",4).
cost_symbol("Flameshadow Conjuring",1,r).
identity("Flameshadow Conjuring",r).
printed("Flameshadow Conjuring",type(enchantment)).
printed("Flameshadow Conjuring",color(r)).
printed("Flameshadow Conjuring",ability(("Flameshadow Conjuring",1))).
ability(("Flameshadow Conjuring",1),triggered).
lasting(("Flameshadow Conjuring",1)).
continuous(("Flameshadow Conjuring",1),1,filter(target,anything),always).
change(("Flameshadow Conjuring",1),1,add(keyword("haste"))).
triggers(("Flameshadow Conjuring",1),enters(filter(except(battlefield(you),token),type(creature)))).
instruction(("Flameshadow Conjuring",1),1,future,might(anything)).

card("Flameshot").
legal("Flameshot").
mana_value("Flameshot",4).
cost_symbol("Flameshot",1,r).
identity("Flameshot",r).
printed("Flameshot",type(sorcery)).
printed("Flameshot",color(r)).
printed("Flameshot",ability(("Flameshot",1))).
ability(("Flameshot",1),spell).
targeted(("Flameshot",1)).
target(("Flameshot",1),1,1,3,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Flameshot",1),1,slot(1),might(damage)).
instruction(("Flameshot",1),1,game,might(life)).

card("Flameskull").
legal("Flameskull").
printed_size("Flameskull",3,1).
mana_value("Flameskull",3).
cost_symbol("Flameskull",1,r).
cost_symbol("Flameskull",2,r).
identity("Flameskull",r).
printed("Flameskull",type(creature)).
printed("Flameskull",subtype(creature,"Skeleton")).
printed("Flameskull",color(r)).
printed("Flameskull",keyword("flying")).
printed("Flameskull",ability(("Flameskull",1))).
ability(("Flameskull",1),static).
printed("Flameskull",ability(("Flameskull",2))).
ability(("Flameskull",2),triggered).
triggers(("Flameskull",2),dies(filter(self,anything))).
instruction(("Flameskull",2),1,self,move(exile)).
instruction(("Flameskull",2),2,game,might(cards)).

card("Flamespeaker Adept").
legal("Flamespeaker Adept").
printed_size("Flamespeaker Adept",2,3).
mana_value("Flamespeaker Adept",3).
cost_symbol("Flamespeaker Adept",1,r).
identity("Flamespeaker Adept",r).
printed("Flamespeaker Adept",type(creature)).
printed("Flamespeaker Adept",subtype(creature,"Human")).
printed("Flamespeaker Adept",subtype(creature,"Shaman")).
printed("Flamespeaker Adept",color(r)).
printed("Flamespeaker Adept",ability(("Flamespeaker Adept",1))).
ability(("Flamespeaker Adept",1),triggered).
lasting(("Flamespeaker Adept",1)).
on_source(("Flamespeaker Adept",1)).
continuous(("Flamespeaker Adept",1),1,filter(target,anything),always).
change(("Flamespeaker Adept",1),1,boost(2,0)).
change(("Flamespeaker Adept",1),1,add(keyword("first strike"))).
may_trigger(("Flamespeaker Adept",1),effect).
instruction(("Flamespeaker Adept",1),1,self,boost(2,0)).
instruction(("Flamespeaker Adept",1),1,self,grant("first strike")).

card("Flamespeaker's Will").
legal("Flamespeaker's Will").
mana_value("Flamespeaker's Will",1).
cost_symbol("Flamespeaker's Will",1,r).
identity("Flamespeaker's Will",r).
printed("Flamespeaker's Will",type(enchantment)).
printed("Flamespeaker's Will",subtype(enchantment,"Aura")).
printed("Flamespeaker's Will",color(r)).
printed("Flamespeaker's Will",keyword("enchant")).
printed("Flamespeaker's Will",ability(("Flamespeaker's Will",1))).
ability(("Flamespeaker's Will",1),static).
enchants(("Flamespeaker's Will",1)).
target(("Flamespeaker's Will",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
printed("Flamespeaker's Will",ability(("Flamespeaker's Will",2))).
ability(("Flamespeaker's Will",2),static).
continuous(("Flamespeaker's Will",2),1,filter(attached,anything),always).
change(("Flamespeaker's Will",2),1,boost(1,1)).
printed("Flamespeaker's Will",ability(("Flamespeaker's Will",3))).
ability(("Flamespeaker's Will",3),triggered).
targeted(("Flamespeaker's Will",3)).

card("Flamestick Courier").
legal("Flamestick Courier").
printed_size("Flamestick Courier",2,1).
mana_value("Flamestick Courier",3).
cost_symbol("Flamestick Courier",1,r).
identity("Flamestick Courier",r).
printed("Flamestick Courier",type(creature)).
printed("Flamestick Courier",subtype(creature,"Goblin")).
printed("Flamestick Courier",color(r)).
printed("Flamestick Courier",ability(("Flamestick Courier",1))).
ability(("Flamestick Courier",1),static).
governs(("Flamestick Courier",1),unread(untapping),filter(self,anything),always).
printed("Flamestick Courier",ability(("Flamestick Courier",2))).
ability(("Flamestick Courier",2),activated).
tap_cost(("Flamestick Courier",2)).
targeted(("Flamestick Courier",2)).
lasting(("Flamestick Courier",2)).
continuous(("Flamestick Courier",2),1,filter(target,anything),always).
change(("Flamestick Courier",2),1,boost(2,2)).
change(("Flamestick Courier",2),1,add(keyword("haste"))).
target(("Flamestick Courier",2),1,1,1,permanent(filter(battlefield(everyone),both(subtype(creature,"Goblin"),type(creature))))).
instruction(("Flamestick Courier",2),1,slot(1),might(size)).
instruction(("Flamestick Courier",2),1,self,might(size)).
instruction(("Flamestick Courier",2),1,slot(1),might(traits)).
instruction(("Flamestick Courier",2),1,self,might(traits)).

card("Flamethrower Sonata").
legal("Flamethrower Sonata").
mana_value("Flamethrower Sonata",2).
cost_symbol("Flamethrower Sonata",1,r).
identity("Flamethrower Sonata",u).
identity("Flamethrower Sonata",r).
printed("Flamethrower Sonata",type(sorcery)).
printed("Flamethrower Sonata",color(r)).
printed("Flamethrower Sonata",ability(("Flamethrower Sonata",1))).
ability(("Flamethrower Sonata",1),spell).
instruction(("Flamethrower Sonata",1),1,game,might(cards)).
instruction(("Flamethrower Sonata",1),2,game,draw).
instruction(("Flamethrower Sonata",1),3,future,might(damage)).
instruction(("Flamethrower Sonata",1),3,game,might(life)).
face_of("Flamethrower Sonata","Torrent Sculptor // Flamethrower Sonata",2).

card("Flametongue Kavu").
legal("Flametongue Kavu").
printed_size("Flametongue Kavu",4,2).
mana_value("Flametongue Kavu",4).
cost_symbol("Flametongue Kavu",1,r).
identity("Flametongue Kavu",r).
printed("Flametongue Kavu",type(creature)).
printed("Flametongue Kavu",subtype(creature,"Kavu")).
printed("Flametongue Kavu",color(r)).
printed("Flametongue Kavu",ability(("Flametongue Kavu",1))).
ability(("Flametongue Kavu",1),triggered).
targeted(("Flametongue Kavu",1)).
triggers(("Flametongue Kavu",1),enters(filter(self,anything))).
target(("Flametongue Kavu",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Flametongue Kavu",1),1,slot(1),damage(4)).

card("Flametongue Kavu Avatar").
printed("Flametongue Kavu Avatar",type(vanguard)).
printed("Flametongue Kavu Avatar",ability(("Flametongue Kavu Avatar",1))).
ability(("Flametongue Kavu Avatar",1),triggered).
targeted(("Flametongue Kavu Avatar",1)).
triggers(("Flametongue Kavu Avatar",1),enters(filter(except(battlefield(you),token),type(creature)))).
target(("Flametongue Kavu Avatar",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Flametongue Kavu Avatar",1),1,slot(1),might(damage)).
instruction(("Flametongue Kavu Avatar",1),1,subject,might(damage)).
instruction(("Flametongue Kavu Avatar",1),1,game,might(life)).

card("Flametongue Yearling").
legal("Flametongue Yearling").
printed_size("Flametongue Yearling",2,1).
mana_value("Flametongue Yearling",2).
cost_symbol("Flametongue Yearling",1,r).
cost_symbol("Flametongue Yearling",2,r).
identity("Flametongue Yearling",r).
printed("Flametongue Yearling",type(creature)).
printed("Flametongue Yearling",subtype(creature,"Kavu")).
printed("Flametongue Yearling",color(r)).
printed("Flametongue Yearling",keyword("multikicker")).
printed("Flametongue Yearling",ability(("Flametongue Yearling",1))).
ability(("Flametongue Yearling",1),static).
on_entering(("Flametongue Yearling",1)).
instruction(("Flametongue Yearling",1),1,self,might(counters)).
printed("Flametongue Yearling",ability(("Flametongue Yearling",2))).
ability(("Flametongue Yearling",2),triggered).
targeted(("Flametongue Yearling",2)).
triggers(("Flametongue Yearling",2),enters(filter(self,anything))).
target(("Flametongue Yearling",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Flametongue Yearling",2),1,slot(1),might(damage)).
instruction(("Flametongue Yearling",2),1,game,might(life)).

card("Flamewake Phoenix").
legal("Flamewake Phoenix").
printed_size("Flamewake Phoenix",2,2).
mana_value("Flamewake Phoenix",3).
cost_symbol("Flamewake Phoenix",1,r).
cost_symbol("Flamewake Phoenix",2,r).
identity("Flamewake Phoenix",r).
printed("Flamewake Phoenix",type(creature)).
printed("Flamewake Phoenix",subtype(creature,"Phoenix")).
printed("Flamewake Phoenix",color(r)).
printed("Flamewake Phoenix",keyword("flying")).
printed("Flamewake Phoenix",keyword("haste")).
printed("Flamewake Phoenix",ability(("Flamewake Phoenix",1))).
ability(("Flamewake Phoenix",1),static).
printed("Flamewake Phoenix",ability(("Flamewake Phoenix",2))).
ability(("Flamewake Phoenix",2),triggered).
may_trigger(("Flamewake Phoenix",2),turn_ends(you)).
triggers_if(("Flamewake Phoenix",2),exists(filter(battlefield(you),both(type(creature),at_least(power,4))))).
instruction(("Flamewake Phoenix",2),1,future,might(anything)).

card("Flamewar, Brash Veteran").
legal("Flamewar, Brash Veteran").
printed_size("Flamewar, Brash Veteran",3,2).
mana_value("Flamewar, Brash Veteran",3).
cost_symbol("Flamewar, Brash Veteran",1,b).
cost_symbol("Flamewar, Brash Veteran",2,r).
identity("Flamewar, Brash Veteran",b).
identity("Flamewar, Brash Veteran",r).
printed("Flamewar, Brash Veteran",supertype(legendary)).
printed("Flamewar, Brash Veteran",type(artifact)).
printed("Flamewar, Brash Veteran",type(creature)).
printed("Flamewar, Brash Veteran",subtype(creature,"Robot")).
printed("Flamewar, Brash Veteran",color(b)).
printed("Flamewar, Brash Veteran",color(r)).
printed("Flamewar, Brash Veteran",keyword("more than meets the eye")).
printed("Flamewar, Brash Veteran",ability(("Flamewar, Brash Veteran",1))).
ability(("Flamewar, Brash Veteran",1),activated).
cost(("Flamewar, Brash Veteran",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(artifact)))).
instruction(("Flamewar, Brash Veteran",1),1,self,might(counters)).
instruction(("Flamewar, Brash Veteran",1),1,all,might(counters)).
instruction(("Flamewar, Brash Veteran",1),1,self,might(traits)).
instruction(("Flamewar, Brash Veteran",1),1,all,might(traits)).
instruction(("Flamewar, Brash Veteran",1),1,self,might(size)).
instruction(("Flamewar, Brash Veteran",1),1,all,might(size)).
instruction(("Flamewar, Brash Veteran",1),1,self,might(presence)).
instruction(("Flamewar, Brash Veteran",1),1,all,might(presence)).
printed("Flamewar, Brash Veteran",ability(("Flamewar, Brash Veteran",2))).
ability(("Flamewar, Brash Veteran",2),activated).
cost(("Flamewar, Brash Veteran",2),discard_hand).
instruction(("Flamewar, Brash Veteran",2),1,game,might(cards)).
face_of("Flamewar, Brash Veteran","Flamewar, Brash Veteran // Flamewar, Streetwise Operative",1).

card("Flamewar, Streetwise Operative").
legal("Flamewar, Streetwise Operative").
printed_size("Flamewar, Streetwise Operative",2,1).
mana_value("Flamewar, Streetwise Operative",3).
costless("Flamewar, Streetwise Operative").
identity("Flamewar, Streetwise Operative",b).
identity("Flamewar, Streetwise Operative",r).
printed("Flamewar, Streetwise Operative",supertype(legendary)).
printed("Flamewar, Streetwise Operative",type(artifact)).
printed("Flamewar, Streetwise Operative",subtype(artifact,"Vehicle")).
printed("Flamewar, Streetwise Operative",color(b)).
printed("Flamewar, Streetwise Operative",color(r)).
printed("Flamewar, Streetwise Operative",keyword("living metal")).
printed("Flamewar, Streetwise Operative",keyword("menace")).
printed("Flamewar, Streetwise Operative",keyword("deathtouch")).
printed("Flamewar, Streetwise Operative",ability(("Flamewar, Streetwise Operative",1))).
ability(("Flamewar, Streetwise Operative",1),static).
continuous(("Flamewar, Streetwise Operative",1),1,filter(self,anything),your_turn).
change(("Flamewar, Streetwise Operative",1),1,add(type(artifact))).
change(("Flamewar, Streetwise Operative",1),1,add(type(creature))).
printed("Flamewar, Streetwise Operative",ability(("Flamewar, Streetwise Operative",2))).
ability(("Flamewar, Streetwise Operative",2),triggered).
face_of("Flamewar, Streetwise Operative","Flamewar, Brash Veteran // Flamewar, Streetwise Operative",2).

card("Flamewave Invoker").
legal("Flamewave Invoker").
printed_size("Flamewave Invoker",2,2).
mana_value("Flamewave Invoker",3).
cost_symbol("Flamewave Invoker",1,r).
identity("Flamewave Invoker",r).
printed("Flamewave Invoker",type(creature)).
printed("Flamewave Invoker",subtype(creature,"Goblin")).
printed("Flamewave Invoker",subtype(creature,"Mutant")).
printed("Flamewave Invoker",color(r)).
printed("Flamewave Invoker",ability(("Flamewave Invoker",1))).
ability(("Flamewave Invoker",1),activated).
targeted(("Flamewave Invoker",1)).
target(("Flamewave Invoker",1),1,1,1,player(everyone)).
target(("Flamewave Invoker",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Flamewave Invoker",1),1,slot(1),damage(5)).

card("Flamewright").
legal("Flamewright").
printed_size("Flamewright",1,1).
mana_value("Flamewright",2).
cost_symbol("Flamewright",1,r).
cost_symbol("Flamewright",2,w).
identity("Flamewright",w).
identity("Flamewright",r).
printed("Flamewright",type(creature)).
printed("Flamewright",subtype(creature,"Human")).
printed("Flamewright",subtype(creature,"Artificer")).
printed("Flamewright",color(w)).
printed("Flamewright",color(r)).
printed("Flamewright",ability(("Flamewright",1))).
ability(("Flamewright",1),activated).
tap_cost(("Flamewright",1)).
instruction(("Flamewright",1),1,game,might(newcomers)).
printed("Flamewright",ability(("Flamewright",2))).
ability(("Flamewright",2),activated).
tap_cost(("Flamewright",2)).
targeted(("Flamewright",2)).
cost(("Flamewright",2),give(sacrifice,1,filter(battlefield(everyone),both(type(creature),keyword("defender"))))).
target(("Flamewright",2),1,1,1,any).
instruction(("Flamewright",2),1,slot(1),damage(1)).

card("Flaming Fist").
legal("Flaming Fist").
mana_value("Flaming Fist",3).
cost_symbol("Flaming Fist",1,w).
identity("Flaming Fist",w).
printed("Flaming Fist",supertype(legendary)).
printed("Flaming Fist",type(enchantment)).
printed("Flaming Fist",subtype(enchantment,"Background")).
printed("Flaming Fist",color(w)).
printed("Flaming Fist",ability(("Flaming Fist",1))).
ability(("Flaming Fist",1),static).
ability(("Flaming Fist",2),triggered).
lasting(("Flaming Fist",2)).
on_source(("Flaming Fist",2)).
continuous(("Flaming Fist",2),1,filter(target,anything),always).
change(("Flaming Fist",2),1,add(keyword("double strike"))).
continuous(("Flaming Fist",1),1,filter(only(only(battlefield(everyone),owned),commander),type(creature)),always).
change(("Flaming Fist",1),1,add(ability(("Flaming Fist",2)))).

card("Flaming Fist Duskguard").
printed_size("Flaming Fist Duskguard",3,1).
mana_value("Flaming Fist Duskguard",2).
cost_symbol("Flaming Fist Duskguard",1,w).
identity("Flaming Fist Duskguard",w).
printed("Flaming Fist Duskguard",type(creature)).
printed("Flaming Fist Duskguard",subtype(creature,"Dwarf")).
printed("Flaming Fist Duskguard",subtype(creature,"Soldier")).
printed("Flaming Fist Duskguard",color(w)).
printed("Flaming Fist Duskguard",ability(("Flaming Fist Duskguard",1))).
ability(("Flaming Fist Duskguard",1),triggered).
may_trigger(("Flaming Fist Duskguard",1),enters(filter(self,anything))).
instruction(("Flaming Fist Duskguard",1),1,future,might(anything)).

card("Flaming Fist Officer").
legal("Flaming Fist Officer").
printed_size("Flaming Fist Officer",2,2).
mana_value("Flaming Fist Officer",3).
cost_symbol("Flaming Fist Officer",1,w).
identity("Flaming Fist Officer",w).
printed("Flaming Fist Officer",type(creature)).
printed("Flaming Fist Officer",subtype(creature,"Gnome")).
printed("Flaming Fist Officer",subtype(creature,"Soldier")).
printed("Flaming Fist Officer",color(w)).
printed("Flaming Fist Officer",ability(("Flaming Fist Officer",1))).
ability(("Flaming Fist Officer",1),triggered).
triggers(("Flaming Fist Officer",1),leaves(filter(except(battlefield(you),self),type(creature)))).
instruction(("Flaming Fist Officer",1),1,self,put("+1/+1",1)).

card("Flaming Gambit").
legal("Flaming Gambit").
mana_value("Flaming Gambit",1).
cost_symbol("Flaming Gambit",1,r).
identity("Flaming Gambit",r).
printed("Flaming Gambit",type(instant)).
printed("Flaming Gambit",color(r)).
printed("Flaming Gambit",keyword("flashback")).
printed("Flaming Gambit",ability(("Flaming Gambit",1))).
ability(("Flaming Gambit",1),spell).
targeted(("Flaming Gambit",1)).
target(("Flaming Gambit",1),1,1,1,player(everyone)).
target(("Flaming Gambit",1),1,1,1,permanent(filter(battlefield(everyone),type(planeswalker)))).
instruction(("Flaming Gambit",1),1,slot(1),might(damage)).
instruction(("Flaming Gambit",1),1,game,might(life)).
instruction(("Flaming Gambit",1),1,all,might(damage)).
x_symbols("Flaming Gambit",1).

card("Flaming Sword").
legal("Flaming Sword").
mana_value("Flaming Sword",2).
cost_symbol("Flaming Sword",1,r).
identity("Flaming Sword",r).
printed("Flaming Sword",type(enchantment)).
printed("Flaming Sword",subtype(enchantment,"Aura")).
printed("Flaming Sword",color(r)).
printed("Flaming Sword",keyword("flash")).
printed("Flaming Sword",keyword("enchant")).
printed("Flaming Sword",ability(("Flaming Sword",1))).
ability(("Flaming Sword",1),static).
enchants(("Flaming Sword",1)).
target(("Flaming Sword",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Flaming Sword",ability(("Flaming Sword",2))).
ability(("Flaming Sword",2),static).
continuous(("Flaming Sword",2),1,filter(attached,anything),always).
change(("Flaming Sword",2),1,boost(1,0)).
change(("Flaming Sword",2),1,add(keyword("first strike"))).

card("Flaming Tyrannosaurus").
legal("Flaming Tyrannosaurus").
printed_size("Flaming Tyrannosaurus",5,5).
mana_value("Flaming Tyrannosaurus",7).
cost_symbol("Flaming Tyrannosaurus",1,r).
cost_symbol("Flaming Tyrannosaurus",2,r).
identity("Flaming Tyrannosaurus",r).
printed("Flaming Tyrannosaurus",type(creature)).
printed("Flaming Tyrannosaurus",subtype(creature,"Dinosaur")).
printed("Flaming Tyrannosaurus",color(r)).
printed("Flaming Tyrannosaurus",keyword("menace")).
printed("Flaming Tyrannosaurus",ability(("Flaming Tyrannosaurus",1))).
ability(("Flaming Tyrannosaurus",1),triggered).
targeted(("Flaming Tyrannosaurus",1)).
may_trigger(("Flaming Tyrannosaurus",1),cast(you,filter(self,anything))).
target(("Flaming Tyrannosaurus",1),1,1,1,any).
instruction(("Flaming Tyrannosaurus",1),1,slot(1),damage(3)).
instruction(("Flaming Tyrannosaurus",1),2,self,put("+1/+1",1)).
printed("Flaming Tyrannosaurus",ability(("Flaming Tyrannosaurus",2))).
ability(("Flaming Tyrannosaurus",2),triggered).
triggers(("Flaming Tyrannosaurus",2),dies(filter(self,anything))).
instruction(("Flaming Tyrannosaurus",2),1,self,might(damage)).
instruction(("Flaming Tyrannosaurus",2),1,game,might(life)).

card("Flanking Licid").
printed_size("Flanking Licid",1,1).
mana_value("Flanking Licid",2).
cost_symbol("Flanking Licid",1,r).
identity("Flanking Licid",r).
printed("Flanking Licid",color(r)).
printed("Flanking Licid",ability(("Flanking Licid",1))).
ability(("Flanking Licid",1),activated).
tap_cost(("Flanking Licid",1)).
targeted(("Flanking Licid",1)).
lasting(("Flanking Licid",1)).
on_source(("Flanking Licid",1)).
unmodelled(("Flanking Licid",1),abilities,filter(target,anything)).
unmodelled(("Flanking Licid",1),types,filter(target,anything)).
target(("Flanking Licid",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Flanking Licid",1),1,future,might(anything)).

card("Flanking Troops").
legal("Flanking Troops").
printed_size("Flanking Troops",2,2).
mana_value("Flanking Troops",4).
cost_symbol("Flanking Troops",1,w).
cost_symbol("Flanking Troops",2,w).
identity("Flanking Troops",w).
printed("Flanking Troops",type(creature)).
printed("Flanking Troops",subtype(creature,"Human")).
printed("Flanking Troops",subtype(creature,"Soldier")).
printed("Flanking Troops",color(w)).
printed("Flanking Troops",ability(("Flanking Troops",1))).
ability(("Flanking Troops",1),triggered).
targeted(("Flanking Troops",1)).

card("Flare").
legal("Flare").
mana_value("Flare",3).
cost_symbol("Flare",1,r).
identity("Flare",r).
printed("Flare",type(instant)).
printed("Flare",color(r)).
printed("Flare",ability(("Flare",1))).
ability(("Flare",1),spell).
targeted(("Flare",1)).
target(("Flare",1),1,1,1,any).
instruction(("Flare",1),1,slot(1),damage(1)).
instruction(("Flare",1),2,game,might(cards)).

card("Flare of Cultivation").
legal("Flare of Cultivation").
mana_value("Flare of Cultivation",3).
cost_symbol("Flare of Cultivation",1,g).
cost_symbol("Flare of Cultivation",2,g).
identity("Flare of Cultivation",g).
printed("Flare of Cultivation",type(sorcery)).
printed("Flare of Cultivation",color(g)).
printed("Flare of Cultivation",ability(("Flare of Cultivation",1))).
ability(("Flare of Cultivation",1),spell).
instruction(("Flare of Cultivation",1),1,game,might(newcomers)).
instruction(("Flare of Cultivation",1),1,game,might(cards)).

card("Flare of Denial").
legal("Flare of Denial").
mana_value("Flare of Denial",3).
cost_symbol("Flare of Denial",1,u).
cost_symbol("Flare of Denial",2,u).
identity("Flare of Denial",u).
printed("Flare of Denial",type(instant)).
printed("Flare of Denial",color(u)).
printed("Flare of Denial",ability(("Flare of Denial",1))).
ability(("Flare of Denial",1),spell).
targeted(("Flare of Denial",1)).
target(("Flare of Denial",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Flare of Denial",1),1,slot(1),cancel).

card("Flare of Duplication").
legal("Flare of Duplication").
mana_value("Flare of Duplication",3).
cost_symbol("Flare of Duplication",1,r).
cost_symbol("Flare of Duplication",2,r).
identity("Flare of Duplication",r).
printed("Flare of Duplication",type(instant)).
printed("Flare of Duplication",color(r)).
printed("Flare of Duplication",ability(("Flare of Duplication",1))).
ability(("Flare of Duplication",1),spell).
targeted(("Flare of Duplication",1)).
target(("Flare of Duplication",1),1,1,1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Flare of Duplication",1),1,future,might(anything)).

card("Flare of Faith").
legal("Flare of Faith").
mana_value("Flare of Faith",2).
cost_symbol("Flare of Faith",1,w).
identity("Flare of Faith",w).
printed("Flare of Faith",type(instant)).
printed("Flare of Faith",color(w)).
printed("Flare of Faith",ability(("Flare of Faith",1))).
ability(("Flare of Faith",1),spell).
targeted(("Flare of Faith",1)).
lasting(("Flare of Faith",1)).
unmodelled(("Flare of Faith",1),size,filter(target,anything)).
unmodelled(("Flare of Faith",1),size,filter(battlefield(everyone),anything)).
unmodelled(("Flare of Faith",1),keyword("indestructible"),filter(battlefield(everyone),anything)).
target(("Flare of Faith",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Flare of Faith",1),1,slot(1),might(brief(size))).
instruction(("Flare of Faith",1),1,slot(1),might(brief(traits))).

card("Flare of Fortitude").
legal("Flare of Fortitude").
mana_value("Flare of Fortitude",4).
cost_symbol("Flare of Fortitude",1,w).
cost_symbol("Flare of Fortitude",2,w).
identity("Flare of Fortitude",w).
printed("Flare of Fortitude",type(instant)).
printed("Flare of Fortitude",color(w)).
printed("Flare of Fortitude",ability(("Flare of Fortitude",1))).
ability(("Flare of Fortitude",1),spell).
lasting(("Flare of Fortitude",1)).
continuous(("Flare of Fortitude",1),1,filter(battlefield(you),anything),always).
change(("Flare of Fortitude",1),1,add(keyword("hexproof"))).
change(("Flare of Fortitude",1),1,add(keyword("indestructible"))).
governs(("Flare of Fortitude",1),unread(paying),players(you),always).
instruction(("Flare of Fortitude",1),1,all,might(brief(traits))).
instruction(("Flare of Fortitude",1),1,game,might(life)).

card("Flare of Malice").
legal("Flare of Malice").
mana_value("Flare of Malice",4).
cost_symbol("Flare of Malice",1,b).
cost_symbol("Flare of Malice",2,b).
identity("Flare of Malice",b).
printed("Flare of Malice",type(instant)).
printed("Flare of Malice",color(b)).
printed("Flare of Malice",ability(("Flare of Malice",1))).
ability(("Flare of Malice",1),spell).
instruction(("Flare of Malice",1),1,all,might(presence)).
instruction(("Flare of Malice",1),1,game,might(cards)).

card("Flaring Cinder").
printed_size("Flaring Cinder",3,2).
mana_value("Flaring Cinder",3).
cost_symbol("Flaring Cinder",1,u).
cost_symbol("Flaring Cinder",1,r).
cost_symbol("Flaring Cinder",2,u).
cost_symbol("Flaring Cinder",2,r).
identity("Flaring Cinder",u).
identity("Flaring Cinder",r).
printed("Flaring Cinder",type(creature)).
printed("Flaring Cinder",subtype(creature,"Elemental")).
printed("Flaring Cinder",subtype(creature,"Sorcerer")).
printed("Flaring Cinder",color(u)).
printed("Flaring Cinder",color(r)).
printed("Flaring Cinder",ability(("Flaring Cinder",1))).
ability(("Flaring Cinder",1),triggered).
triggers(("Flaring Cinder",1),enters(filter(self,anything))).
may_trigger(("Flaring Cinder",1),cast(you,filter(self,anything))).
instruction(("Flaring Cinder",1),1,game,might(cards)).

card("Flaring Flame-Kin").
legal("Flaring Flame-Kin").
printed_size("Flaring Flame-Kin",2,2).
mana_value("Flaring Flame-Kin",3).
cost_symbol("Flaring Flame-Kin",1,r).
identity("Flaring Flame-Kin",r).
printed("Flaring Flame-Kin",type(creature)).
printed("Flaring Flame-Kin",subtype(creature,"Elemental")).
printed("Flaring Flame-Kin",subtype(creature,"Warrior")).
printed("Flaring Flame-Kin",color(r)).
printed("Flaring Flame-Kin",ability(("Flaring Flame-Kin",1))).
ability(("Flaring Flame-Kin",1),static).
ability(("Flaring Flame-Kin",2),activated).
lasting(("Flaring Flame-Kin",2)).
on_source(("Flaring Flame-Kin",2)).
continuous(("Flaring Flame-Kin",2),1,filter(target,anything),always).
change(("Flaring Flame-Kin",2),1,boost(1,0)).
instruction(("Flaring Flame-Kin",2),1,self,boost(1,0)).
continuous(("Flaring Flame-Kin",1),1,filter(self,anything),exists(filter(only(self,enchanted),anything))).
change(("Flaring Flame-Kin",1),1,boost(2,2)).
change(("Flaring Flame-Kin",1),1,add(keyword("trample"))).
change(("Flaring Flame-Kin",1),1,add(ability(("Flaring Flame-Kin",2)))).

card("Flaring Pain").
legal("Flaring Pain").
mana_value("Flaring Pain",2).
cost_symbol("Flaring Pain",1,r).
identity("Flaring Pain",r).
printed("Flaring Pain",type(instant)).
printed("Flaring Pain",color(r)).
printed("Flaring Pain",keyword("flashback")).
printed("Flaring Pain",ability(("Flaring Pain",1))).
ability(("Flaring Pain",1),spell).
instruction(("Flaring Pain",1),1,self,might(brief(shield))).

card("Flash").
legal("Flash").
mana_value("Flash",2).
cost_symbol("Flash",1,u).
identity("Flash",u).
printed("Flash",type(instant)).
printed("Flash",color(u)).
printed("Flash",ability(("Flash",1))).
ability(("Flash",1),spell).
instruction(("Flash",1),1,future,might(anything)).

card("Flash Conscription").
legal("Flash Conscription").
mana_value("Flash Conscription",6).
cost_symbol("Flash Conscription",1,r).
identity("Flash Conscription",w).
identity("Flash Conscription",r).
printed("Flash Conscription",type(instant)).
printed("Flash Conscription",color(r)).
printed("Flash Conscription",ability(("Flash Conscription",1))).
ability(("Flash Conscription",1),spell).
targeted(("Flash Conscription",1)).
lasting(("Flash Conscription",1)).
unmodelled(("Flash Conscription",1),control,filter(target,anything)).
unmodelled(("Flash Conscription",1),keyword("haste"),filter(target,anything)).
unmodelled(("Flash Conscription",1),nonmana_abilities,filter(target,anything)).
target(("Flash Conscription",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Flash Conscription",1),1,slot(1),untap).
instruction(("Flash Conscription",1),2,slot(1),seize(turn)).
instruction(("Flash Conscription",1),3,slot(1),grant("haste")).
instruction(("Flash Conscription",1),4,all,might(brief(traits))).

card("Flash Counter").
legal("Flash Counter").
mana_value("Flash Counter",2).
cost_symbol("Flash Counter",1,u).
identity("Flash Counter",u).
printed("Flash Counter",type(instant)).
printed("Flash Counter",color(u)).
printed("Flash Counter",ability(("Flash Counter",1))).
ability(("Flash Counter",1),spell).
targeted(("Flash Counter",1)).
target(("Flash Counter",1),1,1,1,spell(everyone,filter(self,type(instant)))).
instruction(("Flash Counter",1),1,slot(1),cancel).

card("Flash Flood").
legal("Flash Flood").
mana_value("Flash Flood",1).
cost_symbol("Flash Flood",1,u).
identity("Flash Flood",u).
printed("Flash Flood",type(instant)).
printed("Flash Flood",color(u)).
printed("Flash Flood",ability(("Flash Flood",1))).
ability(("Flash Flood",1),spell).
targeted(("Flash Flood",1)).
mode_target(("Flash Flood",1),1,permanent(filter(battlefield(everyone),color(r)))).
mode_target(("Flash Flood",1),2,permanent(filter(battlefield(everyone),subtype(land,"Mountain")))).
target(("Flash Flood",1),1,1,1,permanent(filter(battlefield(everyone),color(r)))).
target(("Flash Flood",1),1,1,1,permanent(filter(battlefield(everyone),subtype(land,"Mountain")))).
target_limit(("Flash Flood",1),1,modal).
instruction(("Flash Flood",1),1,slot(1),might(presence)).
instruction(("Flash Flood",1),1,game,might(cards)).

card("Flash Foliage").
legal("Flash Foliage").
mana_value("Flash Foliage",3).
cost_symbol("Flash Foliage",1,g).
identity("Flash Foliage",g).
printed("Flash Foliage",type(instant)).
printed("Flash Foliage",color(g)).
printed("Flash Foliage",ability(("Flash Foliage",1))).
ability(("Flash Foliage",1),spell).
targeted(("Flash Foliage",1)).
target(("Flash Foliage",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Flash Foliage",1),1,game,might(newcomers)).
instruction(("Flash Foliage",1),2,game,draw).

card("Flash of Defiance").
legal("Flash of Defiance").
mana_value("Flash of Defiance",2).
cost_symbol("Flash of Defiance",1,r).
identity("Flash of Defiance",r).
printed("Flash of Defiance",type(sorcery)).
printed("Flash of Defiance",color(r)).
printed("Flash of Defiance",keyword("flashback")).
printed("Flash of Defiance",ability(("Flash of Defiance",1))).
ability(("Flash of Defiance",1),spell).

card("Flash of Insight").
legal("Flash of Insight").
mana_value("Flash of Insight",2).
cost_symbol("Flash of Insight",1,u).
identity("Flash of Insight",u).
printed("Flash of Insight",type(instant)).
printed("Flash of Insight",color(u)).
printed("Flash of Insight",keyword("flashback")).
printed("Flash of Insight",ability(("Flash of Insight",1))).
ability(("Flash of Insight",1),spell).
instruction(("Flash of Insight",1),1,game,might(cards)).
x_symbols("Flash of Insight",1).

card("Flash Photography").
mana_value("Flash Photography",4).
cost_symbol("Flash Photography",1,u).
cost_symbol("Flash Photography",2,u).
identity("Flash Photography",u).
printed("Flash Photography",type(sorcery)).
printed("Flash Photography",color(u)).
printed("Flash Photography",keyword("flashback")).
printed("Flash Photography",ability(("Flash Photography",1))).
ability(("Flash Photography",1),spell).
targeted(("Flash Photography",1)).
target(("Flash Photography",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
instruction(("Flash Photography",1),1,future,might(anything)).

card("Flash Thompson, Spider-Fan").
legal("Flash Thompson, Spider-Fan").
printed_size("Flash Thompson, Spider-Fan",2,2).
mana_value("Flash Thompson, Spider-Fan",2).
cost_symbol("Flash Thompson, Spider-Fan",1,w).
identity("Flash Thompson, Spider-Fan",w).
printed("Flash Thompson, Spider-Fan",supertype(legendary)).
printed("Flash Thompson, Spider-Fan",type(creature)).
printed("Flash Thompson, Spider-Fan",subtype(creature,"Human")).
printed("Flash Thompson, Spider-Fan",subtype(creature,"Citizen")).
printed("Flash Thompson, Spider-Fan",color(w)).
printed("Flash Thompson, Spider-Fan",ability(("Flash Thompson, Spider-Fan",1))).
ability(("Flash Thompson, Spider-Fan",1),static).
printed("Flash Thompson, Spider-Fan",ability(("Flash Thompson, Spider-Fan",2))).
ability(("Flash Thompson, Spider-Fan",2),triggered).
targeted(("Flash Thompson, Spider-Fan",2)).
triggers(("Flash Thompson, Spider-Fan",2),enters(filter(self,anything))).
mode_target(("Flash Thompson, Spider-Fan",2),1,permanent(filter(battlefield(everyone),type(creature)))).
mode_target(("Flash Thompson, Spider-Fan",2),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Flash Thompson, Spider-Fan",2),1,1,2,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Flash Thompson, Spider-Fan",2),1,modal).
instruction(("Flash Thompson, Spider-Fan",2),1,slot(1),might(tapped)).

card("Flashback").
mana_value("Flashback",1).
cost_symbol("Flashback",1,r).
identity("Flashback",r).
printed("Flashback",type(instant)).
printed("Flashback",color(r)).
printed("Flashback",ability(("Flashback",1))).
ability(("Flashback",1),spell).
targeted(("Flashback",1)).
lasting(("Flashback",1)).
continuous(("Flashback",1),1,filter(target,anything),always).
change(("Flashback",1),1,add(keyword("flashback"))).
target(("Flashback",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Flashback",1),1,slot(1),grant("flashback")).
instruction(("Flashback",1),2,future,might(anything)).

card("Flashfires").
legal("Flashfires").
mana_value("Flashfires",4).
cost_symbol("Flashfires",1,r).
identity("Flashfires",r).
printed("Flashfires",type(sorcery)).
printed("Flashfires",color(r)).
printed("Flashfires",ability(("Flashfires",1))).
ability(("Flashfires",1),spell).
instruction(("Flashfires",1),1,each(filter(battlefield(everyone),subtype(land,"Plains"))),move(destroy)).

card("Flashfreeze").
legal("Flashfreeze").
mana_value("Flashfreeze",2).
cost_symbol("Flashfreeze",1,u).
identity("Flashfreeze",u).
printed("Flashfreeze",type(instant)).
printed("Flashfreeze",color(u)).
printed("Flashfreeze",ability(("Flashfreeze",1))).
ability(("Flashfreeze",1),spell).
targeted(("Flashfreeze",1)).
target(("Flashfreeze",1),1,1,1,spell(everyone,filter(self,either(color(r),color(g))))).
instruction(("Flashfreeze",1),1,slot(1),cancel).

card("Flatline").
legal("Flatline").
mana_value("Flatline",3).
cost_symbol("Flatline",1,u).
identity("Flatline",u).
printed("Flatline",type(instant)).
printed("Flatline",color(u)).
printed("Flatline",ability(("Flatline",1))).
ability(("Flatline",1),spell).
lasting(("Flatline",1)).
continuous(("Flatline",1),1,filter(battlefield(opponents),type(creature)),always).
change(("Flatline",1),1,set_size(0,1)).
instruction(("Flatline",1),1,all,might(brief(size))).
instruction(("Flatline",1),1,all,might(presence)).
instruction(("Flatline",1),1,all,might(brief(traits))).

card("Flatman").
printed_size("Flatman",1,10).
mana_value("Flatman",4).
cost_symbol("Flatman",1,g).
identity("Flatman",g).
printed("Flatman",supertype(legendary)).
printed("Flatman",type(creature)).
printed("Flatman",subtype(creature,"Mutant")).
printed("Flatman",subtype(creature,"Hero")).
printed("Flatman",color(g)).
printed("Flatman",ability(("Flatman",1))).
ability(("Flatman",1),activated).
lasting(("Flatman",1)).
on_source(("Flatman",1)).
continuous(("Flatman",1),1,filter(target,anything),always).
change(("Flatman",1),1,switch_size).
instruction(("Flatman",1),1,self,might(brief(size))).
instruction(("Flatman",1),1,self,might(presence)).

card("Flatten").
legal("Flatten").
mana_value("Flatten",4).
cost_symbol("Flatten",1,b).
identity("Flatten",b).
printed("Flatten",type(instant)).
printed("Flatten",color(b)).
printed("Flatten",ability(("Flatten",1))).
ability(("Flatten",1),spell).
targeted(("Flatten",1)).
lasting(("Flatten",1)).
continuous(("Flatten",1),1,filter(target,anything),always).
change(("Flatten",1),1,boost(-4,-4)).
target(("Flatten",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Flatten",1),1,slot(1),boost(-4,-4)).

card("Flavor Disaster").
printed_size("Flavor Disaster",4,3).
mana_value("Flavor Disaster",5).
cost_symbol("Flavor Disaster",1,g).
identity("Flavor Disaster",g).
printed("Flavor Disaster",type(enchantment)).
printed("Flavor Disaster",type(creature)).
printed("Flavor Disaster",subtype(creature,"Elemental")).
printed("Flavor Disaster",subtype(creature,"Pirate")).
printed("Flavor Disaster",color(g)).
printed("Flavor Disaster",keyword("reach")).
printed("Flavor Disaster",ability(("Flavor Disaster",1))).
ability(("Flavor Disaster",1),triggered).
targeted(("Flavor Disaster",1)).
lasting(("Flavor Disaster",1)).
unmodelled(("Flavor Disaster",1),size,filter(target,anything)).
may_trigger(("Flavor Disaster",1),enters(filter(self,anything))).
target(("Flavor Disaster",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Flavor Disaster",1),1,slot(1),might(brief(size))).
printed("Flavor Disaster",ability(("Flavor Disaster",2))).
ability(("Flavor Disaster",2),static).

card("Flavor Judge").
printed_size("Flavor Judge",2,2).
mana_value("Flavor Judge",2).
cost_symbol("Flavor Judge",1,w).
identity("Flavor Judge",w).
printed("Flavor Judge",type(creature)).
printed("Flavor Judge",subtype(creature,"Bird")).
printed("Flavor Judge",subtype(creature,"Advisor")).
printed("Flavor Judge",color(w)).
printed("Flavor Judge",ability(("Flavor Judge",1))).
ability(("Flavor Judge",1),activated).
tap_cost(("Flavor Judge",1)).
targeted(("Flavor Judge",1)).
target(("Flavor Judge",1),1,1,1,roughly(spell(everyone,filter(self,anything)))).
target(("Flavor Judge",1),1,1,1,roughly(ability(everyone,activated))).
target(("Flavor Judge",1),1,1,1,roughly(ability(everyone,triggered))).
instruction(("Flavor Judge",1),1,future,might(anything)).

card("Flawless Forgery").
legal("Flawless Forgery").
mana_value("Flawless Forgery",5).
cost_symbol("Flawless Forgery",1,u).
cost_symbol("Flawless Forgery",2,u).
identity("Flawless Forgery",u).
printed("Flawless Forgery",type(sorcery)).
printed("Flawless Forgery",color(u)).
printed("Flawless Forgery",keyword("casualty")).
printed("Flawless Forgery",ability(("Flawless Forgery",1))).
ability(("Flawless Forgery",1),spell).
targeted(("Flawless Forgery",1)).
target(("Flawless Forgery",1),1,1,1,roughly(card(unknown))).
instruction(("Flawless Forgery",1),1,future,might(anything)).

card("Flawless Maneuver").
legal("Flawless Maneuver").
mana_value("Flawless Maneuver",3).
cost_symbol("Flawless Maneuver",1,w).
identity("Flawless Maneuver",w).
printed("Flawless Maneuver",type(instant)).
printed("Flawless Maneuver",color(w)).
printed("Flawless Maneuver",ability(("Flawless Maneuver",1))).
ability(("Flawless Maneuver",1),spell).
lasting(("Flawless Maneuver",1)).
continuous(("Flawless Maneuver",1),1,filter(battlefield(you),type(creature)),always).
change(("Flawless Maneuver",1),1,add(keyword("indestructible"))).
instruction(("Flawless Maneuver",1),1,each(filter(battlefield(you),type(creature))),grant("indestructible")).

card("Flaxen Intruder").
legal("Flaxen Intruder").
printed_size("Flaxen Intruder",1,2).
mana_value("Flaxen Intruder",1).
cost_symbol("Flaxen Intruder",1,g).
identity("Flaxen Intruder",g).
printed("Flaxen Intruder",type(creature)).
printed("Flaxen Intruder",subtype(creature,"Human")).
printed("Flaxen Intruder",subtype(creature,"Berserker")).
printed("Flaxen Intruder",color(g)).
printed("Flaxen Intruder",ability(("Flaxen Intruder",1))).
ability(("Flaxen Intruder",1),triggered).
face_of("Flaxen Intruder","Flaxen Intruder // Welcome Home",1).

card("Flay").
legal("Flay").
mana_value("Flay",4).
cost_symbol("Flay",1,b).
identity("Flay",b).
printed("Flay",type(sorcery)).
printed("Flay",color(b)).
printed("Flay",ability(("Flay",1))).
ability(("Flay",1),spell).
targeted(("Flay",1)).
target(("Flay",1),1,1,1,player(everyone)).
instruction(("Flay",1),1,game,might(cards)).

card("Flay Essence").
legal("Flay Essence").
mana_value("Flay Essence",3).
cost_symbol("Flay Essence",1,b).
cost_symbol("Flay Essence",2,b).
identity("Flay Essence",b).
printed("Flay Essence",type(sorcery)).
printed("Flay Essence",color(b)).
printed("Flay Essence",ability(("Flay Essence",1))).
ability(("Flay Essence",1),spell).
targeted(("Flay Essence",1)).
target(("Flay Essence",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(planeswalker))))).
instruction(("Flay Essence",1),1,slot(1),move(exile)).
instruction(("Flay Essence",1),2,game,might(life)).

card("Flayed Nim").
legal("Flayed Nim").
printed_size("Flayed Nim",2,2).
mana_value("Flayed Nim",4).
cost_symbol("Flayed Nim",1,b).
identity("Flayed Nim",b).
printed("Flayed Nim",type(creature)).
printed("Flayed Nim",subtype(creature,"Skeleton")).
printed("Flayed Nim",color(b)).
printed("Flayed Nim",ability(("Flayed Nim",1))).
ability(("Flayed Nim",1),triggered).
printed("Flayed Nim",ability(("Flayed Nim",2))).
ability(("Flayed Nim",2),activated).
instruction(("Flayed Nim",2),1,self,might(shield)).

card("Flayed One").
legal("Flayed One").
printed_size("Flayed One",4,1).
mana_value("Flayed One",3).
cost_symbol("Flayed One",1,b).
identity("Flayed One",b).
printed("Flayed One",type(artifact)).
printed("Flayed One",type(creature)).
printed("Flayed One",subtype(creature,"Necron")).
printed("Flayed One",color(b)).
printed("Flayed One",keyword("lifelink")).
printed("Flayed One",ability(("Flayed One",1))).
ability(("Flayed One",1),triggered).
triggers(("Flayed One",1),enters(filter(self,anything))).
instruction(("Flayed One",1),1,game,might(cards)).

card("Flayer Drone").
legal("Flayer Drone").
printed_size("Flayer Drone",3,1).
mana_value("Flayer Drone",3).
cost_symbol("Flayer Drone",1,b).
cost_symbol("Flayer Drone",2,r).
identity("Flayer Drone",b).
identity("Flayer Drone",r).
printed("Flayer Drone",type(creature)).
printed("Flayer Drone",subtype(creature,"Eldrazi")).
printed("Flayer Drone",subtype(creature,"Drone")).
printed("Flayer Drone",keyword("devoid")).
printed("Flayer Drone",keyword("first strike")).
printed("Flayer Drone",ability(("Flayer Drone",1))).
ability(("Flayer Drone",1),triggered).
targeted(("Flayer Drone",1)).
triggers(("Flayer Drone",1),enters(filter(except(battlefield(you),self),both(non(at_least(color_count,1)),type(creature))))).
target(("Flayer Drone",1),1,1,1,player(opponents)).
instruction(("Flayer Drone",1),1,slot(1),lose_life(1)).

card("Flayer Husk").
legal("Flayer Husk").
mana_value("Flayer Husk",1).
printed("Flayer Husk",type(artifact)).
printed("Flayer Husk",subtype(artifact,"Equipment")).
printed("Flayer Husk",keyword("living weapon")).
printed("Flayer Husk",keyword("equip")).
printed("Flayer Husk",ability(("Flayer Husk",1))).
ability(("Flayer Husk",1),static).
continuous(("Flayer Husk",1),1,filter(attached,anything),always).
change(("Flayer Husk",1),1,boost(1,1)).
printed("Flayer Husk",ability(("Flayer Husk",2))).
ability(("Flayer Husk",2),activated).
targeted(("Flayer Husk",2)).
target(("Flayer Husk",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Flayer Husk",2),1,slot(1),attach).
triggers(keyword("living weapon"),enters(filter(self,anything))).
instruction(keyword("living weapon"),1,game,might(newcomers)).

card("Flayer of Loyalties").
legal("Flayer of Loyalties").
printed_size("Flayer of Loyalties",10,10).
mana_value("Flayer of Loyalties",10).
cost_symbol("Flayer of Loyalties",1,c).
cost_symbol("Flayer of Loyalties",2,c).
printed("Flayer of Loyalties",type(creature)).
printed("Flayer of Loyalties",subtype(creature,"Eldrazi")).
printed("Flayer of Loyalties",keyword("annihilator")).
printed("Flayer of Loyalties",keyword("trample")).
printed("Flayer of Loyalties",ability(("Flayer of Loyalties",1))).
ability(("Flayer of Loyalties",1),triggered).
targeted(("Flayer of Loyalties",1)).
lasting(("Flayer of Loyalties",1)).
continuous(("Flayer of Loyalties",1),1,filter(target,anything),always).
change(("Flayer of Loyalties",1),1,take_control).
change(("Flayer of Loyalties",1),1,set_size(10,10)).
change(("Flayer of Loyalties",1),1,add(keyword("trample"))).
change(("Flayer of Loyalties",1),1,add(keyword("annihilator"))).
change(("Flayer of Loyalties",1),1,add(keyword("haste"))).
triggers(("Flayer of Loyalties",1),cast_itself).
target(("Flayer of Loyalties",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Flayer of Loyalties",1),1,slot(1),seize(turn)).
instruction(("Flayer of Loyalties",1),2,slot(1),untap).
instruction(("Flayer of Loyalties",1),3,self,might(brief(size))).
instruction(("Flayer of Loyalties",1),3,slot(1),might(brief(size))).
instruction(("Flayer of Loyalties",1),3,self,might(presence)).
instruction(("Flayer of Loyalties",1),3,slot(1),might(presence)).
instruction(("Flayer of Loyalties",1),3,self,might(brief(traits))).
instruction(("Flayer of Loyalties",1),3,slot(1),might(brief(traits))).

card("Flayer of the Hatebound").
legal("Flayer of the Hatebound").
printed_size("Flayer of the Hatebound",4,2).
mana_value("Flayer of the Hatebound",6).
cost_symbol("Flayer of the Hatebound",1,r).
identity("Flayer of the Hatebound",r).
printed("Flayer of the Hatebound",type(creature)).
printed("Flayer of the Hatebound",subtype(creature,"Devil")).
printed("Flayer of the Hatebound",color(r)).
printed("Flayer of the Hatebound",keyword("undying")).
printed("Flayer of the Hatebound",ability(("Flayer of the Hatebound",1))).
ability(("Flayer of the Hatebound",1),triggered).
targeted(("Flayer of the Hatebound",1)).
may_trigger(("Flayer of the Hatebound",1),enters(filter(battlefield(everyone),anything))).
may_trigger(("Flayer of the Hatebound",1),cards).
target(("Flayer of the Hatebound",1),1,1,1,any).
instruction(("Flayer of the Hatebound",1),1,slot(1),might(damage)).
instruction(("Flayer of the Hatebound",1),1,all,might(damage)).
instruction(("Flayer of the Hatebound",1),1,game,might(life)).
triggers(keyword("undying"),dies(filter(self,anything))).
instruction(keyword("undying"),1,future,might(anything)).

card("Flaying Tendrils").
legal("Flaying Tendrils").
mana_value("Flaying Tendrils",3).
cost_symbol("Flaying Tendrils",1,b).
cost_symbol("Flaying Tendrils",2,b).
identity("Flaying Tendrils",b).
printed("Flaying Tendrils",type(sorcery)).
printed("Flaying Tendrils",keyword("devoid")).
printed("Flaying Tendrils",ability(("Flaying Tendrils",1))).
ability(("Flaying Tendrils",1),spell).
lasting(("Flaying Tendrils",1)).
continuous(("Flaying Tendrils",1),1,filter(battlefield(everyone),type(creature)),always).
change(("Flaying Tendrils",1),1,boost(-2,-2)).
instruction(("Flaying Tendrils",1),1,all,might(brief(size))).
instruction(("Flaying Tendrils",1),1,all,might(presence)).
instruction(("Flaying Tendrils",1),1,game,might(cards)).

card("Fledgling Djinn").
legal("Fledgling Djinn").
printed_size("Fledgling Djinn",2,2).
mana_value("Fledgling Djinn",2).
cost_symbol("Fledgling Djinn",1,b).
identity("Fledgling Djinn",b).
printed("Fledgling Djinn",type(creature)).
printed("Fledgling Djinn",subtype(creature,"Djinn")).
printed("Fledgling Djinn",color(b)).
printed("Fledgling Djinn",keyword("flying")).
printed("Fledgling Djinn",ability(("Fledgling Djinn",1))).
ability(("Fledgling Djinn",1),triggered).
may_trigger(("Fledgling Djinn",1),turn_begins(you)).
instruction(("Fledgling Djinn",1),1,players(you),damage(1)).

card("Fledgling Dragon").
legal("Fledgling Dragon").
printed_size("Fledgling Dragon",2,2).
mana_value("Fledgling Dragon",4).
cost_symbol("Fledgling Dragon",1,r).
cost_symbol("Fledgling Dragon",2,r).
identity("Fledgling Dragon",r).
printed("Fledgling Dragon",type(creature)).
printed("Fledgling Dragon",subtype(creature,"Dragon")).
printed("Fledgling Dragon",color(r)).
printed("Fledgling Dragon",keyword("flying")).
printed("Fledgling Dragon",ability(("Fledgling Dragon",1))).
ability(("Fledgling Dragon",1),static).
ability(("Fledgling Dragon",2),activated).
lasting(("Fledgling Dragon",2)).
on_source(("Fledgling Dragon",2)).
continuous(("Fledgling Dragon",2),1,filter(target,anything),always).
change(("Fledgling Dragon",2),1,boost(1,0)).
instruction(("Fledgling Dragon",2),1,self,boost(1,0)).
continuous(("Fledgling Dragon",1),1,filter(self,anything),at_least(count(filter(graveyard(you),anything)),7)).
change(("Fledgling Dragon",1),1,boost(3,3)).
change(("Fledgling Dragon",1),1,add(ability(("Fledgling Dragon",2)))).

card("Fledgling Griffin").
legal("Fledgling Griffin").
printed_size("Fledgling Griffin",2,2).
mana_value("Fledgling Griffin",2).
cost_symbol("Fledgling Griffin",1,w).
identity("Fledgling Griffin",w).
printed("Fledgling Griffin",type(creature)).
printed("Fledgling Griffin",subtype(creature,"Griffin")).
printed("Fledgling Griffin",color(w)).
printed("Fledgling Griffin",ability(("Fledgling Griffin",1))).
ability(("Fledgling Griffin",1),triggered).
lasting(("Fledgling Griffin",1)).
on_source(("Fledgling Griffin",1)).
continuous(("Fledgling Griffin",1),1,filter(target,anything),always).
change(("Fledgling Griffin",1),1,add(keyword("flying"))).
triggers(("Fledgling Griffin",1),enters(filter(battlefield(you),type(land)))).
instruction(("Fledgling Griffin",1),1,self,grant("flying")).

card("Fledgling Imp").
legal("Fledgling Imp").
printed_size("Fledgling Imp",2,2).
mana_value("Fledgling Imp",3).
cost_symbol("Fledgling Imp",1,b).
identity("Fledgling Imp",b).
printed("Fledgling Imp",type(creature)).
printed("Fledgling Imp",subtype(creature,"Imp")).
printed("Fledgling Imp",color(b)).
printed("Fledgling Imp",ability(("Fledgling Imp",1))).
ability(("Fledgling Imp",1),activated).
lasting(("Fledgling Imp",1)).
on_source(("Fledgling Imp",1)).
continuous(("Fledgling Imp",1),1,filter(target,anything),always).
change(("Fledgling Imp",1),1,add(keyword("flying"))).
cost(("Fledgling Imp",1),give(discard,1,filter(hand(you),anything))).
instruction(("Fledgling Imp",1),1,self,grant("flying")).

card("Fledgling Mawcor").
legal("Fledgling Mawcor").
printed_size("Fledgling Mawcor",2,2).
mana_value("Fledgling Mawcor",4).
cost_symbol("Fledgling Mawcor",1,u).
identity("Fledgling Mawcor",u).
printed("Fledgling Mawcor",type(creature)).
printed("Fledgling Mawcor",subtype(creature,"Beast")).
printed("Fledgling Mawcor",color(u)).
printed("Fledgling Mawcor",keyword("flying")).
printed("Fledgling Mawcor",keyword("morph")).
printed("Fledgling Mawcor",ability(("Fledgling Mawcor",1))).
ability(("Fledgling Mawcor",1),activated).
tap_cost(("Fledgling Mawcor",1)).
targeted(("Fledgling Mawcor",1)).
target(("Fledgling Mawcor",1),1,1,1,any).
instruction(("Fledgling Mawcor",1),1,slot(1),damage(1)).

card("Fledgling Osprey").
legal("Fledgling Osprey").
printed_size("Fledgling Osprey",1,1).
mana_value("Fledgling Osprey",1).
cost_symbol("Fledgling Osprey",1,u).
identity("Fledgling Osprey",u).
printed("Fledgling Osprey",type(creature)).
printed("Fledgling Osprey",subtype(creature,"Bird")).
printed("Fledgling Osprey",color(u)).
printed("Fledgling Osprey",ability(("Fledgling Osprey",1))).
ability(("Fledgling Osprey",1),static).
continuous(("Fledgling Osprey",1),1,filter(self,anything),exists(filter(only(self,enchanted),anything))).
change(("Fledgling Osprey",1),1,add(keyword("flying"))).

card("Fleecemane Lion").
legal("Fleecemane Lion").
printed_size("Fleecemane Lion",3,3).
mana_value("Fleecemane Lion",2).
cost_symbol("Fleecemane Lion",1,g).
cost_symbol("Fleecemane Lion",2,w).
identity("Fleecemane Lion",w).
identity("Fleecemane Lion",g).
printed("Fleecemane Lion",type(creature)).
printed("Fleecemane Lion",subtype(creature,"Cat")).
printed("Fleecemane Lion",color(w)).
printed("Fleecemane Lion",color(g)).
printed("Fleecemane Lion",ability(("Fleecemane Lion",1))).
ability(("Fleecemane Lion",1),activated).
instruction(("Fleecemane Lion",1),1,self,might(traits)).
instruction(("Fleecemane Lion",1),1,self,might(size)).
instruction(("Fleecemane Lion",1),1,self,might(presence)).
instruction(("Fleecemane Lion",1),1,self,might(counters)).
printed("Fleecemane Lion",ability(("Fleecemane Lion",2))).
ability(("Fleecemane Lion",2),static).
continuous(("Fleecemane Lion",2),1,filter(self,anything),exists(filter(only(self,mark("monstrous")),anything))).
change(("Fleecemane Lion",2),1,add(keyword("hexproof"))).
change(("Fleecemane Lion",2),1,add(keyword("indestructible"))).

card("Fleet-Footed Monk").
legal("Fleet-Footed Monk").
printed_size("Fleet-Footed Monk",1,1).
mana_value("Fleet-Footed Monk",2).
cost_symbol("Fleet-Footed Monk",1,w).
identity("Fleet-Footed Monk",w).
printed("Fleet-Footed Monk",type(creature)).
printed("Fleet-Footed Monk",subtype(creature,"Human")).
printed("Fleet-Footed Monk",subtype(creature,"Monk")).
printed("Fleet-Footed Monk",color(w)).
printed("Fleet-Footed Monk",ability(("Fleet-Footed Monk",1))).
ability(("Fleet-Footed Monk",1),static).

card("Fleet Swallower").
legal("Fleet Swallower").
printed_size("Fleet Swallower",6,6).
mana_value("Fleet Swallower",7).
cost_symbol("Fleet Swallower",1,u).
cost_symbol("Fleet Swallower",2,u).
identity("Fleet Swallower",u).
printed("Fleet Swallower",type(creature)).
printed("Fleet Swallower",subtype(creature,"Fish")).
printed("Fleet Swallower",color(u)).
printed("Fleet Swallower",ability(("Fleet Swallower",1))).
ability(("Fleet Swallower",1),triggered).
targeted(("Fleet Swallower",1)).

card("Fleetfeather Cockatrice").
legal("Fleetfeather Cockatrice").
printed_size("Fleetfeather Cockatrice",3,3).
mana_value("Fleetfeather Cockatrice",5).
cost_symbol("Fleetfeather Cockatrice",1,g).
cost_symbol("Fleetfeather Cockatrice",2,u).
identity("Fleetfeather Cockatrice",u).
identity("Fleetfeather Cockatrice",g).
printed("Fleetfeather Cockatrice",type(creature)).
printed("Fleetfeather Cockatrice",subtype(creature,"Cockatrice")).
printed("Fleetfeather Cockatrice",color(u)).
printed("Fleetfeather Cockatrice",color(g)).
printed("Fleetfeather Cockatrice",keyword("flash")).
printed("Fleetfeather Cockatrice",keyword("flying")).
printed("Fleetfeather Cockatrice",keyword("deathtouch")).
printed("Fleetfeather Cockatrice",ability(("Fleetfeather Cockatrice",1))).
ability(("Fleetfeather Cockatrice",1),activated).
instruction(("Fleetfeather Cockatrice",1),1,self,might(traits)).
instruction(("Fleetfeather Cockatrice",1),1,self,might(size)).
instruction(("Fleetfeather Cockatrice",1),1,self,might(presence)).
instruction(("Fleetfeather Cockatrice",1),1,self,might(counters)).

card("Fleetfeather Sandals").
legal("Fleetfeather Sandals").
mana_value("Fleetfeather Sandals",2).
printed("Fleetfeather Sandals",type(artifact)).
printed("Fleetfeather Sandals",subtype(artifact,"Equipment")).
printed("Fleetfeather Sandals",keyword("equip")).
printed("Fleetfeather Sandals",ability(("Fleetfeather Sandals",1))).
ability(("Fleetfeather Sandals",1),static).
continuous(("Fleetfeather Sandals",1),1,filter(attached,anything),always).
change(("Fleetfeather Sandals",1),1,add(keyword("flying"))).
change(("Fleetfeather Sandals",1),1,add(keyword("haste"))).
printed("Fleetfeather Sandals",ability(("Fleetfeather Sandals",2))).
ability(("Fleetfeather Sandals",2),activated).
targeted(("Fleetfeather Sandals",2)).
target(("Fleetfeather Sandals",2),1,1,1,permanent(filter(battlefield(you),type(creature)))).
instruction(("Fleetfeather Sandals",2),1,slot(1),attach).

card("Fleetfoot Dancer").
legal("Fleetfoot Dancer").
printed_size("Fleetfoot Dancer",4,4).
mana_value("Fleetfoot Dancer",4).
cost_symbol("Fleetfoot Dancer",1,r).
cost_symbol("Fleetfoot Dancer",2,g).
cost_symbol("Fleetfoot Dancer",3,w).
identity("Fleetfoot Dancer",w).
identity("Fleetfoot Dancer",r).
identity("Fleetfoot Dancer",g).
printed("Fleetfoot Dancer",type(creature)).
printed("Fleetfoot Dancer",subtype(creature,"Elf")).
printed("Fleetfoot Dancer",subtype(creature,"Druid")).
printed("Fleetfoot Dancer",color(w)).
printed("Fleetfoot Dancer",color(r)).
printed("Fleetfoot Dancer",color(g)).
printed("Fleetfoot Dancer",keyword("trample")).
printed("Fleetfoot Dancer",keyword("lifelink")).
printed("Fleetfoot Dancer",keyword("haste")).

card("Fleetfoot Panther").
legal("Fleetfoot Panther").
printed_size("Fleetfoot Panther",3,4).
mana_value("Fleetfoot Panther",3).
cost_symbol("Fleetfoot Panther",1,g).
cost_symbol("Fleetfoot Panther",2,w).
identity("Fleetfoot Panther",w).
identity("Fleetfoot Panther",g).
printed("Fleetfoot Panther",type(creature)).
printed("Fleetfoot Panther",subtype(creature,"Cat")).
printed("Fleetfoot Panther",color(w)).
printed("Fleetfoot Panther",color(g)).
printed("Fleetfoot Panther",keyword("flash")).
printed("Fleetfoot Panther",ability(("Fleetfoot Panther",1))).
ability(("Fleetfoot Panther",1),triggered).
triggers(("Fleetfoot Panther",1),enters(filter(self,anything))).
instruction(("Fleetfoot Panther",1),1,all,might(presence)).
instruction(("Fleetfoot Panther",1),1,game,might(cards)).

card("Fleeting Aven").
legal("Fleeting Aven").
printed_size("Fleeting Aven",2,2).
mana_value("Fleeting Aven",3).
cost_symbol("Fleeting Aven",1,u).
cost_symbol("Fleeting Aven",2,u).
identity("Fleeting Aven",u).
printed("Fleeting Aven",type(creature)).
printed("Fleeting Aven",subtype(creature,"Bird")).
printed("Fleeting Aven",subtype(creature,"Wizard")).
printed("Fleeting Aven",color(u)).
printed("Fleeting Aven",keyword("flying")).
printed("Fleeting Aven",ability(("Fleeting Aven",1))).
ability(("Fleeting Aven",1),triggered).

card("Fleeting Distraction").
legal("Fleeting Distraction").
mana_value("Fleeting Distraction",1).
cost_symbol("Fleeting Distraction",1,u).
identity("Fleeting Distraction",u).
printed("Fleeting Distraction",type(instant)).
printed("Fleeting Distraction",color(u)).
printed("Fleeting Distraction",ability(("Fleeting Distraction",1))).
ability(("Fleeting Distraction",1),spell).
targeted(("Fleeting Distraction",1)).
lasting(("Fleeting Distraction",1)).
continuous(("Fleeting Distraction",1),1,filter(target,anything),always).
change(("Fleeting Distraction",1),1,boost(-1,0)).
target(("Fleeting Distraction",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fleeting Distraction",1),1,slot(1),boost(-1,0)).
instruction(("Fleeting Distraction",1),2,game,draw).

card("Fleeting Effigy").
legal("Fleeting Effigy").
printed_size("Fleeting Effigy",2,2).
mana_value("Fleeting Effigy",1).
cost_symbol("Fleeting Effigy",1,r).
identity("Fleeting Effigy",r).
printed("Fleeting Effigy",type(creature)).
printed("Fleeting Effigy",subtype(creature,"Elemental")).
printed("Fleeting Effigy",color(r)).
printed("Fleeting Effigy",keyword("haste")).
printed("Fleeting Effigy",ability(("Fleeting Effigy",1))).
ability(("Fleeting Effigy",1),triggered).
may_trigger(("Fleeting Effigy",1),turn_ends(you)).
instruction(("Fleeting Effigy",1),1,self,move(bounce)).
printed("Fleeting Effigy",ability(("Fleeting Effigy",2))).
ability(("Fleeting Effigy",2),activated).
lasting(("Fleeting Effigy",2)).
on_source(("Fleeting Effigy",2)).
continuous(("Fleeting Effigy",2),1,filter(target,anything),always).
change(("Fleeting Effigy",2),1,boost(2,0)).
instruction(("Fleeting Effigy",2),1,self,boost(2,0)).

card("Fleeting Flight").
legal("Fleeting Flight").
mana_value("Fleeting Flight",1).
cost_symbol("Fleeting Flight",1,w).
identity("Fleeting Flight",w).
printed("Fleeting Flight",type(instant)).
printed("Fleeting Flight",color(w)).
printed("Fleeting Flight",ability(("Fleeting Flight",1))).
ability(("Fleeting Flight",1),spell).
targeted(("Fleeting Flight",1)).
lasting(("Fleeting Flight",1)).
continuous(("Fleeting Flight",1),1,filter(target,anything),always).
change(("Fleeting Flight",1),1,add(keyword("flying"))).
target(("Fleeting Flight",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fleeting Flight",1),1,slot(1),put("+1/+1",1)).
instruction(("Fleeting Flight",1),2,slot(1),grant("flying")).
instruction(("Fleeting Flight",1),3,future,might(shield)).

card("Fleeting Image").
legal("Fleeting Image").
printed_size("Fleeting Image",2,1).
mana_value("Fleeting Image",3).
cost_symbol("Fleeting Image",1,u).
identity("Fleeting Image",u).
printed("Fleeting Image",type(creature)).
printed("Fleeting Image",subtype(creature,"Illusion")).
printed("Fleeting Image",color(u)).
printed("Fleeting Image",keyword("flying")).
printed("Fleeting Image",ability(("Fleeting Image",1))).
ability(("Fleeting Image",1),activated).
instruction(("Fleeting Image",1),1,self,move(bounce)).

card("Fleeting Memories").
legal("Fleeting Memories").
mana_value("Fleeting Memories",3).
cost_symbol("Fleeting Memories",1,u).
identity("Fleeting Memories",u).
printed("Fleeting Memories",type(enchantment)).
printed("Fleeting Memories",color(u)).
printed("Fleeting Memories",ability(("Fleeting Memories",1))).
ability(("Fleeting Memories",1),triggered).
triggers(("Fleeting Memories",1),enters(filter(self,anything))).
instruction(("Fleeting Memories",1),1,game,might(newcomers)).
printed("Fleeting Memories",ability(("Fleeting Memories",2))).
ability(("Fleeting Memories",2),triggered).
targeted(("Fleeting Memories",2)).
may_trigger(("Fleeting Memories",2),leaves(filter(battlefield(everyone),anything))).
target(("Fleeting Memories",2),1,1,1,player(everyone)).
instruction(("Fleeting Memories",2),1,game,might(cards)).

card("Fleeting Reflection").
legal("Fleeting Reflection").
mana_value("Fleeting Reflection",2).
cost_symbol("Fleeting Reflection",1,u).
identity("Fleeting Reflection",u).
printed("Fleeting Reflection",type(instant)).
printed("Fleeting Reflection",color(u)).
printed("Fleeting Reflection",ability(("Fleeting Reflection",1))).
ability(("Fleeting Reflection",1),spell).
targeted(("Fleeting Reflection",1)).
lasting(("Fleeting Reflection",1)).
continuous(("Fleeting Reflection",1),1,filter(target,anything),always).
change(("Fleeting Reflection",1),1,add(keyword("hexproof"))).
unmodelled(("Fleeting Reflection",1),types,filter(target,anything)).
unmodelled(("Fleeting Reflection",1),colors,filter(target,anything)).
unmodelled(("Fleeting Reflection",1),abilities,filter(target,anything)).
unmodelled(("Fleeting Reflection",1),size,filter(target,anything)).
unmodelled(("Fleeting Reflection",1),name,filter(target,anything)).
target(("Fleeting Reflection",1),1,1,1,permanent(filter(battlefield(you),type(creature)))).
target(("Fleeting Reflection",1),2,0,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Fleeting Reflection",1),2,distinct).
instruction(("Fleeting Reflection",1),1,slot(1),grant("hexproof")).
instruction(("Fleeting Reflection",1),2,slot(1),untap).
instruction(("Fleeting Reflection",1),3,future,might(anything)).

card("Fleeting Spirit").
legal("Fleeting Spirit").
printed_size("Fleeting Spirit",3,1).
mana_value("Fleeting Spirit",2).
cost_symbol("Fleeting Spirit",1,w).
identity("Fleeting Spirit",w).
printed("Fleeting Spirit",type(creature)).
printed("Fleeting Spirit",subtype(creature,"Spirit")).
printed("Fleeting Spirit",color(w)).
printed("Fleeting Spirit",ability(("Fleeting Spirit",1))).
ability(("Fleeting Spirit",1),activated).
lasting(("Fleeting Spirit",1)).
on_source(("Fleeting Spirit",1)).
continuous(("Fleeting Spirit",1),1,filter(target,anything),always).
change(("Fleeting Spirit",1),1,add(keyword("first strike"))).
cost(("Fleeting Spirit",1),give(exile,3,filter(graveyard(you),anything))).
instruction(("Fleeting Spirit",1),1,self,grant("first strike")).
printed("Fleeting Spirit",ability(("Fleeting Spirit",2))).
ability(("Fleeting Spirit",2),activated).
cost(("Fleeting Spirit",2),give(discard,1,filter(hand(you),anything))).
instruction(("Fleeting Spirit",2),1,self,move(exile)).
instruction(("Fleeting Spirit",2),2,future,might(anything)).

card("Fleetwheel Cruiser").
legal("Fleetwheel Cruiser").
printed_size("Fleetwheel Cruiser",5,3).
mana_value("Fleetwheel Cruiser",4).
printed("Fleetwheel Cruiser",type(artifact)).
printed("Fleetwheel Cruiser",subtype(artifact,"Vehicle")).
printed("Fleetwheel Cruiser",keyword("trample")).
printed("Fleetwheel Cruiser",keyword("haste")).
printed("Fleetwheel Cruiser",keyword("crew")).
printed("Fleetwheel Cruiser",ability(("Fleetwheel Cruiser",1))).
ability(("Fleetwheel Cruiser",1),triggered).
lasting(("Fleetwheel Cruiser",1)).
on_source(("Fleetwheel Cruiser",1)).
continuous(("Fleetwheel Cruiser",1),1,filter(target,anything),always).
change(("Fleetwheel Cruiser",1),1,add(type(artifact))).
change(("Fleetwheel Cruiser",1),1,add(type(creature))).
triggers(("Fleetwheel Cruiser",1),enters(filter(self,anything))).
instruction(("Fleetwheel Cruiser",1),1,self,might(brief(traits))).
instruction(("Fleetwheel Cruiser",1),1,self,might(brief(size))).
instruction(("Fleetwheel Cruiser",1),1,self,might(presence)).
instruction(("Fleetwheel Cruiser",1),1,self,might(counters)).
printed("Fleetwheel Cruiser",ability(("Fleetwheel Cruiser",2))).
ability(("Fleetwheel Cruiser",2),activated).
lasting(("Fleetwheel Cruiser",2)).
on_source(("Fleetwheel Cruiser",2)).
continuous(("Fleetwheel Cruiser",2),1,filter(target,anything),always).
change(("Fleetwheel Cruiser",2),1,add(type(artifact))).
change(("Fleetwheel Cruiser",2),1,add(type(creature))).
cost(("Fleetwheel Cruiser",2),crew(2,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Fleetwheel Cruiser",2),1,self,begin(turn)).
instruction(("Fleetwheel Cruiser",2),1,self,otherwise(brief(traits))).
instruction(("Fleetwheel Cruiser",2),1,self,otherwise(brief(size))).
instruction(("Fleetwheel Cruiser",2),1,self,otherwise(presence)).
instruction(("Fleetwheel Cruiser",2),1,self,otherwise(counters)).

card("Flensermite").
legal("Flensermite").
printed_size("Flensermite",1,1).
mana_value("Flensermite",2).
cost_symbol("Flensermite",1,b).
identity("Flensermite",b).
printed("Flensermite",type(creature)).
printed("Flensermite",subtype(creature,"Phyrexian")).
printed("Flensermite",subtype(creature,"Gremlin")).
printed("Flensermite",color(b)).
printed("Flensermite",keyword("infect")).
printed("Flensermite",keyword("lifelink")).

card("Flensing Raptor").
legal("Flensing Raptor").
printed_size("Flensing Raptor",2,2).
mana_value("Flensing Raptor",3).
cost_symbol("Flensing Raptor",1,w).
identity("Flensing Raptor",w).
printed("Flensing Raptor",type(creature)).
printed("Flensing Raptor",subtype(creature,"Phyrexian")).
printed("Flensing Raptor",subtype(creature,"Bird")).
printed("Flensing Raptor",color(w)).
printed("Flensing Raptor",keyword("flying")).
printed("Flensing Raptor",keyword("toxic")).
printed("Flensing Raptor",ability(("Flensing Raptor",1))).
ability(("Flensing Raptor",1),triggered).
targeted(("Flensing Raptor",1)).
lasting(("Flensing Raptor",1)).
continuous(("Flensing Raptor",1),1,filter(target,anything),always).
change(("Flensing Raptor",1),1,boost(1,1)).
change(("Flensing Raptor",1),1,add(keyword("flying"))).
triggers(("Flensing Raptor",1),enters(filter(self,anything))).
target(("Flensing Raptor",1),1,1,1,permanent(filter(battlefield(you),both(type(creature),keyword("toxic"))))).
target_limit(("Flensing Raptor",1),1,not_source).
instruction(("Flensing Raptor",1),1,slot(1),boost(1,1)).
instruction(("Flensing Raptor",1),1,slot(1),grant("flying")).

card("Flesh").
legal("Flesh").
mana_value("Flesh",5).
cost_symbol("Flesh",1,b).
cost_symbol("Flesh",2,g).
identity("Flesh",b).
identity("Flesh",r).
identity("Flesh",g).
printed("Flesh",type(sorcery)).
printed("Flesh",color(b)).
printed("Flesh",color(g)).
printed("Flesh",keyword("fuse")).
printed("Flesh",ability(("Flesh",1))).
ability(("Flesh",1),spell).
targeted(("Flesh",1)).
target(("Flesh",1),1,1,1,card(filter(graveyard(everyone),type(creature)))).
target(("Flesh",1),2,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Flesh",1),1,slot(1),move(exile)).
instruction(("Flesh",1),2,slot(2),might(counters)).
face_of("Flesh","Flesh // Blood",1).

card("Flesh Allergy").
legal("Flesh Allergy").
mana_value("Flesh Allergy",4).
cost_symbol("Flesh Allergy",1,b).
cost_symbol("Flesh Allergy",2,b).
identity("Flesh Allergy",b).
printed("Flesh Allergy",type(sorcery)).
printed("Flesh Allergy",color(b)).
printed("Flesh Allergy",ability(("Flesh Allergy",1))).
ability(("Flesh Allergy",1),spell).
targeted(("Flesh Allergy",1)).
on_casting(("Flesh Allergy",1)).
cost(("Flesh Allergy",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Flesh Allergy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Flesh Allergy",1),1,slot(1),move(destroy)).
instruction(("Flesh Allergy",1),2,game,might(life)).

card("Flesh // Blood").
legal("Flesh // Blood").
mana_value("Flesh // Blood",7).
cost_symbol("Flesh // Blood",1,b).
cost_symbol("Flesh // Blood",2,g).
cost_symbol("Flesh // Blood",3,r).
cost_symbol("Flesh // Blood",4,g).
identity("Flesh // Blood",b).
identity("Flesh // Blood",r).
identity("Flesh // Blood",g).
printed("Flesh // Blood",type(sorcery)).
printed("Flesh // Blood",color(b)).
printed("Flesh // Blood",color(r)).
printed("Flesh // Blood",color(g)).

card("Flesh Burrower").
legal("Flesh Burrower").
printed_size("Flesh Burrower",2,2).
mana_value("Flesh Burrower",2).
cost_symbol("Flesh Burrower",1,g).
identity("Flesh Burrower",g).
printed("Flesh Burrower",type(creature)).
printed("Flesh Burrower",subtype(creature,"Insect")).
printed("Flesh Burrower",color(g)).
printed("Flesh Burrower",keyword("deathtouch")).
printed("Flesh Burrower",ability(("Flesh Burrower",1))).
ability(("Flesh Burrower",1),triggered).
targeted(("Flesh Burrower",1)).
lasting(("Flesh Burrower",1)).
continuous(("Flesh Burrower",1),1,filter(target,anything),always).
change(("Flesh Burrower",1),1,add(keyword("deathtouch"))).

card("Flesh Carver").
legal("Flesh Carver").
printed_size("Flesh Carver",2,2).
mana_value("Flesh Carver",3).
cost_symbol("Flesh Carver",1,b).
identity("Flesh Carver",b).
printed("Flesh Carver",type(creature)).
printed("Flesh Carver",subtype(creature,"Human")).
printed("Flesh Carver",subtype(creature,"Wizard")).
printed("Flesh Carver",color(b)).
printed("Flesh Carver",keyword("intimidate")).
printed("Flesh Carver",ability(("Flesh Carver",1))).
ability(("Flesh Carver",1),activated).
cost(("Flesh Carver",1),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Flesh Carver",1),1,self,put("+1/+1",2)).
printed("Flesh Carver",ability(("Flesh Carver",2))).
ability(("Flesh Carver",2),triggered).
triggers(("Flesh Carver",2),dies(filter(self,anything))).
instruction(("Flesh Carver",2),1,game,might(newcomers)).

card("Flesh Duplicate").
legal("Flesh Duplicate").
printed_size("Flesh Duplicate",0,0).
mana_value("Flesh Duplicate",2).
cost_symbol("Flesh Duplicate",1,u).
cost_symbol("Flesh Duplicate",2,u).
identity("Flesh Duplicate",u).
printed("Flesh Duplicate",type(creature)).
printed("Flesh Duplicate",subtype(creature,"Shapeshifter")).
printed("Flesh Duplicate",subtype(creature,"Rebel")).
printed("Flesh Duplicate",color(u)).
printed("Flesh Duplicate",ability(("Flesh Duplicate",1))).
ability(("Flesh Duplicate",1),static).
on_entering(("Flesh Duplicate",1)).
enters_as_copy(("Flesh Duplicate",1),filter(battlefield(everyone),type(creature))).
ability(("Flesh Duplicate",2),static).
copy_exception("Flesh Duplicate",add(ability(("Flesh Duplicate",2)))).
unmodelled(("Flesh Duplicate",2),keyword("vanishing"),filter(self,anything)).
frail("Flesh Duplicate").
may_trigger(keyword("vanishing"),turn_begins(you)).
instruction(keyword("vanishing"),1,self,might(counters)).
instruction(keyword("vanishing"),1,self,might(presence)).

card("Flesh-Eater Imp").
legal("Flesh-Eater Imp").
printed_size("Flesh-Eater Imp",2,2).
mana_value("Flesh-Eater Imp",4).
cost_symbol("Flesh-Eater Imp",1,b).
identity("Flesh-Eater Imp",b).
printed("Flesh-Eater Imp",type(creature)).
printed("Flesh-Eater Imp",subtype(creature,"Phyrexian")).
printed("Flesh-Eater Imp",subtype(creature,"Imp")).
printed("Flesh-Eater Imp",color(b)).
printed("Flesh-Eater Imp",keyword("flying")).
printed("Flesh-Eater Imp",keyword("infect")).
printed("Flesh-Eater Imp",ability(("Flesh-Eater Imp",1))).
ability(("Flesh-Eater Imp",1),activated).
lasting(("Flesh-Eater Imp",1)).
on_source(("Flesh-Eater Imp",1)).
continuous(("Flesh-Eater Imp",1),1,filter(target,anything),always).
change(("Flesh-Eater Imp",1),1,boost(1,1)).
cost(("Flesh-Eater Imp",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
instruction(("Flesh-Eater Imp",1),1,self,boost(1,1)).

card("Flesh Reaver").
legal("Flesh Reaver").
printed_size("Flesh Reaver",4,4).
mana_value("Flesh Reaver",2).
cost_symbol("Flesh Reaver",1,b).
identity("Flesh Reaver",b).
printed("Flesh Reaver",type(creature)).
printed("Flesh Reaver",subtype(creature,"Phyrexian")).
printed("Flesh Reaver",subtype(creature,"Horror")).
printed("Flesh Reaver",color(b)).
printed("Flesh Reaver",ability(("Flesh Reaver",1))).
ability(("Flesh Reaver",1),triggered).
may_trigger(("Flesh Reaver",1),damage).
instruction(("Flesh Reaver",1),1,all,might(damage)).
instruction(("Flesh Reaver",1),1,game,might(life)).

card("Flesh to Dust").
legal("Flesh to Dust").
mana_value("Flesh to Dust",5).
cost_symbol("Flesh to Dust",1,b).
cost_symbol("Flesh to Dust",2,b).
identity("Flesh to Dust",b).
printed("Flesh to Dust",type(instant)).
printed("Flesh to Dust",color(b)).
printed("Flesh to Dust",ability(("Flesh to Dust",1))).
ability(("Flesh to Dust",1),spell).
targeted(("Flesh to Dust",1)).
target(("Flesh to Dust",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Flesh to Dust",1),1,slot(1),move(destroy)).

card("Fleshbag Marauder").
legal("Fleshbag Marauder").
printed_size("Fleshbag Marauder",3,1).
mana_value("Fleshbag Marauder",3).
cost_symbol("Fleshbag Marauder",1,b).
identity("Fleshbag Marauder",b).
printed("Fleshbag Marauder",type(creature)).
printed("Fleshbag Marauder",subtype(creature,"Zombie")).
printed("Fleshbag Marauder",subtype(creature,"Warrior")).
printed("Fleshbag Marauder",color(b)).
printed("Fleshbag Marauder",ability(("Fleshbag Marauder",1))).
ability(("Fleshbag Marauder",1),triggered).
triggers(("Fleshbag Marauder",1),enters(filter(self,anything))).
instruction(("Fleshbag Marauder",1),1,each(filter(battlefield(everyone),type(creature))),might(presence)).
instruction(("Fleshbag Marauder",1),1,game,might(cards)).

card("Fleshformer").
legal("Fleshformer").
printed_size("Fleshformer",2,2).
mana_value("Fleshformer",3).
cost_symbol("Fleshformer",1,b).
identity("Fleshformer",w).
identity("Fleshformer",u).
identity("Fleshformer",b).
identity("Fleshformer",r).
identity("Fleshformer",g).
printed("Fleshformer",type(creature)).
printed("Fleshformer",subtype(creature,"Human")).
printed("Fleshformer",subtype(creature,"Wizard")).
printed("Fleshformer",color(b)).
printed("Fleshformer",ability(("Fleshformer",1))).
ability(("Fleshformer",1),activated).
targeted(("Fleshformer",1)).
lasting(("Fleshformer",1)).
unmodelled(("Fleshformer",1),size,filter(target,anything)).
unmodelled(("Fleshformer",1),keyword("fear"),filter(target,anything)).
restriction(("Fleshformer",1),only_if(your_turn)).
target(("Fleshformer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fleshformer",1),1,self,boost(2,2)).
instruction(("Fleshformer",1),1,self,grant("fear")).
instruction(("Fleshformer",1),2,slot(1),boost(-2,-2)).

card("Fleshgrafter").
legal("Fleshgrafter").
printed_size("Fleshgrafter",2,2).
mana_value("Fleshgrafter",3).
cost_symbol("Fleshgrafter",1,b).
identity("Fleshgrafter",b).
printed("Fleshgrafter",type(creature)).
printed("Fleshgrafter",subtype(creature,"Human")).
printed("Fleshgrafter",subtype(creature,"Warrior")).
printed("Fleshgrafter",color(b)).
printed("Fleshgrafter",ability(("Fleshgrafter",1))).
ability(("Fleshgrafter",1),activated).
lasting(("Fleshgrafter",1)).
on_source(("Fleshgrafter",1)).
continuous(("Fleshgrafter",1),1,filter(target,anything),always).
change(("Fleshgrafter",1),1,boost(2,2)).
cost(("Fleshgrafter",1),give(discard,1,filter(hand(you),type(artifact)))).
instruction(("Fleshgrafter",1),1,self,boost(2,2)).

card("Fleshless Gladiator").
legal("Fleshless Gladiator").
printed_size("Fleshless Gladiator",2,2).
mana_value("Fleshless Gladiator",2).
cost_symbol("Fleshless Gladiator",1,b).
identity("Fleshless Gladiator",b).
printed("Fleshless Gladiator",type(creature)).
printed("Fleshless Gladiator",subtype(creature,"Phyrexian")).
printed("Fleshless Gladiator",subtype(creature,"Skeleton")).
printed("Fleshless Gladiator",color(b)).
printed("Fleshless Gladiator",ability(("Fleshless Gladiator",1))).
ability(("Fleshless Gladiator",1),activated).
restriction(("Fleshless Gladiator",1),elsewhere).
restriction(("Fleshless Gladiator",1),only_if(unknown)).

card("Fleshmad Steed").
legal("Fleshmad Steed").
printed_size("Fleshmad Steed",2,2).
mana_value("Fleshmad Steed",2).
cost_symbol("Fleshmad Steed",1,b).
identity("Fleshmad Steed",b).
printed("Fleshmad Steed",type(creature)).
printed("Fleshmad Steed",subtype(creature,"Horse")).
printed("Fleshmad Steed",color(b)).
printed("Fleshmad Steed",ability(("Fleshmad Steed",1))).
ability(("Fleshmad Steed",1),triggered).
triggers(("Fleshmad Steed",1),dies(filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Fleshmad Steed",1),1,self,tap).

card("Fleshpulper Giant").
legal("Fleshpulper Giant").
printed_size("Fleshpulper Giant",4,4).
mana_value("Fleshpulper Giant",7).
cost_symbol("Fleshpulper Giant",1,r).
cost_symbol("Fleshpulper Giant",2,r).
identity("Fleshpulper Giant",r).
printed("Fleshpulper Giant",type(creature)).
printed("Fleshpulper Giant",subtype(creature,"Giant")).
printed("Fleshpulper Giant",color(r)).
printed("Fleshpulper Giant",ability(("Fleshpulper Giant",1))).
ability(("Fleshpulper Giant",1),triggered).
targeted(("Fleshpulper Giant",1)).
triggers(("Fleshpulper Giant",1),enters(filter(self,anything))).
target(("Fleshpulper Giant",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(at_least(toughness,3)))))).
instruction(("Fleshpulper Giant",1),1,slot(1),might(presence)).
instruction(("Fleshpulper Giant",1),1,game,might(cards)).

card("Fleshtaker").
legal("Fleshtaker").
printed_size("Fleshtaker",2,2).
mana_value("Fleshtaker",2).
cost_symbol("Fleshtaker",1,w).
cost_symbol("Fleshtaker",2,b).
identity("Fleshtaker",w).
identity("Fleshtaker",b).
printed("Fleshtaker",type(creature)).
printed("Fleshtaker",subtype(creature,"Human")).
printed("Fleshtaker",subtype(creature,"Assassin")).
printed("Fleshtaker",color(w)).
printed("Fleshtaker",color(b)).
printed("Fleshtaker",ability(("Fleshtaker",1))).
ability(("Fleshtaker",1),triggered).
may_trigger(("Fleshtaker",1),leaves(filter(battlefield(everyone),anything))).
instruction(("Fleshtaker",1),1,players(you),gain_life(1)).
printed("Fleshtaker",ability(("Fleshtaker",2))).
ability(("Fleshtaker",2),activated).
lasting(("Fleshtaker",2)).
on_source(("Fleshtaker",2)).
continuous(("Fleshtaker",2),1,filter(target,anything),always).
change(("Fleshtaker",2),1,boost(2,2)).
cost(("Fleshtaker",2),give(sacrifice,1,filter(except(battlefield(everyone),self),type(creature)))).
instruction(("Fleshtaker",2),1,self,boost(2,2)).

card("Fleshwrither").
legal("Fleshwrither").
printed_size("Fleshwrither",3,3).
mana_value("Fleshwrither",4).
cost_symbol("Fleshwrither",1,b).
cost_symbol("Fleshwrither",2,b).
identity("Fleshwrither",b).
printed("Fleshwrither",type(creature)).
printed("Fleshwrither",subtype(creature,"Horror")).
printed("Fleshwrither",color(b)).
printed("Fleshwrither",keyword("transfigure")).
printed("Fleshwrither",ability(("Fleshwrither",1))).
ability(("Fleshwrither",1),activated).
cost(("Fleshwrither",1),give(sacrifice,1,filter(self,anything))).
instruction(("Fleshwrither",1),1,game,might(cards)).

card("Flexible Waterbender").
printed_size("Flexible Waterbender",2,5).
mana_value("Flexible Waterbender",4).
cost_symbol("Flexible Waterbender",1,u).
identity("Flexible Waterbender",u).
printed("Flexible Waterbender",type(creature)).
printed("Flexible Waterbender",subtype(creature,"Human")).
printed("Flexible Waterbender",subtype(creature,"Warrior")).
printed("Flexible Waterbender",subtype(creature,"Ally")).
printed("Flexible Waterbender",color(u)).
printed("Flexible Waterbender",keyword("vigilance")).
printed("Flexible Waterbender",ability(("Flexible Waterbender",1))).
ability(("Flexible Waterbender",1),activated).
lasting(("Flexible Waterbender",1)).
on_source(("Flexible Waterbender",1)).
continuous(("Flexible Waterbender",1),1,filter(target,anything),always).
change(("Flexible Waterbender",1),1,set_size(5,2)).
instruction(("Flexible Waterbender",1),1,self,might(brief(size))).
instruction(("Flexible Waterbender",1),1,self,might(presence)).
instruction(("Flexible Waterbender",1),1,self,might(brief(traits))).

card("Flick a Coin").
legal("Flick a Coin").
mana_value("Flick a Coin",3).
cost_symbol("Flick a Coin",1,r).
identity("Flick a Coin",r).
printed("Flick a Coin",type(instant)).
printed("Flick a Coin",color(r)).
printed("Flick a Coin",ability(("Flick a Coin",1))).
ability(("Flick a Coin",1),spell).
targeted(("Flick a Coin",1)).
target(("Flick a Coin",1),1,1,1,any).
instruction(("Flick a Coin",1),1,slot(1),damage(1)).
instruction(("Flick a Coin",1),2,game,might(newcomers)).
instruction(("Flick a Coin",1),3,game,draw).

card("Flicker").
legal("Flicker").
mana_value("Flicker",2).
cost_symbol("Flicker",1,w).
identity("Flicker",w).
printed("Flicker",type(sorcery)).
printed("Flicker",color(w)).
printed("Flicker",ability(("Flicker",1))).
ability(("Flicker",1),spell).
targeted(("Flicker",1)).
target(("Flicker",1),1,1,1,permanent(filter(except(battlefield(everyone),token),anything))).
instruction(("Flicker",1),1,future,might(anything)).

card("Flicker of Fate").
legal("Flicker of Fate").
mana_value("Flicker of Fate",2).
cost_symbol("Flicker of Fate",1,w).
identity("Flicker of Fate",w).
printed("Flicker of Fate",type(instant)).
printed("Flicker of Fate",color(w)).
printed("Flicker of Fate",ability(("Flicker of Fate",1))).
ability(("Flicker of Fate",1),spell).
targeted(("Flicker of Fate",1)).
target(("Flicker of Fate",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),type(enchantment))))).
instruction(("Flicker of Fate",1),1,future,might(anything)).

card("Flickerform").
legal("Flickerform").
mana_value("Flickerform",2).
cost_symbol("Flickerform",1,w).
identity("Flickerform",w).
printed("Flickerform",type(enchantment)).
printed("Flickerform",subtype(enchantment,"Aura")).
printed("Flickerform",color(w)).
printed("Flickerform",keyword("enchant")).
printed("Flickerform",ability(("Flickerform",1))).
ability(("Flickerform",1),static).
enchants(("Flickerform",1)).
target(("Flickerform",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Flickerform",ability(("Flickerform",2))).
ability(("Flickerform",2),activated).
instruction(("Flickerform",2),1,future,might(anything)).

card("Flickering Spirit").
legal("Flickering Spirit").
printed_size("Flickering Spirit",2,2).
mana_value("Flickering Spirit",4).
cost_symbol("Flickering Spirit",1,w).
identity("Flickering Spirit",w).
printed("Flickering Spirit",type(creature)).
printed("Flickering Spirit",subtype(creature,"Spirit")).
printed("Flickering Spirit",color(w)).
printed("Flickering Spirit",keyword("flying")).
printed("Flickering Spirit",ability(("Flickering Spirit",1))).
ability(("Flickering Spirit",1),activated).
instruction(("Flickering Spirit",1),1,future,might(anything)).

card("Flickering Ward").
legal("Flickering Ward").
mana_value("Flickering Ward",1).
cost_symbol("Flickering Ward",1,w).
identity("Flickering Ward",w).
printed("Flickering Ward",type(enchantment)).
printed("Flickering Ward",subtype(enchantment,"Aura")).
printed("Flickering Ward",color(w)).
printed("Flickering Ward",keyword("enchant")).
choice("Flickering Ward",color,colors).
printed("Flickering Ward",ability(("Flickering Ward",1))).
ability(("Flickering Ward",1),static).
enchants(("Flickering Ward",1)).
target(("Flickering Ward",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Flickering Ward",ability(("Flickering Ward",2))).
ability(("Flickering Ward",2),static).
printed("Flickering Ward",ability(("Flickering Ward",3))).
ability(("Flickering Ward",3),static).
continuous(("Flickering Ward",3),1,filter(attached,anything),always).
change(("Flickering Ward",3),1,add(keyword("protection from the chosen color"))).
governs(("Flickering Ward",3),unread(detaching),filter(self,anything),always).
printed("Flickering Ward",ability(("Flickering Ward",4))).
ability(("Flickering Ward",4),activated).
instruction(("Flickering Ward",4),1,self,move(bounce)).
shield(keyword("protection from the chosen color"),protection,unknown).

card("Flickerwisp").
legal("Flickerwisp").
printed_size("Flickerwisp",3,1).
mana_value("Flickerwisp",3).
cost_symbol("Flickerwisp",1,w).
cost_symbol("Flickerwisp",2,w).
identity("Flickerwisp",w).
printed("Flickerwisp",type(creature)).
printed("Flickerwisp",subtype(creature,"Elemental")).
printed("Flickerwisp",color(w)).
printed("Flickerwisp",keyword("flying")).
printed("Flickerwisp",ability(("Flickerwisp",1))).
ability(("Flickerwisp",1),triggered).
targeted(("Flickerwisp",1)).
triggers(("Flickerwisp",1),enters(filter(self,anything))).
target(("Flickerwisp",1),1,1,1,permanent(filter(battlefield(everyone),anything))).
target_limit(("Flickerwisp",1),1,not_source).
instruction(("Flickerwisp",1),1,slot(1),move(exile)).
instruction(("Flickerwisp",1),2,future,might(anything)).

card("Flight").
legal("Flight").
mana_value("Flight",1).
cost_symbol("Flight",1,u).
identity("Flight",u).
printed("Flight",type(enchantment)).
printed("Flight",subtype(enchantment,"Aura")).
printed("Flight",color(u)).
printed("Flight",keyword("enchant")).
printed("Flight",ability(("Flight",1))).
ability(("Flight",1),static).
enchants(("Flight",1)).
target(("Flight",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Flight",ability(("Flight",2))).
ability(("Flight",2),static).
continuous(("Flight",2),1,filter(attached,anything),always).
change(("Flight",2),1,add(keyword("flying"))).

card("Flight-Deck Coordinator").
legal("Flight-Deck Coordinator").
printed_size("Flight-Deck Coordinator",3,3).
mana_value("Flight-Deck Coordinator",3).
cost_symbol("Flight-Deck Coordinator",1,w).
identity("Flight-Deck Coordinator",w).
printed("Flight-Deck Coordinator",type(creature)).
printed("Flight-Deck Coordinator",subtype(creature,"Human")).
printed("Flight-Deck Coordinator",subtype(creature,"Soldier")).
printed("Flight-Deck Coordinator",color(w)).
printed("Flight-Deck Coordinator",ability(("Flight-Deck Coordinator",1))).
ability(("Flight-Deck Coordinator",1),triggered).
may_trigger(("Flight-Deck Coordinator",1),turn_ends(you)).
triggers_if(("Flight-Deck Coordinator",1),at_least(count(filter(only(battlefield(you),tapped),type(creature))),2)).
instruction(("Flight-Deck Coordinator",1),1,players(you),gain_life(2)).

card("Flight of Equenauts").
legal("Flight of Equenauts").
printed_size("Flight of Equenauts",4,5).
mana_value("Flight of Equenauts",8).
cost_symbol("Flight of Equenauts",1,w).
identity("Flight of Equenauts",w).
printed("Flight of Equenauts",type(creature)).
printed("Flight of Equenauts",subtype(creature,"Human")).
printed("Flight of Equenauts",subtype(creature,"Knight")).
printed("Flight of Equenauts",color(w)).
printed("Flight of Equenauts",keyword("convoke")).
printed("Flight of Equenauts",keyword("flying")).

card("Flight of Fancy").
legal("Flight of Fancy").
mana_value("Flight of Fancy",4).
cost_symbol("Flight of Fancy",1,u).
identity("Flight of Fancy",u).
printed("Flight of Fancy",type(enchantment)).
printed("Flight of Fancy",subtype(enchantment,"Aura")).
printed("Flight of Fancy",color(u)).
printed("Flight of Fancy",keyword("enchant")).
printed("Flight of Fancy",ability(("Flight of Fancy",1))).
ability(("Flight of Fancy",1),static).
enchants(("Flight of Fancy",1)).
target(("Flight of Fancy",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Flight of Fancy",ability(("Flight of Fancy",2))).
ability(("Flight of Fancy",2),triggered).
triggers(("Flight of Fancy",2),enters(filter(self,anything))).
instruction(("Flight of Fancy",2),1,game,draw).
printed("Flight of Fancy",ability(("Flight of Fancy",3))).
ability(("Flight of Fancy",3),static).
continuous(("Flight of Fancy",3),1,filter(attached,anything),always).
change(("Flight of Fancy",3),1,add(keyword("flying"))).

card("Flight Spellbomb").
legal("Flight Spellbomb").
mana_value("Flight Spellbomb",1).
identity("Flight Spellbomb",u).
printed("Flight Spellbomb",type(artifact)).
printed("Flight Spellbomb",ability(("Flight Spellbomb",1))).
ability(("Flight Spellbomb",1),activated).
tap_cost(("Flight Spellbomb",1)).
targeted(("Flight Spellbomb",1)).
lasting(("Flight Spellbomb",1)).
continuous(("Flight Spellbomb",1),1,filter(target,anything),always).
change(("Flight Spellbomb",1),1,add(keyword("flying"))).
cost(("Flight Spellbomb",1),give(sacrifice,1,filter(self,anything))).
target(("Flight Spellbomb",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Flight Spellbomb",1),1,slot(1),grant("flying")).
printed("Flight Spellbomb",ability(("Flight Spellbomb",2))).
ability(("Flight Spellbomb",2),triggered).
triggers(("Flight Spellbomb",2),dies(filter(self,anything))).
instruction(("Flight Spellbomb",2),1,game,might(cards)).

card("Fling").
legal("Fling").
mana_value("Fling",2).
cost_symbol("Fling",1,r).
identity("Fling",r).
printed("Fling",type(instant)).
printed("Fling",color(r)).
printed("Fling",ability(("Fling",1))).
ability(("Fling",1),spell).
targeted(("Fling",1)).
on_casting(("Fling",1)).
cost(("Fling",1),give(sacrifice,1,filter(battlefield(everyone),type(creature)))).
target(("Fling",1),1,1,1,any).
instruction(("Fling",1),1,slot(1),might(damage)).
instruction(("Fling",1),1,game,might(life)).

card("Flint Golem").
legal("Flint Golem").
printed_size("Flint Golem",2,3).
mana_value("Flint Golem",4).
printed("Flint Golem",type(artifact)).
printed("Flint Golem",type(creature)).
printed("Flint Golem",subtype(creature,"Golem")).
printed("Flint Golem",ability(("Flint Golem",1))).
ability(("Flint Golem",1),triggered).

card("Flinthoof Boar").
legal("Flinthoof Boar").
printed_size("Flinthoof Boar",2,2).
mana_value("Flinthoof Boar",2).
cost_symbol("Flinthoof Boar",1,g).
identity("Flinthoof Boar",r).
identity("Flinthoof Boar",g).
printed("Flinthoof Boar",type(creature)).
printed("Flinthoof Boar",subtype(creature,"Boar")).
printed("Flinthoof Boar",color(g)).
printed("Flinthoof Boar",ability(("Flinthoof Boar",1))).
ability(("Flinthoof Boar",1),static).
continuous(("Flinthoof Boar",1),1,filter(self,anything),exists(filter(battlefield(you),subtype(land,"Mountain")))).
change(("Flinthoof Boar",1),1,boost(1,1)).
printed("Flinthoof Boar",ability(("Flinthoof Boar",2))).
ability(("Flinthoof Boar",2),activated).
lasting(("Flinthoof Boar",2)).
on_source(("Flinthoof Boar",2)).
continuous(("Flinthoof Boar",2),1,filter(target,anything),always).
change(("Flinthoof Boar",2),1,add(keyword("haste"))).
instruction(("Flinthoof Boar",2),1,self,grant("haste")).

card("Flip the Switch").
legal("Flip the Switch").
mana_value("Flip the Switch",3).
cost_symbol("Flip the Switch",1,u).
identity("Flip the Switch",u).
printed("Flip the Switch",type(instant)).
printed("Flip the Switch",color(u)).
printed("Flip the Switch",ability(("Flip the Switch",1))).
ability(("Flip the Switch",1),spell).
targeted(("Flip the Switch",1)).
target(("Flip the Switch",1),1,1,1,spell(everyone,filter(self,anything))).
instruction(("Flip the Switch",1),1,slot(1),might(stack)).
instruction(("Flip the Switch",1),1,game,might(newcomers)).

card("Flitterstep Eidolon").
legal("Flitterstep Eidolon").
printed_size("Flitterstep Eidolon",1,1).
mana_value("Flitterstep Eidolon",2).
cost_symbol("Flitterstep Eidolon",1,u).
identity("Flitterstep Eidolon",u).
printed("Flitterstep Eidolon",type(enchantment)).
printed("Flitterstep Eidolon",type(creature)).
printed("Flitterstep Eidolon",subtype(creature,"Spirit")).
printed("Flitterstep Eidolon",color(u)).
printed("Flitterstep Eidolon",keyword("bestow")).
printed("Flitterstep Eidolon",ability(("Flitterstep Eidolon",1))).
ability(("Flitterstep Eidolon",1),static).
continuous(("Flitterstep Eidolon",1),1,filter(self,anything),exists(filter(attached,anything))).
change(("Flitterstep Eidolon",1),1,clear(types)).
change(("Flitterstep Eidolon",1),1,clear(subtypes(enchantment))).
change(("Flitterstep Eidolon",1),1,add(subtype(enchantment,"Aura"))).
change(("Flitterstep Eidolon",1),1,add(type(enchantment))).
printed("Flitterstep Eidolon",ability(("Flitterstep Eidolon",2))).
ability(("Flitterstep Eidolon",2),static).
printed("Flitterstep Eidolon",ability(("Flitterstep Eidolon",3))).
ability(("Flitterstep Eidolon",3),static).
continuous(("Flitterstep Eidolon",3),1,filter(attached,anything),always).
change(("Flitterstep Eidolon",3),1,boost(1,1)).

card("Flitterwing Nuisance").
printed_size("Flitterwing Nuisance",2,2).
mana_value("Flitterwing Nuisance",1).
cost_symbol("Flitterwing Nuisance",1,u).
identity("Flitterwing Nuisance",u).
printed("Flitterwing Nuisance",type(creature)).
printed("Flitterwing Nuisance",subtype(creature,"Faerie")).
printed("Flitterwing Nuisance",subtype(creature,"Rogue")).
printed("Flitterwing Nuisance",color(u)).
printed("Flitterwing Nuisance",keyword("flying")).
printed("Flitterwing Nuisance",ability(("Flitterwing Nuisance",1))).
ability(("Flitterwing Nuisance",1),static).
on_entering(("Flitterwing Nuisance",1)).
instruction(("Flitterwing Nuisance",1),1,self,put("-1/-1",1)).
printed("Flitterwing Nuisance",ability(("Flitterwing Nuisance",2))).
ability(("Flitterwing Nuisance",2),activated).
cost(("Flitterwing Nuisance",2),unknown).
instruction(("Flitterwing Nuisance",2),1,future,might(damage)).
instruction(("Flitterwing Nuisance",2),1,game,might(life)).
instruction(("Flitterwing Nuisance",2),1,game,might(cards)).

card("Flitting Guerrilla").
legal("Flitting Guerrilla").
printed_size("Flitting Guerrilla",2,2).
mana_value("Flitting Guerrilla",3).
cost_symbol("Flitting Guerrilla",1,b).
identity("Flitting Guerrilla",b).
printed("Flitting Guerrilla",type(creature)).
printed("Flitting Guerrilla",subtype(creature,"Faerie")).
printed("Flitting Guerrilla",subtype(creature,"Rogue")).
printed("Flitting Guerrilla",color(b)).
printed("Flitting Guerrilla",keyword("flying")).
printed("Flitting Guerrilla",ability(("Flitting Guerrilla",1))).
ability(("Flitting Guerrilla",1),triggered).
triggers(("Flitting Guerrilla",1),dies(filter(self,anything))).
instruction(("Flitting Guerrilla",1),1,game,might(cards)).
instruction(("Flitting Guerrilla",1),1,self,might(presence)).

card("Floating-Dream Zubera").
legal("Floating-Dream Zubera").
printed_size("Floating-Dream Zubera",1,2).
mana_value("Floating-Dream Zubera",2).
cost_symbol("Floating-Dream Zubera",1,u).
identity("Floating-Dream Zubera",u).
printed("Floating-Dream Zubera",type(creature)).
printed("Floating-Dream Zubera",subtype(creature,"Zubera")).
printed("Floating-Dream Zubera",subtype(creature,"Spirit")).
printed("Floating-Dream Zubera",color(u)).
printed("Floating-Dream Zubera",ability(("Floating-Dream Zubera",1))).
ability(("Floating-Dream Zubera",1),triggered).
triggers(("Floating-Dream Zubera",1),dies(filter(self,anything))).
instruction(("Floating-Dream Zubera",1),1,game,might(cards)).

card("Floating Shield").
legal("Floating Shield").
mana_value("Floating Shield",3).
cost_symbol("Floating Shield",1,w).
identity("Floating Shield",w).
printed("Floating Shield",type(enchantment)).
printed("Floating Shield",subtype(enchantment,"Aura")).
printed("Floating Shield",color(w)).
printed("Floating Shield",keyword("enchant")).
choice("Floating Shield",color,colors).
printed("Floating Shield",ability(("Floating Shield",1))).
ability(("Floating Shield",1),static).
enchants(("Floating Shield",1)).
target(("Floating Shield",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Floating Shield",ability(("Floating Shield",2))).
ability(("Floating Shield",2),static).
printed("Floating Shield",ability(("Floating Shield",3))).
ability(("Floating Shield",3),static).
continuous(("Floating Shield",3),1,filter(attached,anything),always).
change(("Floating Shield",3),1,add(keyword("protection from the chosen color"))).
governs(("Floating Shield",3),unread(detaching),filter(self,anything),always).
printed("Floating Shield",ability(("Floating Shield",4))).
ability(("Floating Shield",4),activated).
targeted(("Floating Shield",4)).
lasting(("Floating Shield",4)).
continuous(("Floating Shield",4),1,filter(target,anything),always).
change(("Floating Shield",4),1,add(keyword("protection from the chosen color"))).
cost(("Floating Shield",4),give(sacrifice,1,filter(self,anything))).
target(("Floating Shield",4),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Floating Shield",4),1,slot(1),might(brief(traits))).
shield(keyword("protection from the chosen color"),protection,unknown).

card("Flock Impostor").
printed_size("Flock Impostor",2,2).
mana_value("Flock Impostor",3).
cost_symbol("Flock Impostor",1,w).
identity("Flock Impostor",w).
printed("Flock Impostor",type(creature)).
printed("Flock Impostor",subtype(creature,"Shapeshifter")).
printed("Flock Impostor",color(w)).
printed("Flock Impostor",keyword("changeling")).
printed("Flock Impostor",every(creature)).
printed("Flock Impostor",keyword("flash")).
printed("Flock Impostor",keyword("flying")).
printed("Flock Impostor",ability(("Flock Impostor",1))).
ability(("Flock Impostor",1),triggered).
targeted(("Flock Impostor",1)).
triggers(("Flock Impostor",1),enters(filter(self,anything))).
target(("Flock Impostor",1),1,0,1,permanent(filter(battlefield(you),type(creature)))).
target_limit(("Flock Impostor",1),1,not_source).
instruction(("Flock Impostor",1),1,slot(1),move(bounce)).

card("Flock of Rabid Sheep").
mana_value("Flock of Rabid Sheep",2).
cost_symbol("Flock of Rabid Sheep",1,g).
cost_symbol("Flock of Rabid Sheep",2,g).
identity("Flock of Rabid Sheep",g).
printed("Flock of Rabid Sheep",type(sorcery)).
printed("Flock of Rabid Sheep",color(g)).
printed("Flock of Rabid Sheep",ability(("Flock of Rabid Sheep",1))).
ability(("Flock of Rabid Sheep",1),spell).
instruction(("Flock of Rabid Sheep",1),1,game,might(newcomers)).
x_symbols("Flock of Rabid Sheep",1).

card("Flockchaser Phantom").
legal("Flockchaser Phantom").
printed_size("Flockchaser Phantom",5,5).
mana_value("Flockchaser Phantom",6).
cost_symbol("Flockchaser Phantom",1,w).
cost_symbol("Flockchaser Phantom",2,u).
identity("Flockchaser Phantom",w).
identity("Flockchaser Phantom",u).
printed("Flockchaser Phantom",type(creature)).
printed("Flockchaser Phantom",subtype(creature,"Spirit")).
printed("Flockchaser Phantom",color(w)).
printed("Flockchaser Phantom",color(u)).
printed("Flockchaser Phantom",keyword("convoke")).
printed("Flockchaser Phantom",keyword("flying")).
printed("Flockchaser Phantom",keyword("vigilance")).
printed("Flockchaser Phantom",ability(("Flockchaser Phantom",1))).
ability(("Flockchaser Phantom",1),triggered).
lasting(("Flockchaser Phantom",1)).
unmodelled(("Flockchaser Phantom",1),keyword("convoke"),filter(target,anything)).

card("Flood").
legal("Flood").
mana_value("Flood",1).
cost_symbol("Flood",1,u).
identity("Flood",u).
printed("Flood",type(enchantment)).
printed("Flood",color(u)).
printed("Flood",ability(("Flood",1))).
ability(("Flood",1),activated).
targeted(("Flood",1)).
target(("Flood",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),non(keyword("flying")))))).
instruction(("Flood",1),1,slot(1),tap).

card("Flood of Recollection").
legal("Flood of Recollection").
mana_value("Flood of Recollection",2).
cost_symbol("Flood of Recollection",1,u).
cost_symbol("Flood of Recollection",2,u).
identity("Flood of Recollection",u).
printed("Flood of Recollection",type(sorcery)).
printed("Flood of Recollection",color(u)).
printed("Flood of Recollection",ability(("Flood of Recollection",1))).
ability(("Flood of Recollection",1),spell).
targeted(("Flood of Recollection",1)).
target(("Flood of Recollection",1),1,1,1,card(filter(graveyard(you),either(type(instant),type(sorcery))))).
instruction(("Flood of Recollection",1),1,slot(1),might(presence)).
instruction(("Flood of Recollection",1),1,game,might(cards)).
instruction(("Flood of Recollection",1),2,self,move(exile)).

card("Flood of Tears").
legal("Flood of Tears").
mana_value("Flood of Tears",6).
cost_symbol("Flood of Tears",1,u).
cost_symbol("Flood of Tears",2,u).
identity("Flood of Tears",u).
printed("Flood of Tears",type(sorcery)).
printed("Flood of Tears",color(u)).
printed("Flood of Tears",ability(("Flood of Tears",1))).
ability(("Flood of Tears",1),spell).
instruction(("Flood of Tears",1),1,each(filter(battlefield(everyone),non(type(land)))),move(bounce)).
instruction(("Flood of Tears",1),2,future,might(anything)).

card("Flood Plain").
legal("Flood Plain").
printed("Flood Plain",type(land)).
printed("Flood Plain",ability(("Flood Plain",1))).
ability(("Flood Plain",1),static).
on_entering(("Flood Plain",1)).
instruction(("Flood Plain",1),1,self,tap).
printed("Flood Plain",ability(("Flood Plain",2))).
ability(("Flood Plain",2),activated).
tap_cost(("Flood Plain",2)).
cost(("Flood Plain",2),give(sacrifice,1,filter(self,anything))).
instruction(("Flood Plain",2),1,game,might(newcomers)).
instruction(("Flood Plain",2),1,game,might(cards)).
instruction(("Flood Plain",2),1,game,might(life)).
instruction(("Flood Plain",2),1,all,might(counters)).

card("Flood the Engine").
legal("Flood the Engine").
mana_value("Flood the Engine",3).
cost_symbol("Flood the Engine",1,u).
identity("Flood the Engine",u).
printed("Flood the Engine",type(enchantment)).
printed("Flood the Engine",subtype(enchantment,"Aura")).
printed("Flood the Engine",color(u)).
printed("Flood the Engine",keyword("enchant")).
printed("Flood the Engine",ability(("Flood the Engine",1))).
ability(("Flood the Engine",1),static).
enchants(("Flood the Engine",1)).
target(("Flood the Engine",1),1,1,1,permanent(filter(battlefield(everyone),either(type(creature),subtype(artifact,"Vehicle"))))).
printed("Flood the Engine",ability(("Flood the Engine",2))).
ability(("Flood the Engine",2),triggered).
triggers(("Flood the Engine",2),enters(filter(self,anything))).
instruction(("Flood the Engine",2),1,each(filter(attached,anything)),tap).
printed("Flood the Engine",ability(("Flood the Engine",3))).
ability(("Flood the Engine",3),static).
continuous(("Flood the Engine",3),1,filter(attached,anything),always).
change(("Flood the Engine",3),1,clear(abilities)).
governs(("Flood the Engine",3),stays_tapped,filter(attached,anything),always).

card("Floodbringer").
legal("Floodbringer").
printed_size("Floodbringer",1,2).
mana_value("Floodbringer",2).
cost_symbol("Floodbringer",1,u).
identity("Floodbringer",u).
printed("Floodbringer",type(creature)).
printed("Floodbringer",subtype(creature,"Moonfolk")).
printed("Floodbringer",subtype(creature,"Wizard")).
printed("Floodbringer",color(u)).
printed("Floodbringer",keyword("flying")).
printed("Floodbringer",ability(("Floodbringer",1))).
ability(("Floodbringer",1),activated).
targeted(("Floodbringer",1)).
cost(("Floodbringer",1),give(bounce,1,filter(battlefield(you),type(land)))).
target(("Floodbringer",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Floodbringer",1),1,slot(1),tap).

card("Floodchaser").
legal("Floodchaser").
printed_size("Floodchaser",0,0).
mana_value("Floodchaser",6).
cost_symbol("Floodchaser",1,u).
identity("Floodchaser",u).
printed("Floodchaser",type(creature)).
printed("Floodchaser",subtype(creature,"Elemental")).
printed("Floodchaser",color(u)).
printed("Floodchaser",ability(("Floodchaser",1))).
ability(("Floodchaser",1),static).
on_entering(("Floodchaser",1)).
instruction(("Floodchaser",1),1,self,put("+1/+1",6)).
printed("Floodchaser",ability(("Floodchaser",2))).
ability(("Floodchaser",2),static).
printed("Floodchaser",ability(("Floodchaser",3))).
ability(("Floodchaser",3),activated).
targeted(("Floodchaser",3)).
lasting(("Floodchaser",3)).
continuous(("Floodchaser",3),1,filter(target,anything),always).
change(("Floodchaser",3),1,clear(subtypes(land))).
change(("Floodchaser",3),1,add(subtype(land,"Island"))).
cost(("Floodchaser",3),remove("+1/+1",1)).
target(("Floodchaser",3),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Floodchaser",3),1,slot(1),begin(turn)).
instruction(("Floodchaser",3),1,slot(1),otherwise(brief(traits))).
instruction(("Floodchaser",3),1,slot(1),otherwise(brief(size))).
instruction(("Floodchaser",3),1,slot(1),otherwise(presence)).
instruction(("Floodchaser",3),1,slot(1),otherwise(counters)).
frail("Floodchaser").

card("Flooded Grove").
legal("Flooded Grove").
identity("Flooded Grove",u).
identity("Flooded Grove",g).
printed("Flooded Grove",type(land)).
printed("Flooded Grove",ability(("Flooded Grove",1))).
ability(("Flooded Grove",1),activated).
tap_cost(("Flooded Grove",1)).
adds(("Flooded Grove",1),mana(c,1)).
instruction(("Flooded Grove",1),1,game,might(mana)).
printed("Flooded Grove",ability(("Flooded Grove",2))).
ability(("Flooded Grove",2),activated).
tap_cost(("Flooded Grove",2)).
adds(("Flooded Grove",2),choose(choose(mana(g,2),plus(mana(g,1),mana(u,1))),mana(u,2))).
instruction(("Flooded Grove",2),1,game,might(mana)).

card("Flooded Shoreline").
legal("Flooded Shoreline").
mana_value("Flooded Shoreline",2).
cost_symbol("Flooded Shoreline",1,u).
cost_symbol("Flooded Shoreline",2,u).
identity("Flooded Shoreline",u).
printed("Flooded Shoreline",type(enchantment)).
printed("Flooded Shoreline",color(u)).
printed("Flooded Shoreline",ability(("Flooded Shoreline",1))).
ability(("Flooded Shoreline",1),activated).
targeted(("Flooded Shoreline",1)).
cost(("Flooded Shoreline",1),give(bounce,2,filter(battlefield(you),subtype(land,"Island")))).
target(("Flooded Shoreline",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Flooded Shoreline",1),1,slot(1),move(bounce)).

card("Flooded Strand").
legal("Flooded Strand").
printed("Flooded Strand",type(land)).
printed("Flooded Strand",ability(("Flooded Strand",1))).
ability(("Flooded Strand",1),activated).
tap_cost(("Flooded Strand",1)).
cost(("Flooded Strand",1),pay("life",1)).
cost(("Flooded Strand",1),give(sacrifice,1,filter(self,anything))).
instruction(("Flooded Strand",1),1,game,might(newcomers)).
instruction(("Flooded Strand",1),1,game,might(cards)).
instruction(("Flooded Strand",1),1,game,might(life)).
instruction(("Flooded Strand",1),1,all,might(counters)).

card("Flooded Woodlands").
legal("Flooded Woodlands").
mana_value("Flooded Woodlands",4).
cost_symbol("Flooded Woodlands",1,u).
cost_symbol("Flooded Woodlands",2,b).
identity("Flooded Woodlands",u).
identity("Flooded Woodlands",b).
printed("Flooded Woodlands",type(enchantment)).
printed("Flooded Woodlands",color(u)).
printed("Flooded Woodlands",color(b)).
printed("Flooded Woodlands",ability(("Flooded Woodlands",1))).
ability(("Flooded Woodlands",1),static).

card("Floodfarm Verge").
legal("Floodfarm Verge").
identity("Floodfarm Verge",w).
identity("Floodfarm Verge",u).
printed("Floodfarm Verge",type(land)).
printed("Floodfarm Verge",ability(("Floodfarm Verge",1))).
ability(("Floodfarm Verge",1),activated).
tap_cost(("Floodfarm Verge",1)).
adds(("Floodfarm Verge",1),mana(w,1)).
instruction(("Floodfarm Verge",1),1,game,might(mana)).
printed("Floodfarm Verge",ability(("Floodfarm Verge",2))).
ability(("Floodfarm Verge",2),activated).
tap_cost(("Floodfarm Verge",2)).
adds(("Floodfarm Verge",2),mana(u,1)).
restriction(("Floodfarm Verge",2),only_if(either(exists(filter(battlefield(you),subtype(land,"Plains"))),exists(filter(battlefield(you),subtype(land,"Island")))))).
instruction(("Floodfarm Verge",2),1,game,might(mana)).

card("Floodgate").
legal("Floodgate").
printed_size("Floodgate",0,5).
mana_value("Floodgate",4).
cost_symbol("Floodgate",1,u).
identity("Floodgate",u).
printed("Floodgate",type(creature)).
printed("Floodgate",subtype(creature,"Wall")).
printed("Floodgate",color(u)).
printed("Floodgate",keyword("defender")).
printed("Floodgate",ability(("Floodgate",1))).
ability(("Floodgate",1),triggered).
may_trigger(("Floodgate",1),state(exists(filter(self,keyword("flying"))))).
instruction(("Floodgate",1),1,all,might(presence)).
instruction(("Floodgate",1),1,game,might(cards)).
printed("Floodgate",ability(("Floodgate",2))).
ability(("Floodgate",2),triggered).
triggers(("Floodgate",2),leaves(filter(self,anything))).
instruction(("Floodgate",2),1,all,might(damage)).
instruction(("Floodgate",2),1,game,might(life)).

card("Floodhound").
legal("Floodhound").
printed_size("Floodhound",1,2).
mana_value("Floodhound",1).
cost_symbol("Floodhound",1,u).
identity("Floodhound",u).
printed("Floodhound",type(creature)).
printed("Floodhound",subtype(creature,"Elemental")).
printed("Floodhound",subtype(creature,"Dog")).
printed("Floodhound",color(u)).
printed("Floodhound",ability(("Floodhound",1))).
ability(("Floodhound",1),activated).
tap_cost(("Floodhound",1)).
instruction(("Floodhound",1),1,game,might(newcomers)).

card("Floodpits Drowner").
legal("Floodpits Drowner").
printed_size("Floodpits Drowner",2,1).
mana_value("Floodpits Drowner",2).
cost_symbol("Floodpits Drowner",1,u).
identity("Floodpits Drowner",u).
printed("Floodpits Drowner",type(creature)).
printed("Floodpits Drowner",subtype(creature,"Merfolk")).
printed("Floodpits Drowner",color(u)).
printed("Floodpits Drowner",keyword("flash")).
printed("Floodpits Drowner",keyword("vigilance")).
printed("Floodpits Drowner",ability(("Floodpits Drowner",1))).
ability(("Floodpits Drowner",1),triggered).
targeted(("Floodpits Drowner",1)).
triggers(("Floodpits Drowner",1),enters(filter(self,anything))).
target(("Floodpits Drowner",1),1,1,1,permanent(filter(battlefield(opponents),type(creature)))).
instruction(("Floodpits Drowner",1),1,slot(1),tap).
instruction(("Floodpits Drowner",1),2,slot(1),put("stun",1)).
printed("Floodpits Drowner",ability(("Floodpits Drowner",2))).
ability(("Floodpits Drowner",2),activated).
tap_cost(("Floodpits Drowner",2)).
targeted(("Floodpits Drowner",2)).
target(("Floodpits Drowner",2),1,1,1,permanent(filter(only(battlefield(everyone),counter("stun")),type(creature)))).
instruction(("Floodpits Drowner",2),1,slot(1),might(presence)).
instruction(("Floodpits Drowner",2),1,self,might(presence)).
instruction(("Floodpits Drowner",2),1,game,might(cards)).

card("Floodtide Serpent").
legal("Floodtide Serpent").
printed_size("Floodtide Serpent",4,4).
mana_value("Floodtide Serpent",5).
cost_symbol("Floodtide Serpent",1,u).
identity("Floodtide Serpent",u).
printed("Floodtide Serpent",type(creature)).
printed("Floodtide Serpent",subtype(creature,"Serpent")).
printed("Floodtide Serpent",color(u)).
printed("Floodtide Serpent",ability(("Floodtide Serpent",1))).
ability(("Floodtide Serpent",1),static).

card("Floodwater Dam").
legal("Floodwater Dam").
mana_value("Floodwater Dam",3).
printed("Floodwater Dam",type(artifact)).
printed("Floodwater Dam",ability(("Floodwater Dam",1))).
ability(("Floodwater Dam",1),activated).
tap_cost(("Floodwater Dam",1)).
targeted(("Floodwater Dam",1)).
cost(("Floodwater Dam",1),x).
target(("Floodwater Dam",1),1,x,x,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Floodwater Dam",1),1,slot(1),tap).

card("Floodwaters").
legal("Floodwaters").
mana_value("Floodwaters",6).
cost_symbol("Floodwaters",1,u).
cost_symbol("Floodwaters",2,u).
identity("Floodwaters",u).
printed("Floodwaters",type(sorcery)).
printed("Floodwaters",color(u)).
printed("Floodwaters",keyword("cycling")).
printed("Floodwaters",ability(("Floodwaters",1))).
ability(("Floodwaters",1),spell).
targeted(("Floodwaters",1)).
target(("Floodwaters",1),1,0,2,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Floodwaters",1),1,slot(1),move(bounce)).
printed("Floodwaters",ability(("Floodwaters",2))).
ability(("Floodwaters",2),activated).
cost(("Floodwaters",2),give(discard,1,filter(self,anything))).
restriction(("Floodwaters",2),elsewhere).

card("Flopsie, Bumi's Buddy").
printed_size("Flopsie, Bumi's Buddy",4,4).
mana_value("Flopsie, Bumi's Buddy",6).
cost_symbol("Flopsie, Bumi's Buddy",1,g).
cost_symbol("Flopsie, Bumi's Buddy",2,g).
identity("Flopsie, Bumi's Buddy",g).
printed("Flopsie, Bumi's Buddy",supertype(legendary)).
printed("Flopsie, Bumi's Buddy",type(creature)).
printed("Flopsie, Bumi's Buddy",subtype(creature,"Ape")).
printed("Flopsie, Bumi's Buddy",subtype(creature,"Goat")).
printed("Flopsie, Bumi's Buddy",color(g)).
printed("Flopsie, Bumi's Buddy",ability(("Flopsie, Bumi's Buddy",1))).
ability(("Flopsie, Bumi's Buddy",1),triggered).
triggers(("Flopsie, Bumi's Buddy",1),enters(filter(self,anything))).
instruction(("Flopsie, Bumi's Buddy",1),1,each(filter(battlefield(you),type(creature))),put("+1/+1",1)).
printed("Flopsie, Bumi's Buddy",ability(("Flopsie, Bumi's Buddy",2))).
ability(("Flopsie, Bumi's Buddy",2),static).

card("Flora Colossus").
printed_size("Flora Colossus",0,0).
mana_value("Flora Colossus",7).
cost_symbol("Flora Colossus",1,g).
cost_symbol("Flora Colossus",2,g).
identity("Flora Colossus",g).
printed("Flora Colossus",type(creature)).
printed("Flora Colossus",subtype(creature,"Treefolk")).
printed("Flora Colossus",color(g)).
printed("Flora Colossus",keyword("hexproof")).
printed("Flora Colossus",ability(("Flora Colossus",1))).
ability(("Flora Colossus",1),static).
continuous(("Flora Colossus",1),1,filter(self,anything),always).
change(("Flora Colossus",1),1,define_size(count(filter(battlefield(you),type(land))),count(filter(battlefield(you),type(land))))).
frail("Flora Colossus").

card("Floral Evoker").
legal("Floral Evoker").
printed_size("Floral Evoker",2,3).
mana_value("Floral Evoker",3).
cost_symbol("Floral Evoker",1,g).
identity("Floral Evoker",g).
printed("Floral Evoker",type(creature)).
printed("Floral Evoker",subtype(creature,"Snake")).
printed("Floral Evoker",subtype(creature,"Druid")).
printed("Floral Evoker",color(g)).
printed("Floral Evoker",ability(("Floral Evoker",1))).
ability(("Floral Evoker",1),triggered).
triggers(("Floral Evoker",1),enters(filter(battlefield(you),type(land)))).
instruction(("Floral Evoker",1),1,self,put("+1/+1",1)).
printed("Floral Evoker",ability(("Floral Evoker",2))).
ability(("Floral Evoker",2),activated).
targeted(("Floral Evoker",2)).
cost(("Floral Evoker",2),give(discard,1,filter(hand(you),type(creature)))).
target(("Floral Evoker",2),1,1,1,card(filter(graveyard(you),type(land)))).
instruction(("Floral Evoker",2),1,future,might(anything)).

card("Floral Spuzzem").
legal("Floral Spuzzem").
printed_size("Floral Spuzzem",2,2).
mana_value("Floral Spuzzem",4).
cost_symbol("Floral Spuzzem",1,g).
identity("Floral Spuzzem",g).
printed("Floral Spuzzem",type(creature)).
printed("Floral Spuzzem",subtype(creature,"Elemental")).
printed("Floral Spuzzem",color(g)).
printed("Floral Spuzzem",ability(("Floral Spuzzem",1))).
ability(("Floral Spuzzem",1),triggered).
targeted(("Floral Spuzzem",1)).

card("Florian, Voldaren Scion").
legal("Florian, Voldaren Scion").
printed_size("Florian, Voldaren Scion",3,3).
mana_value("Florian, Voldaren Scion",3).
cost_symbol("Florian, Voldaren Scion",1,b).
cost_symbol("Florian, Voldaren Scion",2,r).
identity("Florian, Voldaren Scion",b).
identity("Florian, Voldaren Scion",r).
printed("Florian, Voldaren Scion",supertype(legendary)).
printed("Florian, Voldaren Scion",type(creature)).
printed("Florian, Voldaren Scion",subtype(creature,"Vampire")).
printed("Florian, Voldaren Scion",subtype(creature,"Noble")).
printed("Florian, Voldaren Scion",color(b)).
printed("Florian, Voldaren Scion",color(r)).
printed("Florian, Voldaren Scion",keyword("first strike")).
printed("Florian, Voldaren Scion",ability(("Florian, Voldaren Scion",1))).
ability(("Florian, Voldaren Scion",1),triggered).
may_trigger(("Florian, Voldaren Scion",1),turn_begins(you)).
instruction(("Florian, Voldaren Scion",1),1,game,might(cards)).

card("Floriferous Vinewall").
legal("Floriferous Vinewall").
printed_size("Floriferous Vinewall",0,2).
mana_value("Floriferous Vinewall",2).
cost_symbol("Floriferous Vinewall",1,g).
identity("Floriferous Vinewall",g).
printed("Floriferous Vinewall",type(creature)).
printed("Floriferous Vinewall",subtype(creature,"Plant")).
printed("Floriferous Vinewall",subtype(creature,"Wall")).
printed("Floriferous Vinewall",color(g)).
printed("Floriferous Vinewall",keyword("defender")).
printed("Floriferous Vinewall",ability(("Floriferous Vinewall",1))).
ability(("Floriferous Vinewall",1),triggered).
triggers(("Floriferous Vinewall",1),enters(filter(self,anything))).
instruction(("Floriferous Vinewall",1),1,game,might(cards)).

card("Flotsam").
legal("Flotsam").
mana_value("Flotsam",2).
cost_symbol("Flotsam",1,g).
cost_symbol("Flotsam",1,u).
identity("Flotsam",u).
identity("Flotsam",b).
identity("Flotsam",g).
printed("Flotsam",type(instant)).
printed("Flotsam",color(u)).
printed("Flotsam",color(g)).
printed("Flotsam",ability(("Flotsam",1))).
ability(("Flotsam",1),spell).
instruction(("Flotsam",1),1,game,might(cards)).
instruction(("Flotsam",1),1,game,might(newcomers)).
face_of("Flotsam","Flotsam // Jetsam",1).

card("Flotsam // Jetsam").
legal("Flotsam // Jetsam").
mana_value("Flotsam // Jetsam",8).
cost_symbol("Flotsam // Jetsam",1,g).
cost_symbol("Flotsam // Jetsam",1,u).
cost_symbol("Flotsam // Jetsam",2,u).
cost_symbol("Flotsam // Jetsam",2,b).
cost_symbol("Flotsam // Jetsam",3,u).
cost_symbol("Flotsam // Jetsam",3,b).
identity("Flotsam // Jetsam",u).
identity("Flotsam // Jetsam",b).
identity("Flotsam // Jetsam",g).
printed("Flotsam // Jetsam",type(instant)).
printed("Flotsam // Jetsam",type(sorcery)).
printed("Flotsam // Jetsam",color(u)).
printed("Flotsam // Jetsam",color(b)).
printed("Flotsam // Jetsam",color(g)).

card("Flourish").
legal("Flourish").
mana_value("Flourish",6).
cost_symbol("Flourish",1,g).
cost_symbol("Flourish",2,w).
identity("Flourish",w).
identity("Flourish",g).
printed("Flourish",type(sorcery)).
printed("Flourish",color(w)).
printed("Flourish",color(g)).
printed("Flourish",ability(("Flourish",1))).
ability(("Flourish",1),spell).
lasting(("Flourish",1)).
continuous(("Flourish",1),1,filter(battlefield(you),type(creature)),always).
change(("Flourish",1),1,boost(2,2)).
instruction(("Flourish",1),1,each(filter(battlefield(you),type(creature))),boost(2,2)).
face_of("Flourish","Flower // Flourish",2).

card("Flourishing Bloom-Kin").
legal("Flourishing Bloom-Kin").
printed_size("Flourishing Bloom-Kin",0,0).
mana_value("Flourishing Bloom-Kin",2).
cost_symbol("Flourishing Bloom-Kin",1,g).
identity("Flourishing Bloom-Kin",g).
printed("Flourishing Bloom-Kin",type(creature)).
printed("Flourishing Bloom-Kin",subtype(creature,"Plant")).
printed("Flourishing Bloom-Kin",subtype(creature,"Elemental")).
printed("Flourishing Bloom-Kin",color(g)).
printed("Flourishing Bloom-Kin",keyword("disguise")).
printed("Flourishing Bloom-Kin",ability(("Flourishing Bloom-Kin",1))).
ability(("Flourishing Bloom-Kin",1),static).
continuous(("Flourishing Bloom-Kin",1),1,filter(self,anything),always).
change(("Flourishing Bloom-Kin",1),1,boost(count(filter(battlefield(you),subtype(land,"Forest"))),count(filter(battlefield(you),subtype(land,"Forest"))))).
printed("Flourishing Bloom-Kin",ability(("Flourishing Bloom-Kin",2))).
ability(("Flourishing Bloom-Kin",2),triggered).
frail("Flourishing Bloom-Kin").

card("Flourishing Defenses").
legal("Flourishing Defenses").
mana_value("Flourishing Defenses",5).
cost_symbol("Flourishing Defenses",1,g).
identity("Flourishing Defenses",g).
printed("Flourishing Defenses",type(enchantment)).
printed("Flourishing Defenses",color(g)).
printed("Flourishing Defenses",ability(("Flourishing Defenses",1))).
ability(("Flourishing Defenses",1),triggered).
may_trigger(("Flourishing Defenses",1),gets_counters(filter(battlefield(everyone),type(creature)))).
instruction(("Flourishing Defenses",1),1,game,might(newcomers)).

card("Flourishing Fox").
legal("Flourishing Fox").
printed_size("Flourishing Fox",1,1).
mana_value("Flourishing Fox",1).
cost_symbol("Flourishing Fox",1,w).
identity("Flourishing Fox",w).
printed("Flourishing Fox",type(creature)).
printed("Flourishing Fox",subtype(creature,"Fox")).
printed("Flourishing Fox",color(w)).
printed("Flourishing Fox",keyword("cycling")).
printed("Flourishing Fox",ability(("Flourishing Fox",1))).
ability(("Flourishing Fox",1),triggered).
printed("Flourishing Fox",ability(("Flourishing Fox",2))).
ability(("Flourishing Fox",2),activated).
cost(("Flourishing Fox",2),give(discard,1,filter(self,anything))).
restriction(("Flourishing Fox",2),elsewhere).

card("Flourishing Hunter").
legal("Flourishing Hunter").
printed_size("Flourishing Hunter",6,6).
mana_value("Flourishing Hunter",6).
cost_symbol("Flourishing Hunter",1,g).
cost_symbol("Flourishing Hunter",2,g).
identity("Flourishing Hunter",g).
printed("Flourishing Hunter",type(creature)).
printed("Flourishing Hunter",subtype(creature,"Wolf")).
printed("Flourishing Hunter",subtype(creature,"Spirit")).
printed("Flourishing Hunter",color(g)).
printed("Flourishing Hunter",ability(("Flourishing Hunter",1))).
ability(("Flourishing Hunter",1),triggered).
triggers(("Flourishing Hunter",1),enters(filter(self,anything))).
instruction(("Flourishing Hunter",1),1,game,might(life)).

card("Flourishing Strike").
legal("Flourishing Strike").
mana_value("Flourishing Strike",2).
cost_symbol("Flourishing Strike",1,g).
identity("Flourishing Strike",g).
printed("Flourishing Strike",type(instant)).
printed("Flourishing Strike",color(g)).
printed("Flourishing Strike",keyword("entwine")).
printed("Flourishing Strike",ability(("Flourishing Strike",1))).
ability(("Flourishing Strike",1),spell).
targeted(("Flourishing Strike",1)).
lasting(("Flourishing Strike",1)).
continuous(("Flourishing Strike",1),1,filter(target,anything),always).
change(("Flourishing Strike",1),1,boost(3,3)).
mode_target(("Flourishing Strike",1),1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
mode_target(("Flourishing Strike",1),2,permanent(filter(battlefield(everyone),type(creature)))).
target(("Flourishing Strike",1),1,1,1,permanent(filter(battlefield(everyone),both(type(creature),keyword("flying"))))).
target(("Flourishing Strike",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
target_limit(("Flourishing Strike",1),1,modal).
instruction(("Flourishing Strike",1),1,slot(1),might(damage)).
instruction(("Flourishing Strike",1),1,game,might(life)).
instruction(("Flourishing Strike",1),1,slot(1),might(brief(size))).

card("Flow of Ideas").
legal("Flow of Ideas").
mana_value("Flow of Ideas",6).
cost_symbol("Flow of Ideas",1,u).
identity("Flow of Ideas",u).
printed("Flow of Ideas",type(sorcery)).
printed("Flow of Ideas",color(u)).
printed("Flow of Ideas",ability(("Flow of Ideas",1))).
ability(("Flow of Ideas",1),spell).
instruction(("Flow of Ideas",1),1,game,might(cards)).

card("Flow of Knowledge").
legal("Flow of Knowledge").
mana_value("Flow of Knowledge",5).
cost_symbol("Flow of Knowledge",1,u).
identity("Flow of Knowledge",u).
printed("Flow of Knowledge",type(instant)).
printed("Flow of Knowledge",color(u)).
printed("Flow of Knowledge",ability(("Flow of Knowledge",1))).
ability(("Flow of Knowledge",1),spell).
instruction(("Flow of Knowledge",1),1,game,might(cards)).

card("Flow of Maggots").
legal("Flow of Maggots").
printed_size("Flow of Maggots",2,2).
mana_value("Flow of Maggots",3).
cost_symbol("Flow of Maggots",1,b).
identity("Flow of Maggots",b).
printed("Flow of Maggots",type(creature)).
printed("Flow of Maggots",subtype(creature,"Insect")).
printed("Flow of Maggots",color(b)).
printed("Flow of Maggots",keyword("cumulative upkeep")).
printed("Flow of Maggots",ability(("Flow of Maggots",1))).
ability(("Flow of Maggots",1),static).
may_trigger(keyword("cumulative upkeep"),turn_begins(you)).
instruction(keyword("cumulative upkeep"),1,self,might(counters)).
instruction(keyword("cumulative upkeep"),1,self,might(presence)).

card("Flow State").
mana_value("Flow State",2).
cost_symbol("Flow State",1,u).
identity("Flow State",u).
printed("Flow State",type(sorcery)).
printed("Flow State",color(u)).
printed("Flow State",ability(("Flow State",1))).
ability(("Flow State",1),spell).
instruction(("Flow State",1),1,game,might(cards)).

card("Flower").
legal("Flower").
mana_value("Flower",1).
cost_symbol("Flower",1,g).
cost_symbol("Flower",1,w).
identity("Flower",w).
identity("Flower",g).
printed("Flower",type(sorcery)).
printed("Flower",color(w)).
printed("Flower",color(g)).
printed("Flower",ability(("Flower",1))).
ability(("Flower",1),spell).
instruction(("Flower",1),1,game,might(cards)).
face_of("Flower","Flower // Flourish",1).

card("Flower // Flourish").
legal("Flower // Flourish").
mana_value("Flower // Flourish",7).
cost_symbol("Flower // Flourish",1,g).
cost_symbol("Flower // Flourish",1,w).
cost_symbol("Flower // Flourish",2,g).
cost_symbol("Flower // Flourish",3,w).
identity("Flower // Flourish",w).
identity("Flower // Flourish",g).
printed("Flower // Flourish",type(sorcery)).
printed("Flower // Flourish",color(w)).
printed("Flower // Flourish",color(g)).

card("Flowerfoot Swordmaster").
legal("Flowerfoot Swordmaster").
printed_size("Flowerfoot Swordmaster",1,2).
mana_value("Flowerfoot Swordmaster",1).
cost_symbol("Flowerfoot Swordmaster",1,w).
identity("Flowerfoot Swordmaster",w).
printed("Flowerfoot Swordmaster",type(creature)).
printed("Flowerfoot Swordmaster",subtype(creature,"Mouse")).
printed("Flowerfoot Swordmaster",subtype(creature,"Soldier")).
printed("Flowerfoot Swordmaster",color(w)).
printed("Flowerfoot Swordmaster",keyword("offspring")).
printed("Flowerfoot Swordmaster",ability(("Flowerfoot Swordmaster",1))).
ability(("Flowerfoot Swordmaster",1),triggered).
lasting(("Flowerfoot Swordmaster",1)).
continuous(("Flowerfoot Swordmaster",1),1,filter(battlefield(you),subtype(creature,"Mouse")),always).
change(("Flowerfoot Swordmaster",1),1,boost(1,0)).
may_trigger(("Flowerfoot Swordmaster",1),targeted(filter(self,anything),everyone)).
instruction(("Flowerfoot Swordmaster",1),1,self,might(brief(size))).

card("Flowerfoot Swordmaster Token").
true_name("Flowerfoot Swordmaster Token","Flowerfoot Swordmaster").
token_card("Flowerfoot Swordmaster Token").
printed_size("Flowerfoot Swordmaster Token",1,1).
mana_value("Flowerfoot Swordmaster Token",1).
cost_symbol("Flowerfoot Swordmaster Token",1,w).
printed("Flowerfoot Swordmaster Token",type(creature)).
printed("Flowerfoot Swordmaster Token",subtype(creature,"Mouse")).
printed("Flowerfoot Swordmaster Token",subtype(creature,"Soldier")).
printed("Flowerfoot Swordmaster Token",color(w)).
printed("Flowerfoot Swordmaster Token",ability(("Flowerfoot Swordmaster Token",1))).
ability(("Flowerfoot Swordmaster Token",1),triggered).
lasting(("Flowerfoot Swordmaster Token",1)).
continuous(("Flowerfoot Swordmaster Token",1),1,filter(battlefield(you),subtype(creature,"Mouse")),always).
change(("Flowerfoot Swordmaster Token",1),1,boost(1,0)).
may_trigger(("Flowerfoot Swordmaster Token",1),targeted(filter(self,anything),everyone)).
instruction(("Flowerfoot Swordmaster Token",1),1,self,might(brief(size))).

card("Flowering Field").
legal("Flowering Field").
mana_value("Flowering Field",2).
cost_symbol("Flowering Field",1,w).
identity("Flowering Field",w).
printed("Flowering Field",type(enchantment)).
printed("Flowering Field",subtype(enchantment,"Aura")).
printed("Flowering Field",color(w)).
printed("Flowering Field",keyword("enchant")).
printed("Flowering Field",ability(("Flowering Field",1))).
ability(("Flowering Field",1),static).
enchants(("Flowering Field",1)).
target(("Flowering Field",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
printed("Flowering Field",ability(("Flowering Field",2))).
ability(("Flowering Field",2),static).
ability(("Flowering Field",3),activated).
tap_cost(("Flowering Field",3)).
targeted(("Flowering Field",3)).
target(("Flowering Field",3),1,1,1,any).
instruction(("Flowering Field",3),1,future,might(shield)).
continuous(("Flowering Field",2),1,filter(attached,anything),always).
change(("Flowering Field",2),1,add(ability(("Flowering Field",3)))).

card("Flowering Lumberknot").
legal("Flowering Lumberknot").
printed_size("Flowering Lumberknot",5,5).
mana_value("Flowering Lumberknot",4).
cost_symbol("Flowering Lumberknot",1,g).
identity("Flowering Lumberknot",g).
printed("Flowering Lumberknot",type(creature)).
printed("Flowering Lumberknot",subtype(creature,"Treefolk")).
printed("Flowering Lumberknot",color(g)).
printed("Flowering Lumberknot",ability(("Flowering Lumberknot",1))).
ability(("Flowering Lumberknot",1),static).

card("Flowering of the White Tree").
legal("Flowering of the White Tree").
mana_value("Flowering of the White Tree",2).
cost_symbol("Flowering of the White Tree",1,w).
cost_symbol("Flowering of the White Tree",2,w).
identity("Flowering of the White Tree",w).
printed("Flowering of the White Tree",supertype(legendary)).
printed("Flowering of the White Tree",type(enchantment)).
printed("Flowering of the White Tree",color(w)).
printed("Flowering of the White Tree",ability(("Flowering of the White Tree",1))).
ability(("Flowering of the White Tree",1),static).
continuous(("Flowering of the White Tree",1),1,filter(battlefield(you),both(supertype(legendary),type(creature))),always).
change(("Flowering of the White Tree",1),1,boost(2,1)).
change(("Flowering of the White Tree",1),1,add(keyword("ward"))).
printed("Flowering of the White Tree",ability(("Flowering of the White Tree",2))).
ability(("Flowering of the White Tree",2),static).
continuous(("Flowering of the White Tree",2),1,filter(battlefield(you),both(non(supertype(legendary)),type(creature))),always).
change(("Flowering of the White Tree",2),1,boost(1,1)).
triggers(keyword("ward"),targeted(filter(self,anything),opponents)).
instruction(keyword("ward"),1,all,might(stack)).
instruction(keyword("ward"),1,game,might(life)).

card("Flowstone Armor").
legal("Flowstone Armor").
mana_value("Flowstone Armor",3).
printed("Flowstone Armor",type(artifact)).
printed("Flowstone Armor",ability(("Flowstone Armor",1))).
ability(("Flowstone Armor",1),static).
governs(("Flowstone Armor",1),unread(untapping),filter(self,anything),always).
printed("Flowstone Armor",ability(("Flowstone Armor",2))).
ability(("Flowstone Armor",2),activated).
tap_cost(("Flowstone Armor",2)).
targeted(("Flowstone Armor",2)).
lasting(("Flowstone Armor",2)).
continuous(("Flowstone Armor",2),1,filter(target,anything),always).
change(("Flowstone Armor",2),1,boost(1,-1)).
target(("Flowstone Armor",2),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Flowstone Armor",2),1,slot(1),might(size)).
instruction(("Flowstone Armor",2),1,self,might(size)).
instruction(("Flowstone Armor",2),1,slot(1),might(presence)).
instruction(("Flowstone Armor",2),1,self,might(presence)).

card("Flowstone Blade").
legal("Flowstone Blade").
mana_value("Flowstone Blade",1).
cost_symbol("Flowstone Blade",1,r).
identity("Flowstone Blade",r).
printed("Flowstone Blade",type(enchantment)).
printed("Flowstone Blade",subtype(enchantment,"Aura")).
printed("Flowstone Blade",color(r)).
printed("Flowstone Blade",keyword("enchant")).
printed("Flowstone Blade",ability(("Flowstone Blade",1))).
ability(("Flowstone Blade",1),static).
enchants(("Flowstone Blade",1)).
target(("Flowstone Blade",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Flowstone Blade",ability(("Flowstone Blade",2))).
ability(("Flowstone Blade",2),activated).
lasting(("Flowstone Blade",2)).
continuous(("Flowstone Blade",2),1,filter(target,anything),always).
change(("Flowstone Blade",2),1,boost(1,-1)).
instruction(("Flowstone Blade",2),1,each(filter(attached,anything)),boost(1,-1)).

card("Flowstone Channeler").
legal("Flowstone Channeler").
printed_size("Flowstone Channeler",2,2).
mana_value("Flowstone Channeler",3).
cost_symbol("Flowstone Channeler",1,r).
identity("Flowstone Channeler",r).
printed("Flowstone Channeler",type(creature)).
printed("Flowstone Channeler",subtype(creature,"Human")).
printed("Flowstone Channeler",subtype(creature,"Spellshaper")).
printed("Flowstone Channeler",color(r)).
printed("Flowstone Channeler",ability(("Flowstone Channeler",1))).
ability(("Flowstone Channeler",1),activated).
tap_cost(("Flowstone Channeler",1)).
targeted(("Flowstone Channeler",1)).
lasting(("Flowstone Channeler",1)).
continuous(("Flowstone Channeler",1),1,filter(target,anything),always).
change(("Flowstone Channeler",1),1,boost(1,-1)).
change(("Flowstone Channeler",1),1,add(keyword("haste"))).
cost(("Flowstone Channeler",1),give(discard,1,filter(hand(you),anything))).
target(("Flowstone Channeler",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Flowstone Channeler",1),1,slot(1),boost(1,-1)).
instruction(("Flowstone Channeler",1),1,slot(1),grant("haste")).

card("Flowstone Charger").
legal("Flowstone Charger").
printed_size("Flowstone Charger",2,5).
mana_value("Flowstone Charger",4).
cost_symbol("Flowstone Charger",1,r).
cost_symbol("Flowstone Charger",2,w).
identity("Flowstone Charger",w).
identity("Flowstone Charger",r).
printed("Flowstone Charger",type(creature)).
printed("Flowstone Charger",subtype(creature,"Beast")).
printed("Flowstone Charger",color(w)).
printed("Flowstone Charger",color(r)).
printed("Flowstone Charger",ability(("Flowstone Charger",1))).
ability(("Flowstone Charger",1),triggered).
lasting(("Flowstone Charger",1)).
on_source(("Flowstone Charger",1)).
continuous(("Flowstone Charger",1),1,filter(target,anything),always).
change(("Flowstone Charger",1),1,boost(3,-3)).

card("Flowstone Crusher").
legal("Flowstone Crusher").
printed_size("Flowstone Crusher",4,4).
mana_value("Flowstone Crusher",5).
cost_symbol("Flowstone Crusher",1,r).
cost_symbol("Flowstone Crusher",2,r).
identity("Flowstone Crusher",r).
printed("Flowstone Crusher",type(creature)).
printed("Flowstone Crusher",subtype(creature,"Beast")).
printed("Flowstone Crusher",color(r)).
printed("Flowstone Crusher",ability(("Flowstone Crusher",1))).
ability(("Flowstone Crusher",1),activated).
lasting(("Flowstone Crusher",1)).
on_source(("Flowstone Crusher",1)).
continuous(("Flowstone Crusher",1),1,filter(target,anything),always).
change(("Flowstone Crusher",1),1,boost(1,-1)).
instruction(("Flowstone Crusher",1),1,self,boost(1,-1)).

card("Flowstone Embrace").
legal("Flowstone Embrace").
mana_value("Flowstone Embrace",2).
cost_symbol("Flowstone Embrace",1,r).
identity("Flowstone Embrace",r).
printed("Flowstone Embrace",type(enchantment)).
printed("Flowstone Embrace",subtype(enchantment,"Aura")).
printed("Flowstone Embrace",color(r)).
printed("Flowstone Embrace",keyword("enchant")).
printed("Flowstone Embrace",ability(("Flowstone Embrace",1))).
ability(("Flowstone Embrace",1),static).
enchants(("Flowstone Embrace",1)).
target(("Flowstone Embrace",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Flowstone Embrace",ability(("Flowstone Embrace",2))).
ability(("Flowstone Embrace",2),activated).
tap_cost(("Flowstone Embrace",2)).
lasting(("Flowstone Embrace",2)).
continuous(("Flowstone Embrace",2),1,filter(target,anything),always).
change(("Flowstone Embrace",2),1,boost(2,-2)).
instruction(("Flowstone Embrace",2),1,each(filter(attached,anything)),boost(2,-2)).

card("Flowstone Flood").
legal("Flowstone Flood").
mana_value("Flowstone Flood",4).
cost_symbol("Flowstone Flood",1,r).
identity("Flowstone Flood",r).
printed("Flowstone Flood",type(sorcery)).
printed("Flowstone Flood",color(r)).
printed("Flowstone Flood",keyword("buyback")).
printed("Flowstone Flood",ability(("Flowstone Flood",1))).
ability(("Flowstone Flood",1),spell).
targeted(("Flowstone Flood",1)).
target(("Flowstone Flood",1),1,1,1,permanent(filter(battlefield(everyone),type(land)))).
instruction(("Flowstone Flood",1),1,slot(1),move(destroy)).

card("Flowstone Giant").
legal("Flowstone Giant").
printed_size("Flowstone Giant",3,3).
mana_value("Flowstone Giant",4).
cost_symbol("Flowstone Giant",1,r).
cost_symbol("Flowstone Giant",2,r).
identity("Flowstone Giant",r).
printed("Flowstone Giant",type(creature)).
printed("Flowstone Giant",subtype(creature,"Giant")).
printed("Flowstone Giant",color(r)).
printed("Flowstone Giant",ability(("Flowstone Giant",1))).
ability(("Flowstone Giant",1),activated).
lasting(("Flowstone Giant",1)).
on_source(("Flowstone Giant",1)).
continuous(("Flowstone Giant",1),1,filter(target,anything),always).
change(("Flowstone Giant",1),1,boost(2,-2)).
instruction(("Flowstone Giant",1),1,self,boost(2,-2)).

card("Flowstone Hellion").
legal("Flowstone Hellion").
printed_size("Flowstone Hellion",3,3).
mana_value("Flowstone Hellion",5).
cost_symbol("Flowstone Hellion",1,r).
identity("Flowstone Hellion",r).
printed("Flowstone Hellion",type(creature)).
printed("Flowstone Hellion",subtype(creature,"Hellion")).
printed("Flowstone Hellion",subtype(creature,"Beast")).
printed("Flowstone Hellion",color(r)).
printed("Flowstone Hellion",keyword("haste")).
printed("Flowstone Hellion",ability(("Flowstone Hellion",1))).
ability(("Flowstone Hellion",1),activated).
lasting(("Flowstone Hellion",1)).
on_source(("Flowstone Hellion",1)).
continuous(("Flowstone Hellion",1),1,filter(target,anything),always).
change(("Flowstone Hellion",1),1,boost(1,-1)).
instruction(("Flowstone Hellion",1),1,self,boost(1,-1)).

card("Flowstone Infusion").
legal("Flowstone Infusion").
mana_value("Flowstone Infusion",1).
cost_symbol("Flowstone Infusion",1,r).
identity("Flowstone Infusion",r).
printed("Flowstone Infusion",type(instant)).
printed("Flowstone Infusion",color(r)).
printed("Flowstone Infusion",ability(("Flowstone Infusion",1))).
ability(("Flowstone Infusion",1),spell).
targeted(("Flowstone Infusion",1)).
lasting(("Flowstone Infusion",1)).
continuous(("Flowstone Infusion",1),1,filter(target,anything),always).
change(("Flowstone Infusion",1),1,boost(2,-2)).
target(("Flowstone Infusion",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Flowstone Infusion",1),1,slot(1),boost(2,-2)).

card("Flowstone Kavu").
legal("Flowstone Kavu").
printed_size("Flowstone Kavu",2,3).
mana_value("Flowstone Kavu",3).
cost_symbol("Flowstone Kavu",1,r).
identity("Flowstone Kavu",r).
printed("Flowstone Kavu",type(creature)).
printed("Flowstone Kavu",subtype(creature,"Kavu")).
printed("Flowstone Kavu",color(r)).
printed("Flowstone Kavu",keyword("menace")).
printed("Flowstone Kavu",ability(("Flowstone Kavu",1))).
ability(("Flowstone Kavu",1),activated).
lasting(("Flowstone Kavu",1)).
on_source(("Flowstone Kavu",1)).
continuous(("Flowstone Kavu",1),1,filter(target,anything),always).
change(("Flowstone Kavu",1),1,boost(1,-1)).
instruction(("Flowstone Kavu",1),1,self,boost(1,-1)).

card("Flowstone Mauler").
legal("Flowstone Mauler").
printed_size("Flowstone Mauler",4,5).
mana_value("Flowstone Mauler",6).
cost_symbol("Flowstone Mauler",1,r).
cost_symbol("Flowstone Mauler",2,r).
identity("Flowstone Mauler",r).
printed("Flowstone Mauler",type(creature)).
printed("Flowstone Mauler",subtype(creature,"Beast")).
printed("Flowstone Mauler",color(r)).
printed("Flowstone Mauler",keyword("trample")).
printed("Flowstone Mauler",ability(("Flowstone Mauler",1))).
ability(("Flowstone Mauler",1),activated).
lasting(("Flowstone Mauler",1)).
on_source(("Flowstone Mauler",1)).
continuous(("Flowstone Mauler",1),1,filter(target,anything),always).
change(("Flowstone Mauler",1),1,boost(1,-1)).
instruction(("Flowstone Mauler",1),1,self,boost(1,-1)).

card("Flowstone Overseer").
legal("Flowstone Overseer").
printed_size("Flowstone Overseer",4,4).
mana_value("Flowstone Overseer",5).
cost_symbol("Flowstone Overseer",1,r).
cost_symbol("Flowstone Overseer",2,r).
cost_symbol("Flowstone Overseer",3,r).
identity("Flowstone Overseer",r).
printed("Flowstone Overseer",type(creature)).
printed("Flowstone Overseer",subtype(creature,"Beast")).
printed("Flowstone Overseer",color(r)).
printed("Flowstone Overseer",ability(("Flowstone Overseer",1))).
ability(("Flowstone Overseer",1),activated).
targeted(("Flowstone Overseer",1)).
lasting(("Flowstone Overseer",1)).
continuous(("Flowstone Overseer",1),1,filter(target,anything),always).
change(("Flowstone Overseer",1),1,boost(1,-1)).
target(("Flowstone Overseer",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Flowstone Overseer",1),1,slot(1),boost(1,-1)).

card("Flowstone Salamander").
legal("Flowstone Salamander").
printed_size("Flowstone Salamander",3,4).
mana_value("Flowstone Salamander",5).
cost_symbol("Flowstone Salamander",1,r).
cost_symbol("Flowstone Salamander",2,r).
identity("Flowstone Salamander",r).
printed("Flowstone Salamander",type(creature)).
printed("Flowstone Salamander",subtype(creature,"Salamander")).
printed("Flowstone Salamander",color(r)).
printed("Flowstone Salamander",ability(("Flowstone Salamander",1))).
ability(("Flowstone Salamander",1),activated).
targeted(("Flowstone Salamander",1)).
target(("Flowstone Salamander",1),1,1,1,roughly(permanent(filter(battlefield(everyone),type(creature))))).
instruction(("Flowstone Salamander",1),1,slot(1),damage(1)).

card("Flowstone Sculpture").
legal("Flowstone Sculpture").
printed_size("Flowstone Sculpture",4,4).
mana_value("Flowstone Sculpture",6).
printed("Flowstone Sculpture",type(artifact)).
printed("Flowstone Sculpture",type(creature)).
printed("Flowstone Sculpture",subtype(creature,"Shapeshifter")).
printed("Flowstone Sculpture",ability(("Flowstone Sculpture",1))).
ability(("Flowstone Sculpture",1),activated).
lasting(("Flowstone Sculpture",1)).
unmodelled(("Flowstone Sculpture",1),keyword("flying"),filter(battlefield(everyone),anything)).
unmodelled(("Flowstone Sculpture",1),keyword("first strike"),filter(battlefield(everyone),anything)).
unmodelled(("Flowstone Sculpture",1),keyword("trample"),filter(battlefield(everyone),anything)).
cost(("Flowstone Sculpture",1),give(discard,1,filter(hand(you),anything))).
instruction(("Flowstone Sculpture",1),1,self,might(counters)).
instruction(("Flowstone Sculpture",1),1,self,might(traits)).

card("Flowstone Shambler").
legal("Flowstone Shambler").
printed_size("Flowstone Shambler",2,2).
mana_value("Flowstone Shambler",3).
cost_symbol("Flowstone Shambler",1,r).
identity("Flowstone Shambler",r).
printed("Flowstone Shambler",type(creature)).
printed("Flowstone Shambler",subtype(creature,"Beast")).
printed("Flowstone Shambler",color(r)).
printed("Flowstone Shambler",ability(("Flowstone Shambler",1))).
ability(("Flowstone Shambler",1),activated).
lasting(("Flowstone Shambler",1)).
on_source(("Flowstone Shambler",1)).
continuous(("Flowstone Shambler",1),1,filter(target,anything),always).
change(("Flowstone Shambler",1),1,boost(1,-1)).
instruction(("Flowstone Shambler",1),1,self,boost(1,-1)).

card("Flowstone Slide").
legal("Flowstone Slide").
mana_value("Flowstone Slide",4).
cost_symbol("Flowstone Slide",1,r).
cost_symbol("Flowstone Slide",2,r).
identity("Flowstone Slide",r).
printed("Flowstone Slide",type(sorcery)).
printed("Flowstone Slide",color(r)).
printed("Flowstone Slide",ability(("Flowstone Slide",1))).
ability(("Flowstone Slide",1),spell).
lasting(("Flowstone Slide",1)).
unmodelled(("Flowstone Slide",1),size,filter(battlefield(everyone),type(creature))).
instruction(("Flowstone Slide",1),1,each(filter(battlefield(everyone),type(creature))),boost(x,difference(0,x))).
x_symbols("Flowstone Slide",1).

card("Flowstone Strike").
legal("Flowstone Strike").
mana_value("Flowstone Strike",2).
cost_symbol("Flowstone Strike",1,r).
identity("Flowstone Strike",r).
printed("Flowstone Strike",type(instant)).
printed("Flowstone Strike",color(r)).
printed("Flowstone Strike",ability(("Flowstone Strike",1))).
ability(("Flowstone Strike",1),spell).
targeted(("Flowstone Strike",1)).
lasting(("Flowstone Strike",1)).
continuous(("Flowstone Strike",1),1,filter(target,anything),always).
change(("Flowstone Strike",1),1,boost(1,-1)).
change(("Flowstone Strike",1),1,add(keyword("haste"))).
target(("Flowstone Strike",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Flowstone Strike",1),1,slot(1),boost(1,-1)).
instruction(("Flowstone Strike",1),1,slot(1),grant("haste")).

card("Flowstone Surge").
legal("Flowstone Surge").
mana_value("Flowstone Surge",2).
cost_symbol("Flowstone Surge",1,r).
identity("Flowstone Surge",r).
printed("Flowstone Surge",type(enchantment)).
printed("Flowstone Surge",color(r)).
printed("Flowstone Surge",ability(("Flowstone Surge",1))).
ability(("Flowstone Surge",1),static).
continuous(("Flowstone Surge",1),1,filter(battlefield(you),type(creature)),always).
change(("Flowstone Surge",1),1,boost(1,-1)).
governs(("Flowstone Surge",1),unread(shrinking),all,always).

card("Flowstone Thopter").
legal("Flowstone Thopter").
printed_size("Flowstone Thopter",4,4).
mana_value("Flowstone Thopter",7).
printed("Flowstone Thopter",type(artifact)).
printed("Flowstone Thopter",type(creature)).
printed("Flowstone Thopter",subtype(creature,"Thopter")).
printed("Flowstone Thopter",ability(("Flowstone Thopter",1))).
ability(("Flowstone Thopter",1),activated).
lasting(("Flowstone Thopter",1)).
on_source(("Flowstone Thopter",1)).
continuous(("Flowstone Thopter",1),1,filter(target,anything),always).
change(("Flowstone Thopter",1),1,boost(1,-1)).
change(("Flowstone Thopter",1),1,add(keyword("flying"))).
instruction(("Flowstone Thopter",1),1,self,boost(1,-1)).
instruction(("Flowstone Thopter",1),1,self,grant("flying")).

card("Flowstone Wall").
legal("Flowstone Wall").
printed_size("Flowstone Wall",0,6).
mana_value("Flowstone Wall",3).
cost_symbol("Flowstone Wall",1,r).
identity("Flowstone Wall",r).
printed("Flowstone Wall",type(creature)).
printed("Flowstone Wall",subtype(creature,"Wall")).
printed("Flowstone Wall",color(r)).
printed("Flowstone Wall",keyword("defender")).
printed("Flowstone Wall",ability(("Flowstone Wall",1))).
ability(("Flowstone Wall",1),activated).
lasting(("Flowstone Wall",1)).
on_source(("Flowstone Wall",1)).
continuous(("Flowstone Wall",1),1,filter(target,anything),always).
change(("Flowstone Wall",1),1,boost(1,-1)).
instruction(("Flowstone Wall",1),1,self,boost(1,-1)).

card("Flowstone Wyvern").
legal("Flowstone Wyvern").
printed_size("Flowstone Wyvern",3,3).
mana_value("Flowstone Wyvern",5).
cost_symbol("Flowstone Wyvern",1,r).
cost_symbol("Flowstone Wyvern",2,r).
identity("Flowstone Wyvern",r).
printed("Flowstone Wyvern",type(creature)).
printed("Flowstone Wyvern",subtype(creature,"Drake")).
printed("Flowstone Wyvern",color(r)).
printed("Flowstone Wyvern",keyword("flying")).
printed("Flowstone Wyvern",ability(("Flowstone Wyvern",1))).
ability(("Flowstone Wyvern",1),activated).
lasting(("Flowstone Wyvern",1)).
on_source(("Flowstone Wyvern",1)).
continuous(("Flowstone Wyvern",1),1,filter(target,anything),always).
change(("Flowstone Wyvern",1),1,boost(2,-2)).
instruction(("Flowstone Wyvern",1),1,self,boost(2,-2)).

card("Flubs, the Fool").
legal("Flubs, the Fool").
printed_size("Flubs, the Fool",0,5).
mana_value("Flubs, the Fool",3).
cost_symbol("Flubs, the Fool",1,g).
cost_symbol("Flubs, the Fool",2,u).
cost_symbol("Flubs, the Fool",3,r).
identity("Flubs, the Fool",u).
identity("Flubs, the Fool",r).
identity("Flubs, the Fool",g).
printed("Flubs, the Fool",supertype(legendary)).
printed("Flubs, the Fool",type(creature)).
printed("Flubs, the Fool",subtype(creature,"Frog")).
printed("Flubs, the Fool",subtype(creature,"Scout")).
printed("Flubs, the Fool",color(u)).
printed("Flubs, the Fool",color(r)).
printed("Flubs, the Fool",color(g)).
printed("Flubs, the Fool",ability(("Flubs, the Fool",1))).
ability(("Flubs, the Fool",1),static).
printed("Flubs, the Fool",ability(("Flubs, the Fool",2))).
ability(("Flubs, the Fool",2),triggered).
may_trigger(("Flubs, the Fool",2),enters(filter(battlefield(everyone),anything))).
may_trigger(("Flubs, the Fool",2),cast(everyone,filter(self,anything))).
instruction(("Flubs, the Fool",2),1,game,might(cards)).

card("Fluctuator").
legal("Fluctuator").
mana_value("Fluctuator",2).
printed("Fluctuator",type(artifact)).
printed("Fluctuator",ability(("Fluctuator",1))).
ability(("Fluctuator",1),static).

card("Fludge, Gunk Guardian").
printed_size("Fludge, Gunk Guardian",5,5).
mana_value("Fludge, Gunk Guardian",5).
cost_symbol("Fludge, Gunk Guardian",1,b).
cost_symbol("Fludge, Gunk Guardian",2,g).
identity("Fludge, Gunk Guardian",b).
identity("Fludge, Gunk Guardian",g).
printed("Fludge, Gunk Guardian",supertype(legendary)).
printed("Fludge, Gunk Guardian",type(creature)).
printed("Fludge, Gunk Guardian",subtype(creature,"Slug")).
printed("Fludge, Gunk Guardian",subtype(creature,"Ooze")).
printed("Fludge, Gunk Guardian",color(b)).
printed("Fludge, Gunk Guardian",color(g)).
printed("Fludge, Gunk Guardian",ability(("Fludge, Gunk Guardian",1))).
ability(("Fludge, Gunk Guardian",1),triggered).
may_trigger(("Fludge, Gunk Guardian",1),enters(filter(battlefield(everyone),anything))).
instruction(("Fludge, Gunk Guardian",1),1,game,might(cards)).

card("Flummoxed Cyclops").
legal("Flummoxed Cyclops").
printed_size("Flummoxed Cyclops",4,4).
mana_value("Flummoxed Cyclops",4).
cost_symbol("Flummoxed Cyclops",1,r).
identity("Flummoxed Cyclops",r).
printed("Flummoxed Cyclops",type(creature)).
printed("Flummoxed Cyclops",subtype(creature,"Cyclops")).
printed("Flummoxed Cyclops",color(r)).
printed("Flummoxed Cyclops",keyword("reach")).
printed("Flummoxed Cyclops",ability(("Flummoxed Cyclops",1))).
ability(("Flummoxed Cyclops",1),triggered).

card("Flumph").
legal("Flumph").
printed_size("Flumph",0,4).
mana_value("Flumph",2).
cost_symbol("Flumph",1,w).
identity("Flumph",w).
printed("Flumph",type(creature)).
printed("Flumph",subtype(creature,"Jellyfish")).
printed("Flumph",color(w)).
printed("Flumph",keyword("defender")).
printed("Flumph",keyword("flying")).
printed("Flumph",ability(("Flumph",1))).
ability(("Flumph",1),triggered).
targeted(("Flumph",1)).
may_trigger(("Flumph",1),damage).
target(("Flumph",1),1,1,1,player(opponents)).
instruction(("Flumph",1),1,game,might(cards)).

card("Flunk").
legal("Flunk").
mana_value("Flunk",2).
cost_symbol("Flunk",1,b).
identity("Flunk",b).
printed("Flunk",type(instant)).
printed("Flunk",color(b)).
printed("Flunk",ability(("Flunk",1))).
ability(("Flunk",1),spell).
targeted(("Flunk",1)).
lasting(("Flunk",1)).
unmodelled(("Flunk",1),size,filter(target,anything)).
target(("Flunk",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Flunk",1),1,slot(1),might(brief(size))).
instruction(("Flunk",1),1,slot(1),might(presence)).

card("Fluros of Myra's Marvels").
printed_size("Fluros of Myra's Marvels",3,4).
mana_value("Fluros of Myra's Marvels",4).
cost_symbol("Fluros of Myra's Marvels",1,u).
cost_symbol("Fluros of Myra's Marvels",2,u).
identity("Fluros of Myra's Marvels",u).
printed("Fluros of Myra's Marvels",supertype(legendary)).
printed("Fluros of Myra's Marvels",type(creature)).
printed("Fluros of Myra's Marvels",subtype(creature,"Merfolk")).
printed("Fluros of Myra's Marvels",subtype(creature,"Performer")).
printed("Fluros of Myra's Marvels",color(u)).
printed("Fluros of Myra's Marvels",keyword("partner")).
printed("Fluros of Myra's Marvels",ability(("Fluros of Myra's Marvels",1))).
ability(("Fluros of Myra's Marvels",1),static).
printed("Fluros of Myra's Marvels",ability(("Fluros of Myra's Marvels",2))).
ability(("Fluros of Myra's Marvels",2),triggered).
targeted(("Fluros of Myra's Marvels",2)).
lasting(("Fluros of Myra's Marvels",2)).
continuous(("Fluros of Myra's Marvels",2),1,filter(target,anything),always).
change(("Fluros of Myra's Marvels",2),1,add(type(artifact))).
change(("Fluros of Myra's Marvels",2),1,add(type(creature))).
unmodelled(("Fluros of Myra's Marvels",2),size,filter(target,anything)).
may_trigger(("Fluros of Myra's Marvels",2),cast(you,filter(self,anything))).
target(("Fluros of Myra's Marvels",2),1,1,1,permanent(filter(battlefield(everyone),either(type(artifact),type(creature))))).
instruction(("Fluros of Myra's Marvels",2),1,slot(1),might(brief(size))).
instruction(("Fluros of Myra's Marvels",2),1,slot(1),might(presence)).
instruction(("Fluros of Myra's Marvels",2),1,slot(1),might(brief(traits))).
instruction(("Fluros of Myra's Marvels",2),1,slot(1),might(counters)).

card("Flurry of Horns").
legal("Flurry of Horns").
mana_value("Flurry of Horns",5).
cost_symbol("Flurry of Horns",1,r).
identity("Flurry of Horns",r).
printed("Flurry of Horns",type(sorcery)).
printed("Flurry of Horns",color(r)).
printed("Flurry of Horns",ability(("Flurry of Horns",1))).
ability(("Flurry of Horns",1),spell).
instruction(("Flurry of Horns",1),1,game,might(newcomers)).

card("Flurry of Wings").
legal("Flurry of Wings").
mana_value("Flurry of Wings",3).
cost_symbol("Flurry of Wings",1,g).
cost_symbol("Flurry of Wings",2,w).
cost_symbol("Flurry of Wings",3,u).
identity("Flurry of Wings",w).
identity("Flurry of Wings",u).
identity("Flurry of Wings",g).
printed("Flurry of Wings",type(instant)).
printed("Flurry of Wings",color(w)).
printed("Flurry of Wings",color(u)).
printed("Flurry of Wings",color(g)).
printed("Flurry of Wings",ability(("Flurry of Wings",1))).
ability(("Flurry of Wings",1),spell).
instruction(("Flurry of Wings",1),1,game,might(newcomers)).

card("Flush Out").
legal("Flush Out").
mana_value("Flush Out",2).
cost_symbol("Flush Out",1,r).
identity("Flush Out",r).
printed("Flush Out",type(sorcery)).
printed("Flush Out",subtype(instant,"Omen")).
printed("Flush Out",color(r)).
printed("Flush Out",ability(("Flush Out",1))).
ability(("Flush Out",1),spell).
instruction(("Flush Out",1),1,game,might(cards)).
face_of("Flush Out","Stormshriek Feral // Flush Out",2).

card("Flusterstorm").
legal("Flusterstorm").
mana_value("Flusterstorm",1).
cost_symbol("Flusterstorm",1,u).
identity("Flusterstorm",u).
printed("Flusterstorm",type(instant)).
printed("Flusterstorm",color(u)).
printed("Flusterstorm",keyword("storm")).
printed("Flusterstorm",ability(("Flusterstorm",1))).
ability(("Flusterstorm",1),spell).
targeted(("Flusterstorm",1)).
target(("Flusterstorm",1),1,1,1,spell(everyone,filter(self,either(type(instant),type(sorcery))))).
instruction(("Flusterstorm",1),1,slot(1),might(stack)).
may_trigger(keyword("storm"),cast_itself).
instruction(keyword("storm"),1,future,might(anything)).

card("Flutterfox").
legal("Flutterfox").
printed_size("Flutterfox",2,2).
mana_value("Flutterfox",2).
cost_symbol("Flutterfox",1,w).
identity("Flutterfox",w).
printed("Flutterfox",type(creature)).
printed("Flutterfox",subtype(creature,"Fox")).
printed("Flutterfox",color(w)).
printed("Flutterfox",ability(("Flutterfox",1))).
ability(("Flutterfox",1),static).
continuous(("Flutterfox",1),1,filter(self,anything),either(exists(filter(battlefield(you),type(artifact))),exists(filter(battlefield(you),type(enchantment))))).
change(("Flutterfox",1),1,add(keyword("flying"))).

card("Fluttershy").
printed_size("Fluttershy",0,4).
mana_value("Fluttershy",3).
cost_symbol("Fluttershy",1,g).
cost_symbol("Fluttershy",2,w).
identity("Fluttershy",w).
identity("Fluttershy",g).
printed("Fluttershy",supertype(legendary)).
printed("Fluttershy",type(creature)).
printed("Fluttershy",subtype(creature,"Pegasus")).
printed("Fluttershy",color(w)).
printed("Fluttershy",color(g)).
printed("Fluttershy",keyword("defender")).
printed("Fluttershy",keyword("flying")).
printed("Fluttershy",ability(("Fluttershy",1))).
ability(("Fluttershy",1),activated).
tap_cost(("Fluttershy",1)).
targeted(("Fluttershy",1)).
lasting(("Fluttershy",1)).
unmodelled(("Fluttershy",1),types,filter(target,anything)).
target(("Fluttershy",1),1,1,1,unknown).
target(("Fluttershy",1),2,0,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Fluttershy",1),1,future,might(anything)).

card("Flux").
legal("Flux").
mana_value("Flux",3).
cost_symbol("Flux",1,u).
identity("Flux",u).
printed("Flux",type(sorcery)).
printed("Flux",color(u)).
printed("Flux",ability(("Flux",1))).
ability(("Flux",1),spell).
instruction(("Flux",1),1,game,might(cards)).
instruction(("Flux",1),2,game,draw).

card("Flux Channeler").
legal("Flux Channeler").
printed_size("Flux Channeler",2,2).
mana_value("Flux Channeler",3).
cost_symbol("Flux Channeler",1,u).
identity("Flux Channeler",u).
printed("Flux Channeler",type(creature)).
printed("Flux Channeler",subtype(creature,"Human")).
printed("Flux Channeler",subtype(creature,"Wizard")).
printed("Flux Channeler",color(u)).
printed("Flux Channeler",ability(("Flux Channeler",1))).
ability(("Flux Channeler",1),triggered).
triggers(("Flux Channeler",1),cast(you,filter(self,non(type(creature))))).
instruction(("Flux Channeler",1),1,all,might(counters)).
instruction(("Flux Channeler",1),1,all,might(presence)).
instruction(("Flux Channeler",1),1,game,might(life)).

card("Fluxcharger").
legal("Fluxcharger").
printed_size("Fluxcharger",1,5).
mana_value("Fluxcharger",4).
cost_symbol("Fluxcharger",1,u).
cost_symbol("Fluxcharger",2,r).
identity("Fluxcharger",u).
identity("Fluxcharger",r).
printed("Fluxcharger",type(creature)).
printed("Fluxcharger",subtype(creature,"Weird")).
printed("Fluxcharger",color(u)).
printed("Fluxcharger",color(r)).
printed("Fluxcharger",keyword("flying")).
printed("Fluxcharger",ability(("Fluxcharger",1))).
ability(("Fluxcharger",1),triggered).
lasting(("Fluxcharger",1)).
on_source(("Fluxcharger",1)).
continuous(("Fluxcharger",1),1,filter(target,anything),always).
change(("Fluxcharger",1),1,switch_size).
triggers(("Fluxcharger",1),cast(you,filter(self,either(type(instant),type(sorcery))))).
instruction(("Fluxcharger",1),1,self,might(brief(size))).
instruction(("Fluxcharger",1),1,self,might(presence)).

card("Fly").
legal("Fly").
mana_value("Fly",1).
cost_symbol("Fly",1,u).
identity("Fly",u).
printed("Fly",type(enchantment)).
printed("Fly",subtype(enchantment,"Aura")).
printed("Fly",color(u)).
printed("Fly",keyword("enchant")).
printed("Fly",ability(("Fly",1))).
ability(("Fly",1),static).
enchants(("Fly",1)).
target(("Fly",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
printed("Fly",ability(("Fly",2))).
ability(("Fly",2),static).
ability(("Fly",3),triggered).
continuous(("Fly",2),1,filter(attached,anything),always).
change(("Fly",2),1,add(keyword("flying"))).
change(("Fly",2),1,add(ability(("Fly",3)))).

card("Flycatcher Giraffid").
legal("Flycatcher Giraffid").
printed_size("Flycatcher Giraffid",3,5).
mana_value("Flycatcher Giraffid",5).
cost_symbol("Flycatcher Giraffid",1,g).
identity("Flycatcher Giraffid",g).
printed("Flycatcher Giraffid",type(creature)).
printed("Flycatcher Giraffid",subtype(creature,"Antelope")).
printed("Flycatcher Giraffid",subtype(creature,"Lizard")).
printed("Flycatcher Giraffid",color(g)).
printed("Flycatcher Giraffid",ability(("Flycatcher Giraffid",1))).
ability(("Flycatcher Giraffid",1),static).
on_entering(("Flycatcher Giraffid",1)).
instruction(("Flycatcher Giraffid",1),1,self,might(counters)).
instruction(("Flycatcher Giraffid",1),1,self,might(traits)).

card("Flying Carpet").
legal("Flying Carpet").
mana_value("Flying Carpet",4).
printed("Flying Carpet",type(artifact)).
printed("Flying Carpet",ability(("Flying Carpet",1))).
ability(("Flying Carpet",1),activated).
tap_cost(("Flying Carpet",1)).
targeted(("Flying Carpet",1)).
lasting(("Flying Carpet",1)).
continuous(("Flying Carpet",1),1,filter(target,anything),always).
change(("Flying Carpet",1),1,add(keyword("flying"))).
target(("Flying Carpet",1),1,1,1,permanent(filter(battlefield(everyone),type(creature)))).
instruction(("Flying Carpet",1),1,slot(1),grant("flying")).

card("Flying Crane Technique").
legal("Flying Crane Technique").
mana_value("Flying Crane Technique",6).
cost_symbol("Flying Crane Technique",1,u).
cost_symbol("Flying Crane Technique",2,r).
cost_symbol("Flying Crane Technique",3,w).
identity("Flying Crane Technique",w).
identity("Flying Crane Technique",u).
identity("Flying Crane Technique",r).
printed("Flying Crane Technique",type(instant)).
printed("Flying Crane Technique",color(w)).
printed("Flying Crane Technique",color(u)).
printed("Flying Crane Technique",color(r)).
printed("Flying Crane Technique",ability(("Flying Crane Technique",1))).
ability(("Flying Crane Technique",1),spell).
lasting(("Flying Crane Technique",1)).
continuous(("Flying Crane Technique",1),1,filter(target,anything),always).
change(("Flying Crane Technique",1),1,add(keyword("flying"))).
change(("Flying Crane Technique",1),1,add(keyword("double strike"))).
instruction(("Flying Crane Technique",1),1,each(filter(battlefield(you),type(creature))),untap).
instruction(("Flying Crane Technique",1),2,all,might(brief(traits))).

card("Flying Dolphin-Fish").
printed_size("Flying Dolphin-Fish",1,3).
mana_value("Flying Dolphin-Fish",2).
cost_symbol("Flying Dolphin-Fish",1,u).
identity("Flying Dolphin-Fish",u).
printed("Flying Dolphin-Fish",type(creature)).
printed("Flying Dolphin-Fish",subtype(creature,"Whale")).
printed("Flying Dolphin-Fish",subtype(creature,"Fish")).
printed("Flying Dolphin-Fish",color(u)).
printed("Flying Dolphin-Fish",keyword("flying")).

card("Flying Drone").
printed_size("Flying Drone",1,2).
mana_value("Flying Drone",2).
cost_symbol("Flying Drone",1,u).
identity("Flying Drone",u).
printed("Flying Drone",type(artifact)).
printed("Flying Drone",type(creature)).
printed("Flying Drone",subtype(creature,"Robot")).
printed("Flying Drone",subtype(creature,"Scout")).
printed("Flying Drone",color(u)).
printed("Flying Drone",keyword("flying")).
printed("Flying Drone",keyword("vigilance")).
printed("Flying Drone",ability(("Flying Drone",1))).
ability(("Flying Drone",1),activated).
tap_cost(("Flying Drone",1)).
instruction(("Flying Drone",1),1,game,draw).
instruction(("Flying Drone",1),2,game,might(cards)).

card("Flying Kick").
identity("Flying Kick",u).
identity("Flying Kick",r).
unreadable("Flying Kick").
printed("Flying Kick",ability(("Flying Kick",1))).
ability(("Flying Kick",1),static).
unmodelled(("Flying Kick",1),colors,filter(self,anything)).
unmodelled(("Flying Kick",1),types,filter(self,anything)).
printed("Flying Kick",ability(("Flying Kick",2))).
ability(("Flying Kick",2),static).
unmodelled(("Flying Kick",2),mana,filter(self,anything)).
unmodelled(("Flying Kick",2),types,filter(battlefield(everyone),anything)).
unmodelled(("Flying Kick",2),colors,filter(battlefield(everyone),anything)).
unmodelled(("Flying Kick",2),abilities,filter(battlefield(everyone),anything)).
unmodelled(("Flying Kick",2),size,filter(battlefield(everyone),anything)).
unmodelled(("Flying Kick",2),name,filter(battlefield(everyone),anything)).
unmodelled(("Flying Kick",2),control,filter(battlefield(everyone),anything)).
unmodelled(("Flying Kick",2),mana_of_others,filter(battlefield(everyone),anything)).
face_of("Flying Kick","Double Jump // Flying Kick",2).

card("Flying Men").
legal("Flying Men").
printed_size("Flying Men",1,1).
mana_value("Flying Men",1).
cost_symbol("Flying Men",1,u).
identity("Flying Men",u).
printed("Flying Men",type(creature)).
printed("Flying Men",subtype(creature,"Human")).
printed("Flying Men",color(u)).
printed("Flying Men",keyword("flying")).

card("Flying Octobot").
legal("Flying Octobot").
printed_size("Flying Octobot",1,1).
mana_value("Flying Octobot",2).
cost_symbol("Flying Octobot",1,u).
identity("Flying Octobot",u).
printed("Flying Octobot",type(artifact)).
printed("Flying Octobot",type(creature)).
printed("Flying Octobot",subtype(creature,"Robot")).
printed("Flying Octobot",subtype(creature,"Villain")).
printed("Flying Octobot",color(u)).
printed("Flying Octobot",keyword("flying")).
printed("Flying Octobot",ability(("Flying Octobot",1))).
ability(("Flying Octobot",1),triggered).
may_trigger(("Flying Octobot",1),enters(filter(except(battlefield(you),self),subtype(creature,"Villain")))).
instruction(("Flying Octobot",1),1,self,put("+1/+1",1)).

card("Flywheel Racer").
legal("Flywheel Racer").
printed_size("Flywheel Racer",3,2).
mana_value("Flywheel Racer",2).
printed("Flywheel Racer",type(artifact)).
printed("Flywheel Racer",subtype(artifact,"Vehicle")).
printed("Flywheel Racer",keyword("vigilance")).
printed("Flywheel Racer",keyword("crew")).
printed("Flywheel Racer",ability(("Flywheel Racer",1))).
ability(("Flywheel Racer",1),activated).
tap_cost(("Flywheel Racer",1)).
adds(("Flywheel Racer",1),mana(any_color,1)).
restriction(("Flywheel Racer",1),only_if(exists(filter(self,type(creature))))).
instruction(("Flywheel Racer",1),1,game,might(mana)).
printed("Flywheel Racer",ability(("Flywheel Racer",2))).
ability(("Flywheel Racer",2),activated).
lasting(("Flywheel Racer",2)).
on_source(("Flywheel Racer",2)).
continuous(("Flywheel Racer",2),1,filter(target,anything),always).
change(("Flywheel Racer",2),1,add(type(artifact))).
change(("Flywheel Racer",2),1,add(type(creature))).
cost(("Flywheel Racer",2),crew(1,filter(except(except(battlefield(you),self),tapped),type(creature)))).
instruction(("Flywheel Racer",2),1,self,begin(turn)).
instruction(("Flywheel Racer",2),1,self,otherwise(brief(traits))).
instruction(("Flywheel Racer",2),1,self,otherwise(brief(size))).
instruction(("Flywheel Racer",2),1,self,otherwise(presence)).
instruction(("Flywheel Racer",2),1,self,otherwise(counters)).

