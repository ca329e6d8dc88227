export default {
  approval: {
    label: 'このツールを許可しますか？',
    question: '{{name}}が{{origin}}の「{{title}}」を使おうとしています。',
    refuse: '拒否',
    once: '今回だけ許可',
  },
  call: {
    running: '実行中',
    failed: '失敗',
    refused: '不許可',
    erased: '詳細に、その後忘れたか削除した内容が含まれていました。',
    result: '結果',
    took: '{{time}}かかりました。',
    list: 'ツールの呼び出し',
    noInput: '入力はありません。',
  },
  deleteSources: '元のメッセージも削除する',
  step: {
    title: '使ったツール',
    none: 'ツールは使われませんでした。',
    leftOut:
      '追加したツールのうち{{tools, number}}個が、モデルのウィンドウに入りませんでした。このコンパニオンでいくつかオフにするか、ウィンドウを広げてください。',
  },
};
