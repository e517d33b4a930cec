% What it takes to tap, move, damage or put counters on something, whatever asked for it.
%
% In   turned(Object,Verb,Rule), sent(Object,Verb,Rule), placing(By,Object,Kind,Number,Rule)
%      dealt(Target,Number,Player,Source), risked(Target,Verb,Cause) for what only might happen
%      returns_exiled(Card)
% Out  happens/2, counterless/1, adjusts/5, struck/2, stunned/1

% Tapping. 122.1d: a stun counter is removed in place of untapping.

stunned(Object) :- turned(Object,untap,_), status(1,Object,tapped), counters(1,Object,"stun",_).
happens(tap(Object),Rule) :- turned(Object,tap,Rule).
happens(untap(Object),Rule) :- turned(Object,untap,Rule), not stunned(Object).
happens(counters(Object,"stun",-1),"122.1d") :- stunned(Object).
risked(Object,untap,Cause) :-
    turned(Object,untap,_), unsure(Object,untapping,Cause), unsure(Object,counters,_).
risked(Object,(untap;put),Cause) :-
    turned(Object,untap,_), counters(1,Object,"stun",_), unsure(Object,(tapped;counters),Cause).

% Leaving

bound_for(Object,graveyard,Rule) :- sent(Object,(destroy;sacrifice;discard;die),Rule).
bound_for(Object,hand,Rule) :- sent(Object,bounce,Rule).
bound_for(Object,Verb,Rule) :- sent(Object,Verb,Rule), Verb = (exile;away;blink).
% 702.12b, 122.1c
of_interest(keyword("indestructible")) :- running_deed(_,_,_,move(destroy)).
withstands(Object) :- sent(Object,destroy,_), is(Object,keyword("indestructible")).
fate_unsure(Object,Cause) :- sent(Object,destroy,_), may_be(Object,keyword("indestructible"),Cause).
fate_unsure(Object,Cause) :- sent(Object,destroy,_), unsure(Object,shield,Cause).
fate_unsure(Object,Cause) :- sent(Object,destroy,_), meddled(Object,destroying,Cause).
fate_unsure(Object,shield_counter(Object)) :-
    sent(Object,destroy,_), counters(1,Object,"shield",_).
risked(Object,destroy,Cause) :- fate_unsure(Object,Cause).
going(Object,Zone,Rule) :-
    bound_for(Object,Zone,Rule), not withstands(Object), not fate_unsure(Object,_).

diverted(Object) :- going(Object,graveyard,_), counters(1,Object,"finality",_).
happens(move(Object,exile),"122.1h") :- diverted(Object).
happens(move(Object,Zone),Rule) :- going(Object,Zone,Rule), not diverted(Object).
happens(doubt(game,cards,Cause),"") :- going(Object,graveyard,_), meddled(Object,leaving,Cause).
happens(doubt(game,cards,unstated(zone)),"") :- going(_,away,_).
loses(Player,Object) :- going(Object,_,_), permanent(1,Object,_,_), controller(1,Object,Player).
happens(stat(Player,"permanents_left",Number),"") :-
    loses(Player,_), Number = #count { Object : loses(Player,Object) }.

% 712.21: a melded permanent leaves as two cards, which the facts do not name.
unmelded(Zone) :-
    going(Object,Zone,_), permanent(1,Object,_,Card), costless(Card), not face_of(Card,_,_).
happens(doubt(game,cards,unmodelled_rule("712.21")),"") :- unmelded(_).
happens(doubt(future,anything,unmodelled_rule("712.21")),"") :- unmelded(blink).

% 610.3: what it exiled comes back, for an owner that the board does not name. A permanent that may
% have left may be among that.
jailer(Object) :- shows(Object,Card), returns_exiled(Card).
freeing(Object) :- jailer(Object), occurs(leaves,Object).
freeing(Object) :- jailer(Object), may_occur(leaves,Object).
freed(Card) :- freeing(Object), card_in(1,_,exiled_with(Object),_,Card).
freed(Card) :-
    freeing(Object), unsure(Other,presence,_), permanent(1,Other,_,Card), Other != Object.
happens(doubt(game,(cards;newcomers),unmodelled_rule("610.3")),"") :- freed(_).
acts_unasked(Card) :- written(Card,Ability), ability(Ability,(static;triggered)), freed(Card).
acts_unasked(Card) :- printed(Card,keyword(Keyword)), keyword_ability(Keyword), freed(Card).
happens(doubt(future,anything,unmodelled_rule("610.3")),"") :- acts_unasked(_).

% 113.7a: an ability goes by what its source last was, but only the card is remembered. These are
% the aspects that protection and damage read.
telling(colors;type(artifact;creature;enchantment);subtypes(creature)).
telling(keyword("deathtouch";"infect";"wither";"lifelink")).
orphan(Object,Source) :- going(Source,_,_), on_stack(Object,_,_,Source).
orphan(announced,Source) :- going(Source,_,_), happens(activate(Source,_,_,stack),_).
orphan(trigger(Source,Ability),Source) :- going(Source,_,_), fired(view(Ability,_,Source),_).
happens(doubt(Object,source(Aspect),unstated(last_known)),"") :-
    orphan(Object,_), telling(Aspect), touches(Ability,Aspect), standing(1,_,Ability).
happens(doubt(Object,source(Aspect),unstated(last_known)),"") :-
    orphan(Object,_), telling(Aspect), touches(Ability,Aspect), lingering(1,_,Ability).
happens(doubt(Object,source(Aspect),Cause),"") :-
    orphan(Object,Source), unsure(Source,traits,Cause), telling(Aspect).
blurry(Source,Aspect,Cause) :- in_doubt(Object,source(Aspect),Cause), on_stack(Object,_,_,Source).

% Counters (122.6). 616.1: where the order of replacement effects matters, a player picks it.

counterless(Object) :- ruled(Object,no_counters,_,_), not may_be_ruled(Object,no_counters,_).
placed(By,Object,Kind,Total,Rule) :-
    placing(By,Object,Kind,Total,Rule), Total > 0, not counterless(Object).
adjusts(Object,Kind,How,Source,Ability) :-
    placed(By,Object,Kind,_,_), ruled(Object,more_counters((Kind;any),How),Source,Ability).
adjusts(Object,Kind,How,Source,Ability) :-
    placed(By,Object,Kind,_,_), By != cost,
    ruled(Object,more_counters(from_effects,How),Source,Ability).
adjusted(Object,Kind,Total,Extra,Doublings) :-
    placed(_,Object,Kind,Total,_), adjusts(Object,Kind,_,_,_),
    Extra = #count { Source,Ability : adjusts(Object,Kind,plus_one,Source,Ability) },
    Doublings = #count { Source,Ability : adjusts(Object,Kind,double,Source,Ability) }.
% The bounds keep the product within clingo's integers.
doubled_by(Doublings,2**Doublings) :- adjusted(_,_,_,_,Doublings), Doublings <= 20.
multiplied(Object,Kind,(Total+Extra)*Factor) :-
    adjusted(Object,Kind,Total,Extra,Doublings), doubled_by(Doublings,Factor),
    Total+Extra <= limit/Factor.
happens(counters(Object,Kind,Total),Rule) :-
    placed(_,Object,Kind,Total,Rule), not adjusts(Object,Kind,_,_,_).
happens(counters(Object,Kind,Total),"614.1") :- multiplied(Object,Kind,Total).
risked(Object,put,too_large) :- adjusted(Object,Kind,_,_,_), not multiplied(Object,Kind,_).
risked(Object,put,unstated(order)) :- adjusted(Object,_,_,Extra,Doublings), Extra*Doublings > 0.
risked(Object,put,Cause) :- placed(_,Object,_,_,_), may_be_ruled(Object,more_counters(_,_),Cause).

hindered(Object,Cause) :- placed(_,Object,_,_,_), may_be_ruled(Object,no_counters,Cause).
hindered(Object,Cause) :- placed(_,Object,_,_,_), meddled(Object,counters,Cause).
risked(Object,put,Cause) :- hindered(Object,Cause).
% 704.5f: it may enter with too few counters to live, or get more -1/-1 counters than were counted.
risked(Object,destroy,Cause) :- hindered(Object,Cause), shown_card(Object,Card), frail(Card).
risked(Object,destroy,Cause) :- placed(_,Object,"-1/-1",_,_), risked(Object,put,Cause).

% Damage (120.3). What prevents or changes it, other than protection, is not modelled.

of_interest(type((creature;planeswalker;battle))) :- running_deed(_,_,_,damage(_)).
of_interest(keyword(("deathtouch";"infect";"wither";"lifelink"))) :-
    running_deed(_,_,_,damage(_)).
wields(Source,Keyword,keyword(Source,Keyword)) :- is(Source,keyword(Keyword)).
wields(Source,Keyword,Cause) :- may_be(Source,keyword(Keyword),Cause).

threat(Player,Source) :- running_deed(_,view(_,Player,Source),_,damage(_)).
prevented(Target) :- dealt(Target,_,Player,Source), shielded(Target,Player,Source,protection,_).
damage_unsure(Target,Cause) :- dealt(Target,_,_,Source), meddled((Target;Source),damage,Cause).
damage_unsure(Target,Cause) :- dealt(Target,_,_,Source), unsure((Target;Source),shield,Cause).
damage_unsure(Target,Cause) :- dealt(Target,_,_,Source), protection_unsure(Target,Source,Cause).
damage_unsure(Target,Cause) :- dealt(Target,_,_,_), shield_unsure(Target,Cause).
damage_unsure(Target,shield_counter(Target)) :-
    dealt(Target,_,_,_), counters(1,Target,"shield",_).
damage_unsure(Target,Cause) :-
    dealt(Target,_,_,Source), wields(Source,("deathtouch";"infect";"wither"),Cause).
risked(Target,damage,Cause) :- damage_unsure(Target,Cause).
% 614.9: damage that is in doubt may have gone to whatever an effect redirects damage to.
risked(Object,damage,Cause) :- risked(_,damage,_), meddled(Object,redirecting,Cause).
risked(Object,damage,Cause) :- risked(_,damage,_), unsure(Object,redirecting,Cause).
risked(Target,put,Cause) :- dealt(Target,_,_,Source), wields(Source,("infect";"wither"),Cause).

struck(Target,Total) :-
    dealt(Target,_,_,_), not prevented(Target), not damage_unsure(Target,_), Total > 0,
    Total = #sum { Number : dealt(Target,Number,_,_) }.
happens(stat(Player,"life",-Number),"120.3a") :- struck(player(Player),Number).
happens(damage(Object,Number),"120.3e") :- struck(Object,Number), is(Object,type(creature)).
happens(counters(Object,"loyalty",-Number),"120.3c") :-
    struck(Object,Number), is(Object,type(planeswalker)).
risked(Object,damage,unmodelled_rule("310.6")) :- struck(Object,_), is(Object,type(battle)).
risked(game,gain_life,Cause) :- dealt(_,_,_,Source), wields(Source,"lifelink",Cause).
risked(game,gain_life,Cause) :-
    happens(stat(Player,"life",_),_), meddled(player(Player),life,Cause).

% What a deed that may or may not have been done leaves in doubt

endangers((tap;untap),tapped;hold,untapping) :- risked(_,_,_).
endangers((destroy;sacrifice;exile;bounce;damage),presence;put,counters) :- risked(_,_,_).
endangers(boost,(brief(size);presence);grow,brief(size);(grant;protect),brief(traits)) :-
    risked(_,_,_).
endangers(seize,control;(cancel;retarget),stack;choose_secretly,choice) :- risked(_,_,_).
happens(doubt(Target,Aspect,Cause),"") :-
    risked(Target,Verb,Cause), endangers(Verb,Aspect), Target < a.
happens(doubt(player(Player),brief(traits),Cause),"") :- risked(player(Player),protect,Cause).
happens(doubt(game,life,Cause),"") :- risked(_,(damage;gain_life;lose_life),Cause).
happens(doubt(game,cards,Cause),"") :- risked(_,(draw;destroy;sacrifice;exile;bounce;cancel),Cause).
happens(doubt(Object,counters,Cause),"") :-
    risked(Object,damage,Cause), counters(1,Object,("loyalty";"defense";"shield"),_).
happens(doubt(Object,(traits;size),Cause),"") :- risked(_,attach,Cause), permanent(1,Object,_,_).
