"""Reading applications from the CSV file of a spreadsheet or another tracker."""
