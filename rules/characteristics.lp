% What a form is: its types, colors and abilities (109.3), whatever edits it has been through.
%
% In   asked(Form,Test), quality(Quality)
%      edited(Form,Edit), does(Edit,Change)   From copies.lp and the layers.
%      The cards' printed/2, ability/2, change/3 and tests/2
% Out  passes(Form,Test,Truth)                Truth is 1 or 0.
%      has_ability(Form,Ability)
%      gives(Edit,Quality), removes(Edit,Quality), clears(Edit,Set)
%      set_of(Quality,Set), carried_by(Subtype,Type)
%      aspect_of(Quality,Aspect)              What a change of that quality alters.
%      rests_on(Quality,Aspect)               What a test of it reads.
%      within(Wide,Narrow)                    One aspect is a part of another.
%
% Each layer feeds the next through these same rules. A `not` inside that loop would leave the work
% to the solver's search, so falsehood is derived as well, and grounding alone settles everything.

passes(Form,anything,1) :- asked(Form,anything).

asked(Form,(One;Two)) :- asked(Form,both(One,Two)).
passes(Form,both(One,Two),First&Second) :-
    asked(Form,both(One,Two)), passes(Form,One,First), passes(Form,Two,Second).

asked(Form,(One;Two)) :- asked(Form,either(One,Two)).
passes(Form,either(One,Two),First?Second) :-
    asked(Form,either(One,Two)), passes(Form,One,First), passes(Form,Two,Second).

asked(Form,Test) :- asked(Form,non(Test)).
passes(Form,non(Test),1-Truth) :- asked(Form,non(Test)), passes(Form,Test,Truth).

% Qualities, each with the set that an effect can clear

quality(Quality) :- tests(Ability,Quality).
quality(subtype(land,Name)) :- basic_land_type(Name,Type).
quality(Carrier) :- carried_by(Quality,Carrier).

set_of(type(Type),types) :- quality(type(Type)).
set_of(supertype(Type),supertypes) :- quality(supertype(Type)).
set_of(subtype(Type,Name),subtypes(Type)) :- quality(subtype(Type,Name)).
set_of(color(Color),colors) :- quality(color(Color)).
set_of(keyword(Keyword),abilities) :- quality(keyword(Keyword)).
set_of(ability(Ability),abilities) :- ability(Ability,Kind).

% 205.3d: a subtype needs its card type. 205.3m: kindreds share the creature types.
carried_by(subtype(Type,Name),type(Type)) :- quality(subtype(Type,Name)).
carried_by(subtype(creature,Name),type(kindred)) :- quality(subtype(creature,Name)).
carrier(subtype(Type,Name),type(Type)) :- quality(subtype(Type,Name)), Type != creature.
carrier(subtype(creature,Name),either(type(creature),type(kindred))) :-
    quality(subtype(creature,Name)).

% 702.73a, 205.3i: "every creature type" and "every land type", as far as anything asks about one.
covers(every(Type),subtype(Type,Name)) :- refers_to(every), quality(subtype(Type,Name)).
covers(every(nonbasic_land),subtype(land,Name)) :-
    refers_to(every), quality(subtype(land,Name)), not basic_land_type(Name,_).
printed(Card,Quality) :- printed(Card,every(Kind)), covers(every(Kind),Quality).

% As printed

passes(Card,Quality,1) :- asked(Card,Quality), printed(Card,Quality).
passes(Card,Quality,0) :-
    asked(Card,Quality), card(Card), set_of(Quality,Set), not printed(Card,Quality),
    Quality != unsilenced.
passes(Card,unsilenced,1) :- asked(Card,unsilenced), card(Card).

% After an edit

edited(Form,Edit) :- excepted_form(Form,Edit).

gives(Edit,Quality) :- does(Edit,add(Quality)).
gives(Edit,Quality) :- does(Edit,add(every(Kind))), covers(every(Kind),Quality).

clears(Edit,Set) :- does(Edit,clear(Set)).
% 305.7: setting a basic land type takes the land's rules text away. Grants come later, in layer 6.
clears(Edit,abilities) :-
    does(Edit,clear(subtypes(land))), gives(Edit,subtype(land,Name)), basic_land_type(Name,Type).

removes(Edit,Quality) :- does(Edit,remove(Quality)).
removes(Edit,Quality) :-
    does(Edit,clear(nonmana_abilities)), set_of(Quality,abilities), not spared(Quality).
spared(ability(Ability)) :- does(_,clear(nonmana_abilities)), mana_ability(Ability).
% 613.1f: the abilities of basic land types come with the type, in layer 4, so only layer 6 takes
% them away. `unsilenced` is the quality of not having lost them.
removes(Edit,unsilenced) :- does(Edit,clear(abilities)).
set_of(unsilenced,none).

holds_over(changed(Form,Edit),Quality,1) :- asked(changed(Form,Edit),Quality), gives(Edit,Quality).
holds_over(changed(Form,Edit),Quality,0) :-
    asked(changed(Form,Edit),Quality), removes(Edit,Quality), not gives(Edit,Quality).
holds_over(changed(Form,Edit),Quality,0) :-
    asked(changed(Form,Edit),Quality), set_of(Quality,Set), clears(Edit,Set),
    not gives(Edit,Quality).
inherits(Form,Edit,Quality) :-
    asked(changed(Form,Edit),Quality), set_of(Quality,Set),
    not gives(Edit,Quality), not removes(Edit,Quality), not clears(Edit,Set).
asked(Form,Quality) :- inherits(Form,Edit,Quality).
holds_over(changed(Form,Edit),Quality,Truth) :-
    inherits(Form,Edit,Quality), passes(Form,Quality,Truth).

% 205.1a: a subtype goes with its card type, and does not come back with it.
hangs_on(Form,Quality,Carrier) :- holds_over(Form,Quality,1), carrier(Quality,Carrier).
asked(Form,Carrier) :- hangs_on(Form,Quality,Carrier).
passes(Form,Quality,Truth) :- hangs_on(Form,Quality,Carrier), passes(Form,Carrier,Truth).
passes(Form,Quality,1) :- holds_over(Form,Quality,1), not carrier(Quality,_).
passes(Form,Quality,0) :- holds_over(Form,Quality,0).

% Abilities. Asking only about those that a form was ever given keeps the questions few.

offered(Card,Ability,anything) :- printed(Card,ability(Ability)).
offered(Card,intrinsic(Type),subtype(land,Name)) :-
    basic_land_type(Name,Type), printed(Card,subtype(land,Name)).
has_ability(Card,Ability) :- offered(Card,Ability,Test), card(Card).

offered(changed(Form,Edit),Ability,ability(Ability)) :-
    edited(Form,Edit), gives(Edit,ability(Ability)).
offered(changed(Form,Edit),intrinsic(Type),both(subtype(land,Name),unsilenced)) :-
    edited(Form,Edit), gives(Edit,subtype(land,Name)), basic_land_type(Name,Type).
offered(changed(Form,Edit),intrinsic(Type),both(subtype(land,Name),unsilenced)) :-
    edited(Form,Edit), has_ability(Form,intrinsic(Type)), basic_land_type(Name,Type).
offered(changed(Form,Edit),(Card,Number),ability((Card,Number))) :-
    edited(Form,Edit), has_ability(Form,(Card,Number)).
asked(changed(Form,Edit),Test) :- offered(changed(Form,Edit),Ability,Test).
has_ability(changed(Form,Edit),Ability) :-
    offered(changed(Form,Edit),Ability,Test), passes(changed(Form,Edit),Test,1).

% Aspects: what an ability reads, and what an effect alters.

aspect_of(type(Type),type(Type)) :- mentioned(type(Type)).
aspect_of(supertype(Type),supertype(Type)) :- mentioned(supertype(Type)).
aspect_of(subtype(Type,Name),subtypes(Type)) :- mentioned(subtype(Type,Name)).
aspect_of(every(Type),subtypes(Type)) :- mentioned(every(Type)).
aspect_of(every(nonbasic_land),subtypes(land)) :- mentioned(every(nonbasic_land)).
aspect_of(color(Color),colors) :- mentioned(color(Color)).
aspect_of(keyword(Keyword),keyword(Keyword)) :- mentioned(keyword(Keyword)).
% A granted ability that has nothing to do with mana matters only to the views that watch for it.
aspect_of(ability(Ability),abilities) :- about_mana(Ability).
aspect_of(ability(Ability),nonmana_abilities) :-
    mentioned(ability(Ability)), not about_mana(Ability).
about_mana(Ability) :- mentioned(ability(Ability)), adds(Ability,Mana).
about_mana(Ability) :- mentioned(ability(Ability)), unmodelled(Ability,Aspect,Filter).

mentioned(Quality) :- tests(Ability,Quality).
mentioned(Quality) :- change(Ability,Clause,add(Quality)).
mentioned(Quality) :- change(Ability,Clause,remove(Quality)).

rests_on(Quality,Aspect) :- aspect_of(Quality,Aspect).
rests_on(Quality,Carrier) :- carried_by(Quality,Carrier).
rests_on(keyword(Keyword),abilities) :- mentioned(keyword(Keyword)).

% The wide aspects, spelt out as far as anything reads them.
within(types,type(land);types,subtypes(land)) :- refers_to(types).
within(types,type(Type)) :- refers_to(types), reads(_,type(Type)).
within(types,supertype(Type)) :- refers_to(types), reads(_,supertype(Type)).
within(keywords,keyword(Keyword)) :- refers_to(keywords), reads(_,keyword(Keyword)).
