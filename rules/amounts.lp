% Amounts (107.1): counts, totals and arithmetic.
%
% In   wanted_amount(Context,Amount), wanted_share(Context,Measure,Filter), measured(Form,Measure)
%      selected/4 and holds/3 (filters.lp), in_scope/5 and among/5 (scopes.lp), form/4 (layers.lp)
%      stat/4, counters/4, and the cards' mana_value/2, cost_symbol/3 and raises_devotion/2
% Out  value(Context,Amount,Number)
%      share(Context,Measure,Filter,Object,Number)   What one object of the filter counts for.
%      measure(Form,Measure,Number)                  size.lp adds power and toughness.
%      passes/3 for at_least(Measure,Least), and too_large(State)

% Every integer sorts before every constant or function.
value(Context,Number,Number) :- wanted_amount(Context,Number), Number <= 2147483647.

wanted_amount(Context,(One;Two)) :- wanted_amount(Context,sum(One,Two)).
result(Context,sum(One,Two),First+Second) :-
    wanted_amount(Context,sum(One,Two)), value(Context,One,First), value(Context,Two,Second).

wanted_amount(Context,(One;Two)) :- wanted_amount(Context,difference(One,Two)).
result(Context,difference(One,Two),First-Second) :-
    wanted_amount(Context,difference(One,Two)), value(Context,One,First), value(Context,Two,Second).

wanted_amount(Context,(One;Two)) :- wanted_amount(Context,product(One,Two)).
factors(Context,product(One,Two),First,Second) :-
    wanted_amount(Context,product(One,Two)), value(Context,One,First), value(Context,Two,Second).
result(Context,Amount,First*Second) :- factors(Context,Amount,First,Second).
too_large(State) :-
    factors(at(State,_,_,_),Amount,First,Second), |First| > limit/(|Second|+1).

wanted_amount(Context,Amount) :- wanted_amount(Context,quotient(Amount,Divisor)).
result(Context,quotient(Amount,Divisor),Number/Divisor) :-
    wanted_amount(Context,quotient(Amount,Divisor)), value(Context,Amount,Number).

value(Context,Amount,Number) :- result(Context,Amount,Number).
too_large(State) :- result(at(State,_,_,_),Amount,Number), |Number| > limit.

% Players

value(at(State,Moment,Player,Source),stat(Who,Name),Number) :-
    wanted_amount(at(State,Moment,Player,Source),stat(Who,Name)), Number = #sum { Part,
        Other : among(State,Player,Source,Who,Other), stat(State,Other,Name,Part); 20,
        Other : among(State,Player,Source,Who,Other), Name = "life", not stat(State,Other,Name,_) }.
value(at(State,Moment,Player,Source),players(Who),Number) :-
    wanted_amount(at(State,Moment,Player,Source),players(Who)),
    Number = #count { Other : among(State,Player,Source,Who,Other) }.
value(at(State,Moment,Player,Source),players_with(Who,Name),Number) :-
    wanted_amount(at(State,Moment,Player,Source),players_with(Who,Name)),
    Number = #count { Other : among(State,Player,Source,Who,Other), stat(State,Other,Name,Part),
        Part > 0 }.
% 700.5a: devotion is found before the layers that could take a modifier's ability away.
value(at(State,Moment,Player,Source),devotion_bonus,Raised) :-
    wanted_amount(at(State,Moment,Player,Source),devotion_bonus), Raised = #sum { Number,
        Other : raises_devotion(Ability,Number), written(Form,Ability), copiable(State,Other,Form),
        controller(State,Other,Player), not off_battlefield(State,Other) }.

% Objects. An aggregate over a layer's own results would not be settled while grounding, so the
% total is carried from each object to the next.

gathers(Context,count(Filter),add,one,Filter) :- wanted_amount(Context,count(Filter)).
gathers(Context,total(Measure,Filter),add,Measure,Filter) :-
    wanted_amount(Context,total(Measure,Filter)).
gathers(Context,greatest(Measure,Filter),keep_greater,Measure,Filter) :-
    wanted_amount(Context,greatest(Measure,Filter)).

wanted_share(Context,Measure,Filter) :- gathers(Context,Amount,How,Measure,Filter).
wanted_filter(Context,Filter) :- wanted_share(Context,Measure,Filter).

counted(Context,Measure,Filter,Object) :-
    wanted_share(Context,Measure,Filter), selected(Context,Filter,Object,1).
share(Context,one,Filter,Object,1) :- counted(Context,one,Filter,Object).
share(at(State,Moment,Player,Source),counters(Kind),Filter,Object,Number) :-
    counted(at(State,Moment,Player,Source),counters(Kind),Filter,Object), Number = #sum { Part,
        Other : counters(State,Object,Other,Part), Kind = (Other;any) }.
weighed(at(State,Moment,Player,Source),Measure,Filter,Object,Form) :-
    counted(at(State,Moment,Player,Source),Measure,Filter,Object), form_measure(Measure),
    form(State,Moment,Object,Form).
measured(Form,Measure) :- weighed(Context,Measure,Filter,Object,Form).
share(Context,Measure,Filter,Object,Number) :-
    weighed(Context,Measure,Filter,Object,Form), measure(Form,Measure,Number).

% For "you control", the total runs only from the first permanent that could be yours to the last.
% The bounds cannot come from in_scope/5 or controller/3, which steps draw into this same loop.
one_sided(Scope) :- scope_of(Filter,Scope), Scope = (battlefield(you);battlefield(you,_)).
stretch(at(State,Moment,Player,Source),How,Measure,Filter,until(Last,Scope),Before) :-
    gathers(at(State,Moment,Player,Source),Amount,How,Measure,Filter), scope_of(Filter,Scope),
    one_sided(Scope),
    Last = #max { 0; Object : permanent(State,Object,Player,_); Object : seized(State,Object) },
    Before = #min { Object-1 : permanent(State,Object,Player,_); Object-1 : seized(State,Object);
                    0 : Last = 0 }.
stretch(at(State,Moment,Player,Source),How,Measure,Filter,until(Objects,Scope),0) :-
    gathers(at(State,Moment,Player,Source),Amount,How,Measure,Filter), scope_of(Filter,Scope),
    not one_sided(Scope), state(State,Players,Objects).
running(Context,add,Measure,Filter,Until,Before,0) :-
    stretch(Context,add,Measure,Filter,Until,Before).
running(Context,keep_greater,Measure,Filter,Until,Before,-limit) :-
    stretch(Context,keep_greater,Measure,Filter,Until,Before).
running(at(State,Moment,Player,Source),How,Measure,Filter,until(Last,Scope),Object+1,Sum) :-
    running(at(State,Moment,Player,Source),How,Measure,Filter,until(Last,Scope),Object,Sum),
    Object < Last, not in_scope(State,Player,Source,Scope,Object+1).
running(Context,How,Measure,Filter,Until,Object+1,Sum) :-
    running(Context,How,Measure,Filter,Until,Object,Sum), selected(Context,Filter,Object+1,0).
running(Context,add,Measure,Filter,Until,Object+1,Sum+Number) :-
    running(Context,add,Measure,Filter,Until,Object,Sum),
    share(Context,Measure,Filter,Object+1,Number).
running(Context,keep_greater,Measure,Filter,Until,Object+1,(Sum+Number+|Sum-Number|)/2) :-
    running(Context,keep_greater,Measure,Filter,Until,Object,Sum),
    share(Context,Measure,Filter,Object+1,Number).

gathered(Context,Amount,Sum) :-
    gathers(Context,Amount,How,Measure,Filter),
    running(Context,How,Measure,Filter,until(Last,Scope),Last,Sum).
value(Context,Amount,Sum) :- gathered(Context,Amount,Sum), Sum != -limit.
% 107.2: the greatest of nothing is 0.
value(Context,greatest(Measure,Filter),0) :- gathered(Context,greatest(Measure,Filter),-limit).
too_large(State) :-
    running(at(State,_,_,_),How,Measure,Filter,Until,Object,Sum), |Sum| > limit.

% "For each color among", "for each basic land type among": every one is either there or not.
trait(colors,color(Color)) :- refers_to(variety), color(Color).
trait(basic_land_types,subtype(land,Name)) :- refers_to(variety), basic_land_type(Name,Type).
trait(card_types,type(Type)) :- refers_to(card_types), tests(_,type(Type)).

wanted_condition(Context,exists(having(Quality,Filter))) :-
    wanted_amount(Context,variety(Trait,Filter)), trait(Trait,Quality).
value(Context,variety(Trait,Filter),Number) :-
    wanted_amount(Context,variety(Trait,Filter)), trait(Trait,_),
    All = #count { Quality : trait(Trait,Quality) }, Number = 0..All,
    #count { Quality : trait(Trait,Quality),
                       holds(Context,exists(having(Quality,Filter)),1) } >= Number,
    #count { Quality : trait(Trait,Quality),
                       holds(Context,exists(having(Quality,Filter)),0) } >= All-Number.

% "For each different power": every object either brings a new value or does not.
trait_measure(powers,power) :- refers_to(powers).
trait_measure(mana_values,mana_value) :- refers_to(mana_values).
compared(Context,variety(Trait,Filter),Measure,Filter,Scope) :-
    wanted_amount(Context,variety(Trait,Filter)), trait_measure(Trait,Measure),
    scope_of(Filter,Scope).
wanted_share(Context,Measure,Filter) :- compared(Context,Amount,Measure,Filter,Scope).
brings_nothing(Context,Amount,Object) :-
    compared(Context,Amount,Measure,Filter,Scope), selected(Context,Filter,Object,0).
brings_nothing(Context,Amount,Object) :-
    compared(Context,Amount,Measure,Filter,Scope), share(Context,Measure,Filter,Object,Number),
    share(Context,Measure,Filter,Earlier,Number), Earlier < Object.
value(at(State,Moment,Player,Source),Amount,Number) :-
    compared(at(State,Moment,Player,Source),Amount,Measure,Filter,Scope),
    All = #count { Object : in_scope(State,Player,Source,Scope,Object) }, Number = 0..All,
    #count { Value : share(at(State,Moment,Player,Source),Measure,Filter,Object,Value) } >= Number,
    #count { Object : brings_nothing(at(State,Moment,Player,Source),Amount,Object) } >= All-Number.

% Measures of a form

measured(Form,Measure) :- asked(Form,at_least(Measure,Least)).
passes(Form,at_least(Measure,Least),1) :-
    asked(Form,at_least(Measure,Least)), measure(Form,Measure,Number), Number >= Least.
passes(Form,at_least(Measure,Least),0) :-
    asked(Form,at_least(Measure,Least)), measure(Form,Measure,Number), Number < Least.

asked(Form,color(Color)) :- measured(Form,color_count), color(Color).
measure(Form,color_count,White+Blue+Black+Red+Green) :-
    measured(Form,color_count),
    passes(Form,color(w),White), passes(Form,color(u),Blue), passes(Form,color(b),Black),
    passes(Form,color(r),Red), passes(Form,color(g),Green).

% 202.3, 700.5: these come from the mana cost, which no layer after the first changes.
of_cost(mana_value) :- form_measure(mana_value).
of_cost(symbols(Types)) :- form_measure(symbols(Types)).
measured(Form,Measure) :- measured(changed(Form,Edit),Measure), of_cost(Measure).
measure(changed(Form,Edit),Measure,Number) :-
    measured(changed(Form,Edit),Measure), of_cost(Measure), measure(Form,Measure,Number),
    Edit != exception(back_face).
measure(changed(Card,exception(back_face)),Measure,0) :-
    measured(changed(Card,exception(back_face)),Measure), of_cost(Measure).
measure(Card,mana_value,Number) :- measured(Card,mana_value), mana_value(Card,Number).
measure(Card,mana_value,0) :- measured(Card,mana_value), card(Card), not mana_value(Card,_).
% A hybrid symbol counts once, even if both of its halves are wanted.
measure(Card,symbols(Types),Number) :-
    measured(Card,symbols(Types)), card(Card),
    Number = #count { Index : cost_symbol(Card,Index,Type), names_type(Types,Type) }.
