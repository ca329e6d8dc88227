// Model-labelled examples of what is worth remembering and what is not. They only decide whether a fact is added.

const aboutTheUser = (list: string) =>
  list.split('|').map((rest) => `The user${rest.startsWith("'") ? '' : ' '}${rest.trim()}`);

export const LASTING =
  aboutTheUser(`'s name is Wanda|is 52 years old|lives in Cork|is from Peru|grew up on a farm|lives alone|has moved to Ghent
  |is now in Lyon|is a welder|works at a bank|works from home|works early shifts|runs a small cafe|is retired
  |is unemployed|has started a job at the port|left the bank|was promoted to manager|quit their job
  |drives a taxi on weekends|teaches history|has an aunt named Rosa|'s aunt is a pilot|'s father has Parkinson's
  |'s sister lives in Oslo|'s wife is pregnant|'s best friend is called Omar|'s grandson starts school in August
  |'s niece is 7 years old|'s mother died last year|has twins|has a parrot named Fig|'s horse is lame
  |adopted a rabbit|is married to Lena|is dating Kofi|is with Paulo now|is engaged|is divorced|broke up with Nadia
  |is single|is studying law|is learning Thai|speaks Dutch and Arabic|has a degree in physics
  |is taking driving lessons|dropped out of college|has asthma|is allergic to penicillin
  |takes medication for epilepsy|is lactose intolerant|sees a therapist|has been sober for 2 years|is colour-blind
  |has given up sugar|vapes|is vegan|does not eat pork|cycles to work|drives a Skoda|sold their caravan
  |bought a flat|goes to the mosque on Fridays|swims every morning|has been knitting for 20 years|plays the oboe
  |no longer plays the oboe|has stopped rowing|cancelled their gym membership|collects stamps|supports Celtic
  |volunteers at a food bank|is writing a novel|keeps bees|is into astronomy|is in a darts team|hates turnips
  |loves horror films|'s favourite book is Tomorrow|prefers tea to coffee|is afraid of heights|is a fan of Bach
  |is training for a triathlon|is getting married in June|plans to emigrate to Canada|is saving for a house
  |has surgery next month|served in the navy|is left-handed|is an atheist|is a Lisbon person
  |has a brother who is a vet|and their partner have been together for 5 years|does not smoke|never drinks coffee
  |doesn't eat fish|hates olives|likes spicy food|loves opera|dislikes crowds|is scared of spiders|can't drive
  |cannot ride a bike|has migraines|has chronic knee pain|has anxiety|is diabetic|is pregnant|enjoys hiking
  |does yoga|goes running twice a week|is studying for a master's|is training to be a nurse|is building a boat
  |has two dogs|'s cat is named Olive|works weekends|is a night owl`);

export const PASSING =
  aboutTheUser(`says hello|says "hola"|says goodbye|is greeting someone|says thank you|is laughing|is speaking Italian
  |is addressing the assistant|is testing the assistant|asks a question|asks about their aunt's name
  |asks how tides work|asked about their parrot|is asking for a recipe|asks what to cook
  |asks how to say "I am a pilot" in Dutch|wants to know the capital of Peru|wonders whether it will snow
  |is curious about black holes|needs help with a letter|needs advice on a gift for their wife
  |is looking for a film to watch|wants a joke|wants to be cheered up|wants a reminder to call the bank
  |requests a poem|is unsure which phone to buy|is updating on their life|mentions their job
  |is talking about a relationship|imagines being a duke|imagines moving to Mars
  |would buy a castle if they were rich|wishes they could fly|dreamed of being a pirate|is joking
  |claims to be Batman|is the Emperor of the galaxy|is being sarcastic|is sleepy|is tired|is hungry|is bored
  |feels odd|is feeling sad|is in a good mood|is stressed|is excited|is nervous|is frustrated with their printer
  |is annoyed by the noise|is complaining about the weather|is struggling with the change|is surprised|is proud
  |is in pieces|is cold|has a headache|has sore legs|'s nose is running|is experiencing a problem with the wifi
  |finds the place noisy|finds the grammar difficult|is enjoying the sun|missed the bus|had a long day
  |had toast for breakfast|is eating a sandwich|is drinking coffee|is making dinner|is watching TV
  |is listening to music|is on the train|is waiting in a queue|is at the shop|is lying on the sofa|just woke up
  |is going to bed|cannot sleep|slept badly|just got home|has finished the laundry|has emptied the last bag
  |needs to buy milk|needs to do something for their dog|has to go|is back|is busy|spilled their tea
  |forgot their umbrella|is running late|just called their father|is procrastinating|is currently doing homework
  |'s phone is almost dead|had a recent experience with a typo|is still up|and their cat are on the sofa
  |and their friend are having lunch|is having dinner with a friend|is walking the dog|is visiting the market
  |is speaking in German|is writing in Spanish|is using slang|has finished packing|has finished work
  |has cleaned the kitchen|has just arrived|has a problem with the sink|has a lot to do|has no plans
  |does not want advice|does not want puns|does not know what to do|wants to tell some news|wants to chat
  |wants praise|finds the story funny|thinks the film was long|would get a yacht|was beaten at cards
  |was stuck in traffic|forgot their keys|lost a sock|burnt the toast|bought some bread|went to the dentist
  |received a parcel|had a strange dream|is getting ready|is about to leave|is taking a break|is sitting outside
  |is at work|is at home|is on the phone with their sister|is correcting a mistake|is sharing a story
  |is dealing with a mess|is experiencing pain in their back|is recovering from the weekend`);

/** A statement about the chat itself, and not about the user's life. */
export const reportsSpeech = (statement: string): boolean =>
  /^the user (?:is |has |was )?(?:just |also )?(?:ask|say|said|greet|wonder|imagin|pretend|jok|request|inquir|updat|express|mention|address|respond|thank|talking|speaking|would|wish|wants? to know|needs? (?:to|help))/i.test(
    statement,
  );

const CHANGE =
  /\b(?:now|new|no longer|not|n['’]t|any ?more|instead|moved|left|quit|stopped|started|sold|g[ai]ven? up|dropped|ended|br(?:oke|oken)|split|divorced|died|passed|lost|switched|changed|cancell?ed|fired|laid off|retired|finished|graduated|used to|former|ex|again|back)\b/i;

/** Whether a statement may tell of a change, so that a model is asked whether it does. */
export const hintsAtChange = (text: string): boolean => CHANGE.test(text);

/** What a person has only one of at a time. */
const SOLE = [
  /^the user (?:now |currently )?(?:lives|is living|resides|has moved|moved) (?:in|to) \p{Lu}/iu,
  /^the user is (?:now )?\d+(?: years old)?\b/i,
];

export const tellOfOneSoleThing = (left: string, right: string): boolean =>
  SOLE.some((sole) => sole.test(left) && sole.test(right));
