% Layers 4 to 7 (613): continuous effects, applied one at a time.
%
% In   standing/3, lingering/3, continuous/4, change/3, copiable/3, age/3
%      wanted_part(State,Moment,Rank)     Asks whom it would apply to then.
% Out  form(State,Moment,Object,Form)
%      part(State,Rank,Layer,Source,Ability,Clause)
%                                         What one clause does in one layer, ranked by layer and
%                                         then by timestamp (613.7).
%      applies(State,Moment,Rank,Object,Truth)
%      goes_next(State,Moment,Rank)       dependency.lp decides this for a tangled/2 layer.
%      alters(Ability,Clause,Layer,Aspect), in_force(State,Source,Ability), layered(State)
%      edit(State,Rank,Edit)              What the part does to a form, as does/2 spells it out.
%      subject/6, reaches/3, too_late/3   Its filter and condition, and the objects in its scope.
%      reached(State,Moment,Done), tried(State,Moment,Rank)
%      begins/6, continues/2, exists/4    How a part that is tried finds its objects (613.6).
%
% A Moment is `start`, after(Moment,Rank), or `now` when no part is left. Layers are numbered 40, 50
% and 60, and 71 to 74 for 7a to 7d.

form(State,now,Object,Form) :- copiable(State,Object,Form), not layered(State).

% What each change alters, and in which layer

alters(Ability,Clause,Layer,Aspect) :-
    change(Ability,Clause,Change), reshapes(Change,Aspect), layer_of(Change,Layer).

reshapes(add(Quality),Aspect) :- change(_,_,add(Quality)), aspect_of(Quality,Aspect).
reshapes(remove(Quality),Aspect) :- change(_,_,remove(Quality)), aspect_of(Quality,Aspect).
reshapes(add_chosen(Choice,Aspect),Aspect) :- change(_,_,add_chosen(Choice,Aspect)).
reshapes(clear(Aspect),Aspect) :- change(_,_,clear(Aspect)).
reshapes(clear(nonmana_abilities),abilities) :- change(_,_,clear(nonmana_abilities)).
reshapes(borrow(Filter,Kind),abilities) :- change(_,_,borrow(Filter,Kind)).
reshapes(Change,Narrow) :- reshapes(Change,types), within(types,Narrow).

layer_of(Change,40) :- reshapes(Change,(type(Type);supertype(Type);subtypes(Type))).
layer_of(Change,50) :- reshapes(Change,colors).
layer_of(Change,60) :- reshapes(Change,(abilities;nonmana_abilities)).
layer_of(Change,60) :- reshapes(Change,keyword(Keyword)).

% The parts on a board

in_force(State,Source,Ability) :- standing(State,Source,Ability), active(State,Source,Ability).
in_force(State,Source,Ability) :- lingering(State,Source,Ability), active(State,Source,Ability).

matters(State,Source,Ability,Clause,Layer) :-
    alters(Ability,Clause,Layer,Aspect), always_watched(Aspect), in_force(State,Source,Ability).
matters(State,Source,Ability,Clause,Layer) :-
    alters(Ability,Clause,Layer,Aspect), in_force(State,Source,Ability), watched(State,Aspect).

% 613.6: an earlier part is kept for a later one's sake, since it fixes whom they both apply to.
queued(State,(Layer,Time,Source,Ability,Clause)) :-
    matters(State,Source,Ability,Clause,Later), alters(Ability,Clause,Layer,_), Layer <= Later,
    age(State,Source,Time).
part(State,Rank,Layer,Source,Ability,Clause) :-
    queued(State,(Layer,Time,Source,Ability,Clause)),
    Rank = #count { Other : queued(State,Other), Other <= (Layer,Time,Source,Ability,Clause) }.
layered(State) :- queued(State,Part).

does(edit(Ability,Clause,Layer,Picked),Change) :-
    edit(State,Rank,edit(Ability,Clause,Layer,Picked)), Picked != undefined,
    change(Ability,Clause,Change), layer_of(Change,Layer).
does(edit(Ability,Clause,Layer,picked(Quality)),add(Quality)) :-
    edit(State,Rank,edit(Ability,Clause,Layer,picked(Quality))).

picking(Ability,Clause,Layer,Choice,Aspect) :-
    change(Ability,Clause,add_chosen(Choice,Aspect)), layer_of(add_chosen(Choice,Aspect),Layer).
edit(State,Rank,edit(Ability,Clause,Layer,plain)) :-
    part(State,Rank,Layer,Source,Ability,Clause), Layer < 70,
    not picking(Ability,Clause,Layer,_,_), not borrows(State,Rank,_,_,_).
edit(State,Rank,edit(Ability,Clause,Layer,picked(Quality))) :-
    picking(Ability,Clause,Layer,Choice,Aspect), part(State,Rank,Layer,Source,Ability,Clause),
    chosen_quality(State,Source,Choice,Aspect,Quality).
% 607.5a: with no choice made, that part of the ability does nothing.
edit(State,Rank,edit(Ability,Clause,Layer,undefined)) :-
    picking(Ability,Clause,Layer,Choice,Aspect), part(State,Rank,Layer,Source,Ability,Clause),
    not chosen_quality(State,Source,Choice,Aspect,_).

% Whom a part applies to

subject(State,Rank,Player,Viewer,Filter,Condition) :-
    part(State,Rank,Layer,Source,Ability,Clause), continuous(Ability,Clause,Filter,Condition),
    viewpoint(State,Source,Ability,Player,Viewer).
% 611.2c: a resolved effect does not reach a permanent that came later.
aimed(State,Rank,Source,Player,Viewer,Scope) :-
    subject(State,Rank,Player,Viewer,Filter,Condition), scope_of(Filter,Scope),
    part(State,Rank,Layer,Source,Ability,Clause).
reaches(State,Rank,Object) :-
    aimed(State,Rank,Source,Player,Viewer,Scope), in_scope(State,Player,Viewer,Scope,Object),
    not too_late(State,Object,Source).
too_late(State,Object,Source) :-
    entered_after(State,Object,Source), resolved(State,Source,Player,Ability), not emblem(Ability).

% 613.6: a later part applies to the same objects as the first, even if its ability has gone.
follows(State,Rank,Earlier) :-
    part(State,Rank,Layer,Source,Ability,Clause), part(State,Earlier,Lower,Source,Ability,Clause),
    Lower < Layer.
continues(State,Rank) :- follows(State,Rank,Earlier).
applies(State,Moment,Rank,Object,Truth) :-
    wanted_part(State,Moment,Rank), follows(State,Rank,Earlier), goes_next(State,Then,Earlier),
    applies(State,Then,Earlier,Object,Truth).

begins(State,Moment,Rank,at(State,Moment,Player,Viewer),Filter,Condition) :-
    wanted_part(State,Moment,Rank), not continues(State,Rank),
    subject(State,Rank,Player,Viewer,Filter,Condition).
wanted_filter(Context,Filter) :- begins(State,Moment,Rank,Context,Filter,Condition).
wanted_condition(Context,Condition) :- begins(State,Moment,Rank,Context,Filter,Condition).

% 611.3a: a static ability's effect exists only while its source has the ability.
needs(State,Rank,Source,ability(Ability)) :-
    part(State,Rank,Layer,Source,Ability,Clause), standing(State,Source,Ability).
source_form(State,Moment,Rank,Form,Test) :-
    begins(State,Moment,Rank,Context,Filter,Condition), needs(State,Rank,Source,Test),
    form(State,Moment,Source,Form).
asked(Form,Test) :- source_form(State,Moment,Rank,Form,Test).
exists(State,Moment,Rank,Truth) :-
    source_form(State,Moment,Rank,Form,Test), passes(Form,Test,Truth).
exists(State,Moment,Rank,1) :-
    begins(State,Moment,Rank,Context,Filter,Condition),
    part(State,Rank,Layer,Source,Ability,Clause), lingering(State,Source,Ability).

working(State,Moment,Rank,Context,Filter,Exists&Holds) :-
    begins(State,Moment,Rank,Context,Filter,Condition), exists(State,Moment,Rank,Exists),
    holds(Context,Condition,Holds).
applies(State,Moment,Rank,Object,Works&Selected) :-
    working(State,Moment,Rank,Context,Filter,Works), selected(Context,Filter,Object,Selected),
    reaches(State,Rank,Object).

% From one moment to the next

form(State,start,Object,Form) :- layered(State), copiable(State,Object,Form).

reached(State,start,0) :- layered(State).
reached(State,after(Moment,Rank),Done+1) :-
    goes_next(State,Moment,Rank), reached(State,Moment,Done).
tried(State,Moment,Rank) :- goes_next(State,Moment,Rank).
wanted_part(State,Moment,Rank) :- tried(State,Moment,Rank).

edit_at(State,Moment,Rank,Edit) :- tried(State,Moment,Rank), edit(State,Rank,Edit).
hit(State,Moment,Rank,Object,Form,Edit) :-
    edit_at(State,Moment,Rank,Edit), applies(State,Moment,Rank,Object,1),
    form(State,Moment,Object,Form).
edited(Form,Edit) :- hit(State,Moment,Rank,Object,Form,Edit).
form(State,after(Moment,Rank),Object,changed(Form,Edit)) :- hit(State,Moment,Rank,Object,Form,Edit).
form(State,after(Moment,Rank),Object,Form) :-
    tried(State,Moment,Rank), applies(State,Moment,Rank,Object,0), form(State,Moment,Object,Form).
form(State,after(Moment,Rank),Object,Form) :-
    tried(State,Moment,Rank), form(State,Moment,Object,Form), not reaches(State,Rank,Object).

last_moment(State,Moment) :- reached(State,Moment,Done), not part(State,Done+1,_,_,_,_).
form(State,now,Object,Form) :-
    last_moment(State,after(Moment,Rank)), form(State,after(Moment,Rank),Object,Form).

% 613.3: in timestamp order, unless a dependency could arise in this layer.
goes_next(State,Moment,Done+1) :-
    reached(State,Moment,Done), part(State,Done+1,Layer,Source,Ability,Clause),
    not tangled(State,Layer).
