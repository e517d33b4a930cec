% Which answers a doubt could change. Every other answer stands, whatever else is on the board.
%
% In   doubt/4, suspect/4, stirred/4 and torn/3 (doubt.lp), too_large/1, unmodelled/3
%      resolving/5, would_add/4, reading/4 and read/5 (mana.lp), replacer/6 and operating/3
%      (replacement.lp), could_produce_type/3
% Out  unsettled_by(State,Object,Cause)
%      may_replace(State,Source,Ability,Filter,Cause)      An effect that might replace mana.
%      if_it_adds(State,Object,Cause)                      Any mana that it adds is in doubt.
%      reader(State,Object,Ability,Context,Types,Filter)   Only on a board with some doubt.
%      shaky(State,Context,Types,Land,Cause)               The land may or may not be read.
%      misled(Context,Types,Cause)                         The types that are read are in doubt.

% Its own abilities

directly(State,Object,Cause) :- doubt(State,Object,(abilities;mana),Cause).
directly(State,Object,unknown(Object,Ability)) :-
    unmodelled(Ability,mana,filter(self,anything)), has_ability(Form,Ability),
    form(State,now,Object,Form).
directly(State,Object,Cause) :-
    suspect(State,Object,Ability,Cause), resolving(State,Object,Ability,Context,Mana).
% A granted ability's "chosen color" could be the granter's, which is not modelled.
directly(State,Object,unknown(Object,(Card,Number))) :-
    asks((Card,Number),Choice), resolving(State,Object,(Card,Number),Context,Mana),
    not chooser(State,Object,Card), not printed(Card,ability((Card,Number))).

% 903.4b: a board cannot state a color that was chosen for a commander before the game.
directly(State,Object,open_identity(Card)) :-
    open_identity(Card), commander(State,Player,Card), reads_identity(Ability),
    resolving(State,Object,Ability,at(State,now,Player,Viewer),Mana).
% Once control is in doubt, so is whom every effect on the board applies to.
directly(State,Object,Cause) :-
    doubt(State,Seized,control,Cause), reaching(State), permanent(State,Object,Player,Card).
reaching(State) :-
    doubt(State,Seized,control,Cause), in_force(State,Source,Ability), touches(Ability,Aspect),
    Aspect != control, not delayed(Ability),
    looks_at(Ability,Scope), Scope != self, Scope != attached.

% An ability that reads something in doubt is resolved again at a blurred moment of its own.
retried(State,Object,Ability,at(State,maybe(Object,Ability),Player,Viewer),Mana) :-
    stirred(State,Object,Ability,Cause),
    resolving(State,Object,Ability,at(State,now,Player,Viewer),Mana).
blurred(State,maybe(Object,Ability),lately) :- retried(State,Object,Ability,Context,Mana).
wanted_mana(Context,Mana) :- retried(State,Object,Ability,Context,Mana).
value(at(State,maybe(Object,Ability),Player,Viewer),Amount,1) :-
    wanted_amount(at(State,maybe(Object,Ability),Player,Viewer),Amount), supplied(Amount).

wavers(State,Object,Ability) :-
    wanted_mana(at(State,maybe(Object,Ability),Player,Viewer),if(Condition,_,_)),
    holds(at(State,maybe(Object,Ability),Player,Viewer),Condition,0),
    holds(at(State,maybe(Object,Ability),Player,Viewer),Condition,1).
wavers(State,Object,Ability) :-
    wanted_mana(at(State,maybe(Object,Ability),Player,Viewer),Mana), types_of(Mana,Types),
    offers(at(State,maybe(Object,Ability),Player,Viewer),Types,Type,0),
    offers(at(State,maybe(Object,Ability),Player,Viewer),Types,Type,1).
wavers(State,Object,Ability) :-
    wanted_portion(at(State,maybe(Object,Ability),Player,Viewer),Amount), threshold(State,Least),
    value(at(State,maybe(Object,Ability),Player,Viewer),Amount,Low), Low < Least,
    value(at(State,maybe(Object,Ability),Player,Viewer),Amount,High), High >= Least.
threshold(State,1) :- retried(State,Object,Ability,Context,Mana).
threshold(State,2..Least) :-
    threshold(State,1), replaces(Ability,_,_,tapped_for(Least),_), in_force(State,Source,Ability).
directly(State,Object,Cause) :- wavers(State,Object,Ability), stirred(State,Object,Ability,Cause).

% Replacement effects that might or might not touch it

wanted_operating(Ability) :- unmodelled(Ability,mana_of_others,Filter).
may_replace(State,Source,Ability,Filter,unknown(Source,Ability)) :-
    unmodelled(Ability,mana_of_others,Filter), operating(State,Source,Ability).
may_replace(State,Source,Ability,Filter,Cause) :-
    unmodelled(Ability,mana_of_others,Filter), suspect(State,Source,Ability,Cause),
    in_force(State,Source,Ability).
may_replace(State,Source,Ability,Filter,Cause) :-
    replaces(Ability,Filter,_,_,_), suspect(State,Source,Ability,Cause),
    in_force(State,Source,Ability).
may_replace(State,Source,Ability,Filter,Cause) :-
    stirred(State,Source,Ability,Cause), rechecked(State,Source,Ability,Context,Filter,Condition),
    holds(Context,Condition,0), holds(Context,Condition,1).

rechecked(State,Source,Ability,at(State,maybe,Player,Viewer),Filter,Condition) :-
    stirred(State,Source,Ability,Cause),
    replacer(State,Source,Ability,at(State,now,Player,Viewer),Filter,Condition).
wanted_condition(Context,Condition) :- rechecked(State,Source,Ability,Context,Filter,Condition).
wanted_filter(Context,Filter) :- rechecked(State,Source,Ability,Context,Filter,Condition).
blurred(State,maybe,lately) :- rechecked(State,Source,Ability,Context,Filter,Condition).

could_cover(State,at(State,maybe,Player,Viewer),Loose,Cause) :-
    may_replace(State,Source,Ability,Filter,Cause), loosened(Filter,Loose),
    viewpoint(State,Source,Ability,Player,Viewer).
wanted_filter(Context,Loose) :- could_cover(State,Context,Loose,Cause).
blurred(State,maybe,lately) :- could_cover(State,Context,Loose,Cause).

if_it_adds(State,Object,Cause) :-
    could_cover(State,Context,Loose,Cause), selected(Context,Loose,Object,1).
if_it_adds(State,Object,Cause) :-
    rechecked(State,Source,Ability,Context,Filter,Condition), torn(Context,Filter,Object),
    reads(Ability,Aspect), doubt(State,Object,Aspect,Cause).
% 614.7: a permanent that adds nothing has nothing to replace.
directly(State,Object,Cause) :-
    if_it_adds(State,Object,Cause), would_add(State,Object,Ability,Event).

unsettled_by(State,Object,Cause) :- directly(State,Object,Cause), not off_battlefield(State,Object).

% The permanents that it reads

reader(State,Object,Ability,at(State,now,Player,Viewer),Types,Filter) :-
    reads_mana(Ability,Types,Filter), troubled(State),
    resolving(State,Object,Ability,at(State,now,Player,Viewer),Mana).
troubled(State) :- directly(State,Object,Cause).
troubled(State) :- stirred(State,Source,Ability,Cause).

% Lands that may or may not be among those read
shaky(State,Context,Types,Land,Cause) :-
    reader(State,Object,Ability,Context,Types,Filter),
    torn(at(State,maybe(Object,Ability),Player,Viewer),Filter,Land),
    reads(Ability,Aspect), doubt(State,Land,Aspect,Cause).
% A type that a settled land gives for certain cannot be changed by any other land.
certain(Context,Types,Type) :-
    reader(State,_,_,Context,Types,_), read(State,Land,Context,Types,Except),
    could_produce_type(State,Land,Type), not directly(State,Land,_),
    not shaky(State,Context,Types,Land,_), not reader(State,Land,_,_,_,_).
uncertain(Context,Types,Type) :-
    reader(State,_,_,Context,Types,_), reading(Context,Types,Filter,Except), mana_type(Type,Bit),
    Type != Except, not certain(Context,Types,Type).

heeded(State,Context,Types,Land) :-
    uncertain(Context,Types,_), read(State,Land,Context,Types,Except).
heeded(State,Context,Types,Land) :- uncertain(Context,Types,_), shaky(State,Context,Types,Land,_).
misled(Context,Types,Cause) :- heeded(State,Context,Types,Land), unsettled_by(State,Land,Cause).
misled(Context,Types,Cause) :-
    shaky(State,Context,Types,Land,Cause), uncertain(Context,Types,Type),
    could_produce_type(State,Land,Type).
misled(Context,Types,Cause) :-
    shaky(State,Context,Types,Land,Cause), heeded(State,Context,Types,Land),
    unsettled_by(State,Land,_).
unsettled_by(State,Object,Cause) :-
    reader(State,Object,Ability,Context,Types,Filter), misled(Context,Types,Cause).

unsettled_by(State,Object,too_large) :- too_large(State), permanent(State,Object,Player,Card).
