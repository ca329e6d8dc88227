export default {
  notConnected: '未接続',
  notConnectedAbout: '会話は無事です。このウィンドウがRapportにつながりしだい表示されます。',
  lost: 'Rapportが応答しません。自動で再接続します。入力した内容は残ります。',
  unauthorized: 'このウィンドウからはRapportにアクセスできません。起動時に表示されたリンクを開いてください。',
  broken: 'この画面を表示できませんでした',
  brokenAbout: '会話と下書きは無事です。原因：{{cause}}',
  reload: '再読み込み',
  screens: '画面',
  skip: '本文へ移動',
  tabs: {
    threads: 'ストーリー',
    history: 'これまで',
    adjust: '調整',
    boundaries: '境界線',
  },
};
