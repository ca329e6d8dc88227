/**
 * What the loop check knows of one language. Accents do not count, and apostrophes are left out. The tables are
 * model-written.
 */
export interface LoopTable {
  /** Words that hold a sentence together and say nothing of its topic. */
  glue: string;
  /** Greetings, shrugs and noises: they keep a chat going without adding to it. */
  filler: string;
  agreement: string;
  /** Whole answers in a guessing game, a quiz or a board game. */
  answers: string;
  /** Patterns for a move such as "is it a horse". */
  move: string[];
  /** Patterns for saying that there is nothing to say. */
  shrug: string[];
  /** Patterns for "yes you did" and "you're wrong". */
  contradiction: string[];
  /** Patterns for going over old ground, objecting, or asking to be reassured. */
  insistence: string[];
  /** What is cut from a word so that "locked" and "locking" are one. */
  ending: RegExp;
  /** Set for a language that puts no spaces between its words. */
  unspaced?: true;
}

/** All after the fifth letter, or else a short ending. */
const ROMANCE_ENDING = /(?<=\p{L}{5}).+|(?<=\p{L}{3})[aeio]?[rs]?$/u;

const en: LoopTable = {
  glue: `a about again all also always am an and any anyway anything are arent as at be been but by can cant could did
    didnt do does doesnt doing dont either even for from get go going got had has have he her here hes him his how hows
    i id if ill im in is isnt it its ive just let like me my myself not now of on one or out quite r really say see she
    shes should so some something still than that thats the them then there they thing things think this though to too u
    up ur us very want was we were what whats when why will with wont would you your youre`,
  filler: `ah alright aight bleh blah bored care cool dunno eh ehh fine good guess ha haha hah heh hello hey heya hi
    hiya hm huh idc idk ig k kk know lmao lol m matter meh mhm mind morning much new nice nm nothin nothing nvm oh ok
    okay old same shrug sigh stuff sup suppose sure tbh ugh uh um usual wassup welp well whatever whatevs wyd yawn yo
    chilling sitting neat wow great gotcha anyways anyhow`,
  agreement: 'yes yeah yep yup ya yea right true',
  answers: `no nope nah maybe sometimes kinda sort kind false correct close higher lower warmer colder rock paper
    scissors heads tails hit miss stand pass next done top bottom left middle centre center red blue green yellow black
    white`,
  move: ['^is (it|he|she) an? \\S+'],
  shrug: [
    'nothing|nothin|dunno|idk|idc|meh|whatever|bored|^boring$|same old|same as|as usual',
    'not (much|a lot|really)|no (idea|clue|plans|news)|(dont|do not) (know|care|mind)|cant (complain|think)',
    'i (guess|suppose)|you (pick|choose|decide)|up to you',
  ],
  contradiction: [
    '(yes|no) (you|it|i|its|youre) (did|is|do|was|are|didnt|isnt|dont|wasnt|not)',
    '^(is|did|am|are) (not|too|so)$|youre wrong|you are wrong|im right',
  ],
  insistence: [
    'already (said|told)|(like|as) i (said|say)|i (just )?(said|told you|keep)|im telling you|not listening|admit',
    'still|again|one more time|my point|regardless|though$',
    '^(yeah |ok |okay |sure |fine |i know )?but|^(no|nope|nah) \\w+',
    '(you|youre|u) (sure|certain)|for sure|definitely|promise|swear|seriously|what if|just (say|tell|confirm|give|answer)',
  ],
  ending: /(?<=\p{L}{3})(ing|ed|es|e|s)$/u,
};

const es: LoopTable = {
  glue: `a acerca ahí ahora al algo alguna algún andamos ando aquí así aunque aún cada con conmigo contigo cosa cosas
    cómo crees creo cualquier cuál cuándo de debería debo decir del di dice dices dicho digas digo dije dime dirás el
    ella ellos en entonces era eres es esa ese eso esta estaba estamos estar están estás esté esto estoy estuvo favor
    fue gran ha habría hace hacer haces hago han has hay he hice hoy ir la las le les lo los más me menos mi mis mí
    muy necesito ni ninguna nos o otra para parece pasa pero piensas pienso poco podría por porque puede puedes puedo
    que quiero realmente saber sabes se sea ser será serio sería sido siempre sigo sigue simplemente sin sinceramente
    sobre solo son soy su sus también tampoco tan tanto te tener tengo tenía ti tiene tienes toda todavía todo todos
    tu tus un una unas uno unos va vas ver ves vez voy y ya yo`,
  filler: `aburrida aburrido ah ajá ay bah bien buenas bueno buenos da eh ey fin genial guay hey hm hola idea igual
    igualmente importa ja je m meh mismo mucho nada normal nuevo oh ok okey ouh perfecto poca pse pues regular sé
    supongo tal tirando tranqui tranquilo uf vale vaya venga xd`,
  agreement: 'sí sip claro cierto exacto verdad acuerdo',
  answers: `no nop nah quizá quizás veces casi falso verdadero correcto cerca alto bajo mayor menor caliente frío piedra
    papel tijera tijeras cara cruz paso siguiente hecho listo arriba abajo izquierda derecha centro medio rojo azul
    verde amarillo negro blanco`,
  move: ['^es (un|una) \\S+'],
  shrug: [
    'nada|ni idea|no (lo )?sé|no (mucho|gran cosa)|da (igual|lo mismo)|no (me )?importa|supongo|me aburro|aburrid[oa]',
    '(lo de|como) siempre|lo que sea|(como|lo que) (tú )?quieras|(elige|decide) tú|tú (eliges|decides)|no me quejo',
    'cualquier cosa|tú dirás|lo que (tú )?digas|si tú lo dices|puede ser|más o menos|ni fu ni fa|qué más da|poca cosa',
  ],
  contradiction: ['^que (sí|no)|^sí (que|lo)|^no (no )?lo|te equivocas|estás equivocad[oa]|tengo razón'],
  insistence: [
    '(ya|te|como) (te )?(lo )?(he dicho|dije|digo|decía)|no me (escuchas|estás escuchando)|admit\\S+|repito|insisto',
    'todavía|aún|sig(o|ue|ues|uen)|otra vez|de nuevo|una vez más|de todas (formas|maneras)|y punto|o no$|verdad$',
    '^(sí |ya |vale |ok |bueno |claro |lo sé )?pero|^no no',
    'segur[oa]|prom[ée]t\\S+|júra\\S*|en serio|de verdad|y si|(solo|sólo) di\\S*|dime que|di que|confirma\\S*',
    '^(entonces|o sea|es que)|\\S+ \\S+ no$|sinceramente|sé honest[oa]|necesito (saber|que)|vuelvo a|no (dejo|paro) de|siempre|nunca',
  ],
  ending: ROMANCE_ENDING,
};

const de: LoopTable = {
  glue: `aber alle alles als also am an auch auf aus bei bin bist bitte bloß brauche da dabei damit dann daran darüber
    das dass davon dein deine deinen dem den denke denken denkst denn der dich die dies diese dieser dieses dir doch
    dort du eben ehrlich eigentlich ein eine einem einen einer einfach einmal er es etwa etwas finde findest frage für
    ganz gar gehen geht gehts gemacht gerade gesagt gewesen gibt glaube glaubst hab habe haben hast hat hatte hätte
    heute hier ich ihm ihn ihr im immer in irgendwas irgendwie ist jetzt kann kannst kein keine könnte los mach machen
    machst mal man mehr mein meine meinem meinen meiner meinst mich mir mit möchte muss nach nicht nie noch nun nur ob
    oder sag sagen sagst schon sehr sei sein sich sie sind so soll sollte trotzdem um und uns über vom von wann war
    waren warum was wäre weil wenn wer werde werden wie wieder wieso will wir wird wirklich wirst wissen wo wohl würde
    zu zum zur`,
  filler: `ach achso ah aha ahnung alten äh ähm besonderes bestens cool ebenso echt egal eh gleiche gut ha hallo halt
    he hey hi hm huhu joa k klar klasse lala langweilig lol m meh meinetwegen mhm moin na naja nett neues nichts nix
    oh ok okay okey ordnung passt prima puh schön servus soweit super tja toll übliche viel weiß wurscht`,
  agreement: 'ja jap jep jo jup genau stimmt richtig wahr',
  answers: `nein nee nö vielleicht manchmal fast falsch korrekt knapp höher niedriger tiefer wärmer kälter schere stein
    papier kopf zahl treffer daneben weiter fertig erledigt oben unten links rechts mitte rot blau grün gelb schwarz`,
  move: ['^ist (es|er|sie|das) eine? \\S+'],
  shrug: [
    'nichts|nix|keine (ahnung|pläne)|kein plan|wei(ß|ss) (ich |es )?(auch )?nicht|nicht (viel|wirklich)|egal|langweilig',
    'wie (immer|üblich)|was auch immer|(denke|schätze) (schon|mal)|kann (sein|nicht klagen)|such du|entscheide du',
    'beim alten|geht so|von mir aus|wenn du meinst|wie du (willst|meinst)|mal sehen|keine lust|(das|der) (gleiche|selbe)|dasselbe',
  ],
  contradiction: ['^doch|^(nein )?(hast du|hab ich|habe ich|ist es) (nicht|wohl|doch)|liegst falsch|ich habe? recht'],
  insistence: [
    '(schon|doch|bereits|wie|gerade) gesagt|ich sag(e|te)? (dir|doch|ja)|hörst (mir )?nicht|gib (es )?zu',
    'immer noch|noch immer|wieder|noch ?(ein)?mal|trotzdem|ständig|punkt$|oder( nicht)?$',
    '^(ja |ok |okay |gut |schon |klar |ich weiß )?aber|^(nein|nee) \\S+',
    'sicher|wirklich|bestimmt|definitiv|versprich\\S*|schwör\\S*|ernsthaft|im ernst|(was|und) wenn|sag (mir )?einfach',
    '^also|(du|sie|er|es|ich|war|ist|\\S+st) also|ehrlich|frage mich|(stimmt|richtig|ne)s?$|nie|immer|die ganze zeit',
  ],
  ending: /(?<=\p{L}{5}).+|(?<=\p{L}{3})(e[mnrs]?|s?t)$/u,
};

const fr: LoopTable = {
  glue: `ai aller alors as au aujourd aussi autre aux avais avait avec avoir à besoin c ce cela celui ces cest cet
    cette chez chose comme comment crois ça d dans de des devrais déjà dirais dire dis dise dit dois donc du elle
    elles en encore es est et eu étais était été être faire fais fait faut fois franchement hui il ils j jai jamais je
    juste l la le les leur lui m ma mais me mes même moi mon n ne nous on ou par pas pense penser penses peu peux
    plaît plus pour pourquoi pourrais qu quand que quel quelle quelque qui quoi s sa savoir se sera serait ses si
    sommes son sont suis sur t ta te tellement toi ton toujours tous tout toute très trop trouve trouves tu un une va
    vais vas veut veux vois votre vous vraiment y`,
  filler: `accord ah bah ben bien bof bon bonjour bref chouette cool coucou eh enfin ennuie euh génial grand ha hab
    habitude hein hey hm hum idée importe lol mdr mouais neuf nickel oh ok okay ouf pareil pf pfiou ptdr rien sais
    salut spécial super suppose sympa tranquille voilà yo`,
  agreement: 'oui ouais ouaip yep exact exactement vrai',
  answers: `non nan peut parfois presque faux correct haut bas moins chaud froid pierre feuille papier ciseaux pile face
    touché coulé passe suivant fini gauche droite milieu centre rouge bleu vert jaune noir blanc`,
  move: ['^(est ce( que c est)?|c est) une? \\S+$', '^en (haut|bas)|^au (milieu|centre)'],
  shrug: [
    'rien|bof|sais pas|chais pas|aucune idée|pas (grand chose|vraiment|trop)|peu importe|m en (fiche|fous)|m est égal',
    'comme d hab\\S*|comme (toujours|tu veux)|la routine|je suppose|j imagine|je m ennuie|à toi de|choisis',
    'pas mal|si tu le dis|sans doute|on verra|comme ci|n importe quoi|ça va( et toi)?$|on fait aller|pareil',
  ],
  contradiction: ['^(mais )?si$|^mais (si|non)|^si (tu l as|c est|je)|tu as tort|tu te trompes|j ai raison'],
  insistence: [
    'déjà dit|je (te |t )(le |l )?(dis|ai dit|répète)|comme je|m écoutes pas|admets|avoue|n arrête pas',
    'toujours|encore|quand même|de toute façon|point final|ou pas$|hein$',
    '^(oui |ouais |ok |d accord |bon |je sais )?mais|^(non|nan) \\S+',
    'sûre?|certaine?|vraiment|promets|promis|jure|sérieu\\S+|et si|dis (moi )?(juste|que)|confirme',
    '^(donc|alors)|\\S+ \\S+ non$|n est ce pas|honnête\\S*|franchement|besoin de savoir|jamais|sans arrêt|je me demande',
  ],
  ending: ROMANCE_ENDING,
};

const pt: LoopTable = {
  glue: `a acha achar acho acontece agora ainda aí algo algum alguma ao aqui as assim cada coisa com comigo como
    consigo da das de dela dele deve deveria devo diga disse diz dizer do dos ela ele eles em então era essa esse
    estar estava está estão estou eu fala falar falei favor faz fazer fica ficar fiz foi for há hoje ir isso isto já
    lá mais mas me menos mesmo meu meus mim minha minhas muita muito na nas nem no nos nunca o os ou para parece
    pensar pode por porque posso pra preciso pro qual qualquer quando que queria quero realmente sabe saber são se
    seja sem sempre ser será seria seu sério sinceramente sobre sou só sua também tanta tanto tão te tem tenho ter
    tinha toda todo tô tudo um uma vai vamos vão vc vez você vocês vou`,
  filler: `af ah aham bacana beleza bem blz boa bom bora demais eh eita enfim entediada entediado ha hm hum ideia joia
    k legal massa nada né normal nossa novo oh oi ok olá opa ótimo pois rs sei show suave tá tédio tranquila tranquilo
    ué uhum valeu`,
  agreement: 'sim é claro certo exato verdade',
  answers: `não talvez vezes quase falso verdadeiro correto acertou errou perto maior menor alto baixo quente frio pedra
    papel tesoura cara coroa passo próximo próxima pronto feito cima esquerda direita meio centro vermelho azul verde
    amarelo preto branco`,
  move: ['^(ele |ela )?é (um|uma) \\S+'],
  shrug: [
    'nada|sei lá|não sei|nem ideia|sem (ideia|planos|novidades?)|não (muito|ligo|importa)|tanto faz|tédio|entediad[oa]',
    '(de|como) sempre|na mesma|acho que sim|pode ser|qualquer coisa|você (que )?(sabe|escolhe|decide)',
    'vai saber|deixa (pra lá|quieto)|se você diz|mais ou menos|vou levando|o que você quiser|não faço ideia|de boa',
  ],
  contradiction: ['^(é|foi|disse|falou|fez) (sim|não)$|você (está|tá) errad[oa]|eu (estou|tô) cert[oa]|tenho razão'],
  insistence: [
    '(já|eu) (te )?(disse|falei)|como (eu )?(disse|falei)|(estou|tô) (te )?(dizendo|falando)|admit[ae]|repito',
    'ainda|continu[ao]|de novo|mais uma vez|outra vez|mesmo assim|ponto final|ou não$|né$|mesmo$',
    '^(sim |é |tá |ok |tá bom |eu sei )?mas|^não não',
    'certeza|promete|jura|sério|de verdade|e se|só (me )?(diz|diga|fala)|(diz|diga|fala) que|confirm[ae]',
    '^então|sinceramente|seja (sincer|honest)[oa]|preciso (saber|que)|não (consigo parar|paro)|sempre|nunca|(certo|não é)$',
  ],
  ending: ROMANCE_ENDING,
};

const ru: LoopTable = {
  glue: `а без будет буду бы был была было быть в ведь весь вообще вот всё всегда всем всех вы где говорил говорила
    говорить говорю да давай даже делать для до должен должна думаешь думаю его её ему если есть ещё ж же за зачем
    значит и из или их к кажется как какой когда кто ли либо лишь меня мне мной мог могу моей можно мой мою моя мы на
    надо нам нас не него ней ни нибудь но нужно о об он она они оно опять от очень по под пожалуйста почему правда про
    просто раз с сам сама своё себе себя сегодня сейчас скажи сказал сказала сказать со совсем стоит считаешь та так
    такая таки такие такого такое такой там те тебе тебя тем то тобой тогда того тоже только том тот ту тут ты у уже
    хотя хочу чем через честно что чтобы эта эти это этого этом этот эту я`,
  filler: `ага ах аха ахах бывает дела делаешь здорово здравствуй здравствуйте знаю класс круто ладно лол м мгм мда
    наверное ниче ничего нового норм норма нормально ну обычно ого ой ок окей особенного особо отлично ох пойдёт
    понятно потихоньку пофиг прив привет приветик разницы скучно супер угу ха хай хз хм хорошо чё э эх ясно`,
  agreement: 'да точно верно именно конечно',
  answers: `нет неа может возможно иногда почти неверно правильно близко больше меньше выше ниже теплее холоднее камень
    ножницы бумага орёл решка попал мимо пас дальше готово сверху снизу слева справа центр красный синий зелёный жёлтый
    чёрный белый`,
  move: ['^это \\S+$'],
  shrug: [
    'ничего|ниче|нечего|не знаю|хз|без (понятия|разницы)|понятия не имею|не (особо|очень|важно)|неважно|пофиг|скучно',
    'всё равно$|как (обычно|всегда|хочешь)|по старому|так себе|наверное|не жалуюсь|(решай|выбирай) (ты|сам)',
    'как скажешь|может быть|да так$|то же самое|что угодно|не о чем|посмотрим|пусть',
  ],
  contradiction: ['^(нет|да) (ты|это|я) (не|так)|^а вот и (да|нет)|ты не ?права?|ты ошибаешься|я права?'],
  insistence: [
    '(уже|же|как я) (тебе )?(сказал|говорил|говорю)а?|говорю (тебе|же)|повторяю|не слушаешь|признай\\S*',
    'всё (ещё|равно|таки)|до сих пор|так и не|опять|снова|ещё раз|и точка|или нет$|правда$',
    '^(да |ок |ладно |хорошо |знаю |я знаю )?но|^нет \\S+',
    'уверена?|точно|обещ\\S+|поклянись|серьёзно|вдруг|(а|что) если|просто (скажи|ответь)|скажи что|подтверди',
    '^(значит|так|то есть)|ведь|честно|мне (просто )?нужно (знать|услышать)|всё (думаю|время)|постоянно|никогда|\\S+ \\S+ да$',
  ],
  ending: /(?<=\p{L}{5}).+|(?<=\p{L}{3})[аеиоуыьэюя]+[лмтх]?ь?$/u,
};

const ja: LoopTable = {
  glue: `私 僕 俺 君 彼 彼女 あなた 自分 何 今 思う 思い 言って 言った これ それ あれ この その ここ こと
    もの なに なん どう どうして なんで なぜ いつ どこ です でした ます ました ません ない なかった ある あり いる
    する した して なる なの かな から けど でも だから だって だよ だね だった って とか まだ もう また もっと
    少し ちょっと とても すごく 本当 ほんと ほんとう やっぱり とにかく つまり ください お願い られる できる すぎる
    みたい しよう さっき じゃ じゃあ しか だけ 全然 絶対 そっち こっち そんな こんな あんな あの 感じ 今日 ねー
    なあ なー だろう でしょう かしら なんか なんて ちゃんと ほしい 思って 思った てる 正直 一応 ところ くらい ぐらい
    ばかり まで より なら ので のに`,
  filler: `やあ やっほー どうも こんにちは こんばんは おはよう おっす ねえ ああ あー えー ええと えっと うーん
    ふーん ふむ へえ へー ほう はあ まあ まぁ 別に べつに 特に 普通 暇 ひま 退屈 微妙 元気 笑 草 w あはは はは
    ふふ なるほど そっか そうか 了解 オッケー ok おけ いい さあ わかんない わからない 分からない わかった 知らない
    いつも 通り 同じ かも たぶん 多分 そっかー そうなんだ なるほどね よかった いいね すごい 大丈夫 まじ ぼちぼち
    ほーん やれやれ うーむ`,
  agreement: 'はい うん ええ そう 確かに たしかに',
  answers: `いいえ いや ううん 違う ちがう ときどき 時々 たまに 正解 不正解 当たり はずれ ハズレ 惜しい 近い 上 下 左 右 真ん中 中央 グー
    チョキ パー 表 裏 パス 次 できた 完了 赤 青 緑 黄色 黒 白`,
  move: ['^それは.+(ですか|ますか)$'],
  shrug: [
    '別に|べつに|特に(ない|何も|なし)|(何|なに|なん)に?も|(わ|分)か[らん]ない|知らない|どうでもいい|(なん|何|どっち)でもいい',
    'いつも(通り|どおり|と同じ)|相変わらず|まあまあ|あんまり|暇|退屈|任せる|まかせる',
    'そんな(感じ|ところ)|どうだろう|そうかも|かもね|(こと|予定)(は|が|も)?ない|思いつかない|どちらでも|好きにして|変わりない|大したこと',
  ],
  contradiction: ['間違って|違うって|そんなことない|^(いや)?言った(よ|って|じゃん)|言ってない'],
  insistence: [
    'さっきも|前にも|言った(でしょ|じゃん|けど|よね|通り|とおり|ように)|言って(る|いる)|聞いてない|認め',
    'まだ|また|もう一(度|回)|やっぱり|それでも|とにかく|どうせ|結局|ずっと|ってば|よね$',
    '^(うん|そうだけど|わかった)?(でも|だけど|だって)|(わ|分)かってるけど|^(いや|違う).',
    '本当|ほんと|絶対|確かな|約束して|誓って|マジで|たらどう|もしも|って言って',
    '正直|つまり|いつも|何度も|ばかり|ほしい$|でしょ$|じゃない$',
  ],
  ending: /(?<=\p{sc=Han})\p{sc=Hiragana}+$|^\p{sc=Hiragana}{1,2}$/u,
  unspaced: true,
};

const zh: LoopTable = {
  glue: `我 你 您 他 她 它 们 的 地 得 了 着 过 吗 呢 吧 啊 呀 啦 嘛 么 在 有 没 这 那 个 一 些 点
    和 跟 也 都 就 还 又 再 很 太 真 挺 会 能 要 想 给 把 被 让 说 请 去 做 什么 怎么 为什么 怎么样 可是
    但是 但 不过 或者 所以 那么 因为 如果 觉得 应该 可以 已经 现在 到底 其实 特别 非常 一直 就是 还是 告诉 东西
    事 可 只 只是 自己 今天 总 总是 从来 到 来 为 而 而且 才 却 更 最 比 用 看 哪 谁 时候 一下 一样 这么
    真的 有点 实话 需要 认为 感觉 知 讲 聊 于 从 向 呗 哟`,
  filler: `嗨 嘿 喂 你好 哈喽 早 哦 噢 喔 呃 额 唉 哎 哈 呵 嘻 哇 嗯 好 行 ok 还好 随便 无所谓 无聊
    知道 一般 老样子 干嘛 啥 算了 也许 大概 不错 明白 这样 那样 挺好 好的 好吧 是啊 凑合 没事 嘛 咯 哼 切 棒
    酷`,
  agreement: '是 对 没错 确实',
  answers: `不 不是 不对 否 没有 可能 有时 有时候 差不多 接近 正确 错 大 小 高 低 石头 剪刀 布 正面 反面 下一个 完成 上 下 左 右 中间 红色
    蓝色 绿色 黄色 黑色 白色`,
  move: ['^它?是[^我你他她]+吗$'],
  shrug: [
    '没(什么|啥|事|干嘛|想法|计划)|不(知道|清楚|晓得|在乎)|随便|无所谓|都(行|可以)|无聊',
    '老样子|就那样|还行|一般|凑合|也许吧|大概吧|可能吧|你(定|决定|选)',
    '想不(出|到|起)|没(啥|什么)好|怎么都|看你|你说呢|再说吧|差不多吧|就这样|没意思|不太(清楚|知道)|我也是',
  ],
  contradiction: ['你说?错了|我没错|我是对的|才不是|明明|你就是'],
  insistence: [
    '(都|已经|刚才?)(跟你)?说|我说(了|过)|跟你说|没在?听|承认',
    '还是|仍然|依然|再说|再问|一遍|一次|反正|到底|一直|就是|对吧$|是吧$',
    '^(嗯|对|是|好吧?|我?知道)?(可是|但|不过)|^不不',
    '确定|肯定|真的|保证|发誓|说真的|万一|要是|你就说|直接(说|告诉)|确认',
    '^所以|说实话|老实说|只是?想|是不是|总是|老是|从来|又|不管|是吗$|对吗$',
  ],
  ending: /儿$/u,
  unspaced: true,
};

export const LOOP_TABLES = { en, es, de, fr, pt, ru, ja, zh };
