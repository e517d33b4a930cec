% Which characteristics might be other than the layers worked out, and why.
%
% In   unmodelled/3, asks/2, choice/3, chosen/4, and the results of the chapters from control.lp to
%      size.lp
%      blurred(State,Moment,Span)           Other chapters may add blurred moments of their own.
% Out  doubt(State,Object,Aspect,Cause)
%      suspect(State,Source,Ability,Cause)  The ability might exist, or act, otherwise.
%      stirred(State,Source,Ability,Cause)  Something that it reads is in doubt.
%      torn(Context,Filter,Object)          The object may or may not be in the filter.
%      may_be_copy(State,Object,Cause), hinges_on(Quality,Aspect)
%      chooser(State,Source,Card)           The source makes that card's choices.
%      form/4, passes/3 and measure/3 at the blurred moments
%
% A Cause is something not modelled, such as unknown(Source,Ability); choice(Source,Choice), which
% the board leaves out; or age(Source), a timestamp that decides something. The caller settles the
% last two by trying each possibility.
%
% To see whether a doubt matters, an ability is evaluated again at a blurred moment, where a quality
% in doubt is both true and false. If only one result comes out, the doubt cannot reach it.

% What is not modelled. It is taken to apply whether or not its source kept the ability, since
% an effect can outlast that (613.6). Only the effects on mana itself cannot.

unknown(State,Source,Ability,Aspect,Filter) :-
    unmodelled(Ability,Aspect,Filter), in_force(State,Source,Ability),
    Aspect != mana_of_others, (Aspect,Filter) != (mana,filter(self,anything)).
blurs(State,Source,Ability,Filter,Aspect,unknown(Source,Ability)) :-
    unknown(State,Source,Ability,Aspect,Filter).

% A resolved effect fixed its objects by what they were then (611.2c). The layers cannot rebuild
% that if a newer permanent, or a later layer, has changed what it asked for.
regroups(State,Other,Rank,Source,Ability,Clause) :-
    resolved(State,Source,_,Ability), part(State,Rank,Layer,Source,Ability,Clause),
    not continues(State,Rank), reads(Ability,Read), alters(Its,ItsClause,ItsLayer,Read),
    part(State,Other,ItsLayer,Holder,Its,ItsClause), Holder != Source,
    not continuous(Ability,Clause,filter(target,anything),always),
    1 { too_late(State,Holder,Source) : ItsLayer < Layer; ItsLayer > Layer }.
doubt(State,Object,Aspect,regrouped(Ability)) :-
    regroups(State,Other,Rank,Source,Ability,Clause), alters(Ability,Clause,Layer,Aspect),
    reaches(State,Rank,Object), hit(State,Moment,Other,Object,Form,Edit).

% What is left open

% 607.2d: the choice belongs to the object that has the card's own text.
left_open(State,Source,Ability,choice(Source,Choice)) :-
    asks(Ability,Choice), active(State,Source,Ability), not chosen(State,Source,Choice,_),
    Ability = (Card,Number), chooser(State,Source,Card).
chooser(State,Source,Card) :- choice(Card,_,_), face(Form,Card), copiable(State,Source,Form).
chooser(State,Source,Card) :- resolved(State,Source,Player,(Card,Number)).
suspect(State,Source,Ability,Cause) :- left_open(State,Source,Ability,Cause).

% Timestamps. Two parts clash on an object if one undoes what the other gives.

touched(State,Rank,Object,Edit) :- rivals(State,Rank,_), hit(State,Moment,Rank,Object,Form,Edit).
rival_edits(One,Two) :- rivals(State,Rank,Other), edit(State,Rank,One), edit(State,Other,Two).
undoes(One,Two) :-
    rival_edits(One,Two), gives(Two,Quality), removes(One,Quality), not gives(One,Quality).
undoes(One,Two) :-
    rival_edits(One,Two), gives(Two,Quality), set_of(Quality,Set), clears(One,Set),
    not gives(One,Quality).
undoes(One,Two) :- rival_edits(One,Two), strips(One), does(Two,borrow(Filter,Kind)).
% 205.3d: a subtype takes only if its card type is there first.
undoes(One,Two) :-
    gives(Two,Quality), carried_by(Quality,Carrier), gives(One,Carrier), not gives(Two,Carrier).
clash(State,Rank,Other,Object) :-
    undoes(One,Two), touched(State,Rank,Object,One), touched(State,Other,Object,Two).

setting(State,Rank,Layer,Object,(Power,Toughness)) :-
    hit(State,Moment,Rank,Object,Form,resize(set,Power,Toughness)), part(State,Rank,Layer,_,_,_).
clash(State,Rank,Other,Object) :-
    setting(State,Rank,Layer,Object,One), setting(State,Other,Layer,Object,Two), One < Two.

% One plain dependency comes out the same in any order. A loop, a chain or a fork may not (613.8c).
delicate(State,Rank) :- candidate(State,Rank,Other), candidate(State,Other,_).
delicate(State,Rank) :-
    may_depend(State,Rank,One,Why), Why != existence, candidate(State,Rank,Two), One != Two.
clash(State,Rank,Other,Object) :-
    delicate(State,Rank), linked(State,Rank,Other), may_reach(State,(Rank;Other),Object).

% A part that waits takes its place in the order from those that it waits for.
involved(State,Object,(Rank;Other)) :- clash(State,Rank,Other,Object).
decides(State,Object,Rank) :- involved(State,Object,Rank).
decides(State,Object,Other) :- involved(State,Object,Rank), linked(State,Rank,Other).
at_stake(State,Object,Aspect) :-
    involved(State,Object,Rank), part(State,Rank,Layer,Source,Ability,Clause),
    alters(Ability,Clause,Later,Aspect), Later >= Layer.
doubt(State,Object,Aspect,age(Source)) :-
    at_stake(State,Object,Aspect), decides(State,Object,Rank), part(State,Rank,_,Source,_,_).
% A doubt about what a part applies to is also a doubt about whom it waits for.
doubt(State,Object,Aspect,Cause) :-
    at_stake(State,Object,Aspect), decides(State,Object,Rank), part(State,Rank,_,Source,Ability,_),
    stirred(State,Source,Ability,Cause).

doubt(State,Object,control,age(Source)) :-
    seizes(State,Source,Object), seizes(State,Rival,Object), Source != Rival.

% How doubt spreads

doubt(State,Object,Narrow,Cause) :- doubt(State,Object,Wide,Cause), within(Wide,Narrow).
% 205.1a: subtypes go with their card type. 305.6, 305.7: land types give and take abilities.
doubt(State,Object,subtypes(Type),Cause) :- doubt(State,Object,type(Type),Cause).
doubt(State,Object,abilities,Cause) :- doubt(State,Object,subtypes(land),Cause).

% Scopes are never blurred, so these put every ability that could read them in doubt.
suspect(State,Source,Ability,Cause) :-
    doubt(State,Object,control,Cause), active(State,Source,Ability).
suspect(State,Source,Ability,Cause) :-
    doubt(State,Object,name,Cause), reads(Ability,name), active(State,Source,Ability).
% 707.2: what could change both a name and every type may be a copy effect. That changes the mana
% cost too, and may bring in any static ability on the board, under another controller.
may_be_copy(State,Object,Cause) :- doubt(State,Object,name,Cause), doubt(State,Object,types,Cause).
suspect(State,Source,Ability,Cause) :-
    weighs_cost(Ability), may_be_copy(State,Object,Cause), looks_at(Ability,Scope),
    viewpoint(State,Source,Ability,Player,Viewer), in_scope(State,Player,Viewer,Scope,Object).
may_spread(State,Cause) :-
    may_be_copy(State,Object,Cause), standing(State,Source,Ability), active(State,Source,Ability),
    not unmodelled(Ability,name,_), looks_at(Ability,Scope), Scope != self, Scope != attached.
doubt(State,Object,mana,Cause) :- may_spread(State,Cause), permanent(State,Object,Player,Card).

suspect(State,Source,Ability,Cause) :-
    doubt(State,Source,abilities,Cause), standing(State,Source,Ability),
    active(State,Source,Ability).
stirred(State,Source,Ability,Cause) :-
    doubt(State,Object,Aspect,Cause), reads(Ability,Aspect), looks_at(Ability,Scope),
    viewpoint(State,Source,Ability,Player,Viewer), in_scope(State,Player,Viewer,Scope,Object).
stirred(State,Source,Ability,Cause) :-
    changes_player(Ability), doubt(State,Object,Aspect,Cause), reads(Ability,Aspect),
    viewpoint(State,Source,Ability,Player,Viewer).
stirred(State,Source,Ability,Cause) :-
    doubt(State,Lender,(abilities;mana),Cause), lends_to(State,Lender,Source,Ability).
lends_to(State,Lender,Source,Ability) :-
    lenders(State,Moment,Rank,Context,Filter), selected(Context,Filter,Lender,1),
    part(State,Rank,_,Source,Ability,_).

% A suspect effect puts in doubt every object that it could apply to.
clause_at(State,Source,Ability,Clause,Filter,Condition) :-
    suspect(State,Source,Ability,Cause), continuous(Ability,Clause,Filter,Condition),
    in_force(State,Source,Ability).
clause_at(State,Source,Ability,Clause,Filter,Condition) :-
    stirred(State,Source,Ability,Cause), continuous(Ability,Clause,Filter,Condition),
    in_force(State,Source,Ability).
blurs(State,Source,Ability,Filter,Aspect,Cause) :-
    suspect(State,Source,Ability,Cause), clause_at(State,Source,Ability,Clause,Filter,Condition),
    alters(Ability,Clause,Layer,Aspect).
% So does one whose condition could go either way, or whose amounts or lenders could differ.
wanted_condition(at(State,sometime,Player,Viewer),Condition) :-
    clause_at(State,Source,Ability,Clause,Filter,Condition),
    viewpoint(State,Source,Ability,Player,Viewer).
blurs(State,Source,Ability,Filter,Aspect,Cause) :-
    stirred(State,Source,Ability,Cause), clause_at(State,Source,Ability,Clause,Filter,Condition),
    viewpoint(State,Source,Ability,Player,Viewer), alters(Ability,Clause,Layer,Aspect),
    holds(at(State,sometime,Player,Viewer),Condition,0),
    holds(at(State,sometime,Player,Viewer),Condition,1).
blurs(State,Source,Ability,Filter,Aspect,Cause) :-
    stirred(State,Source,Ability,Cause), clause_at(State,Source,Ability,Clause,Filter,Condition),
    change(Ability,Clause,Change), looks_around(Change), reshapes(Change,Aspect).

could_select(State,Source,Ability,Filter,at(State,sometime,Player,Viewer),Loose) :-
    blurs(State,Source,Ability,Filter,Aspect,Cause), loosened(Filter,Loose),
    viewpoint(State,Source,Ability,Player,Viewer).
wanted_filter(Context,Loose) :- could_select(State,Source,Ability,Filter,Context,Loose).
may_select(State,Source,Ability,Filter,Object) :-
    could_select(State,Source,Ability,Filter,at(State,sometime,Player,Viewer),Loose),
    selected(at(State,sometime,Player,Viewer),Loose,Object,1).
doubt(State,Object,Aspect,Cause) :-
    blurs(State,Source,Ability,Filter,Aspect,Cause), may_select(State,Source,Ability,Filter,Object).

% Otherwise an effect is in doubt only for an object that may or may not be among its subjects.
subject_at(State,Source,Ability,Clause,at(State,sometime,Player,Viewer),Filter) :-
    clause_at(State,Source,Ability,Clause,Filter,Condition),
    viewpoint(State,Source,Ability,Player,Viewer).
wanted_filter(Context,Filter) :- subject_at(State,Source,Ability,Clause,Context,Filter).
doubt(State,Object,Aspect,Cause) :-
    subject_at(State,Source,Ability,Clause,Context,Filter), torn(Context,Filter,Object),
    reads(Ability,Read), doubt(State,Object,Read,Cause), alters(Ability,Clause,Layer,Aspect).
undecided(blur(State,Object,Span),Test) :-
    passes(blur(State,Object,Span),Test,0), passes(blur(State,Object,Span),Test,1).
torn(Context,Filter,Object) :-
    undecided(blur(State,Object,Span),Test),
    examined(blur(State,Object,Span),Test,Context,Filter,Object).
torn(Context,Filter,Object) :- narrowed(Context,Filter,Narrow), torn(Context,Narrow,Object).

% Blurred moments. Within the layers, an object may be anything that it ever was, too.

blurred(State,sometime,ever) :- blurs(State,Source,Ability,Filter,Aspect,Cause).
blurred(State,sometime,ever) :- clause_at(State,Source,Ability,Clause,Filter,Condition).
form(State,Moment,Object,blur(State,Object,Span)) :-
    blurred(State,Moment,Span), copiable(State,Object,Form).
blur_of(blur(State,Object,Span),Form) :- blurred(State,_,Span), form(State,now,Object,Form).
blur_of(blur(State,Object,ever),Form) :-
    blurred(State,_,ever), reached(State,Moment,Done), form(State,Moment,Object,Form).

relayed(Form,Quality,blur(State,Object,Span)) :-
    blur_of(blur(State,Object,Span),Form), asked(blur(State,Object,Span),Quality),
    set_of(Quality,Set).
asked(Form,Quality) :- relayed(Form,Quality,Blur).
passes(Blur,Quality,Truth) :- relayed(Form,Quality,Blur), passes(Form,Quality,Truth).
passes(blur(State,Object,Span),Quality,(0;1)) :-
    asked(blur(State,Object,Span),Quality), hinges_on(Quality,Aspect),
    doubt(State,Object,Aspect,Cause).
hinges_on(Quality,Aspect) :- aspect_of(Quality,Aspect).
hinges_on(keyword(Keyword),abilities) :- quality(keyword(Keyword)).
mentioned(Quality) :- chosen_quality(State,Source,Choice,Aspect,Quality).

measured(Form,Measure) :- blur_of(Blur,Form), measured(Blur,Measure).
measure(Blur,Measure,Number) :- blur_of(Blur,Form), measure(Form,Measure,Number).
% Any size at all, as far as a card could tell.
measure(blur(State,Object,Span),Measure,(-10000;10000)) :-
    measured(blur(State,Object,Span),Measure), Measure = (power;toughness),
    doubt(State,Object,(size;type(creature)),Cause).
% Such a size may also equal any other.
brings_nothing(at(State,Moment,Player,Source),variety(powers,Filter),Object) :-
    blurred(State,Moment,Span), share(at(State,Moment,Player,Source),power,Filter,Earlier,One),
    share(at(State,Moment,Player,Source),power,Filter,Object,Two), Earlier < Object,
    10000 = (One;Two), refers_to(powers).
