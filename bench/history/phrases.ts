/** Sentence patterns. A name in braces is filled from the sitting's topic or from `FILLERS`. */
const lines = (text: string) => text.trim().split(/\s*(?:\n|\|)\s*/);

export const FILLERS: Record<string, string[]> = {
  when: lines(`yesterday|this morning|last night|on Monday|on Friday|last week|over the weekend|in March|last summer
    two days ago|at lunch|in October|years ago|earlier`),
  soon: lines('tomorrow|next week|on Saturday|tonight|by June|this year|before Christmas|next month|on Thursday'),
  feeling: lines(`anxious|proud|exhausted|relieved|furious|hopeful|guilty|lonely|excited|confused|grateful|embarrassed
    calm|restless|sad|jealous|overwhelmed|happy|nervous|bored`),
  quality: lines(`awful|brilliant|expensive|strange|fine|a mess|overdue|perfect|harder than I thought|hilarious|boring
    beautiful|a disaster|worth it|complicated|too much`),
  verb: lines(`forgot about|mentioned|complained about|loved|cancelled|asked about|ruined|sorted out|laughed at|paid for
    ignored|recommended|worried about|found|lost|explained`),
};

export const USER_SENTENCES = lines(`
  My {person} {name} {verb} the {thing} {when}.|{name} {verb} my {thing} and now I feel {feeling}.
  I want to {doing} {soon}.|I tried to {doing} {when} and it was {quality}.|The {thing} was {quality}.
  How do I {doing} when the {thing} is {quality}?|I'm so {feeling} about the {thing}.
  We went to the {place} in {town} {when}.|Do you think I should {doing}?|What would you do about the {thing}?
  It took {number} minutes just to get to the {place}.|I spent {number} on the {thing}, which is {quality}.
  {name} keeps talking about {word} and {word}.|Somehow the {thing} reminds me of {word}.
  I read something about {word} and {word} {when}.|There was this whole {word} thing at the {place}.
  Do you remember what I said about {name} and the {thing}?|I never told anyone, but the {thing} makes me {feeling}.
  My {person} thinks it's all {word}, but I'd say {word}.|Honestly I'd rather {doing} than deal with the {thing}.
  I have to see my {person} about the {thing} {soon}.|Is {word} the same as {word}?|Tell me about {word}.
  {when} I finally managed to {doing}!|I can't stop thinking about {name} and the {word}.
  The {place} near {town} has the best {thing}.|Why does the {thing} always end up {quality}?
  If I {doing}, {name} will be {feeling}.|First the {thing}, then the {word}, and now my {person}.
  Thanks, that helps with the {thing}.|I used to be into {word} when I lived in {town}.`);

export const COMPANION_SENTENCES = lines(`
  That sounds {quality}.|No wonder you feel {feeling} about the {thing}.|What did {name} say about the {thing}?
  You could {doing} {soon} and see how it goes.|Have you asked your {person} about the {word}?
  One option is to start with the {thing} and leave the {word} for later.|How was the {place}?
  People often mix up {word} and {word}.|I remember that {name} {verb} the {thing} {when}.
  It makes sense to be {feeling} when the {thing} is {quality}.|What is the hardest part of trying to {doing}?
  Give it {number} minutes and then take a break.|{town} is known for {word}, apparently.
  Maybe it is less about the {thing} and more about {word}.|I'd love to hear more about the {word}.
  A {person} would probably tell you to {doing} first.|Think of it as {word} with a bit of {word}.
  You handled the {thing} better than you think.|Would {name} come to the {place} with you?
  Try writing down what went wrong with the {thing}, then pick one small step.|So, {word} or {word}?`);

export const SMALL_TALK = lines(`ok|thanks|haha yeah|good morning|night!|hmm, maybe|true|hey|not really|lol|I guess so
  thank you so much|exactly|ugh|back again|fair enough|sure|no idea`);

export const OPENERS = lines('So|Well,|Anyway,|Also,|Oh and|Honestly,|Okay,|Hmm,|By the way,|Right,');

export const NAMES = lines(`Maya|Tom|Priya|Luis|Hannah|Omar|Chen|Sofia|Jack|Amara|Noah|Ingrid|Ravi|Elena|Kofi|Yuki|Ben
  Fatima|Marco|Zoe|Dmitri|Aoife|Sam|Leila|Hugo|Nadia|Felix|Rosa|Tariq|Greta|Ivan|Mei|Oscar|Tess|Jonas|Imani|Pablo|Ruth`);

export const TOWNS = lines(`Leeds|Lisbon|Bristol|Kyoto|Glasgow|Berlin|Oaxaca|Toronto|Naples|Hanoi|Cork|Oslo|Porto|Austin
  Krakow|Nairobi|Seville|Tallinn|Perth|Lyon|Bergen|Cusco|Ghent|Izmir`);
