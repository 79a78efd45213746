SQL = ""
