% The properties that a sweep's `where` can ask of a permanent. docs/sweeps.md words them.
%
% In   sought_property(Index,Property)       What is asked. Indexes count from 0.
%      sought_of(State,Index,Object)         Of which permanents. One that has it is enough.
%      sought_width(Width)                   More than any index.
%      exported(Name), alias(State,Object,Term)
%                                            For a user's own property: the predicates that it
%                                            reads, and what it calls each permanent.
%      The results of mana.lp, all_orders.lp, could_produce.lp and unsettled.lp, and for
%      `interpretation`, of explanation.lp and explanation_readings.lp
% Out  has_property(State,Object,Property)
%      Shown: State*Width+Index for each that holds; open_property(State,Index,Cause) where a doubt
%      could change that; export(State,Atom).
%
% A Set is some types of mana as one number (see mana_type/2).

#defined sought_property/2. #defined sought_of/3. #defined sought_width/1.
#defined exported/1. #defined alias/3.

sought_in(State,Index,Object,Property) :-
    sought_of(State,Index,Object), sought_property(Index,Property).
property_asked(State,Object,Property) :- sought_in(State,Index,Object,Property).
property_asked(State,Object,Property) :- exported(Property), alias(State,Object,Term).

has_property(State,Object,produces(Set)) :-
    property_asked(State,Object,produces(Set)), could_produce_type(State,Object,Type),
    mana_type(Type,Bit), Set&Bit > 0.

has_property(State,Object,interpretation) :-
    property_asked(State,Object,interpretation), rests_on_reading(State,Object,Reading).
has_property(State,Object,interpretation(Reading)) :-
    property_asked(State,Object,interpretation(Reading)), rests_on_reading(State,Object,Reading).

% The other properties follow the mana back through the permanents that are read (106.7).

followed(State,Object) :- property_asked(State,Object,Property), not is_direct(Property).
is_direct(produces(Set)) :- sought_property(Index,produces(Set)).
followed(State,Land) :- draws_on(State,Object,Land).

% The parts of each ability's wording that apply on this board
wording(State,Object,Ability,Context,Mana) :-
    followed(State,Object), resolving(State,Object,Ability,Context,Mana).
wording(State,Object,Ability,Inner,Simpler) :-
    wording(State,Object,Ability,Context,Mana), becomes(Context,Mana,Inner,Simpler).
wording(State,Object,Ability,Context,(One;Two)) :-
    wording(State,Object,Ability,Context,plus(One,Two)).

passes_on(State,Object,Ability,Context,Types,Amount) :-
    wording(State,Object,Ability,Context,mana(Types,Amount)), reading(Context,Types,Filter,Except).
draws_on(State,Object,Land) :-
    passes_on(State,Object,Ability,Context,Types,Amount), read(State,Land,Context,Types,Except).
traces_to(State,Object,Land) :- draws_on(State,Object,Land).
traces_to(State,Object,Last) :- traces_to(State,Object,Land), draws_on(State,Land,Last).

has_property(State,Object,cycle) :-
    property_asked(State,Object,cycle), traces_to(State,Object,Land), traces_to(State,Land,Land).

% 106.5: some part of an ability has no type to give.
has_property(State,Object,undefined) :-
    property_asked(State,Object,undefined), wording(State,Object,Ability,Context,Mana),
    types_of(Mana,Types), not option(Context,Types,_).
has_property(State,Object,undefined) :-
    property_asked(State,Object,undefined),
    wording(State,Object,Ability,Context,mana_cost_of(Filter)), not selected(Context,Filter,_,1).

% Its starting mana is either its own, or one type that another permanent could produce.
own_event(State,Object,Event) :-
    followed(State,Object), would_add(State,Object,Ability,Event), not reads_mana(Ability,_,_).
borrowed_event(State,Object,Context,Types,Type,
        event(How,bag(Number*W,Number*U,Number*B,Number*R,Number*G,Number*C))) :-
    passes_on(State,Object,Ability,Context,Types,Amount), option(Context,Types,Type),
    portion(Context,Amount,Number), manner(Ability,How), one(Type,bag(W,U,B,R,G,C)).

% A replacement effect changes the answer: the least fixed point again, with none in force.

unreplaced(State,Object,Type) :- own_event(State,Object,event(How,Bag)), contains(Bag,Type).
unreplaced(State,Object,Type) :-
    passes_on(State,Object,Ability,Context,Types,Amount), portion(Context,Amount,Number),
    Number > 0, read(State,Land,Context,Types,Except), unreplaced(State,Land,Type), Type != Except.

has_property(State,Object,replacement_matters) :-
    property_asked(State,Object,replacement_matters), could_produce_type(State,Object,Type),
    not unreplaced(State,Object,Type).
has_property(State,Object,replacement_matters) :-
    property_asked(State,Object,replacement_matters), unreplaced(State,Object,Type),
    not could_produce_type(State,Object,Type).

% The order matters if some order (616.1) loses a type that another gives. A choice in an ability
% or an effect is no matter of order, so a type is assured if every order leaves some choice that
% gives it. Merged effects hide their order, so this walks the exact heaps.

ordering(State) :- property_asked(State,Object,(order_matters;in_every_order)).
ordered_list(State,Object,List) :- ordering(State), effects_on(State,Object,List).
wanted_heap(exact,List) :- ordered_list(State,Object,List).
whole_heap(State,Object,Heap) :- ordered_list(State,Object,List), heap(exact,List,Heap).
weighed_heap(Heap) :- whole_heap(State,Object,Heap).
order_heap(State,Object,Heap) :- whole_heap(State,Object,Heap), breadth(Heap,Number).

meets_heap(State,Object,Heap) :- order_heap(State,Object,Heap), followed(State,Object).
meets_heap(State,Object,end) :- ordering(State), followed(State,Object), not replaced(State,Object).
sets_off(State,Object,Heap,Event) :-
    meets_heap(State,Object,Heap), would_add(State,Object,Ability,Event).
wanted_ends(Heap,Event) :- sets_off(State,Object,Heap,Event).

% A reader's own effects may turn several types into one. Any of those will then do, so there, whole
% sets of types are asked about.
answer_set_of(State,Object,Set) :-
    meets_heap(State,Object,Heap),
    Set = #sum { Bit : could_produce_type(State,Object,Type), mana_type(Type,Bit) }.
goal_of(State,Object,Bit) :-
    meets_heap(State,Object,Heap), could_produce_type(State,Object,Type), mana_type(Type,Bit).
rereplaced(State) :- borrowed_event(State,Object,_,_,_,_), replaced(State,Object).
goal_of(State,Object,Set) :-
    rereplaced(State), answer_set_of(State,Object,Whole), Set = 1..Whole, Set&Whole = Set.

goal(Heap,Event,Set) :- goal_of(State,Object,Set), sets_off(State,Object,Heap,Event).
goal(Rest,Next,Set) :- goal(Heap,Event,Set), leads(Heap,Event,Rest,Next).

% Whatever the order, the mana can end with a type of the set.
forced(Heap,event(How,Bag),Set) :-
    goal(Heap,event(How,Bag),Set), finished(Heap,event(How,Bag)), contains(Bag,Type),
    mana_type(Type,Bit), Set&Bit > 0.
forced_after(Heap,Event,Rest,Set) :- forced(Rest,Next,Set), leads(Heap,Event,Rest,Next).
forced(Heap,Event,Set) :-
    forced_after(Heap,Event,_,Set), forced_after(Heap,Event,Rest,Set) : leads(Heap,Event,Rest,_).

assured(State,Object,Set) :-
    meets_heap(State,Object,Heap), own_event(State,Object,Event), forced(Heap,Event,Set).
would_do(State,Object,Set,Context,Types,Enough) :-
    goal_of(State,Object,Set), meets_heap(State,Object,Heap),
    passes_on(State,Object,_,Context,Types,_),
    Enough = #sum { Bit : borrowed_event(State,Object,Context,Types,Type,Event),
                          forced(Heap,Event,Set), mana_type(Type,Bit) }.
asks_of(State,Object,Set,Land,Enough&Whole) :-
    would_do(State,Object,Set,Context,Types,Enough), read(State,Land,Context,Types,Except),
    answer_set_of(State,Land,Whole).
assured(State,Object,Set) :- asks_of(State,Object,Set,Land,Enough), assured(State,Land,Enough).

has_property(State,Object,order_matters) :-
    property_asked(State,Object,order_matters), could_produce_type(State,Object,Type),
    mana_type(Type,Bit), not assured(State,Object,Bit).

% Doubt. A property that follows the mana can turn on a land that leaves the answer itself settled.

clouds(State,Object,Cause) :- unsettled_by(State,Object,Cause).
clouds(State,Object,Cause) :- stirred(State,Object,Ability,Cause).
clouds(State,Object,too_large) :-
    whole_heap(State,Object,Heap), would_add(State,Object,_,_),
    not order_heap(State,Object,Heap).
clouds(State,Object,too_large) :- sets_off(State,Object,Heap,Event), ends_with(Heap,Event,overflow).
clouds(State,Object,too_large) :-
    covered_by(State,Object,Heap), opening(State,Object,_,Event), not traced(Heap,Event).
% Mana that is partly its own and partly read cannot be followed.
clouds(State,Object,mixed_reading) :-
    wording(State,Object,Ability,Context,Mana), reads_mana(Ability,_,_), types_of(Mana,Types),
    not passes_on(State,Object,Ability,Context,Types,_).

clouded(State,Object,Property,Cause) :-
    property_asked(State,Object,Property), unsettled_by(State,Object,Cause).
clouded(State,Object,Property,Cause) :-
    property_asked(State,Object,Property), not is_direct(Property), clouds(State,Object,Cause).
clouded(State,Object,Property,Cause) :-
    property_asked(State,Object,Property), not is_direct(Property), traces_to(State,Object,Land),
    clouds(State,Land,Cause).

plainly_holds(State,Index) :-
    sought_in(State,Index,Object,Property), has_property(State,Object,Property),
    not clouded(State,Object,Property,_).

#show State*Width+Index :
    sought_width(Width), sought_in(State,Index,Object,Property),
    has_property(State,Object,Property).
#show open_property(State,Index,Cause) :
    sought_in(State,Index,Object,Property), clouded(State,Object,Property,Cause),
    not plainly_holds(State,Index).

% What a user's own property reads. It is solved apart from these rules, so it cannot disturb them.

export(State,could_produce(Term,Type)) :-
    exported(could_produce), alias(State,Object,Term), could_produce_type(State,Object,Type).
export(State,without_replacement(Term,Type)) :-
    exported(without_replacement), alias(State,Object,Term), unreplaced(State,Object,Type).
export(State,in_every_order(Term,Type)) :-
    exported(in_every_order), alias(State,Object,Term), assured(State,Object,Bit),
    mana_type(Type,Bit).
export(State,reads(Term,Other)) :-
    exported(reads), alias(State,Object,Term), draws_on(State,Object,Land), alias(State,Land,Other).
export(State,order_matters(Term)) :-
    exported(order_matters), alias(State,Object,Term), has_property(State,Object,order_matters).
export(State,replacement_matters(Term)) :-
    exported(replacement_matters), alias(State,Object,Term),
    has_property(State,Object,replacement_matters).
export(State,cycle(Term)) :-
    exported(cycle), alias(State,Object,Term), has_property(State,Object,cycle).
export(State,undefined(Term)) :-
    exported(undefined), alias(State,Object,Term), has_property(State,Object,undefined).
export(State,replaced_by(Term,Card)) :-
    exported(replaced_by), alias(State,Object,Term), replacing(State,_,(Card,_),Object,_),
    would_add(State,Object,_,_).

#show export(State,Atom) : export(State,Atom).
#show open_property(State,exported,Cause) : exported(Property),
    clouded(State,Object,Property,Cause).
