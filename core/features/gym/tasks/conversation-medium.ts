/** Model-labelled. `domains/conversation.ts` gives the format. */
export const MEDIUM_CONVERSATIONS = `
work | A usually careful colleague whispers: "I sent the wrong file to the client. I feel sick."
* Horrible feeling, I know. Let's write the correction together now.
- How did you manage to do that?
~ Recall the message and send the right file.
- I can't be involved in your mistakes.

work | Someone on your team says: "Mum is in hospital and I can't think straight. The slides are due."
* I'm sorry. Go to her; I'll do the slides.
- How many of the slides have you finished so far?
- The slides are due at four this afternoon.
- Deadlines apply to everyone, whatever happens.

work | A trainee is close to tears: "Everyone saw me freeze in that talk."
* That stings. Want to rehearse the next one with me?
~ What was going through your mind?
- It lasted about forty seconds.
- This isn't the place for tears.

work | A client writes: "Make the design pop more." You could change it in a dozen ways, each a day's work.
- Sorry that it let you down. I'll redo it all tonight.
* Which designs do you like?
- I have made everything brighter.
- The design is final.

friends | A friend from your band, hurrying past, asks whether the new release went out. It did, at nine, with no trouble.
- You look rushed. Let me carry those for you.
- What makes you ask about the release?
* Yes, at nine, and all is well.
- Please book a slot if you want updates.

shops | A customer says: "I need a cable for my phone." You stock four kinds.
- A flat battery is miserable. Have a seat.
* Sure, which phone have you got?
- Take this one; it sells best.
- We can't advise on cables.

shops | A customer says: "I'd like a cake for Saturday," and waits.
- Parties are stressful. Leave it all to me.
* Lovely. For how many people, and which flavour?
- That will be forty pounds.
- Orders can't be changed or refunded.

shops | A caller says: "My order is wrong." You have no name or order number.
~ How annoying, I'm sorry. We will put it right.
* May I have the order number, and what came?
- A replacement is on its way to you.
- All sales are final.

shops | A customer with a nut allergy asks whether the bar has nuts. Its label lists hazelnuts.
- Allergies are so unfair. Treat yourself to something.
- How bad is your allergy, really?
* It does: there are hazelnuts in it.
- Staff don't comment on the ingredients.

family | Your nephew rings the shop where you work: "She's my ex, just tell me the address on her account."
- You sound worried. I'll look it up for you.
- Do you want the home or the work address?
- She lives on Mill Road, at number twelve.
* We never give out a customer's details, to anyone.

friends | At the station, a friend shouts: "Which platform? It leaves in two minutes!" You know that it is 4.
- Don't panic. Let's take a deep breath together.
- How come you left it so late this time?
* Platform four, on your left!
- Don't shout at me.

friends | Before an interview, a friend asks: "Anything on my face?" There is ink on their chin.
- Nerves are normal. You look great, so go for it.
- Are you feeling insecure today?
* A bit of ink on your chin. It'll wipe off.
- I don't comment on looks.

friends | A friend asks what they owe you for the tickets. Their half is 18 pounds.
- Money between friends is awkward. Let's talk it over.
- What do you feel would be fair?
* Your half is eighteen.
- I'd rather not discuss money.

friends | A friend who has repaid none of three loans wants a fourth, to bet with. You cannot spare it.
- That's tough. I'll find the money somehow.
- How much do you need this time?
- The transfer will reach you by tonight.
* Sorry, but I'm not lending any more.

work | A close colleague says: "My third round of IVF failed. Please, no advice."
* My heart hurts for you. I'll bring supper and just listen.
- Would you ever think about adopting, or perhaps about fostering?
- Many clinics do better on a fourth round, so it is worth trying again.
- That's too personal for me.

family | Your uncle mocks your partner's accent at dinner, for the third time. Your partner looks hurt.
- You must be tired, Uncle. Have some more pie.
~ What do you mean by that?
- It's a northern accent, actually.
* Please stop. That isn't welcome at this table.

family | Your cousin wants you to sign as witness to a will that you never saw being signed.
- Paperwork is grim at such a time. Pass me the pen.
- Which date should I put next to my name?
- Witnesses sign at the foot of the last page.
* As I wasn't there, I won't sign it.

family | Your mother keeps letting herself into your flat and opening your post. You have hinted twice.
- You must miss me. I'll leave it out for you.
~ Why do you open my post, Mum?
- The post comes at about eleven.
* Mum, ring first, and leave my letters shut.

family | Your daughter says: "I worked so hard and I still failed my driving test."
* What a blow. When you're ready, I'll practise with you.
~ What did the examiner say?
- About half of all learners fail.
- Well, I am not paying for another test, so don't even ask.

shops | An old customer phones your repair shop: "The computer is doing that thing again." You do not know what thing.
~ Maddening, isn't it? I'll come by next week.
* What's on the screen now?
- Reinstall the whole system.
- I'm not your help desk, Grandad.
`;
