"""Reading applications from a workbook, or from the CSV file of another tracker."""
