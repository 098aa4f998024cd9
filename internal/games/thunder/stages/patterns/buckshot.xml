<!-- Buckshot | 霰弹 -->
<bulletml>
  <!-- A cone of shot behind one heavy round. -->
  <action label="top">
    <wait>25</wait>
    <fire><direction type="aim">0</direction><speed>2+1.2*$rank</speed><bulletRef label="red-orb"/></fire>
    <repeat>
      <times>5+17*$rank</times>
      <action>
        <fire>
          <direction type="aim">$rand*56-28</direction>
          <speed>1.2+$rand*(0.8+$rank)</speed>
          <bulletRef label="red-pellet"/>
        </fire>
      </action>
    </repeat>
    <wait>120-55*$rank</wait>
  </action>
  <bullet label="red-orb"/>
  <bullet label="red-pellet"/>
</bulletml>
