export default {
  language: {
    label: 'アプリの言語',
    about: 'ボタン、メニュー、日付、数字の表示に使います。コンパニオンは、あなたが書いた言語で返信します。',
    hint: '翻訳は言語モデルによるものです。',
    system: 'システムに合わせる（{{language}}）',
  },
  about: {
    title: 'このアプリについて',
    keywords: 'バージョン フォルダー',
    path: '{{folder}}のパス',
    line: 'コンパニオンはAIです。感情は計算によるもので、生い立ちはフィクションです。Rapportは利用状況データを送信しません。',
    data: 'データフォルダー',
    dataAbout: 'すべての会話、記憶、設定が入っています。',
    models: 'モデルフォルダー',
    modelsAbout: 'ダウンロードしたモデルが入っています。再取得できます。',
  },
  appearance: {
    title: '表示',
    keywords: 'テーマ 色 言語 language',
    about: 'アクセントカラーは、話している相手の色になります。',
  },
  theme: {
    title: 'テーマ',
    about: '「システム」は、コンピューターのライト／ダークの切り替えに合わせます。',
    system: 'システム',
    light: 'ライト',
    dark: 'ダーク',
  },
  connections: '接続',
  thisApp: 'このアプリ',
  models: {
    title: 'モデル',
    keywords: 'プロバイダー キー Gemini OpenAI ダウンロード 振り分け',
  },
  gym: {
    title: 'モデルジム',
    keywords: '比較 テスト',
  },
  care: {
    title: 'ケア',
    keywords: '声かけ おやすみ時間 地域 安全',
  },
  tools: {
    title: 'ツール',
    keywords: 'MCP サーバー',
  },
  peers: {
    title: 'ほかのエージェント',
    keywords: 'A2A 公開',
  },
  api: {
    keywords: 'トークン ポート リファレンス',
  },
  profiles: {
    title: 'プロフィール',
    keywords: '名前 ユーザー',
  },
  data: {
    title: 'データ',
    keywords: 'バックアップ 復元 削除',
  },
};
