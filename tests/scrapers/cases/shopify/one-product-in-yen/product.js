{
 "id": 5,
 "title": "深煎りブレンド",
 "handle": "深煎り",
 "options": [
  "容量"
 ],
 "variants": [
  {
   "id": 51,
   "title": "200g",
   "option1": "200g",
   "price": 160000,
   "compare_at_price": 180000,
   "available": true
  },
  {
   "id": 52,
   "title": "500g",
   "option1": "500g",
   "price": 380000,
   "compare_at_price": null,
   "available": false
  }
 ],
 "description": "<p>チョコレート</p>",
 "type": "コーヒー豆",
 "images": [
  "//cdn.example/a.jpg"
 ]
}
