% The rules of mana in Magic: The Gathering, edition of 2026-08-07. Numbers are rule numbers.
%
% Input    Cards and boards, as docs/facts.md lists them. `manasolver facts` writes both.
% Choices  None here: a board has exactly one answer set. Only the `orders` view chooses.
% Output   could_produce(State,Id,Type)  106.7, for each permanent that has a label/3.
%          unsettled(State,Id,Cause)     In its place, when the answer turns on something that the
%                                        board leaves open or that is not modelled.
%
% The chapters follow the order in which the game works an answer out. One that names views is
% loaded only for those, and does nothing without their questions.
%
% Each chapter's header says what it reads (In) and what it derives for others (Out). Work is done
% on demand: a rule that derives wanted_amount, wanted_filter, asked, measured or the like is only
% putting a question, which another rule answers. A Truth is 1 or 0. docs/rules.md lists the
% readings that comments cite by number.

#include "rules/inputs.lp".
#include "rules/mana_types.lp".
#include "rules/copies.lp".
#include "rules/control.lp".
#include "rules/abilities.lp".
#include "rules/scopes.lp".
#include "rules/characteristics.lp".
#include "rules/filters.lp".
#include "rules/amounts.lp".
#include "rules/layers.lp".
#include "rules/dependency.lp".
#include "rules/borrowing.lp".
#include "rules/keyword_counters.lp".
#include "rules/size.lp".
#include "rules/mana.lp".
#include "rules/replacement.lp".
#include "rules/all_orders.lp".
#include "rules/could_produce.lp".
#include "rules/doubt.lp".
#include "rules/unsettled.lp".
#include "rules/twins.lp".
#include "rules/output.lp".
#include "rules/in_full.lp". % views: orders explain
#include "rules/orders.lp". % views: orders
#include "rules/explanation.lp". % views: explain
#include "rules/explanation_readings.lp". % views: explain
#include "rules/explanation_layers.lp". % views: explain
#include "rules/explanation_absences.lp". % views: explain
#include "rules/explanation_output.lp". % views: explain
#include "rules/explanation_search.lp". % views: orders
#include "rules/properties.lp". % views: sweep
#include "rules/numbering.lp". % views: tap steps
#include "rules/tapping/abilities.lp". % views: tap
#include "rules/tapping/costs.lp". % views: tap
#include "rules/tapping/paid.lp". % views: tap
#include "rules/tapping/triggers.lp". % views: tap
#include "rules/tapping/doubt.lp". % views: tap
#include "rules/tapping/output.lp". % views: tap
#include "rules/tapping/orders.lp". % views: totals
#include "rules/tapping/totals.lp". % views: totals
#include "rules/steps/inputs.lp". % views: steps
#include "rules/steps/reading.lp". % views: steps
#include "rules/steps/doubts.lp". % views: steps
#include "rules/steps/activation.lp". % views: steps
#include "rules/steps/costs.lp". % views: steps
#include "rules/steps/targets.lp". % views: steps
#include "rules/steps/shields.lp". % views: steps
#include "rules/steps/stages.lp". % views: steps
#include "rules/steps/turns.lp". % views: steps
#include "rules/steps/changes.lp". % views: steps
#include "rules/steps/resolution.lp". % views: steps
#include "rules/steps/secrets.lp". % views: steps
#include "rules/steps/entering.lp". % views: steps
#include "rules/steps/triggers.lp". % views: steps
#include "rules/steps/state_based.lp". % views: steps
#include "rules/steps/questions.lp". % views: steps
