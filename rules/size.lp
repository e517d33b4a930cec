% Layer 7 (613.4): power and toughness. It is worked out only on boards that read them.
%
% In   measured(Form,Measure), counters/4, size_counter/3, and the cards' printed_size/3, change/3
%      and copy_exception/2; part/6, tried/3 and form/4 (layers.lp)
% Out  layer_of/2, reshapes/2 and edit_at/4 for the parts of layer 7
%      queued/2, reaches/3 and hit/6 for a part that holds the counters
%      measure/3 for `power` and `toughness`, and too_large(State)

size_change(Change) :- form_measure((power;toughness)), change(Ability,Clause,Change).
resizes(define_size(Power,Toughness),71,set,Power,Toughness) :-
    size_change(define_size(Power,Toughness)).
resizes(set_size(Power,Toughness),72,set,Power,Toughness) :- size_change(set_size(Power,Toughness)).
resizes(boost(Power,Toughness),73,boost,Power,Toughness) :- size_change(boost(Power,Toughness)).
resizes(switch_size,74,switch,0,0) :- size_change(switch_size).
reshapes(Change,size) :- resizes(Change,Layer,How,Power,Toughness).
layer_of(Change,Layer) :- resizes(Change,Layer,How,Power,Toughness).

resizing(State,Moment,Rank,at(State,Moment,Player,Viewer),How,Power,Toughness) :-
    tried(State,Moment,Rank), part(State,Rank,Layer,Source,Ability,Clause),
    change(Ability,Clause,Change), resizes(Change,Layer,How,Power,Toughness),
    viewpoint(State,Source,Ability,Player,Viewer).
wanted_amount(Context,(Power;Toughness)) :- resizing(State,Moment,Rank,Context,How,Power,Toughness).
% These two are not numbers until the form that they apply to is known.
value(Context,same,same) :- wanted_amount(Context,same).
value(Context,own_mana_value,own_mana_value) :- wanted_amount(Context,own_mana_value).
edit_at(State,Moment,Rank,resize(How,First,Second)) :-
    resizing(State,Moment,Rank,Context,How,Power,Toughness),
    value(Context,Power,First), value(Context,Toughness,Second).
sized(State) :- watched(State,size).

% 613.4c: counters count in layer 7c, where order makes no difference, so they go as one part.
bonus(State,Object,resize(boost,Power,Toughness)) :-
    sized(State), size_counter(Kind,_,_), counters(State,Object,Kind,_),
    Power = #sum { Number*Each,Other : counters(State,Object,Other,Number),
                                       size_counter(Other,Each,_) },
    Toughness = #sum { Number*Each,Other : counters(State,Object,Other,Number),
                                           size_counter(Other,_,Each) }.
queued(State,(73,0,0,counters,0)) :- bonus(State,Object,Edit).
reaches(State,Rank,Object) :- part(State,Rank,73,0,counters,0), bonus(State,Object,Edit).
hit(State,Moment,Rank,Object,Form,Edit) :-
    part(State,Rank,73,0,counters,0), tried(State,Moment,Rank), bonus(State,Object,Edit),
    form(State,Moment,Object,Form).

% The size of a form. 208.5: a creature with no value has 0.

wanted_size(Form) :- measured(Form,(power;toughness)).
wanted_size(Form) :- wanted_size(changed(Form,Edit)).
size(Card,Power,Toughness) :- wanted_size(Card), printed_size(Card,Power,Toughness).
size(Card,0,0) :- wanted_size(Card), card(Card), not printed_size(Card,_,_).

before_edit(Form,Edit,Power,Toughness) :-
    wanted_size(changed(Form,Edit)), size(Form,Power,Toughness).
size(changed(Form,edit(Ability,Clause,Layer,Picked)),Power,Toughness) :-
    before_edit(Form,edit(Ability,Clause,Layer,Picked),Power,Toughness).
size(changed(Form,resize(set,Power,Toughness)),Power,Toughness) :-
    before_edit(Form,resize(set,Power,Toughness),_,_),
    Power != same, Toughness != same, Power != own_mana_value.
measured(Form,mana_value) :- wanted_size(changed(Form,resize(set,own_mana_value,own_mana_value))).
size(changed(Form,resize(set,own_mana_value,own_mana_value)),Number,Number) :-
    wanted_size(changed(Form,resize(set,own_mana_value,own_mana_value))),
    measure(Form,mana_value,Number).
size(changed(Form,resize(set,same,Toughness)),Power,Toughness) :-
    before_edit(Form,resize(set,same,Toughness),Power,_).
size(changed(Form,resize(set,Power,same)),Power,Toughness) :-
    before_edit(Form,resize(set,Power,same),_,Toughness).
size(changed(Form,resize(boost,More,Tougher)),Power+More,Toughness+Tougher) :-
    before_edit(Form,resize(boost,More,Tougher),Power,Toughness).
size(changed(Form,resize(switch,0,0)),Toughness,Power) :-
    before_edit(Form,resize(switch,0,0),Power,Toughness).
% 707.9b: a copy's exception may set its size.
size(changed(Form,exception(Card)),Power,Toughness) :-
    wanted_size(changed(Form,exception(Card))), copy_exception(Card,set_size(Power,Toughness)).
size(changed(Form,exception(Card)),Power,Toughness) :-
    before_edit(Form,exception(Card),Power,Toughness), not copy_exception(Card,set_size(_,_)).

% 208.3: only a creature has a size. 107.2: anything else counts as 0.
asked(Form,type(creature)) :- wanted_size(Form).
measure(Form,power,Power*Creature;Form,toughness,Toughness*Creature) :-
    size(Form,Power,Toughness), passes(Form,type(creature),Creature).

outsized(Form) :- size(Form,Power,Toughness), |Power|/2+|Toughness|/2 > limit/2.
too_large(State) :- outsized(Form), form(State,Moment,Object,Form).
